//! From a room's news to its sockets: who is told together, how often, and in what order.

mod audience;
pub(super) mod nap;
mod pace;
mod sockets;
pub(super) mod turn;

pub(super) use audience::Audience;
pub(super) use sockets::Sockets;
