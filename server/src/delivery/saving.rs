//! When a room is saved, and what goes into the save.

use super::policy::SaveWhen;
use crate::game::{Event, Game};
use crate::race::Record;
use crate::time::Time;
use hanoi_race_protocol::Code;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Of a `Snapshot`. The store upgrades older ones, and refuses newer ones.
pub const FORMAT: u32 = 2;

/// Running boards are saved this often, and clients resend what a crash loses. The spread keeps rooms that began
/// together, as after a restart, from all saving at once.
const CHECKPOINT_MS: Range<u32> = 2500..7500;
/// Checkpoints fall on shared ticks, so that many rooms go into one commit.
const CHECKPOINT_TICK_MS: u64 = 500;
/// A room in use is saved at least this often, so that it never looks expired.
const KEEP_ALIVE_MS: u32 = 24 * 3_600_000;
const RETRY_MS: u32 = 1000;

/// A room as it is stored. Its serde form is the storage format.
#[derive(Serialize, Deserialize)]
pub struct Snapshot<G = Game> {
    pub format: u32,
    pub saved_at: Time,
    /// Saved on the way out, so nothing happened after it.
    pub is_complete: bool,
    pub game: G,
}

impl<G: Serialize> Snapshot<G> {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a game's keys are strings and integers")
    }
}

/// What the store must write in one transaction.
#[derive(Debug)]
pub struct Save {
    pub watch_code: Code,
    /// Only the first save may add the room, so that a deleted one stays deleted.
    pub is_first: bool,
    /// The `Snapshot`, as JSON.
    pub state: String,
    /// The room has work to do, so it must be loaded after a restart even if nobody comes.
    pub is_busy: bool,
    /// All of the room's codes, if they changed.
    pub codes: Option<Vec<Code>>,
    pub records: Vec<Record>,
}

#[derive(Default)]
pub struct Saver {
    unsaved: Unsaved,
    /// When to save next, unless a change asks for it sooner.
    save_at: Option<Time>,
    is_waiting: bool,
    has_failed: bool,
}

/// What the next save must hold besides the snapshot. It is set only while the gate is unsettled.
#[derive(Default)]
struct Unsaved {
    room: bool,
    codes: bool,
    latest: bool,
    earlier: Vec<Record>,
}

impl Saver {
    /// For a room that the store has yet to hear of.
    pub fn of_new_room() -> Self {
        Self { unsaved: Unsaved { room: true, codes: true, ..Unsaved::default() }, ..Self::default() }
    }

    pub fn note(&mut self, event: Event, saved: SaveWhen, now: Time, rng: &mut impl Rng) {
        self.unsaved.codes |= event == Event::CodeReplaced;
        self.unsaved.latest |= matches!(event, Event::RaceEnded | Event::RecordsAmended);
        let on_tick = |ms| Time((now + ms).0.next_multiple_of(CHECKPOINT_TICK_MS));
        if saved == SaveWhen::Later && self.save_at.is_none_or(|planned| planned > on_tick(CHECKPOINT_MS.end)) {
            self.save_at = Some(on_tick(rng.random_range(CHECKPOINT_MS)));
        }
    }

    pub fn add_earlier(&mut self, records: Vec<Record>) {
        self.unsaved.earlier.extend(records);
    }

    pub fn has_earlier(&self) -> bool {
        !self.unsaved.earlier.is_empty()
    }

    pub fn save_now(&mut self) {
        self.save_at = Some(Time(0));
    }

    pub fn deadline(&self) -> Option<Time> {
        self.save_at.filter(|_| !self.is_waiting)
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Whether to turn to the store now. If so, its answer is reported with `end`.
    pub fn begin(&mut self, is_urgent: bool, now: Time) -> bool {
        let is_due = is_urgent && !self.has_failed || self.save_at.is_some_and(|planned| planned <= now);
        let begins = is_due && !self.is_waiting;
        if begins {
            (self.is_waiting, self.save_at) = (true, Some(now + KEEP_ALIVE_MS));
        }
        begins
    }

    pub fn end(&mut self, has_failed: bool, now: Time) {
        (self.is_waiting, self.has_failed) = (false, has_failed);
        if has_failed {
            self.save_at = Some(now + RETRY_MS);
        }
    }

    /// After a save that held all the changes so far.
    pub fn clear(&mut self) {
        self.unsaved = Unsaved::default();
    }

    pub fn draw_up(&self, game: &Game, is_complete: bool, now: Time) -> Save {
        let latest = game.results.latest().filter(|_| self.unsaved.latest);
        Save {
            watch_code: game.watch_code.clone(),
            is_first: self.unsaved.room,
            state: Snapshot { format: FORMAT, saved_at: now, is_complete, game }.to_json(),
            is_busy: game.is_busy(),
            codes: self.unsaved.codes.then(|| game.codes().cloned().collect()),
            records: latest.into_iter().chain(&self.unsaved.earlier).cloned().collect(),
        }
    }
}
