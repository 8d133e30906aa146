//! A room, its driver and its players, with trouble at random.

use super::agenda::{Agenda, Happening};
use super::checks::{assert_results, assert_saved};
use super::network::Network;
use super::player::Player;
use super::store::{self, Stored};
use crate::room::tests::{START, new_state, token};
use crate::room::{Event, Feed, Input, News, Room, earliest};
use hanoi_race_protocol::{ClientMessage, Code, Phase, ServerMessage};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

/// Faults to plant, to show that the checks can fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    StoreAnswersEarly,
    ClaimsAreDropped,
}

pub struct World {
    seed: u64,
    bug: Option<Bug>,
    rng: StdRng,
    agenda: Agenda,
    network: Network,
    disk: Stored,
    code: Code,
    /// None while the server is down.
    room: Option<Room>,
    feed: Feed,
    /// The first is the host, and the last a spectator.
    players: Vec<Player>,
    race: u32,
    to_remove: Option<usize>,
}

impl World {
    pub fn new(seed: u64, bug: Option<Bug>) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let layout = ["classic", "scramble"][rng.random_range(0..2)];
        let state = new_state(json!({"disks": 3, "layout": layout, "token": token(0)}));
        let tokens = (0..rng.random_range(2..=4)).map(|index| token(index).try_into().ok());
        let players: Vec<_> = tokens.chain([None]).map(Player::new).collect();
        let mut world = Self {
            seed,
            bug,
            agenda: Agenda::starting(START),
            network: Network::new(players.len(), &mut rng),
            rng,
            disk: Stored::new(state.to_json(), &state),
            code: state.code,
            room: None,
            feed: Feed::default(),
            players,
            race: 0,
            to_remove: None,
        };
        world.restart();
        for index in 0..world.players.len() {
            world.connect(index);
            world.agenda.after(0, Happening::Turn(index));
        }
        world
    }

    pub fn race(&mut self, race: u32) {
        self.race = race;
        for player in &mut self.players[1..] {
            player.gives_up_after = self.rng.random_ratio(1, 10).then(|| self.rng.random_range(0..4));
        }
        self.to_remove = self.rng.random_ratio(1, 8).then(|| self.rng.random_range(1..self.players.len()));
        let give_up_at = self.agenda.now + 300_000;
        let sees_results = |player: &Player| {
            player.room.as_ref().is_some_and(|room| (room.race, room.phase) == (race, Phase::Results))
        };
        while !self.players.iter().all(|player| player.removed || sees_results(player)) {
            assert!(self.agenda.now < give_up_at, "seed {}: race {race} does not end", self.seed);
            self.step();
        }
        assert_results(self.seed, &self.players, self.to_remove);
    }

    fn step(&mut self) {
        let deadline = self.room.as_ref().and_then(|room| earliest([room.deadline(), self.feed.due(room)]));
        let Some(happening) = self.agenda.advance(deadline) else { return self.drive() };
        let now = self.agenda.now;
        match happening {
            Happening::Turn(index) => return self.turn(index),
            Happening::ToServer(index, conn, event) => {
                let is_delivered = self.network.conn(index) == Some(conn) || matches!(event, Event::Closed);
                if let Some(room) = self.room.as_mut().filter(|_| is_delivered) {
                    room.receive(Input { conn, at: now, event });
                }
            }
            Happening::ToPlayer(index, conn, message) => {
                if self.network.conn(index) == Some(conn) {
                    self.players[index].hear(&message, now).into_iter().for_each(|answer| self.say(index, answer));
                }
                return;
            }
            Happening::Written(stored) => self.disk = stored,
            Happening::Answered(success) => {
                self.room.as_mut().unwrap().saved(success, now);
                self.publish();
            }
            Happening::Restart => self.restart(),
        }
        self.drive();
    }

    fn restart(&mut self) {
        self.network.reset();
        self.room = Some(Room::load(self.disk.load(), self.agenda.now, StdRng::from_rng(&mut self.rng)));
        self.feed = Feed::default();
    }

    fn drive(&mut self) {
        let Some(room) = &mut self.room else { return };
        room.advance(self.agenda.now);
        self.publish();
        let room = self.room.as_mut().unwrap();
        if let Some(save) = room.take_save(self.agenda.now) {
            let stored = Stored::new(save.state.unwrap(), &room.state);
            store::write(stored, self.bug == Some(Bug::StoreAnswersEarly), &mut self.agenda, &mut self.rng);
        }
    }

    fn publish(&mut self) {
        let (room, now) = (self.room.as_mut().unwrap(), self.agenda.now);
        for (conn, message) in room.take_replies(now) {
            assert_saved(self.seed, &message, &self.disk);
            self.network.reply(conn, message, &mut self.agenda);
        }
        if self.feed.due(room).is_some_and(|due| due <= now) {
            let News { messages, room } = self.feed.take(room, now);
            // Every other world merges on a tick, as a large room does.
            self.feed.rest_until(now + 50 * (self.seed % 2) as u32);
            for message in messages.into_iter().chain(room.map(|room| ServerMessage::Room { room })) {
                assert_saved(self.seed, &message, &self.disk);
                self.network.broadcast(message, &mut self.agenda);
            }
        }
    }

    fn say(&mut self, index: usize, mut message: ClientMessage) {
        if let (ClientMessage::Move(next), Some(Bug::ClaimsAreDropped)) = (&mut message, self.bug) {
            next.at_ms = None;
        }
        self.network.upload(index, Event::Message(message), &mut self.agenda);
    }

    fn connect(&mut self, index: usize) {
        self.network.connect(index, &mut self.agenda);
        let join = Event::Join(self.players[index].join(self.agenda.now), self.code.clone());
        self.network.upload(index, join, &mut self.agenda);
    }

    fn turn(&mut self, index: usize) {
        if !self.players[index].removed {
            self.agenda.after(self.rng.random_range(60..700), Happening::Turn(index));
            self.make_trouble(index);
            self.play(index);
        }
    }

    fn make_trouble(&mut self, index: usize) {
        match self.rng.random_range(0..400) {
            0..8 => self.network.cut(index, &mut self.agenda),
            8..12 => {
                self.players[index].reload();
                self.connect(index);
            }
            12 if self.room.take().is_some() => {
                store::crash(&mut self.agenda, &mut self.rng);
                self.agenda.after(self.rng.random_range(100..4000), Happening::Restart);
            }
            // A heartbeat finds a dead link.
            13..100 if self.network.conn(index).is_none() => self.connect(index),
            _ if self.players[index].is_overdue(self.agenda.now) => self.connect(index),
            _ => {}
        }
    }

    fn play(&mut self, index: usize) {
        // The host finishes only once all have entered, so that every player has a result to expect.
        let has_board =
            |id| self.players[0].room.iter().flat_map(|room| &room.boards).any(|board| Some(board.id) == id);
        let racers = self.players.iter().filter(|player| player.token.is_some() && !player.removed);
        let may_finish = index > 0 || racers.map(|player| player.id).all(has_board);
        let order = self.hosts_order().filter(|_| index == 0);
        let action = self.players[index].act(may_finish, self.agenda.now, &mut self.rng);
        if self.players[index].welcomed {
            order.into_iter().chain(action).for_each(|message| self.say(index, message));
        }
    }

    fn hosts_order(&self) -> Option<ClientMessage> {
        let room = self.players[0].room.as_ref()?;
        let unwanted = self.to_remove.and_then(|index| self.players[index].id);
        match room.phase {
            Phase::Lobby | Phase::Results if room.race < self.race => Some(ClientMessage::Start),
            Phase::Racing => room
                .players
                .iter()
                .find(|player| Some(player.id) == unwanted)
                .map(|player| ClientMessage::Remove { id: player.id }),
            _ => None,
        }
    }
}
