//! Nothing that a person would miss is told before it is saved, and no ordinary move waits for the disk.
//!
//! While such a change is being saved, the gate holds: other inputs wait in line with their arrival times, and only
//! legal moves that finish nothing overtake them. So when the save returns, the room is exactly what was saved plus
//! moves that clients can resend, and all of it may be told.

use super::policy::SaveWhen;
use super::{ConnId, Input};
use hanoi_race_protocol::{Code, Problem, ServerMessage, Token};
use std::collections::VecDeque;

/// With this many inputs in line, no more should be read.
const MOST_WAITING: usize = 16_384;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum State {
    #[default]
    Settled,
    /// More changes may still go into the same save.
    Unsaved,
    /// Inputs wait, though the save has not begun.
    Sealed,
    Saving,
}

/// An answer to one connection. Views are drawn up on release, so that they show no board older than one already sent,
/// and no code that their reader has lost the right to in the meantime.
pub enum Reply {
    Welcome { token: Option<Token>, seat_given: bool },
    Room,
    Peek(Code),
    Message(ServerMessage),
}

impl Reply {
    pub fn problem(problem: impl Into<Problem>) -> Self {
        Self::Message(ServerMessage::Error(problem.into()))
    }
}

#[derive(Default)]
pub struct Gate {
    state: State,
    hides_boards: bool,
    waiting: VecDeque<Input>,
    replies: Vec<(ConnId, Reply)>,
}

impl Gate {
    /// Everything may be told.
    pub fn is_settled(&self) -> bool {
        self.state == State::Settled
    }

    pub fn is_holding(&self) -> bool {
        self.state >= State::Sealed
    }

    pub fn is_saving(&self) -> bool {
        self.state == State::Saving
    }

    pub fn hides_boards(&self) -> bool {
        self.hides_boards
    }

    pub fn is_full(&self) -> bool {
        self.waiting.len() >= MOST_WAITING
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether this connection has an input or a reply in line, which nothing of its own may overtake.
    pub fn is_in_line(&self, conn: ConnId) -> bool {
        self.waiting.iter().any(|input| input.conn == conn) || self.replies.iter().any(|(to, _)| *to == conn)
    }

    pub fn note(&mut self, saved: SaveWhen) {
        match saved {
            SaveWhen::First if self.is_settled() => self.state = State::Unsaved,
            SaveWhen::Alone | SaveWhen::AsPhase => self.state = State::Sealed,
            _ => {}
        }
        self.hides_boards |= saved == SaveWhen::AsPhase;
    }

    pub fn hold(&mut self, input: Input) {
        self.waiting.push_back(input);
    }

    pub fn put_back(&mut self, input: Input) {
        self.waiting.push_front(input);
    }

    pub fn next_input(&mut self) -> Option<Input> {
        if self.is_holding() { None } else { self.waiting.pop_front() }
    }

    pub fn reply(&mut self, conn: ConnId, reply: Reply) {
        self.replies.push((conn, reply));
    }

    pub fn take_replies(&mut self) -> Vec<(ConnId, Reply)> {
        if self.is_settled() { std::mem::take(&mut self.replies) } else { Vec::new() }
    }

    /// For a save that cannot begin yet. It bounds what piles up behind a store that is slow or failing.
    pub fn seal(&mut self) {
        if self.state == State::Unsaved {
            self.state = State::Sealed;
        }
    }

    /// A checkpoint of a settled room holds nothing.
    pub fn begin_save(&mut self) {
        if !self.is_settled() {
            self.state = State::Saving;
        }
    }

    pub fn end_save(&mut self, is_all_saved: bool) {
        match self.state {
            State::Saving if is_all_saved => (self.state, self.hides_boards) = (State::Settled, false),
            State::Saving => self.state = State::Sealed,
            _ => {}
        }
    }
}
