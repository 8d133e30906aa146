//! One player's clock. Both ends measure: the device's time counts, unless the server saw a clearly longer one.

use crate::time::Time;
use serde::{Deserialize, Serialize};

/// How much shorter than the server's own measure a time may be. It covers the jitter of a poor link.
const TOLERANCE_MS: u32 = 400;
/// The page speaks twice a second while its clock runs, so a longer silence is a stall and not thinking.
const STALL_MS: u32 = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    first_arrival: Option<Time>,
    /// The earliest start that any move implies. Moves arrive late, so that is the truest.
    started_at: Time,
    /// At the latest move.
    time_ms: u32,
    last_heard: Time,
    /// This and the next two count from the first move.
    offline_ms: u32,
    stalled_ms: u32,
    longest_silence_ms: u32,
    /// A crash may have lost the arrival of the true first move.
    first_in_doubt: bool,
    /// The player can resend only once their welcome has arrived, so until they speak they are still offline.
    #[serde(skip)]
    is_returning: bool,
}

pub struct Reading {
    pub time_ms: u32,
    /// The device's time, where that is another.
    pub device_ms: Option<u32>,
    pub is_device_timed: bool,
}

impl Clock {
    pub fn heard(&mut self, at: Time) {
        // An input that waited for a save can be older than the welcome that it waited behind.
        if at < self.last_heard {
            return;
        }
        let gap = at.since(std::mem::replace(&mut self.last_heard, at));
        match std::mem::take(&mut self.is_returning) {
            _ if self.first_arrival.is_none() => {}
            true => self.offline_ms = self.offline_ms.saturating_add(gap),
            false if gap > STALL_MS => self.stalled_ms = self.stalled_ms.saturating_add(gap),
            false => self.longest_silence_ms = self.longest_silence_ms.max(gap),
        }
    }

    pub fn returned(&mut self, at: Time) {
        self.is_returning = true;
        self.heard(at);
        self.is_returning = true;
    }

    pub fn survived_crash(&mut self) {
        self.first_in_doubt |= self.first_arrival.is_none();
    }

    /// Times a move that arrived `at`, and that the player's device may have timed too.
    pub fn moved(&mut self, at: Time, claimed_ms: Option<u32>, race_began: Time) -> Reading {
        self.heard(at);
        if self.first_arrival.is_none() {
            (self.first_arrival, self.started_at) = (Some(at), at);
        }
        let seen = at.since(self.first_arrival.unwrap_or(at));
        let time_ms = match claimed_ms {
            Some(claimed) => claimed.max(seen.saturating_sub(self.away_ms()).saturating_sub(TOLERANCE_MS)),
            None => self.seen_ms(at, race_began),
        };
        self.time_ms = time_ms.min(at.since(race_began)).max(self.time_ms);
        self.started_at = self.started_at.min(at - self.time_ms);
        Reading {
            time_ms: self.time_ms,
            device_ms: claimed_ms.filter(|&claimed| claimed != self.time_ms),
            is_device_timed: claimed_ms.is_some() && self.time_ms.abs_diff(seen) > TOLERANCE_MS,
        }
    }

    /// What the server alone would say of a move that arrives `at`.
    pub fn seen_ms(&self, at: Time, race_began: Time) -> u32 {
        at.since(if self.first_in_doubt { race_began } else { self.first_arrival.unwrap_or(at) })
    }

    /// The clock at the latest move.
    pub fn time_ms(&self) -> Option<u32> {
        self.first_arrival.map(|_| self.time_ms)
    }

    pub fn running_ms(&self, now: Time) -> Option<u32> {
        self.first_arrival.map(|_| now.since(self.started_at))
    }

    /// With no stall, the longest silence is allowed for, since it may have been a short one.
    fn away_ms(&self) -> u32 {
        self.offline_ms.saturating_add(self.stalled_ms.max(self.longest_silence_ms))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time and the device-timed mark, for a race that began at 0.
    fn finish(mut clock: Clock, at: u64, claimed_ms: Option<u32>) -> (u32, bool) {
        let reading = clock.moved(Time(at), claimed_ms, Time(0));
        (reading.time_ms, reading.is_device_timed)
    }

    /// A first move at `first`, and then a ping every 500 ms.
    fn pinging(first: u64, until: u64) -> Clock {
        let mut clock = Clock::default();
        clock.moved(Time(first), Some(0), Time(0));
        (first..=until).step_by(500).for_each(|at| clock.heard(Time(at)));
        clock
    }

    #[test]
    fn jitter_leaves_the_devices_time() {
        assert_eq!(finish(pinging(1000, 11_000), 11_200, Some(9800)), (9800, false));
        assert_eq!(finish(pinging(1000, 10_000), 10_400, Some(9800)), (9800, false));
    }

    #[test]
    fn a_stall_at_the_first_move_shortens_nothing() {
        assert_eq!(finish(pinging(4000, 11_000), 11_000, Some(10_000)), (10_000, true));
    }

    #[test]
    fn a_stall_over_the_finish_costs_nothing_however_long_it_is() {
        for stall_ms in [900, 3000, 60_000] {
            assert_eq!(finish(pinging(1000, 5000), 5000 + stall_ms, Some(4050)), (4050, true));
        }
    }

    #[test]
    fn a_low_claim_gains_the_tolerance_and_the_longest_silence() {
        assert_eq!(finish(pinging(1000, 4000), 4000, Some(1000)), (2100, true));
    }

    #[test]
    fn stalls_add_up_and_replace_the_longest_short_silence() {
        let mut clock = pinging(1000, 4000);
        [5001, 6001, 8001].into_iter().for_each(|at| clock.heard(Time(at)));
        assert_eq!(finish(clock, 8001, Some(0)), (3600, true));
    }

    #[test]
    fn no_time_is_longer_than_the_race() {
        assert_eq!(finish(pinging(1000, 4000), 4000, Some(u32::MAX)), (4000, true));
    }

    #[test]
    fn time_offline_lasts_until_the_player_speaks_again() {
        let mut clock = pinging(1000, 5000);
        clock.returned(Time(5800));
        assert_eq!(finish(clock.clone(), 6500, Some(4100)), (4100, true));
        assert_eq!(finish(clock, 6500, Some(0)), (3100, true));
    }

    #[test]
    fn absence_before_the_first_move_earns_nothing() {
        let mut clock = Clock::default();
        clock.returned(Time(60_000));
        clock.moved(Time(70_000), Some(0), Time(0));
        (70_000..=73_000).step_by(100).for_each(|at| clock.heard(Time(at)));
        assert_eq!(finish(clock, 73_000, Some(1000)), (2500, true));
    }

    #[test]
    fn a_move_that_arrives_late_turns_no_clock_back() {
        let mut clock = Clock::default();
        clock.moved(Time(9000), Some(0), Time(0));
        clock.moved(Time(9000), Some(5000), Time(0));
        assert_eq!(clock.running_ms(Time(12_000)), Some(8000));
        clock.moved(Time(12_000), Some(5100), Time(0));
        assert_eq!(clock.running_ms(Time(12_000)), Some(8000));
    }

    #[test]
    fn without_a_claim_the_server_times_from_the_first_arrival_that_it_is_sure_of() {
        assert_eq!(finish(pinging(1000, 1000), 4000, None), (3000, false));
        let mut clock = Clock::default();
        clock.survived_crash();
        clock.moved(Time(3990), None, Time(0));
        assert_eq!(finish(clock, 4000, None), (4000, false));
    }
}
