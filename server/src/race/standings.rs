//! Who is ahead of whom.

use super::Run;
use hanoi_race_protocol::{Mark, RankBy, RunResult, Standing};

/// Lower is better, and equal ranks share a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_machine_speed: bool,
    is_assisted: bool,
    first: u32,
    tie_break: u32,
}

impl Rank {
    pub(super) fn unmarked(rank_by: RankBy, time_ms: u32, moves: u32) -> Self {
        let (first, tie_break) = if rank_by == RankBy::Time { (time_ms, moves) } else { (moves, time_ms) };
        Self { is_machine_speed: false, is_assisted: false, first, tie_break }
    }

    /// None for a void result.
    pub fn of(result: &RunResult, rank_by: RankBy) -> Option<Self> {
        let has = |mark| result.marks.contains(&mark);
        (!has(Mark::Voided)).then(|| Self {
            is_machine_speed: has(Mark::MachineSpeed),
            is_assisted: has(Mark::Assisted),
            ..Self::unmarked(rank_by, result.time_ms, result.moves)
        })
    }
}

impl Run {
    /// None for a run that has no place.
    pub fn rank(&self, rank_by: RankBy) -> Option<Rank> {
        Rank::of(self.result()?, rank_by)
    }
}

/// Those without a place follow the others, nearest to the goal first.
pub fn standings(runs: &[Run], rank_by: RankBy) -> Vec<Standing> {
    let mut ranked: Vec<_> = runs.iter().map(|run| (run.rank(rank_by), run.left(), run)).collect();
    ranked.sort_by_key(|&(rank, left, _)| (rank.is_none(), rank, left));
    let place = |rank| ranked.partition_point(|(other, ..)| other.is_some_and(|other| other < rank)) as u32 + 1;
    let standing = |&(rank, left, run): &(Option<Rank>, u32, &Run)| Standing {
        id: run.id,
        name: run.name.clone(),
        place: rank.map(place),
        result: run.result().cloned(),
        moves: run.track.moves(),
        left,
        gave_up: run.gave_up(),
        playback: run.playback,
    };
    ranked.iter().map(standing).collect()
}
