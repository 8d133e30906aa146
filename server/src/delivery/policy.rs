//! For each thing that can happen: whether it must be saved before it is told, and what readers are told of it.

use crate::game::Event::{self, *};
use hanoi_race_protocol::{ClientMessage, PlayerId};

#[derive(Clone, Copy, PartialEq)]
pub enum Saved {
    /// It follows from what is saved already.
    Never,
    /// With the next checkpoint. If a crash loses it, clients resend or repeat it.
    Later,
    /// Before anyone is told, perhaps with other changes.
    First,
    /// The same, but nothing may follow it into that save, so that no record is replaced before it is stored.
    Alone,
    /// The same, and no board is told meanwhile, so that readers see every phase.
    AsPhase,
}

#[derive(Clone, Copy)]
pub enum Told {
    Board(PlayerId),
    Room,
}

pub fn of(event: Event) -> (Saved, Told) {
    match event {
        Moved(id) => (Saved::Later, Told::Board(id)),
        ProspectsChanged(id) => (Saved::Never, Told::Board(id)),
        PresenceChanged => (Saved::Later, Told::Room),
        CountdownEnded | DeadlinesMoved | StandInChanged => (Saved::Never, Told::Room),
        RecordsAmended => (Saved::Alone, Told::Room),
        RaceStarted | RaceEnded | GroupStarted => (Saved::AsPhase, Told::Room),
        // The safe course, so a new event needs no row.
        _ => (Saved::First, Told::Room),
    }
}

/// Whether a command counts against its sender's address when it is done, because it adds or rewrites stored rows.
pub fn is_metered(command: &ClientMessage, by: PlayerId) -> bool {
    match command {
        ClientMessage::Rename { id, .. } => id.is_some_and(|id| id != by),
        command => matches!(command, ClientMessage::Start | ClientMessage::NewCode | ClientMessage::GiveSeat { .. }),
    }
}
