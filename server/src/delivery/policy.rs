//! For each thing that can happen: whether it must be saved before it is told, and what readers are told of it.

use crate::game::Event::{self, *};
use hanoi_race_protocol::{ClientMessage, PlayerId};

#[derive(Clone, Copy, PartialEq)]
pub enum SaveWhen {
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

pub fn of(event: Event) -> (SaveWhen, Told) {
    match event {
        Moved(id) => (SaveWhen::Later, Told::Board(id)),
        ProspectsChanged(id) => (SaveWhen::Never, Told::Board(id)),
        PresenceChanged => (SaveWhen::Later, Told::Room),
        CountdownEnded | DeadlinesMoved | StandInChanged => (SaveWhen::Never, Told::Room),
        RecordsAmended => (SaveWhen::Alone, Told::Room),
        RaceStarted | RaceEnded | GroupStarted => (SaveWhen::AsPhase, Told::Room),
        // The safe course, so a new event needs no row.
        _ => (SaveWhen::First, Told::Room),
    }
}

/// Whether a command counts against its sender's address when it is done, because it adds a row or may rewrite many.
pub fn is_metered(command: &ClientMessage) -> bool {
    matches!(command, ClientMessage::Start | ClientMessage::GiveSeat { .. } | ClientMessage::Rename { id: Some(_), .. })
}
