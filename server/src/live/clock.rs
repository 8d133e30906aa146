//! The process's one source of time. The calendar is read once, so setting the date never moves a running clock.

use crate::room::Time;
use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

static START: LazyLock<(Instant, u64)> =
    LazyLock::new(|| (Instant::now(), SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64));

pub fn now() -> Time {
    let (instant, calendar_ms) = *START;
    Time(calendar_ms + instant.elapsed().as_millis() as u64)
}

pub fn instant(time: Time) -> tokio::time::Instant {
    let (instant, calendar_ms) = *START;
    (instant + Duration::from_millis(time.0.saturating_sub(calendar_ms))).into()
}
