//! Answers to single connections. They wait at the gate like everything else.

use super::{ConnId, Reader, Room, Time};
use hanoi_race_protocol::{Code, Door, ErrorCode, Problem, ServerMessage, Token};

/// Views are drawn up on release, so that they show no board older than one already sent, and no code that their reader
/// has lost the right to in the meantime.
pub enum Reply {
    Welcome(Option<Token>),
    Room,
    Peek(Code),
    Message(ServerMessage),
}

impl Reply {
    pub fn problem(problem: impl Into<Problem>) -> Self {
        Self::Message(ServerMessage::Error(problem.into()))
    }
}

impl Room {
    /// An error whose code `closes` ends its connection.
    pub fn take_replies(&mut self, now: Time) -> Vec<(ConnId, ServerMessage)> {
        if !self.gate.is_settled() {
            return Vec::new();
        }
        let mut messages = Vec::new();
        for (conn, reply) in std::mem::take(&mut self.gate.replies) {
            let (you, door) = match self.readers.get(&conn) {
                Some(&Reader::Seat(id)) => (Some(id), Some(Door::Play)),
                Some(&Reader::Spectator(door)) => (None, Some(door)),
                Some(Reader::Dismissed) | None => (None, None),
            };
            let room = |room: &Self, door| ServerMessage::Room { room: Box::new(room.view(door, now)) };
            let drawn_up = match (reply, door) {
                (Reply::Message(message), _) => [Some(message), None],
                (Reply::Peek(code), _) => {
                    let gone = || ServerMessage::Error(ErrorCode::RoomNotFound.into());
                    [Some(self.door(&code).map_or_else(gone, |door| room(self, door))), None]
                }
                (Reply::Room, Some(door)) => [Some(room(self, door)), self.playbacks()],
                (Reply::Welcome(token), Some(door)) => {
                    // However long the welcome had to wait, the player could not resend before it.
                    you.into_iter().for_each(|id| self.rejoined(id, self.own_time(now)));
                    [Some(self.welcome(you, token, door, now)), self.playbacks()]
                }
                (_, None) => continue,
            };
            messages.extend(drawn_up.into_iter().flatten().map(|message| (conn, message)));
        }
        messages
    }
}
