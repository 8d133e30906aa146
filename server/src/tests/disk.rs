//! A store in memory. Everything passes through its stored form.

use crate::delivery::{Save, Snapshot};
use crate::race::Record;
use crate::results::{Backlog, Earlier};
use hanoi_race_protocol::PastRace;
use std::collections::BTreeMap;

/// Small, so that amendments need several pages.
const PAGE: usize = 2;

#[derive(Default)]
pub struct Disk {
    pub state: String,
    /// By number, each with its tracks.
    pub races: BTreeMap<u32, (PastRace, String)>,
}

impl Disk {
    pub fn write(&mut self, save: Save) {
        self.state = save.state;
        for record in save.records {
            self.races.insert(record.number, (record.summary(), serde_json::to_string(&record.tracks()).unwrap()));
        }
    }

    pub fn load(&self) -> Snapshot {
        serde_json::from_str(&self.state).unwrap()
    }

    pub fn record(&self, number: u32) -> Record {
        let (summary, tracks) = &self.races[&number];
        Record::from_parts(summary.clone(), serde_json::from_str(tracks).unwrap()).unwrap()
    }

    pub fn read(&self, backlog: &Backlog) -> Earlier {
        let numbers = self.races.range(backlog.races.clone()).rev().take(PAGE).map(|(&number, _)| number);
        let records: Vec<_> = numbers.map(|number| self.record(number)).collect();
        Earlier { from: records.last().map_or(backlog.races.start, |record| record.number), records }
    }
}
