//! One WebSocket: the task that reads it, and the one path that writes to it.

pub(super) mod frame;
mod reader;
mod writer;

pub use reader::Socket;
pub(super) use writer::{SocketWriter, Subscription};
