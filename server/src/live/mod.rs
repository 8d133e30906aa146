//! Rooms in memory, on tokio: one task for each room and each socket, the fan-out between them, and where a room runs.

mod clock;
mod fanout;
mod handle;
mod placement;
mod relay_messages;
mod relay_task;
mod room_task;
mod socket;

pub use clock::{date, now};
pub use fanout::nap::runtime;
pub use handle::RoomHandle;
pub use placement::{Registry, RoomLimits};
pub use socket::Socket;
