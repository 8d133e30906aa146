//! The process's one source of time.
//!
//! The system's monotonic clock may stop while the machine sleeps, and the calendar may be set back. This follows the
//! first, and jumps forward whenever the second shows that it stopped.

use crate::time::Time;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime};

/// The two clocks drift apart by less than this without any sleep.
const LEAST_SLEEP_MS: u64 = 1000;

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static CLOCK: Clock = Clock { offset_ms: AtomicU64::new(0) };

pub fn now() -> Time {
    // The calendar first, so that a pause between the two readings does not look like sleep.
    let date = date();
    CLOCK.read(START.elapsed().as_millis() as u64, date)
}

/// Milliseconds since 1970, by the calendar.
pub fn date() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

pub fn instant(time: Time) -> tokio::time::Instant {
    (*START + Duration::from_millis(time.0.saturating_sub(CLOCK.offset_ms.load(Relaxed)))).into()
}

struct Clock {
    offset_ms: AtomicU64,
}

impl Clock {
    fn read(&self, monotonic_ms: u64, date: u64) -> Time {
        let by_calendar = date.saturating_sub(monotonic_ms);
        if by_calendar > self.offset_ms.load(Relaxed) + LEAST_SLEEP_MS {
            self.offset_ms.fetch_max(by_calendar, Relaxed);
        }
        Time(self.offset_ms.load(Relaxed) + monotonic_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_but_drift_and_a_date_set_back_do_not() {
        let clock = Clock { offset_ms: AtomicU64::new(0) };
        let readings = [(0, 50_000), (100, 50_600), (200, 3_650_200), (300, 10_000), (400, 3_650_400)];
        let times = readings.map(|(monotonic_ms, date)| clock.read(monotonic_ms, date).0);
        assert_eq!(times, [50_000, 50_100, 3_650_200, 3_650_300, 3_650_400]);
    }
}
