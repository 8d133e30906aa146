//! One player's clock. Both ends measure: the device's time counts, unless the server saw a clearly longer one.

use super::Time;
use serde::{Deserialize, Serialize};

/// How much shorter than the server's own measure a time may be. It covers the jitter of a poor link.
const TOLERANCE_MS: u32 = 400;
/// A client can resend only once its welcome has arrived, so that round trip, up to this long, is still time away.
const REJOIN_ROUND_TRIP_MS: u32 = 1000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    first_arrival: Option<Time>,
    latest_arrival: Time,
    /// The latest move's `at_ms`, if it had one.
    claimed_ms: Option<u32>,
    /// Time between connections, since the first move.
    away_ms: u32,
    last_heard: Time,
    /// A crash may have lost the arrival of the true first move.
    first_in_doubt: bool,
    #[serde(skip)]
    rejoining: bool,
}

pub struct Reading {
    pub time_ms: u32,
    pub device_ms: Option<u32>,
    pub device_timed: bool,
}

impl Clock {
    pub fn heard(&mut self, at: Time) {
        // An input that waited for a save can be older than the welcome that it waited behind.
        if at >= self.last_heard && std::mem::take(&mut self.rejoining) {
            self.away_ms = self.away_ms.saturating_add(at.since(self.last_heard).min(REJOIN_ROUND_TRIP_MS));
        }
        self.last_heard = self.last_heard.max(at);
    }

    pub fn rejoined(&mut self, at: Time) {
        if self.first_arrival.is_some() {
            self.away_ms = self.away_ms.saturating_add(at.since(self.last_heard));
            self.rejoining = true;
        }
        self.last_heard = self.last_heard.max(at);
    }

    pub fn survived_crash(&mut self) {
        self.first_in_doubt |= self.first_arrival.is_none();
    }

    pub fn moved(&mut self, at: Time, claimed_ms: Option<u32>) {
        self.first_arrival.get_or_insert(at);
        self.latest_arrival = at;
        self.claimed_ms = claimed_ms;
    }

    /// What the server alone would say of a move that arrives `at`.
    pub fn seen_ms(&self, at: Time, race_began: Time) -> u32 {
        match self.first_arrival {
            Some(_) if self.first_in_doubt => at.since(race_began),
            first => at.since(first.unwrap_or(at)),
        }
    }

    /// The clock at the latest move.
    pub fn read(&self, race_began: Time) -> Option<Reading> {
        let seen = self.latest_arrival.since(self.first_arrival?);
        let time_ms = match self.claimed_ms {
            Some(claimed) => claimed.max(seen.saturating_sub(self.away_ms).saturating_sub(TOLERANCE_MS)),
            None => self.seen_ms(self.latest_arrival, race_began),
        };
        let time_ms = time_ms.min(self.latest_arrival.since(race_began));
        Some(Reading {
            time_ms,
            device_ms: self.claimed_ms.filter(|&claimed| claimed != time_ms),
            device_timed: self.claimed_ms.is_some() && time_ms.abs_diff(seen) > TOLERANCE_MS,
        })
    }

    /// The clock as of `now`. Resent moves arrive late, so the time since the first arrival can be the better guess.
    pub fn running_ms(&self, now: Time, race_began: Time) -> Option<u32> {
        let since_latest = self.read(race_began)?.time_ms.saturating_add(now.since(self.latest_arrival));
        Some(since_latest.max(now.since(self.first_arrival?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The time and the device-timed mark, for a race that began at 0.
    fn finish(mut clock: Clock, at: u64, claimed_ms: Option<u32>) -> (u32, bool) {
        clock.heard(Time(at));
        clock.moved(Time(at), claimed_ms);
        clock.read(Time(0)).map(|reading| (reading.time_ms, reading.device_timed)).unwrap()
    }

    fn started(at: u64) -> Clock {
        let mut clock = Clock::default();
        clock.heard(Time(at));
        clock.moved(Time(at), Some(0));
        clock
    }

    #[test]
    fn jitter_leaves_the_devices_time() {
        assert_eq!(finish(started(1000), 11_200, Some(9800)), (9800, false));
        assert_eq!(finish(started(1000), 10_400, Some(9800)), (9800, false));
    }

    #[test]
    fn a_stall_at_the_first_move_shortens_nothing() {
        assert_eq!(finish(started(4000), 11_000, Some(10_000)), (10_000, true));
    }

    #[test]
    fn a_low_claim_gains_the_tolerance_and_no_more() {
        assert_eq!(finish(started(1000), 4000, Some(1000)), (2600, false));
    }

    #[test]
    fn no_time_is_longer_than_the_race() {
        assert_eq!(finish(started(1000), 4000, Some(u32::MAX)), (4000, true));
    }

    #[test]
    fn time_away_and_the_rejoins_round_trip_are_not_held_against_a_player() {
        let mut clock = started(1000);
        clock.heard(Time(5000));
        clock.rejoined(Time(13_000));
        assert_eq!(finish(clock.clone(), 13_700, Some(4100)), (4100, true));
        assert_eq!(finish(clock, 20_000, Some(4100)), (9600, true));
    }

    #[test]
    fn absence_before_the_first_move_earns_nothing() {
        let mut clock = Clock::default();
        clock.rejoined(Time(60_000));
        clock.moved(Time(61_000), Some(0));
        assert_eq!(finish(clock, 64_000, Some(1000)), (2600, false));
    }

    #[test]
    fn without_a_claim_the_server_times_from_the_first_arrival_that_it_is_sure_of() {
        assert_eq!(finish(started(1000), 4000, None), (3000, false));
        let mut clock = Clock::default();
        clock.survived_crash();
        clock.moved(Time(3990), None);
        assert_eq!(finish(clock, 4000, None), (4000, false));
    }
}
