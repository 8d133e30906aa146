//! What the host chooses: settings shape the next race, options shape the room.

use crate::{Disks, is_default};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum RankBy {
    #[default]
    Time,
    Moves,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Layout {
    #[default]
    Classic,
    Scramble,
}

/// Seconds that a race may last, from 5 to 14,400. With 0, the disk count decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeLimit(u32);

impl TryFrom<i64> for TimeLimit {
    type Error = &'static str;

    fn try_from(seconds: i64) -> Result<Self, Self::Error> {
        match seconds {
            0 | 5..=14_400 => Ok(Self(seconds as u32)),
            _ => Err("time_limit_s must be from 5 to 14400 seconds, or 0 for the default"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub disks: Disks,
    pub rank_by: RankBy,
    pub layout: Layout,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_limit_s: TimeLimit,
    /// Boards carry no pegs until the race ends, so that nobody copies.
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress_only: bool,
}

impl Settings {
    /// The default allows a beginner eight seconds for each move needed, in steps of five minutes and at least ten.
    pub fn time_limit_ms(&self) -> u32 {
        1000 * match self.time_limit_s.0 {
            0 => (8 * self.disks.classic_minimum()).next_multiple_of(300).max(600),
            chosen => chosen,
        }
    }

    /// Only what makes two results comparable: the disks, the layout and the way of ranking.
    pub fn category(self) -> Self {
        Self { disks: self.disks, rank_by: self.rank_by, layout: self.layout, ..Self::default() }
    }

    pub fn with(self, change: SettingsChange) -> Self {
        Self {
            disks: change.disks.unwrap_or(self.disks),
            rank_by: change.rank_by.unwrap_or(self.rank_by),
            layout: change.layout.unwrap_or(self.layout),
            time_limit_s: change.time_limit_s.unwrap_or(self.time_limit_s),
            progress_only: change.progress_only.unwrap_or(self.progress_only),
        }
    }
}

/// Settings that are left out stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SettingsChange {
    pub disks: Option<Disks>,
    pub rank_by: Option<RankBy>,
    pub layout: Option<Layout>,
    pub time_limit_s: Option<TimeLimit>,
    pub progress_only: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Options {
    /// No new seats. Those who have one can return, and anyone can watch.
    pub locked: bool,
    /// The room names the players, and they cannot rename themselves.
    pub generated_names: bool,
    /// Nobody stands in while the host is away. Until it is set, it holds for a host who does not race.
    pub keep_host: bool,
    pub reactions: bool,
}

/// Options that are left out stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct OptionsChange {
    pub locked: Option<bool>,
    pub generated_names: Option<bool>,
    pub keep_host: Option<bool>,
    pub reactions: Option<bool>,
}
