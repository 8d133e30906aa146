//! What a group of readers is owed: the latest state, however many changes led to it.

use super::{Room, view};
use crate::race::Run;
use crate::time::{Time, earliest};
use hanoi_race_protocol::{self as wire, Code, Phase, Reaction, ServerMessage};
use std::collections::BTreeMap;

/// The spectators' count and the reactions go out at most this often.
const ASIDE_MS: u32 = 1000;

/// How far a group has been told. Whoever holds it sets the pace with `rest_until`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feed {
    race: u32,
    phase: Option<Phase>,
    room_revision: u64,
    boards_revision: u64,
    watching: u32,
    reactions: BTreeMap<Reaction, u32>,
    asides_at: Time,
    boards_at: Time,
}

#[derive(Default)]
pub struct News {
    pub messages: Vec<ServerMessage>,
    /// One of these follows the messages: for each reader, the one that bears the code that they may be shown.
    pub rooms: Vec<wire::Room>,
}

impl Feed {
    /// None if there is nothing to tell, or nothing that may be told yet.
    pub fn due(&self, room: &Room) -> Option<Time> {
        let is_settled = room.gate.is_settled();
        if room.gate.hides_boards() {
            return None;
        }
        // A new phase never waits for the pace, or a quick rematch could hide the results.
        if !self.is_in_phase(room) {
            return is_settled.then_some(Time(0));
        }
        let has_boards = room.revisions.boards != self.boards_revision;
        let has_room = is_settled && room.revisions.room != self.room_revision;
        earliest([(has_boards || has_room).then_some(self.boards_at), self.has_asides(room).then_some(self.asides_at)])
    }

    /// Call only when `due`.
    pub fn take(&mut self, room: &Room, now: Time) -> News {
        let is_settled = room.gate.is_settled();
        let mut news = News::default();
        if room.game.race.as_ref().is_some_and(|race| race.number == self.race) && self.phase != Some(Phase::Countdown)
        {
            let has_changed = |run: &Run| room.revisions.of_board.get(&run.id) > Some(&self.boards_revision);
            // A run that has just ended is held back; the `room` that follows its save shows it.
            let boards = view::boards(&room.game, |run| has_changed(run) && (is_settled || run.is_open()), now);
            news.messages.extend((!boards.is_empty()).then_some(ServerMessage::Progress { race: self.race, boards }));
        }
        self.boards_revision = room.revisions.boards;
        if is_settled {
            if !self.is_in_phase(room) {
                news.messages.extend(view::playbacks(&room.game));
            }
            if std::mem::replace(&mut self.room_revision, room.revisions.room) != room.revisions.room {
                news.rooms = views(room, now);
            }
            (self.race, self.phase) = (room.game.races_started, Some(room.game.phase()));
        }
        if now >= self.asides_at && self.has_asides(room) {
            self.asides_at = now + ASIDE_MS;
            self.take_asides(room, &mut news.messages);
        }
        news
    }

    /// For a group with nobody in it, whose first reader should not get the reactions of an hour ago.
    pub fn skip_reactions(&mut self, room: &Room) {
        self.reactions.clone_from(&room.reactions);
    }

    pub fn rest_until(&mut self, time: Time) {
        self.boards_at = time;
    }

    fn is_in_phase(&self, room: &Room) -> bool {
        (self.race, self.phase) == (room.game.races_started, Some(room.game.phase()))
    }

    fn has_asides(&self, room: &Room) -> bool {
        self.watching != room.watching() || self.reactions != room.reactions
    }

    fn take_asides(&mut self, room: &Room, messages: &mut Vec<ServerMessage>) {
        if std::mem::replace(&mut self.watching, room.watching()) != room.watching() {
            messages.push(ServerMessage::Watching { count: room.watching() });
        }
        let told = std::mem::replace(&mut self.reactions, room.reactions.clone());
        let fresh =
            |(&reaction, total): (&Reaction, &u32)| (reaction, total.wrapping_sub(*told.get(&reaction).unwrap_or(&0)));
        let counts: BTreeMap<_, _> = room.reactions.iter().map(fresh).filter(|&(_, count)| count > 0).collect();
        if !counts.is_empty() {
            messages.push(ServerMessage::Reactions { counts });
        }
    }
}

/// One for each code that some reader may hold.
fn views(room: &Room, now: Time) -> Vec<wire::Room> {
    let game = &room.game;
    let is_held = |code: &&Code| {
        room.readers.players.iter().any(|player| player.code == **code)
            || game.door(code).is_some() && room.watching() > 0
    };
    game.codes().filter(is_held).map(|code| view::room(game, code, room.watching(), now)).collect()
}
