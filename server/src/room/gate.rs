//! Nothing that a person would miss is announced before it is saved, and no ordinary move waits for the disk.
//!
//! While such a change is being saved, the gate holds: other inputs wait in line with their arrival times, and only
//! legal moves that finish nothing overtake them. So when the save returns, the room is exactly what was saved plus
//! moves that clients can resend, and all of it may be told.

use super::reply::Reply;
use super::{ConnId, Event, FinishedRace, Input, Reader, Room, Time};
use hanoi_race_protocol::{ClientMessage, Code, Phase};
use std::collections::VecDeque;

/// Running boards are saved about this often. Clients resend what a crash loses.
const CHECKPOINT_MS: u32 = 5000;
/// Checkpoints fall on shared ticks, so that many rooms go into one commit.
const CHECKPOINT_TICK_MS: u64 = 500;
/// A room in use is saved at least this often, so that it never looks expired.
const KEEP_ALIVE_MS: u32 = 24 * 3_600_000;
const RETRY_MS: u32 = 1000;
/// With this many inputs in line, the driver stops reading.
const MOST_WAITING: usize = 16_384;

/// What the store must write in one transaction.
#[derive(Debug)]
pub struct Save {
    pub watch_code: Code,
    /// Only the first save may add the room, so that a deleted one stays deleted.
    pub is_first: bool,
    /// The `State`, as JSON. None for a practice room, which saves nothing but a run that is shared.
    pub state: Option<String>,
    pub racing: bool,
    /// All of the room's codes, if they changed.
    pub codes: Option<Vec<Code>>,
    pub finished: Option<FinishedRace>,
}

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
    results_changed: bool,
    /// When to save next, unless a change asks for it sooner.
    save_at: Option<Time>,
    in_flight: bool,
    failed: bool,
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

    pub fn deadline(&self) -> Option<Time> {
        let has_backlog = !self.is_holding() && !self.waiting.is_empty();
        if has_backlog { Some(Time(0)) } else { self.save_at.filter(|_| !self.in_flight) }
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

    pub(super) fn checkpoint_soon(&mut self, now: Time) {
        let due = Time((now + CHECKPOINT_MS).0.next_multiple_of(CHECKPOINT_TICK_MS));
        if !self.state.practice && self.gate.save_at.is_none_or(|planned| due < planned) {
            self.gate.save_at = Some(due);
        }
    }

    pub fn save_now(&mut self) {
        self.gate.save_at = (!self.state.practice).then_some(Time(0));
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

    /// Whether something waits to be told because the store keeps failing.
    pub fn is_stuck(&self) -> bool {
        self.gate.failed && !self.gate.is_settled()
    }

    /// At most one save is in flight. Its end is reported with `saved`.
    pub fn take_save(&mut self, now: Time) -> Option<Save> {
        let now = self.own_time(now);
        let gate = &mut self.gate;
        let is_urgent = !gate.is_settled() && !gate.failed;
        if gate.in_flight || !is_urgent && gate.save_at.is_none_or(|planned| now < planned) {
            // Bounds what piles up behind a store that is slow or failing.
            if gate.ledger == Ledger::Unsaved {
                gate.ledger = Ledger::Sealed;
            }
            return None;
        }
        if !gate.is_settled() {
            gate.ledger = Ledger::Saving;
        }
        gate.in_flight = true;
        gate.save_at = (!self.state.practice).then(|| now + KEEP_ALIVE_MS);
        Some(self.draw_up_save(now))
    }

    pub fn saved(&mut self, success: bool, now: Time) {
        let now = self.own_time(now);
        let gate = &mut self.gate;
        gate.in_flight = false;
        gate.failed = !success;
        if !success {
            gate.save_at = Some(now + RETRY_MS);
        }
        match gate.ledger {
            Ledger::Saving if success => {
                gate.ledger = Ledger::Settled;
                (gate.is_new, gate.phase_changed, gate.codes_changed, gate.results_changed) = Default::default();
            }
            Ledger::Saving => gate.ledger = Ledger::Sealed,
            _ => {}
        }
    }

    /// The last save, when the room leaves memory. Practice has none.
    pub fn final_save(&mut self, now: Time) -> Option<Save> {
        // Inputs still in line are lost as in a crash, and resent as after one.
        self.state.complete = self.gate.waiting.is_empty();
        let save = (!self.state.practice).then(|| self.draw_up_save(self.own_time(now)));
        self.state.complete = false;
        save
    }

    fn draw_up_save(&mut self, now: Time) -> Save {
        self.state.saved_at = now;
        let state = &self.state;
        Save {
            watch_code: state.watch_code.clone(),
            is_first: self.gate.is_new,
            state: (!state.practice).then(|| state.to_json()),
            racing: state.is_racing(),
            codes: (self.gate.codes_changed && !state.practice).then(|| state.codes().cloned().collect()),
            finished: state.race.as_ref().filter(|_| self.gate.results_changed).and_then(FinishedRace::of),
        }
    }
}
