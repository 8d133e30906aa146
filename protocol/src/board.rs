//! One player's run as readers see it: the live board, the result and the standing.

use crate::{Name, Pegs, PlaybackKind, PlayerId, is_default};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Board {
    pub id: PlayerId,
    /// Left out while a progress-only race runs.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub pegs: Option<Pegs>,
    pub moves: u32,
    /// The fewest moves that finish from here.
    pub left: u32,
    /// The player's clock at their latest move; null before the first.
    pub clock_ms: Option<u32>,
    /// The player's clock as of now, while it runs. Only in a Room.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub running_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub result: Option<RunResult>,
    /// The best rating still in reach; left out while that is perfect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub best_rating: Rating,
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub split: Option<Split>,
    /// Someone has finished, and this player can still take first place.
    #[serde(default, skip_serializing_if = "is_default")]
    pub can_win: bool,
    /// A warning: without a move in this time, the race stops waiting for this player. 0 once it has.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub idle_in_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gave_up: bool,
    /// Set for a ghost or pacer, which has its whole run from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub playback: Option<PlaybackKind>,
}

/// A player's clock against the best rival's, at the point where that rival was equally far from the goal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Split {
    /// The rival.
    pub id: PlayerId,
    /// Negative when the player is ahead.
    pub ms: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunResult {
    pub time_ms: u32,
    pub moves: u32,
    pub minimum: u32,
    pub rating: Rating,
    #[serde(default, skip_serializing_if = "is_default")]
    pub marks: Vec<Mark>,
    /// What the player's device measured, where that is not `time_ms`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub device_ms: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Rating {
    #[default]
    Perfect,
    Excellent,
    Good,
    Fair,
    KeepTrying,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mark {
    /// The time differs from what the server saw by more than 400 ms.
    DeviceTimed,
    /// Over 40 moves a second; ranks after all others.
    MachineSpeed,
    /// It used a hint; ranks after those that did not.
    Assisted,
    /// Set aside by the host; takes no place.
    Voided,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub id: PlayerId,
    #[serde(flatten)]
    pub name: Name,
    pub place: Option<u32>,
    pub result: Option<RunResult>,
    pub moves: u32,
    pub left: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub gave_up: bool,
    /// Set for a ghost or pacer, which has its whole run from the start.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub playback: Option<PlaybackKind>,
}
