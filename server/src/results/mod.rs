//! What follows from a room's records: scores, best runs and exports.
//!
//! Old records expire, and a join must not read them all, so their sum is kept here. Only this module writes it.

mod export;
mod tally;

pub use export::{CSV_HEADER, csv_rows};
pub use tally::Tally;

use crate::race::{Amendment, Change, Record};
use hanoi_race_protocol::{PastRace, PlayerId};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Results {
    /// It is added to the tally on sight, so voiding one of its results needs no undoing.
    latest: Option<Record>,
    /// The sum of the group's races before the latest.
    earlier: Tally,
    /// Races with lower numbers are another group's, or part of an opening balance.
    counted_from: u32,
    backlog: VecDeque<Backlog>,
}

/// An amendment that has yet to reach some earlier records.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backlog {
    pub amendment: Amendment,
    pub races: Range<u32>,
}

/// Some of the records that a `Backlog` asks for: those from race `from` up.
pub struct Earlier {
    pub records: Vec<Record>,
    pub from: u32,
}

impl Results {
    pub fn latest(&self) -> Option<&Record> {
        self.latest.as_ref()
    }

    pub fn tally(&self) -> Tally {
        let mut tally = self.earlier.clone();
        self.latest.iter().for_each(|record| tally.add(&record.summary()));
        tally
    }

    /// The one before it must have been closed.
    pub fn add(&mut self, record: Record) {
        self.latest = Some(record);
    }

    /// The game's time never goes back, so it can be ahead of the calendar.
    pub fn date_latest(&mut self, ended_at: u64) {
        self.latest.iter_mut().for_each(|record| record.ended_at = ended_at);
    }

    /// From here on, no result of the latest race can be voided. Only members' scores are kept.
    pub fn close_latest(&mut self, is_member: impl Fn(PlayerId) -> bool) {
        self.earlier = self.tally();
        self.earlier.retain(is_member);
        self.latest = None;
    }

    pub fn start_group(&mut self, first_race: u32) {
        (self.latest, self.earlier, self.counted_from) = (None, Tally::default(), first_race);
    }

    /// Amends the latest record now, and the `earlier` races through `backlog`. Says whether it concerns any.
    pub fn amend(&mut self, amendment: Amendment, earlier: Range<u32>) -> bool {
        let has_changed = self.latest.as_mut().is_some_and(|record| record.amend(&amendment));
        if let Change::Merge { into, .. } = amendment.change {
            self.earlier.merge(amendment.id, into);
        }
        if !earlier.is_empty() {
            self.backlog.push_back(Backlog { amendment, races: earlier });
        }
        has_changed || !self.backlog.is_empty()
    }

    /// What `amend_earlier` needs next.
    pub fn backlog(&self) -> Option<&Backlog> {
        self.backlog.front()
    }

    /// Gives the records that changed.
    pub fn amend_earlier(&mut self, Earlier { mut records, from }: Earlier) -> Vec<Record> {
        let Some(Backlog { amendment, races }) = self.backlog.pop_front() else { return Vec::new() };
        let holder = |id| match amendment.change {
            Change::Merge { into, .. } if id == amendment.id => into,
            _ => id,
        };
        records.retain_mut(|record| {
            let before = record.summary();
            record.amend(&amendment);
            let after = record.summary();
            if record.number >= self.counted_from {
                self.earlier.subtract(&before, holder);
                self.earlier.add(&after);
            }
            self.earlier.rename_best_run(&after);
            after != before
        });
        if races.start < from {
            self.backlog.push_front(Backlog { amendment, races: races.start..from });
        }
        records
    }

    /// For a race that the operator deletes. `summary` is None if it cannot be read.
    pub fn forget(&mut self, id: &str, summary: Option<&PastRace>) {
        let was_latest = self.latest.take_if(|record| record.id.0 == id).is_some();
        if let Some(race) = summary.filter(|race| !was_latest && race.race >= self.counted_from) {
            self.earlier.subtract(race, |id| id);
        }
        self.earlier.best_runs.retain(|best| best.race_id.0 != id);
    }
}
