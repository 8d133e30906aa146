//! Messages from a client to the server.

use crate::{
    ErrorCode, OptionsChange, PacerLevel, Peg, PlayerId, Problem, Reaction, SettingsChange, Token, is_default,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum ClientMessage {
    Join(Box<Join>),
    Move(Move),
    Ping,
    GiveUp,
    /// Without `id`, the sender. Only the host renames others, who then cannot rename themselves.
    Rename {
        #[cfg_attr(test, ts(optional))]
        id: Option<PlayerId>,
        name: String,
    },
    /// Keeps the seat but enters no race, and gives up a run under way.
    SitOut,
    /// Ends `sit_out`, and enters a race under way.
    SitIn,
    /// Gives the seat up for good.
    Leave,
    React {
        reaction: Reaction,
    },
    /// Host only, between races.
    Start,
    /// Host only: ends the race now.
    End,
    /// Host only, between races.
    Settings(SettingsChange),
    /// Host only.
    Options(OptionsChange),
    /// Host only: a computer racer, from the next race on.
    AddPacer {
        level: PacerLevel,
    },
    /// Host only: takes the seat away, refuses its token from then on, and voids its latest result. Also removes a pacer.
    Remove {
        id: PlayerId,
    },
    /// Host only: sets a result of the current or latest race aside, or counts it again.
    Void {
        id: PlayerId,
        voided: bool,
    },
    /// Host only. The owner takes the role back with their own `id`.
    HandOver {
        id: PlayerId,
    },
    /// Host only: moves the player `to` into the absent seat `id`, and merges the two. They get a new `welcome`.
    GiveSeat {
        id: PlayerId,
        to: PlayerId,
    },
    /// Host only, between races: clears every other seat, the scores and the best runs, and unlocks the room. Past races stay.
    NewGroup,
    /// Host only: replaces the play code. Only seats that are connected learn the new one.
    NewCode,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Join {
    /// For a new seat. A seat that has a name keeps it.
    pub name: Option<String>,
    pub role: Option<Role>,
    /// Takes its seat back if the room knows it; otherwise it becomes the new seat's token.
    pub token: Option<Token>,
    /// A random number that the client draws once per page load.
    pub tab: Option<u32>,
    /// An automatic reconnection: refused with `replaced` if another `tab` has taken the seat since.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "Option<bool>"))]
    pub resume: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Role {
    Player,
    Spectator,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Move {
    pub race: u32,
    /// The moves so far, plus one. A lower number is a repeat and is ignored.
    pub n: u32,
    pub from: Peg,
    pub to: Peg,
    /// Whole milliseconds on the sender's monotonic clock since its first move of this race.
    pub at_ms: Option<u32>,
}

impl ClientMessage {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        serde_json::from_str(text).map_err(|cause| {
            let value = serde_json::from_str::<serde_json::Value>(text).unwrap_or_default();
            let code = if value["type"] == "settings" { ErrorCode::BadSettings } else { ErrorCode::BadMessage };
            Problem::because(code, cause)
        })
    }
}
