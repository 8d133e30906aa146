//! What can happen in a game. A command that changes nothing gives none of these.

use hanoi_race_protocol::{ErrorCode, PlayerId, Problem};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    PlayerJoined,
    /// A seat's name, its device, or whether it sits out.
    SeatChanged,
    /// Someone came back, went away, or has now been away for long.
    PresenceChanged,
    /// The code says why.
    SeatLost(PlayerId, ErrorCode),
    /// The player of seat `from` is now in seat `into`.
    SeatsMerged {
        from: PlayerId,
        into: PlayerId,
    },

    HostChanged,
    StandInChanged,
    /// The settings, the options or the pacers.
    SetupChanged,
    CodeReplaced,
    GroupStarted,

    RaceStarted,
    CountdownEnded,
    /// A run entered the race under way, left it, was given up or was amended.
    RunsChanged,
    Moved(PlayerId),
    ProspectsChanged(PlayerId),
    RunFinished,
    OutOfMoves(PlayerId),
    DeadlinesMoved,
    RaceEnded,
    /// The latest record, or earlier ones.
    RecordsAmended,
}

pub type Events = Vec<Event>;
/// A problem means that nothing has changed.
pub type Outcome = Result<Events, Problem>;

/// Sets a value, and gives `event` if that changed it.
pub(super) fn set<T: PartialEq>(field: &mut T, value: T, event: Event) -> Events {
    let before = std::mem::replace(field, value);
    Events::from_iter((before != *field).then_some(event))
}
