//! The wire types of Hanoi Race and their validation. The page's TypeScript types are generated from these.

mod board;
mod client;
mod code;
mod http;
mod name;
mod name_code;
mod pegs;
mod problem;
mod replay;
mod room;
mod server;
mod settings;
mod token;
#[cfg(test)]
mod typescript;

pub use board::{Board, Mark, Rating, RunResult, Split, Standing};
pub use client::{ClientMessage, Join, Move, Role};
pub use code::{Code, Door};
pub use http::{Challenge, CreateRoom, CreatedRoom, PastRace, PostedRun, RatingLimits, ServerInfo};
pub use name::Name;
pub use name_code::{Animal, Mood, NameCode, NameKind};
pub use pegs::{Disks, Peg, Pegs};
pub use problem::{CloseCode, ErrorCode, Problem};
pub use replay::{
    Analysis, Cause, DiskSplit, Mistake, Pacer, PacerLevel, Pause, Playback, PlaybackKind, PlaybackMove, Replay,
    ReplayMove, ReplayRun,
};
pub use room::{Absentee, BestRun, EndedBy, Phase, Player, PlayerId, RaceId, Room, Score};
pub use server::{Reaction, Reason, ServerMessage, Step, Welcome};
pub use settings::{Layout, Options, OptionsChange, RankBy, Settings, SettingsChange, TimeLimit};
pub use token::Token;

/// Fields at their default stay off the wire, which keeps the frames of a race short.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
