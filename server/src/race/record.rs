//! A race that has ended. Only an amendment changes it.

use super::run::Ending;
use super::{Amendment, Run, standings};
use crate::puzzle::{Position, Track, analyse};
use hanoi_race_protocol::{EndedBy, PastRace, PlayerId, RaceId, Replay, ReplayMove, ReplayRun, Settings, Standing};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    pub id: RaceId,
    pub number: u32,
    /// Milliseconds since 1970.
    pub ended_at: u64,
    /// Kept only with the room, for its latest race.
    pub ended_by: Option<EndedBy>,
    pub settings: Settings,
    pub start: Position,
    /// In the order they entered the race.
    pub runs: Vec<Run>,
}

impl Record {
    /// The reverse of `summary` and `tracks`. None if the two do not belong together.
    pub fn from_parts(summary: PastRace, tracks: Vec<(PlayerId, Track)>) -> Option<Self> {
        let start = tracks.first().map_or(Position::classic(summary.settings.disks), |(_, track)| track.start());
        let run = |(id, track)| {
            let Standing { name, result, gave_up, playback, .. } = summary.standing(id)?.clone();
            let outcome = result.map(Ending::Finished).or(gave_up.then_some(Ending::GaveUp));
            Some(Run { outcome, playback, ..Run::new(id, name, track) })
        };
        let runs: Vec<_> = tracks.into_iter().map(run).collect::<Option<_>>()?;
        let PastRace { id, race: number, ended_at, settings, standings } = summary;
        (runs.len() == standings.len()).then_some(Self { id, number, ended_at, ended_by: None, settings, start, runs })
    }

    pub fn summary(&self) -> PastRace {
        let Self { number: race, ended_at, settings, .. } = *self;
        PastRace { id: self.id.clone(), race, ended_at, settings, standings: standings(&self.runs, settings.rank_by) }
    }

    pub fn tracks(&self) -> Vec<(PlayerId, &Track)> {
        self.runs.iter().map(|run| (run.id, &run.track)).collect()
    }

    /// Says whether it concerned this race.
    pub fn amend(&mut self, amendment: &Amendment) -> bool {
        amendment.apply(&mut self.runs, self.settings.rank_by)
    }

    pub fn replay(&self) -> Replay {
        let replay_run = |run: &Run| {
            let track = run.timed_track();
            let moves = track.walk().map(|(_, step, after)| ReplayMove {
                from: step.from,
                to: step.to,
                at_ms: step.at_ms,
                left: after.left(),
            });
            ReplayRun { id: run.id, moves: moves.collect(), analysis: analyse(&track, self.settings.rank_by) }
        };
        let runs = self.runs.iter().map(replay_run).collect();
        Replay { race: self.summary(), start: self.start.pegs(), minimum: self.start.left(), runs }
    }
}

impl Run {
    /// A track holds the device's own times. Where the server ruled otherwise, this stretches them to its result.
    pub(super) fn timed_track(&self) -> Track {
        self.result().map_or_else(|| self.track.clone(), |result| self.track.stretched_to(result.time_ms))
    }
}
