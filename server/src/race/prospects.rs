//! Once there is a result: who can still win, and whom the race is about to stop waiting for.

use super::{Race, Rank, Run};
use crate::time::{Time, earliest};
use hanoi_race_protocol::RankBy;

/// A player who makes no move for this long stops holding the race open.
pub(super) const IDLE_MS: u32 = 90_000;
/// Even a player who was long idle when the first one finished gets a warning this long.
const WARNING_MS: u32 = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospects {
    pub can_win: bool,
    /// Set from the warning on.
    pub idle_at: Option<Time>,
}

/// What the open runs of a race are measured against. A void result is no part of it.
pub(super) struct Finishers {
    rank_by: RankBy,
    /// A person's. Pacers hurry nobody.
    first_at: Option<Time>,
    /// The best rank and its time.
    leader: Option<(Rank, u32)>,
}

impl Finishers {
    pub fn of(race: &Race) -> Self {
        let rank_by = race.settings.rank_by;
        let placed = || race.runs.iter().filter_map(|run| Some((run, run.rank(rank_by)?, run.result()?.time_ms)));
        Self {
            rank_by,
            first_at: placed().filter(|(run, ..)| run.playback.is_none()).map(|(run, ..)| run.active_at).min(),
            leader: placed().map(|(_, rank, time_ms)| (rank, time_ms)).min(),
        }
    }

    /// An open run's prospects, and when they next change without a move.
    pub fn assess(&self, run: &Run, is_present: bool, now: Time) -> (Prospects, Option<Time>) {
        let warn_at = self.first_at.map(|finish| finish.max(run.active_at + (IDLE_MS - WARNING_MS)));
        let idle_at = warn_at.map(|warn_at| warn_at + WARNING_MS);

        // Someone who is away may have finished already, so their clock counts only up to their latest move.
        let running_ms = run.clock.running_ms(now).filter(|_| is_present);
        let least_ms = running_ms.or(run.time_ms()).unwrap_or(0);
        let at_best = || Rank::unmarked(self.rank_by, least_ms, run.track.moves() + run.left());
        let can_win = self.leader.is_some_and(|(leader, _)| at_best() <= leader);
        let passes_leader =
            self.leader.zip(running_ms).and_then(|((_, leader_ms), running_ms)| leader_ms.checked_sub(running_ms));

        let changes = [warn_at, idle_at, passes_leader.map(|in_ms| now + in_ms + 1)];
        let prospects = Prospects { can_win, idle_at: idle_at.filter(|_| warn_at <= Some(now)) };
        (prospects, earliest(changes.map(|at| at.filter(|&at| at > now))))
    }
}
