//! What a room keeps across races: the score and its best runs.

use super::{race::Race, standings::Rank};
use hanoi_race_protocol::{BestRun, Mark, PlayerId, Standing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Holds the races before the latest. That one is added on sight, so voiding one of its results needs no undoing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub scores: BTreeMap<PlayerId, Score>,
    pub best_runs: Vec<BestRun>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Score {
    pub wins: u32,
    pub points: u32,
}

impl Tally {
    pub fn add(&mut self, race: &Race, standings: &[Standing]) {
        for standing in standings {
            let Some(place) = standing.place else { break };
            let beaten = standings.iter().filter(|other| other.place.is_none_or(|theirs| theirs > place)).count();
            let score = self.scores.entry(standing.id).or_default();
            score.wins += u32::from(place == 1 && standings.len() > 1);
            score.points += 1 + beaten as u32;
        }
        if let Some(winner) = standings.iter().find(|standing| standing.playback.is_none()) {
            self.consider_best(race, winner);
        }
    }

    fn consider_best(&mut self, race: &Race, winner: &Standing) {
        let settings = race.settings.category();
        let rank = |run: &BestRun| Rank::of(&run.result, settings.rank_by);
        let counts = |marks: &[Mark]| marks.iter().all(|&mark| mark == Mark::DeviceTimed);
        let Some(result) = winner.result.clone().filter(|result| counts(&result.marks)) else { return };
        let run = BestRun { settings, name: winner.name.clone(), result, race_id: race.id.clone() };
        match self.best_runs.iter_mut().find(|best| best.settings == settings) {
            Some(best) if rank(&run) < rank(best) => *best = run,
            Some(_) => {}
            None => self.best_runs.push(run),
        }
    }
}
