//! Between a game and its readers: what must be saved before it is told, and who is owed what.
//!
//! It does no I/O of its own. The room's task and the simulation both run the `Driver`, each with its own `Io`.

mod driver;
mod feed;
mod gate;
mod pauses;
mod policy;
mod readers;
mod room;
mod saving;
mod view;

pub use driver::Driver;
pub use feed::{Feed, News};
pub use room::Room;
pub use saving::{FORMAT, Save, Snapshot};

use crate::results::{Backlog, Earlier};
use crate::time::Time;
use hanoi_race_protocol::{ClientMessage, Code, Join, Problem, ServerMessage};
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

/// One connection, for as long as it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConnId(pub u64);

#[derive(Debug)]
pub struct Input {
    pub conn: ConnId,
    /// When it was read from the socket.
    pub at: Time,
    pub request: Request,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// A join, with the code that the connection was opened with and the address that it came from.
    Join(Box<Join>, Code, IpAddr),
    /// `new_code`, with a code that no room has.
    NewCode(Code),
    /// Any other message. A pong counts as a ping, since both only show that the sender is there.
    Message(ClientMessage),
    /// Asks for one `room` without joining.
    Peek(Code),
    /// A reader that skipped some news can take more, and is owed a `room`.
    CaughtUp,
    Closed,
}

/// What the store answers to `Io::save` or `Io::read`.
pub enum Answer {
    Saved,
    Read(Earlier),
    Failed,
}

/// Everything outside a room. Its times are on the room's own clock.
pub trait Io {
    /// An error whose code `closes` ends its connection.
    fn reply(&mut self, conn: ConnId, message: ServerMessage);
    fn tell_everyone(&mut self, problem: Problem);
    /// Gives each group of readers what its `Feed` has due.
    fn publish(&mut self, room: &Room, now: Time);
    fn next_news_at(&self, room: &Room) -> Option<Time>;

    /// This and `read` end in one call of `Driver::answered`, and neither is called again before that.
    fn save(&mut self, save: Save);
    fn read(&mut self, backlog: &Backlog);

    /// Whether this address may add to the store.
    fn has_allowance(&self, address: IpAddr) -> bool;
    fn charge(&mut self, address: IpAddr);

    /// Milliseconds since 1970, by the calendar.
    fn date(&self) -> u64;
}
