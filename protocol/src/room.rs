//! Everything a reader knows about a room.

use crate::{Board, Code, Name, Options, Pacer, Pegs, RunResult, Settings, Standing, is_default};
use serde::{Deserialize, Serialize};

/// A seat's number, never reused within its room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerId(pub u32);

/// Unguessable, and leads to neither of the room's codes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RaceId(pub String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Phase {
    Lobby,
    Countdown,
    Racing,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EndedBy {
    /// Everyone had finished or given up.
    Everyone,
    Host,
    TimeLimit,
    /// Those who were left had long made no move.
    Idle,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Room {
    /// The play code, or the watch code for a reader who does not hold the play code.
    pub code: Code,
    /// `code` has been replaced, and admits only seats. This one was away then, and is not told the new code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub code_replaced: bool,
    pub watch_code: Code,
    pub phase: Phase,
    /// The number of the current or latest race; 0 before the first.
    pub race: u32,
    pub race_id: Option<RaceId>,
    /// Whoever may act as host now. A host who never gave a name is not among `players`.
    pub host: Option<PlayerId>,
    /// The room's own host, while `host` is a stand-in.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub absent_host: Option<PlayerId>,
    /// The creator's seat, if they have one. They may always take the host's role back.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub owner: Option<PlayerId>,
    /// For the next race, or the one under way.
    pub settings: Settings,
    pub options: Options,
    /// The limit that `settings` come to.
    pub time_limit_ms: u32,
    /// The settings of the race that `boards` and `standings` belong to.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub race_settings: Option<Settings>,
    /// The starting position, once racing.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub start: Option<Pegs>,
    /// The fewest moves from `start`.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub minimum: Option<u32>,
    /// What is left of the countdown.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub countdown_ms: Option<u32>,
    /// What is left of the time limit, while racing.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub time_left_ms: Option<u32>,
    /// What ended the race, with its results.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub ended_by: Option<EndedBy>,
    /// In the order they joined.
    pub players: Vec<Player>,
    /// The group's other people: those who have long been away, or have left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent: Vec<Absentee>,
    pub pacers: Vec<Pacer>,
    /// In the order they entered the race.
    pub boards: Vec<Board>,
    /// Everyone in the race, best first. Provisional until the phase is `results`.
    pub standings: Vec<Standing>,
    /// The group's best run for each disk count, layout and way of ranking that it has raced.
    pub best_runs: Vec<BestRun>,
    pub watching: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Player {
    pub id: PlayerId,
    #[serde(flatten)]
    pub name: Name,
    pub connected: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sitting_out: bool,
    /// First places in races with at least one rival.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: u32,
    /// One for each finish, and one for each rival beaten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: u32,
}

/// An entry of `GET /api/rooms/{code}/scores`, best first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Score {
    pub id: PlayerId,
    #[serde(flatten)]
    pub name: Name,
    pub wins: u32,
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Absentee {
    #[serde(flatten)]
    pub score: Score,
    /// They gave up their seat, and can come back only as a new player.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BestRun {
    pub settings: Settings,
    #[serde(flatten)]
    pub name: Name,
    pub result: RunResult,
    pub race_id: RaceId,
}
