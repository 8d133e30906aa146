//! A disk that takes its time, sometimes fails, and may or may not finish a write that a crash interrupts.

use super::agenda::{Agenda, Happening};
use crate::room::State;
use hanoi_race_protocol::{PlayerId, RunResult};
use rand::{RngExt, rngs::StdRng};

/// A saved state, and beside it the parts that the checks ask about.
pub struct Stored {
    json: String,
    pub seats: Vec<PlayerId>,
    pub results: Vec<(PlayerId, RunResult)>,
}

impl Stored {
    pub fn new(json: String, state: &State) -> Self {
        let runs = state.race.iter().flat_map(|race| &race.runs);
        Self {
            json,
            seats: state.seats.all.iter().map(|seat| seat.id).collect(),
            results: runs.filter_map(|run| Some((run.id, run.result()?.clone()))).collect(),
        }
    }

    pub fn load(&self) -> State {
        serde_json::from_str(&self.json).unwrap()
    }
}

pub fn write(stored: Stored, answers_early: bool, agenda: &mut Agenda, rng: &mut StdRng) {
    let (write_ms, success) = (rng.random_range(1..60), rng.random_ratio(49, 50));
    if success {
        agenda.after(write_ms, Happening::Written(stored));
    }
    agenda.after(if answers_early { 0 } else { write_ms + 5 }, Happening::Answered(success));
}

pub fn crash(agenda: &mut Agenda, rng: &mut StdRng) {
    agenda.cancel(|happening| match happening {
        Happening::Written(_) => rng.random(),
        Happening::Answered(_) => true,
        _ => false,
    });
}
