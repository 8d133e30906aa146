//! The server's time, as the pure parts are told it.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Sub};

/// Milliseconds, counted from about 1970. It never goes back, so it is for durations and not for dates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub u64);

impl Time {
    /// Milliseconds since `earlier`, or 0 if that is later.
    pub fn since(self, earlier: Self) -> u32 {
        self.0.saturating_sub(earlier.0).try_into().unwrap_or(u32::MAX)
    }
}

impl Add<u32> for Time {
    type Output = Self;

    fn add(self, ms: u32) -> Self {
        Self(self.0 + u64::from(ms))
    }
}

impl Sub<u32> for Time {
    type Output = Self;

    fn sub(self, ms: u32) -> Self {
        Self(self.0.saturating_sub(ms.into()))
    }
}

pub fn earliest(times: impl IntoIterator<Item = Option<Time>>) -> Option<Time> {
    times.into_iter().flatten().min()
}
