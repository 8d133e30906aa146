//! Bodies of the HTTP API.

use crate::{
    Code, Disks, PacerLevel, Pegs, PlayerId, RaceId, RankBy, Settings, SettingsChange, Standing, Step, Token,
    is_default,
};
use serde::{Deserialize, Serialize};

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct CreateRoom {
    #[serde(flatten)]
    pub settings: SettingsChange,
    /// Whoever holds it is the owner. Without one, the first player is.
    pub token: Option<Token>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(as = "Option<Vec<PacerLevel>>"))]
    pub pacers: Vec<PacerLevel>,
    /// Read only to be refused, so that a request for a practice room does not quietly get an ordinary one.
    #[serde(default, skip_serializing)]
    #[cfg_attr(test, ts(skip))]
    pub practice: bool,
}

/// The body of `POST /api/runs`: a run that was played to its end on the sender's device.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct PostedRun {
    pub name: String,
    pub start: Pegs,
    pub moves: Vec<Step>,
    /// A hint was used.
    pub assisted: Option<bool>,
    pub rank_by: Option<RankBy>,
    /// A stored run that it raced against.
    pub challenge: Option<Challenge>,
    /// An earlier run of the sender's that it raced against, from the same start.
    pub ghost: Option<Vec<Step>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Challenge {
    pub race_id: RaceId,
    pub id: PlayerId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CreatedRoom {
    pub code: Code,
    pub watch_code: Code,
}

/// An entry of `GET /api/rooms/{code}/races`, newest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PastRace {
    pub id: RaceId,
    /// Its number within the room.
    pub race: u32,
    /// Milliseconds since 1970 on the server's calendar; for display only.
    pub ended_at: u64,
    pub settings: Settings,
    pub standings: Vec<Standing>,
}

impl PastRace {
    pub fn standing(&self, id: PlayerId) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.id == id)
    }
}

/// The answer to `GET /api/server`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ServerInfo {
    pub version: String,
    /// Identifies the page that this server ships.
    pub build: String,
    /// Where others on the same network reach this server. Told only to a page opened on the server's own machine.
    pub lan_url: Option<String>,
    /// The address for shared links, if the operator set one. It ends in a slash.
    pub public_url: Option<String>,
    pub ratings: Vec<RatingLimits>,
}

/// The most moves that earn each rating from the classic start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingLimits {
    pub disks: Disks,
    pub perfect: u32,
    pub excellent: u32,
    pub good: u32,
    pub fair: u32,
}
