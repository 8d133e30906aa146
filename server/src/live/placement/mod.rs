//! Which rooms are in this server's memory, and whether it runs or relays each.

mod lifetime;
mod registry;
mod upkeep;

pub use registry::{Registry, RoomLimits};
