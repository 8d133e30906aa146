//! Every way the server says no: a stable code, a sentence to act on, and whether the socket then closes.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    pub code: ErrorCode,
    pub message: String,
}

impl Problem {
    pub fn because(code: ErrorCode, cause: impl fmt::Display) -> Self {
        Self { code, message: format!("{}: {cause}.", code.sentence().trim_end_matches('.')) }
    }
}

impl From<ErrorCode> for Problem {
    fn from(code: ErrorCode) -> Self {
        Self { code, message: code.sentence().into() }
    }
}

/// The close code that follows an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseCode {
    /// Reconnect now.
    Restarting = 1012,
    /// Reconnect after a pause.
    TryLater = 1013,
    /// The same join would be refused again.
    Refused = 4000,
    /// The seat is in use elsewhere; taking it back is the person's decision.
    Replaced = 4001,
}

macro_rules! error_codes {
    ($($code:ident => $sentence:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub enum ErrorCode {
            $($code,)*
        }

        impl ErrorCode {
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            pub fn sentence(self) -> &'static str {
                match self {
                    $(Self::$code => $sentence,)*
                }
            }
        }
    };
}

error_codes! {
    BadMessage => "That message could not be read.",
    BadSettings => "Those settings cannot be used.",
    BadRun => "That run cannot be stored.",
    BadRequest => "That request could not be read.",
    TooLarge => "That is too large. A message may have 4 KiB, a request 128 KiB, and a posted run 1 MiB.",
    NotFound => "There is nothing at this address. Check the link.",
    WrongMethod => "This address does not take that HTTP method.",
    RoomNotFound => "No room has this code. Check it, or ask the host for a new link.",
    RaceNotFound => "No finished race has this link. Check it, or wait for the race to end.",
    ForeignOrigin => "Pages on other sites cannot use this server. Open the server's own address.",
    JoinFirst => "Send a join message first.",
    JoinTimeout => "No join arrived in time. Connect again and send a join message first.",
    AlreadyJoined => "This connection has already joined. Open another to join again.",
    NameMissing => "Type a name with at least one visible character.",
    NameTooLong => "That name is too long. Use at most 24 characters.",
    NamesAreGenerated => "This room hands out the names. Ask the host to change yours.",
    NamedByHost => "The host chose your name. Ask them to change it.",
    UnknownToken => "That seat is no longer in this room. Join again with a name.",
    WatchOnly => "This link is for watching. Ask the host for the link to play.",
    RoomFull => "This room is full. You can watch, or ask the host to make space.",
    RoomLocked => "The host has locked this room. You can watch, or ask them to unlock it.",
    Removed => "The host removed you from this room.",
    NewGroup => "The host started a new group. Join again to take part.",
    Left => "You left this room. Join again to take part.",
    Replaced => "Your seat is now open in another tab or on another device. Carry on there.",
    NotAPlayer => "Spectators cannot do that. Join as a player first.",
    NotHost => "Only the host can do that.",
    StandIn => "You are only standing in, so that must wait for the room's own host.",
    RaceUnderWay => "A race is under way. Wait for it to end, or end it first.",
    NotRacing => "There is no run under way for that. Wait for the next race.",
    NobodyToRace => "Nobody is here to race. Wait for a player, or race yourself.",
    NoSuchPlayer => "That player is not in this room.",
    PlayerAway => "That player is away. Wait until they are connected.",
    HostSeat => "That seat is the host's, and only they can change it.",
    NoResult => "That player has no result in this race.",
    SeatInUse => "That player is still connected. Only an absent seat can be given back.",
    PracticeMoved => "There are no practice rooms. Practice runs in the page, at /practice, and POST /api/runs stores a finished run.",
    ReactionsOff => "The host has turned reactions off.",
    TooManyPacers => "A room can have at most four computer racers. Remove one first.",
    TooManyMoves => "A run can have at most 10,000 moves, so this one has ended. Race again.",
    TooManyMessages => "Messages are arriving too quickly. Slow down, then connect again.",
    TooManyRooms => "Too many rooms were created from your network. Wait a minute, then try again.",
    TooManyRaces => "Too many races were started or saved from your network. Wait a minute, then try again.",
    TooManySockets => "Too many connections are open from your network. Close some tabs, then try again.",
    TooManyGuesses => "Too many unknown codes were tried from your network. Wait a minute, then try again.",
    ServerFull => "The server is full. Try again in a few minutes.",
    Restarting => "The server is restarting. Reconnect in a moment; nothing is lost.",
    StorageFailing => "The server cannot use its storage just now, so new seats and results must wait. Try again soon, or tell whoever runs it.",
    DataDamaged => "The saved data for this link cannot be read. Tell whoever runs the server, or create a new room.",
    DataNewer => "This room was saved by a newer version of the server. Tell whoever runs it to upgrade.",
}

impl ErrorCode {
    /// How the socket closes after this error, if it does.
    pub fn closes(self) -> Option<CloseCode> {
        use ErrorCode::*;
        match self {
            Restarting => Some(CloseCode::Restarting),
            JoinTimeout | TooManyMessages | TooManySockets | TooManyGuesses | ServerFull => Some(CloseCode::TryLater),
            RoomNotFound | DataDamaged | DataNewer | RoomFull | RoomLocked | UnknownToken | Removed | NewGroup
            | Left | TooLarge => Some(CloseCode::Refused),
            Replaced => Some(CloseCode::Replaced),
            _ => None,
        }
    }
}
