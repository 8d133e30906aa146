//! The sum of some records: each person's score, and the best runs.

use crate::race::Rank;
use hanoi_race_protocol::{BestRun, Mark, PastRace, PlayerId, Standing};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Winnings {
    pub wins: u32,
    pub points: u32,
}

impl Winnings {
    /// A finish earns a point, and so does each rival beaten. First place is a win if there was a rival.
    pub(super) fn earned(standing: &Standing, standings: &[Standing]) -> Self {
        let Some(place) = standing.place.filter(|_| standing.playback.is_none()) else { return Self::default() };
        let unbeaten = standings.partition_point(|other| other.place.is_some_and(|theirs| theirs <= place));
        Self { wins: u32::from(place == 1 && standings.len() > 1), points: 1 + (standings.len() - unbeaten) as u32 }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    scores: BTreeMap<PlayerId, Winnings>,
    pub best_runs: Vec<BestRun>,
}

impl Tally {
    pub fn score(&self, id: PlayerId) -> Winnings {
        self.scores.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn add(&mut self, race: &PastRace) {
        for standing in race.standings.iter().take_while(|standing| standing.place.is_some()) {
            self.credit(standing.id, Winnings::earned(standing, &race.standings));
        }
        let Some(run) = best_run(race) else { return };
        let rank = |run: &BestRun| Rank::of(&run.result, run.settings.rank_by);
        match self.best_runs.iter_mut().find(|best| best.settings == run.settings) {
            Some(best) if rank(&run) < rank(best) => *best = run,
            Some(_) => {}
            None => self.best_runs.push(run),
        }
    }

    /// Takes back a race's points. `holder` says who has those of each racer now.
    pub(super) fn subtract(&mut self, race: &PastRace, holder: impl Fn(PlayerId) -> PlayerId) {
        for standing in &race.standings {
            if let Some(score) = self.scores.get_mut(&holder(standing.id)) {
                let earned = Winnings::earned(standing, &race.standings);
                score.wins = score.wins.saturating_sub(earned.wins);
                score.points = score.points.saturating_sub(earned.points);
            }
        }
    }

    /// For a race that was amended. A new name or a merge leaves its best result as it was.
    pub(super) fn rename_best_run(&mut self, race: &PastRace) {
        if let Some((best, amended)) =
            self.best_runs.iter_mut().find(|best| best.race_id == race.id).zip(best_run(race))
        {
            best.name = amended.name;
        }
    }

    pub(super) fn merge(&mut self, from: PlayerId, into: PlayerId) {
        if let Some(score) = self.scores.remove(&from) {
            self.credit(into, score);
        }
    }

    pub(super) fn retain(&mut self, is_member: impl Fn(PlayerId) -> bool) {
        self.scores.retain(|&id, _| is_member(id));
    }

    fn credit(&mut self, id: PlayerId, earned: Winnings) {
        let score = self.scores.entry(id).or_default();
        *score = Winnings { wins: score.wins + earned.wins, points: score.points + earned.points };
    }
}

/// The best person's, unless a mark makes it no measure of them.
fn best_run(race: &PastRace) -> Option<BestRun> {
    let first = race.standings.iter().find(|standing| standing.playback.is_none())?;
    let result = first.result.clone().filter(|result| result.marks.iter().all(|&mark| mark == Mark::DeviceTimed))?;
    Some(BestRun { settings: race.settings.category(), name: first.name.clone(), result, race_id: race.id.clone() })
}
