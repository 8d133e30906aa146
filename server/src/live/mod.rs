//! Rooms in memory and their sockets: the registry, one task for each room, one for each socket, and the fan-out.

mod audience;
mod clock;
mod frame;
mod handle;
mod nap;
mod outlet;
mod pace;
mod parcel;
mod readers;
mod registry;
mod relay_task;
mod residence;
mod room_task;
mod socket;
mod turn;
mod upkeep;

pub use clock::now;
pub use handle::RoomHandle;
pub use nap::runtime;
pub use registry::{Registry, RoomLimits};
pub use socket::Socket;
