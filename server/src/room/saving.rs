//! When a room is saved, and what goes into the save.

use super::{FinishedRace, Room, Time};
use hanoi_race_protocol::Code;
use rand::RngExt;
use std::ops::Range;

/// Running boards are saved this often, and clients resend what a crash loses. The spread keeps rooms that began
/// together, as after a restart, from all saving at once.
const CHECKPOINT_MS: Range<u32> = 2500..7500;
/// Checkpoints fall on shared ticks, so that many rooms go into one commit.
const CHECKPOINT_TICK_MS: u64 = 500;
/// A room in use is saved at least this often, so that it never looks expired.
const KEEP_ALIVE_MS: u32 = 24 * 3_600_000;
const RETRY_MS: u32 = 1000;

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

#[derive(Default)]
pub struct Schedule {
    /// When to save next, unless a change asks for it sooner.
    save_at: Option<Time>,
    in_flight: bool,
    failed: bool,
}

impl Schedule {
    pub fn deadline(&self) -> Option<Time> {
        self.save_at.filter(|_| !self.in_flight)
    }
}

impl Room {
    pub(super) fn checkpoint_soon(&mut self, now: Time) {
        let on_tick = |ms| Time((now + ms).0.next_multiple_of(CHECKPOINT_TICK_MS));
        if !self.state.practice && self.schedule.save_at.is_none_or(|planned| planned > on_tick(CHECKPOINT_MS.end)) {
            self.schedule.save_at = Some(on_tick(self.rng.random_range(CHECKPOINT_MS)));
        }
    }

    pub fn save_now(&mut self) {
        self.schedule.save_at = (!self.state.practice).then_some(Time(0));
    }

    /// Whether something waits to be told because the store keeps failing.
    pub fn is_stuck(&self) -> bool {
        self.schedule.failed && !self.gate.is_settled()
    }

    /// At most one save is in flight. Its end is reported with `saved`.
    pub fn take_save(&mut self, now: Time) -> Option<Save> {
        let now = self.own_time(now);
        let schedule = &mut self.schedule;
        let is_urgent = !self.gate.is_settled() && !schedule.failed;
        let is_due = is_urgent || schedule.save_at.is_some_and(|planned| planned <= now);
        if schedule.in_flight || !is_due {
            self.gate.put_off_save();
            return None;
        }
        self.gate.begin_save();
        schedule.in_flight = true;
        schedule.save_at = (!self.state.practice).then(|| now + KEEP_ALIVE_MS);
        Some(self.draw_up_save(now))
    }

    pub fn saved(&mut self, success: bool, now: Time) {
        (self.schedule.in_flight, self.schedule.failed) = (false, !success);
        if !success {
            self.schedule.save_at = Some(self.own_time(now) + RETRY_MS);
        }
        self.gate.end_save(success);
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
