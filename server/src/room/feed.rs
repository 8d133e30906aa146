//! What a group of readers is owed: the latest state, however many changes led to it.

use super::{Room, Time, earliest};
use hanoi_race_protocol::{self as wire, Door, Phase, Reaction, ServerMessage};
use std::collections::BTreeMap;

/// The spectators' count and the reactions go out at most this often.
const ASIDE_MS: u32 = 1000;

/// How far a group has been told. Its driver sets the pace with `rest_until`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feed {
    race: u32,
    phase: Option<Phase>,
    room_revision: u64,
    race_revision: u64,
    watching: u32,
    reactions: BTreeMap<Reaction, u32>,
    asides_at: Time,
    boards_at: Time,
}

#[derive(Default)]
pub struct News {
    pub messages: Vec<ServerMessage>,
    /// Follows the messages. It bears the play code, which readers at the watch door must not get.
    pub room: Option<Box<wire::Room>>,
}

impl Feed {
    /// None if there is nothing to tell, or nothing that may be told yet.
    pub fn due(&self, room: &Room) -> Option<Time> {
        let is_settled = room.gate.is_settled();
        if room.gate.phase_changed {
            return None;
        }
        // A new phase never waits for the pace, or a quick rematch could hide the results.
        if !self.is_in_phase(room) {
            return is_settled.then_some(Time(0));
        }
        let has_boards = room.state.race.as_ref().is_some_and(|race| race.revision != self.race_revision);
        let has_room = is_settled && room.revision != self.room_revision;
        earliest([(has_boards || has_room).then_some(self.boards_at), self.has_asides(room).then_some(self.asides_at)])
    }

    /// Call only when `due`.
    pub fn take(&mut self, room: &Room, now: Time) -> News {
        let is_settled = room.gate.is_settled();
        let mut news = News::default();
        if let Some(race) = room.state.race.as_ref().filter(|race| race.number == self.race) {
            // A run that has just ended is held back; the `room` that follows its save shows it.
            let boards = race
                .boards(|run| run.revision > self.race_revision && (is_settled || run.is_open()), room.own_time(now));
            if !boards.is_empty() && self.phase != Some(Phase::Countdown) {
                news.messages.push(ServerMessage::Progress { race: race.number, boards });
            }
        }
        if is_settled && !self.is_in_phase(room) {
            news.messages.extend(room.playbacks());
        }
        self.race_revision = room.state.race.as_ref().map_or(0, |race| race.revision);
        if is_settled && room.revision != self.room_revision {
            news.room = Some(Box::new(room.view(Door::Play, now)));
        }
        if is_settled {
            (self.race, self.phase, self.room_revision) =
                (room.state.races_started, Some(room.state.phase()), room.revision);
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
        (self.race, self.phase) == (room.state.races_started, Some(room.state.phase()))
    }

    fn has_asides(&self, room: &Room) -> bool {
        self.watching != room.watching || self.reactions != room.reactions
    }

    fn take_asides(&mut self, room: &Room, messages: &mut Vec<ServerMessage>) {
        if std::mem::replace(&mut self.watching, room.watching) != room.watching {
            messages.push(ServerMessage::Watching { count: room.watching });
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
