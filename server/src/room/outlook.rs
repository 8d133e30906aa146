//! Once there is a result: who can still win, and whom the race is about to stop waiting for.

use super::{Time, earliest, run::Run, standings::Rank};
use hanoi_race_protocol::RankBy;

/// A player who makes no move for this long stops holding the race open.
const IDLE_MS: u32 = 90_000;
/// Even a player who was long idle when the first one finished gets a warning this long.
const WARNING_MS: u32 = 20_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    pub can_win: bool,
    /// Set from the warning on.
    pub idle_at: Option<Time>,
}

/// What the runs of a race are measured against.
pub struct Field {
    pub rank_by: RankBy,
    pub race_began: Time,
    /// A live player's. Ghosts and pacers hurry nobody.
    pub first_finish: Option<Time>,
    /// The best rank and its time.
    pub leader: Option<(Rank, u32)>,
}

impl Field {
    /// An open run's outlook, and when that next changes without a move.
    pub fn assess(&self, run: &Run, now: Time) -> (Outlook, Option<Time>) {
        let warn_at = self.first_finish.map(|finish| finish.max(run.active_at + (IDLE_MS - WARNING_MS)));
        let idle_at = warn_at.map(|warn_at| warn_at + WARNING_MS);

        // Someone who is away may have finished already, so their clock counts only up to their latest move.
        let running_ms = run.clock.running_ms(now, self.race_began).filter(|_| run.connected);
        let least_ms = running_ms.or_else(|| Some(run.clock.read(self.race_began)?.time_ms)).unwrap_or(0);
        let at_best = Rank::new(self.rank_by, least_ms, run.track.moves() + run.left());
        let can_win = self.leader.is_some_and(|(leader, _)| at_best <= leader);
        let passes_leader =
            self.leader.zip(running_ms).and_then(|((_, leader_ms), running_ms)| leader_ms.checked_sub(running_ms));

        let changes = [warn_at, idle_at, passes_leader.map(|in_ms| now + in_ms + 1)];
        let outlook = Outlook { can_win, idle_at: idle_at.filter(|_| warn_at <= Some(now)) };
        (outlook, earliest(changes.map(|at| at.filter(|&at| at > now))))
    }
}
