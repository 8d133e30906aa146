//! The server's time, as the room is told it.

use serde::{Deserialize, Serialize};
use std::ops::Add;

/// Milliseconds since 1970. Within a process it is monotonic; across a restart the calendar bridges the gap.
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

pub fn earliest(times: impl IntoIterator<Item = Option<Time>>) -> Option<Time> {
    times.into_iter().flatten().min()
}
