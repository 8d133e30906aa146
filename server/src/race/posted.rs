//! A run that was played on a device alone. It is played again here, and becomes a record like any other.

use super::{Record, Run, new_id};
use crate::puzzle::{MOST_MOVES, Position, Track};
use hanoi_race_protocol::{
    ErrorCode, Layout, Mark, Name, NameKind, PlaybackKind, PlayerId, PostedRun, Problem, Settings, Step,
};
use rand::Rng;

const PLAYER: PlayerId = PlayerId(1);
const GHOST: PlayerId = PlayerId(2);

impl Record {
    /// `challenged` is the race that `posted.challenge` names.
    pub fn of_posted(
        posted: &PostedRun,
        challenged: Option<&Record>,
        ended_at: u64,
        rng: &mut impl Rng,
    ) -> Result<Self, Problem> {
        let start = Position::from(posted.start);
        let disks = start.disks().ok_or_else(|| bad_run("it must have 3 to 10 disks"))?;
        let track = whole_track(start, &posted.moves, "the run")?;
        let own = Run::replayed(PLAYER, Name::parse(&posted.name)?, track, posted.assisted == Some(true));
        let ghost = match (challenged.zip(posted.challenge.as_ref()), &posted.ghost) {
            (Some(_), Some(_)) => return Err(bad_run("it may have a challenge or a ghost, but not both")),
            (Some((race, challenge)), None) => Some(race.ghost_of(challenge.id, start)?),
            (None, Some(moves)) => {
                let track = whole_track(start, moves, "the ghost")?;
                Some(Run::replayed(GHOST, NameKind::PreviousBest.into(), track, false))
            }
            (None, None) => None,
        };
        let ghost = ghost.map(|run| Run { playback: Some(PlaybackKind::Ghost), ..run });

        let layout = if start == Position::classic(disks) { Layout::Classic } else { Layout::Scramble };
        let rank_by = posted.rank_by.or(challenged.map(|race| race.settings.rank_by)).unwrap_or_default();
        let settings = Settings { disks, layout, rank_by, ..Settings::default() };
        let runs = [own].into_iter().chain(ghost).collect();
        Ok(Self { id: new_id(rng), number: 1, ended_at, ended_by: None, settings, start, runs })
    }

    fn ghost_of(&self, id: PlayerId, start: Position) -> Result<Run, Problem> {
        let run = self.runs.iter().find(|run| run.id == id).ok_or(ErrorCode::NoResult)?;
        let is_assisted = run.result().ok_or(ErrorCode::NoResult)?.marks.contains(&Mark::Assisted);
        if self.start != start {
            return Err(bad_run("it starts from another position than its challenge"));
        }
        Ok(Run::replayed(GHOST, run.name.clone(), run.timed_track(), is_assisted))
    }
}

fn whole_track(start: Position, steps: &[Step], whose: &str) -> Result<Track, Problem> {
    if steps.len() > MOST_MOVES as usize {
        return Err(bad_run(format_args!("{whose} has more than {MOST_MOVES} moves")));
    }
    let mut track = Track::new(start);
    for (n, &step) in (1..).zip(steps) {
        let fault = match track.position().left() {
            0 => Some("comes after the finish"),
            _ if step.at_ms < track.latest_ms().unwrap_or(0) => Some("is earlier than the one before"),
            _ if n == 1 && step.at_ms > 0 => Some("must be at 0 ms, since it starts the clock"),
            _ => track.play(step).is_err().then_some("is illegal"),
        };
        if let Some(fault) = fault {
            return Err(bad_run(format_args!("move {n} of {whose} {fault}")));
        }
    }
    if steps.is_empty() || track.position().left() > 0 {
        return Err(bad_run(format_args!("{whose} does not finish")));
    }
    Ok(track)
}

fn bad_run(cause: impl std::fmt::Display) -> Problem {
    Problem::because(ErrorCode::BadRun, cause)
}
