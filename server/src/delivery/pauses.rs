//! Noticing that a room could not listen: the process was stopped, the machine slept, or a save took long.
//!
//! Finishes may then be waiting unread, and they must count before any deadline does. So near a deadline the room
//! plans to wake at least every second, and takes waking late for a pause.

use crate::game::{Events, Game};
use crate::race::RESEND_MS;
use crate::time::Time;

const CHECK_MS: u32 = 1000;
/// A busy machine's timers are this late at times.
const LATE_MS: u32 = 100;
/// By now, pages may have given their sockets up for dead, so it is handled as a restart.
const OUTAGE_MS: u32 = 1000;
/// After a shorter pause, this is time enough to read the sockets.
const READING_MS: u32 = 500;

#[derive(Default)]
pub struct Pauses {
    wake_at: Option<Time>,
}

impl Pauses {
    /// Gives the time to wake at.
    pub fn plan(&mut self, game: &Game, now: Time) -> Option<Time> {
        let check_at = |deadline: Time| {
            let soon = now + (deadline.since(now) / 2).clamp(LATE_MS, CHECK_MS);
            // A pause that ends earlier than this leaves as much time as a restart would give.
            (deadline - RESEND_MS).max(soon).min(deadline).max(now)
        };
        self.wake_at = game.deadline().filter(|_| game.race.is_some()).map(check_at);
        self.wake_at.or(game.deadline())
    }

    /// Call it before the game hears of anything that happened `now`.
    pub fn make_up_for(&mut self, game: &mut Game, now: Time) -> Events {
        let events = match self.wake_at.map(|planned| now.since(planned)) {
            None | Some(..=LATE_MS) => return Events::new(),
            Some(OUTAGE_MS..) => game.resume(now, false),
            Some(_) => game.wait_until(now + READING_MS, now),
        };
        // `now` may be the arrival of an input that has waited, and the pause may have gone on after it.
        self.plan(game, now);
        events
    }
}
