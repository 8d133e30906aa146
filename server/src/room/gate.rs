//! Nothing that a person would miss is announced before it is saved, and no ordinary move waits for the disk.
//!
//! While such a change is being saved, the gate holds: other inputs wait in line with their arrival times, and only
//! legal moves that finish nothing overtake them. So when the save returns, the room is exactly what was saved plus
//! moves that clients can resend, and all of it may be told.

use super::reply::Reply;
use super::{ConnId, Event, Input, Reader, Room};
use hanoi_race_protocol::{ClientMessage, Phase};
use std::collections::VecDeque;

/// With this many inputs in line, the driver stops reading.
const MOST_WAITING: usize = 16_384;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Ledger {
    #[default]
    Settled,
    /// More changes may still go into the same save.
    Unsaved,
    /// Inputs wait, though the save has not begun.
    Sealed,
    Saving,
}

#[derive(Default)]
pub struct Gate {
    ledger: Ledger,
    pub waiting: VecDeque<Input>,
    pub replies: Vec<(ConnId, Reply)>,
    /// Boards of a phase that is not saved yet must not be shown either.
    pub phase_changed: bool,
    pub is_new: bool,
    pub codes_changed: bool,
    pub results_changed: bool,
}

impl Gate {
    pub fn is_settled(&self) -> bool {
        self.ledger == Ledger::Settled
    }

    pub fn is_holding(&self) -> bool {
        self.ledger >= Ledger::Sealed
    }

    pub fn is_open(&self) -> bool {
        !self.is_holding() && self.waiting.is_empty()
    }

    pub fn next_waiting(&mut self) -> Option<Input> {
        if self.is_holding() { None } else { self.waiting.pop_front() }
    }

    pub fn reply(&mut self, conn: ConnId, reply: Reply) {
        self.replies.push((conn, reply));
    }

    /// Inputs are in line, and nothing holds them any longer.
    pub fn has_backlog(&self) -> bool {
        !self.is_holding() && !self.waiting.is_empty()
    }

    /// For a save that cannot begin yet. It bounds what piles up behind a store that is slow or failing.
    pub fn put_off_save(&mut self) {
        if self.ledger == Ledger::Unsaved {
            self.ledger = Ledger::Sealed;
        }
    }

    /// A checkpoint of a settled room holds nothing.
    pub fn begin_save(&mut self) {
        if !self.is_settled() {
            self.ledger = Ledger::Saving;
        }
    }

    pub fn end_save(&mut self, success: bool) {
        match self.ledger {
            Ledger::Saving if success => {
                self.ledger = Ledger::Settled;
                (self.is_new, self.phase_changed, self.codes_changed, self.results_changed) = Default::default();
            }
            Ledger::Saving => self.ledger = Ledger::Sealed,
            _ => {}
        }
    }
}

impl Room {
    /// Marks a change that is told only once it is saved.
    pub(super) fn commit(&mut self) {
        self.revision += 1;
        if !self.state.practice && self.gate.is_settled() {
            self.gate.ledger = Ledger::Unsaved;
        }
    }

    /// Like `commit`, but lets nothing more into the same save, so that readers see every phase.
    pub(super) fn commit_phase(&mut self) {
        self.revision += 1;
        if !self.state.practice {
            self.gate.phase_changed = true;
            self.commit_results();
        }
    }

    /// Marks a change to the latest race. If that has ended, its stored copy is rewritten before the next replaces it.
    pub(super) fn commit_amendment(&mut self) {
        self.commit();
        if !self.state.practice && self.state.phase() == Phase::Results {
            self.commit_results();
        }
    }

    /// Stores the latest race, if it has ended.
    pub(super) fn commit_results(&mut self) {
        (self.gate.ledger, self.gate.results_changed) = (Ledger::Sealed, true);
    }

    pub(super) fn may_overtake(&self, input: &Input) -> bool {
        let Some(&Reader::Seat(id)) = self.readers.get(&input.conn) else { return false };
        let is_ordinary = match (&input.event, &self.state.race) {
            (Event::Message(ClientMessage::Ping), _) => true,
            (Event::Message(ClientMessage::Move(next)), Some(race)) => {
                race.accepts_moves(next.race, input.at) && race.run(id).is_some_and(|run| run.goes_on_after(next))
            }
            _ => false,
        };
        is_ordinary
            && !self.gate.waiting.iter().any(|earlier| earlier.conn == input.conn)
            && !self.gate.replies.iter().any(|(conn, _)| *conn == input.conn)
    }

    pub fn is_backed_up(&self) -> bool {
        self.gate.waiting.len() >= MOST_WAITING
    }
}
