//! Who is ahead of whom.

use super::{race::Race, run::Outcome, run::Run};
use hanoi_race_protocol::{Mark, RankBy, RunResult, Standing};

/// Lower is better, and equal ranks share a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    machine_speed: bool,
    first: u32,
    tie_break: u32,
}

impl Rank {
    pub fn new(rank_by: RankBy, time_ms: u32, moves: u32) -> Self {
        let (first, tie_break) = if rank_by == RankBy::Time { (time_ms, moves) } else { (moves, time_ms) };
        Self { machine_speed: false, first, tie_break }
    }

    /// None for a void result.
    pub fn of(result: &RunResult, rank_by: RankBy) -> Option<Self> {
        let machine_speed = result.marks.contains(&Mark::MachineSpeed);
        let rank = Self { machine_speed, ..Self::new(rank_by, result.time_ms, result.moves) };
        (!result.marks.contains(&Mark::Voided)).then_some(rank)
    }
}

impl Race {
    pub fn rank(&self, run: &Run) -> Option<Rank> {
        Rank::of(run.result()?, self.settings.rank_by)
    }

    /// The best result so far.
    pub fn leader(&self) -> Option<(Rank, &RunResult)> {
        self.runs.iter().filter_map(|run| self.rank(run).zip(run.result())).min_by_key(|&(rank, _)| rank)
    }

    /// Those without a place follow the others, nearest to the goal first.
    pub fn standings(&self) -> Vec<Standing> {
        let mut ranked: Vec<_> = self.runs.iter().map(|run| (self.rank(run), run.left(), run)).collect();
        ranked.sort_by_key(|&(rank, left, _)| (rank.is_none(), rank, left));
        let place = |rank| ranked.partition_point(|(other, ..)| other.is_some_and(|other| other < rank)) as u32 + 1;
        let standing = |&(rank, left, run): &(Option<Rank>, u32, &Run)| Standing {
            id: run.id,
            name: run.name.clone(),
            place: rank.map(place),
            result: run.result().cloned(),
            moves: run.track.moves(),
            left,
            gave_up: run.outcome == Some(Outcome::GaveUp),
            playback: run.playback,
        };
        ranked.iter().map(standing).collect()
    }
}
