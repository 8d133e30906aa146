//! A race as it is kept after its room has moved on.

use super::Time;
use super::race::{Race, Stage};
use crate::puzzle::{Position, Track, analyse};
use hanoi_race_protocol::{PastRace, PlayerId, Replay, ReplayMove, ReplayRun};

#[derive(Clone, Debug, PartialEq)]
pub struct FinishedRace {
    pub summary: PastRace,
    pub tracks: Vec<(PlayerId, Track)>,
}

impl FinishedRace {
    pub(super) fn of(race: &Race) -> Option<Self> {
        let Stage::Ended(Time(ended_at)) = race.stage else { return None };
        let Race { id, number, settings, .. } = race;
        Some(Self {
            summary: PastRace {
                id: id.clone(),
                race: *number,
                ended_at,
                settings: *settings,
                standings: race.standings(),
            },
            tracks: race.runs.iter().map(|run| (run.id, run.track.clone())).collect(),
        })
    }

    /// Tracks hold the devices' own times. Where the server ruled otherwise, they are stretched to its result.
    pub(super) fn timed_tracks(&self) -> impl Iterator<Item = (PlayerId, Track)> {
        self.tracks.iter().map(|(id, track)| {
            let result = self.summary.standing(*id).and_then(|standing| standing.result.as_ref());
            (*id, result.map_or_else(|| track.clone(), |result| track.stretched_to(result.time_ms)))
        })
    }

    pub fn replay(&self) -> Replay {
        let settings = self.summary.settings;
        let start = self.tracks.first().map_or(Position::classic(settings.disks), |(_, track)| track.start());
        let run = |(id, track): (PlayerId, Track)| {
            let moves = track.walk().map(|(_, step, after)| ReplayMove {
                from: step.from,
                to: step.to,
                at_ms: step.at_ms,
                left: after.left(),
            });
            ReplayRun { id, moves: moves.collect(), analysis: analyse(&track, settings.rank_by) }
        };
        Replay {
            race: self.summary.clone(),
            start: start.pegs(),
            minimum: start.left(),
            runs: self.timed_tracks().map(run).collect(),
        }
    }
}
