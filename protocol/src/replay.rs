//! Runs that are played back: the replay of a finished race, and the pacers of a live one.

use crate::{Name, PastRace, Peg, Pegs, PlayerId, is_default};
use serde::{Deserialize, Serialize};

/// The answer to `GET /api/races/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Replay {
    #[serde(flatten)]
    pub race: PastRace,
    pub start: Pegs,
    pub minimum: u32,
    /// In the order they entered the race.
    pub runs: Vec<ReplayRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplayRun {
    pub id: PlayerId,
    /// The first is at 0, and the last of a finished run at its `time_ms`.
    pub moves: Vec<ReplayMove>,
    pub analysis: Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReplayMove {
    pub from: Peg,
    pub to: Peg,
    pub at_ms: u32,
    /// After this move.
    pub left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Analysis {
    pub cause: Cause,
    /// `cause`, as an English sentence.
    pub verdict: String,
    pub mistakes: Vec<Mistake>,
    /// Up to three, longest first.
    pub pauses: Vec<Pause>,
    /// Largest disk first. A disk that began in its final place and stayed there is left out.
    pub splits: Vec<DiskSplit>,
    /// Null before the clock has run.
    pub moves_per_second: Option<f32>,
}

/// What cost a run the most.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Cause {
    NoMove,
    /// They wasted this many moves and about `ms`, starting at move `n`.
    WrongTurns {
        wasted: u32,
        ms: u64,
        n: u32,
    },
    /// They took about `ms`, and the longest came before move `n`.
    Pauses {
        ms: u64,
        n: u32,
    },
    /// Nothing but the pace.
    Pace,
    /// No move was wasted, but the run stopped short.
    Stopped {
        left: u32,
    },
}

/// Move `n` wasted 1 or 2 moves. The best was `disk` from `from` to `to`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    pub n: u32,
    pub waste: u32,
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
}

/// An unusually long wait before move `n`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pause {
    pub n: u32,
    pub ms: u32,
}

/// Move `n` put `disk` in its final place for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DiskSplit {
    pub disk: u8,
    pub n: u32,
    pub at_ms: u32,
}

/// A racer that is no live player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PlaybackKind {
    /// A person's earlier run.
    Ghost,
    /// A run that the computer made up.
    Pacer,
}

/// A pacer's whole run, for the page to play against the viewer's clock.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Playback {
    pub id: PlayerId,
    pub moves: Vec<PlaybackMove>,
}

/// A progress-only race leaves out the pegs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PlaybackMove {
    #[serde(default, skip_serializing_if = "is_default")]
    pub from: Option<Peg>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<Peg>,
    pub at_ms: u32,
    pub left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PacerLevel {
    Beginner,
    Casual,
    Skilled,
    Expert,
}

/// A computer racer that enters each of the room's races with a fresh run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pacer {
    pub id: PlayerId,
    #[serde(flatten)]
    pub name: Name,
    pub level: PacerLevel,
}
