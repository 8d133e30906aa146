//! Messages from the server to a client.

use crate::{Board, Peg, Playback, PlayerId, Problem, Room, Token, is_default};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ServerMessage {
    Welcome(Box<Welcome>),
    /// Replaces all that the client knew.
    Room {
        room: Box<Room>,
    },
    /// The boards that changed.
    Progress {
        race: u32,
        boards: Vec<Board>,
    },
    /// Move `n` was not made. Neither are the sender's later moves, until it sends `n` again.
    Rejected {
        n: u32,
        reason: Reason,
        board: Board,
    },
    /// The pacers' runs. Follows a `welcome`, and comes with the `room` that ends the countdown.
    Playbacks {
        race: u32,
        runs: Vec<Playback>,
    },
    /// The number of spectators, at most once a second.
    Watching {
        count: u32,
    },
    /// How often each reaction was sent since the last such message.
    Reactions {
        counts: BTreeMap<Reaction, u32>,
    },
    Error(Problem),
    Pong,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Welcome {
    /// Null for a spectator.
    pub you: Option<PlayerId>,
    /// Left out for a spectator, and after `give_seat`, where the client's token stays valid.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub token: Option<Token>,
    /// The host has just moved this player into another seat, and merged the two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seat_given: bool,
    pub room: Room,
    /// The moves that the server holds for this seat in the current race.
    pub moves: Vec<Step>,
    /// Identifies the page that this server ships. A page from another build reloads.
    pub build: String,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pub from: Peg,
    pub to: Peg,
    pub at_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reason {
    EmptyPeg,
    SamePeg,
    LargerOnSmaller,
    OutOfOrder,
    NotRacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Reaction {
    Clap,
    Fire,
    Wow,
    Laugh,
    Heart,
}
