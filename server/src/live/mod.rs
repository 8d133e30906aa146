//! Rooms in memory and their sockets: the registry, one task for each room, one for each socket, and the fan-out.

mod clock;
mod frame;
mod handle;
mod outlet;
mod pace;
mod readers;
mod registry;
mod room_task;
mod socket;

pub use clock::now;
pub use handle::RoomHandle;
pub use registry::{Registry, RoomLimits};
pub use socket::Socket;
