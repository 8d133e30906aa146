//! A room, its store, its players and the network between them, with trouble at random.

use super::player::Player;
use crate::room::tests::{START, new_state, token};
use crate::room::{ConnId, Event, Feed, Input, News, Room, Time, earliest};
use hanoi_race_protocol::{ClientMessage, Phase, PlayerId, RunResult, ServerMessage};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Faults to plant, to show that the checks can fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Bug {
    StoreAnswersEarly,
    ClaimsAreDropped,
}

enum Happening {
    Turn(usize),
    ToServer(usize, ConnId, Event),
    ToPlayer(usize, ConnId, Rc<ServerMessage>),
    Written(Stored),
    /// Carries the number of crashes so far, as an answer from before a crash is never heard.
    Answered(u32, bool),
    Restart,
}

#[derive(Default)]
struct Stored {
    state: String,
    seats: Vec<PlayerId>,
    results: Vec<(PlayerId, RunResult)>,
}

#[derive(Default)]
struct Link {
    /// None while it is down, which its player may not know yet.
    conn: Option<ConnId>,
    subscribed: bool,
    /// TCP keeps order, so nothing arrives before these.
    last_up: Time,
    last_down: Time,
}

pub struct World {
    seed: u64,
    bug: Option<Bug>,
    rng: StdRng,
    now: Time,
    agenda: BTreeMap<(Time, u64), Happening>,
    serial: u64,
    room: Option<Room>,
    feed: Feed,
    disk: Stored,
    crashes: u32,
    /// The first is the host, and the last a spectator.
    players: Vec<Player>,
    links: Vec<Link>,
    race: u32,
    to_remove: Option<usize>,
}

impl World {
    pub fn new(seed: u64, bug: Option<Bug>) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        let layout = ["classic", "scramble"][rng.random_range(0..2)];
        let state = new_state(json!({"disks": 3, "layout": layout, "token": token(0)}));
        let disk = Stored { state: state.to_json(), ..Stored::default() };
        let tokens = (0..rng.random_range(2..=4)).map(|index| token(index).try_into().ok());
        let players: Vec<_> = tokens.chain([None]).map(Player::new).collect();
        let links = players.iter().map(|_| Link::default()).collect();
        let (agenda, feed, room) = Default::default();
        let mut world = Self {
            seed,
            bug,
            rng,
            now: START,
            agenda,
            serial: 0,
            room,
            feed,
            disk,
            crashes: 0,
            players,
            links,
            race: 0,
            to_remove: None,
        };
        world.after(0, Happening::Restart);
        for index in 0..world.players.len() {
            world.connect(index);
            world.after(0, Happening::Turn(index));
        }
        world
    }

    pub fn race(&mut self, race: u32) {
        self.race = race;
        for player in &mut self.players[1..] {
            player.gives_up_after = self.rng.random_ratio(1, 10).then(|| self.rng.random_range(0..4));
        }
        self.to_remove = self.rng.random_ratio(1, 8).then(|| self.rng.random_range(1..self.players.len()));
        let give_up_at = self.now + 300_000;
        let sees_results = |player: &Player| {
            player.room.as_ref().is_some_and(|room| (room.race, room.phase) == (race, Phase::Results))
        };
        while !self.players.iter().all(|player| player.removed || sees_results(player)) {
            assert!(self.now < give_up_at, "seed {}: race {race} does not end", self.seed);
            self.step();
        }
        self.check_results();
    }

    fn check_results(&self) {
        let seed = self.seed;
        let agreed = self.players[0].room.as_ref().unwrap();
        for (index, player) in self.players.iter().enumerate().filter(|(_, player)| !player.removed) {
            let room = player.room.as_ref().unwrap();
            assert_eq!(
                (&room.boards, &room.standings),
                (&agreed.boards, &agreed.standings),
                "seed {seed}: viewers disagree"
            );
            let Some(id) = player.id.filter(|_| self.to_remove != Some(index)) else { continue };
            let standing = agreed.standings.iter().find(|standing| standing.id == id).unwrap();
            let time_ms = player.log.last().map(|last| last.at_ms).filter(|_| player.is_solved());
            let got =
                (standing.moves as usize, standing.result.as_ref().map(|result| result.time_ms), standing.gave_up);
            assert_eq!(got, (player.log.len(), time_ms, !player.is_solved()), "seed {seed}: the wrong result");
        }
    }

    fn after(&mut self, ms: u32, happening: Happening) {
        self.serial += 1;
        self.agenda.insert((self.now + ms, self.serial), happening);
    }

    fn step(&mut self) {
        let deadline = self.room.as_ref().and_then(|room| earliest([room.deadline(), self.feed.due(room)]));
        let next = self.agenda.first_entry().unwrap();
        if let Some(deadline) = deadline.filter(|&deadline| deadline < next.key().0) {
            self.now = self.now.max(deadline);
            return self.drive();
        }
        self.now = next.key().0;
        match next.remove() {
            Happening::Turn(index) => return self.turn(index),
            Happening::ToServer(index, conn, event) => {
                let is_delivered = self.links[index].conn == Some(conn) || matches!(event, Event::Closed);
                self.room
                    .iter_mut()
                    .filter(|_| is_delivered)
                    .zip([event])
                    .for_each(|(room, event)| room.receive(Input { conn, at: self.now, event }));
            }
            Happening::ToPlayer(index, conn, message) if self.links[index].conn == Some(conn) => {
                return self.players[index]
                    .hear(&message, self.now)
                    .into_iter()
                    .for_each(|answer| self.say(index, answer));
            }
            Happening::Written(stored) => self.disk = stored,
            Happening::Answered(crashes, success) if crashes == self.crashes => {
                self.room.as_mut().unwrap().saved(success, self.now);
                self.publish();
            }
            Happening::Restart => {
                self.links.iter_mut().for_each(|link| link.conn = None);
                let state = serde_json::from_str(&self.disk.state).unwrap();
                (self.room, self.feed) =
                    (Some(Room::load(state, self.now, StdRng::from_rng(&mut self.rng))), Feed::default());
            }
            _ => {}
        }
        self.drive();
    }

    fn drive(&mut self) {
        let Some(room) = &mut self.room else { return };
        room.advance(self.now);
        self.publish();
        let room = self.room.as_mut().unwrap();
        let Some(save) = room.take_save(self.now) else { return };
        let runs = room.state.race.iter().flat_map(|race| &race.runs);
        let results = runs.filter_map(|run| Some((run.id, run.result()?.clone()))).collect();
        let stored = Stored {
            state: save.state.unwrap(),
            seats: room.state.seats.all.iter().map(|seat| seat.id).collect(),
            results,
        };
        let (write_ms, success) = (self.rng.random_range(1..60), self.rng.random_ratio(49, 50));
        if success {
            self.after(write_ms, Happening::Written(stored));
        }
        let answer_ms = if self.bug == Some(Bug::StoreAnswersEarly) { 0 } else { write_ms + 5 };
        self.after(answer_ms, Happening::Answered(self.crashes, success));
    }

    fn publish(&mut self) {
        for (conn, message) in self.room.as_mut().unwrap().take_replies(self.now) {
            let Some(index) = self.links.iter().position(|link| link.conn == Some(conn)) else { continue };
            self.links[index].subscribed |= matches!(message, ServerMessage::Welcome(_));
            self.tell(index, &Rc::new(message));
        }
        let room = self.room.as_ref().unwrap();
        if self.feed.due(room).is_some_and(|due| due <= self.now) {
            let News { messages, room } = self.feed.take(room, self.now);
            // Every other world merges on a tick, as a large room does.
            self.feed.rest_until(self.now + 50 * (self.seed % 2) as u32);
            for message in messages.into_iter().chain(room.map(|room| ServerMessage::Room { room })).map(Rc::new) {
                let subscribed: Vec<_> = (0..self.links.len()).filter(|&index| self.links[index].subscribed).collect();
                subscribed.into_iter().for_each(|index| self.tell(index, &message));
            }
        }
    }

    fn tell(&mut self, index: usize, message: &Rc<ServerMessage>) {
        let (boards, seat) = match &**message {
            ServerMessage::Welcome(welcome) => (&welcome.room.boards[..], welcome.you),
            ServerMessage::Room { room } => (&room.boards[..], None),
            ServerMessage::Progress { boards, .. } => (&boards[..], None),
            ServerMessage::Rejected { board, .. } => (std::slice::from_ref(board), None),
            _ => (&[][..], None),
        };
        let mut results = boards.iter().filter_map(|board| Some((board.id, board.result.clone()?)));
        let is_saved = results.all(|told| self.disk.results.contains(&told))
            && seat.is_none_or(|id| self.disk.seats.contains(&id));
        assert!(is_saved, "seed {}: told before it was saved", self.seed);

        let link = &mut self.links[index];
        let Some(conn) = link.conn else { return };
        link.last_down = link.last_down.max(self.now + self.rng.random_range(50..150));
        let in_ms = link.last_down.since(self.now);
        self.after(in_ms, Happening::ToPlayer(index, conn, message.clone()));
    }

    fn say(&mut self, index: usize, mut message: ClientMessage) {
        if let (ClientMessage::Move(next), Some(Bug::ClaimsAreDropped)) = (&mut message, self.bug) {
            next.at_ms = None;
        }
        self.upload(index, Event::Message(message));
    }

    fn upload(&mut self, index: usize, event: Event) {
        let link = &mut self.links[index];
        let Some(conn) = link.conn else { return };
        link.last_up = link.last_up.max(self.now + self.rng.random_range(50..150));
        let in_ms = link.last_up.since(self.now);
        self.after(in_ms, Happening::ToServer(index, conn, event));
    }

    fn connect(&mut self, index: usize) {
        self.cut(index);
        self.links[index] = Link { conn: Some(ConnId(self.rng.random())), ..Link::default() };
        let (join, state) = (self.players[index].join(self.now), new_state(json!({})));
        self.upload(index, Event::Join(join, state.code));
    }

    /// Loses all that is on its way. The server may hear of it soon, late, or never.
    fn cut(&mut self, index: usize) {
        if let Some(conn) = self.links[index].conn.take().filter(|_| self.rng.random_ratio(2, 3)) {
            let in_ms = self.rng.random_range(150..5000);
            self.after(in_ms, Happening::ToServer(index, conn, Event::Closed));
        }
    }

    fn turn(&mut self, index: usize) {
        if self.players[index].removed {
            return;
        }
        let next_ms = self.rng.random_range(60..700);
        self.after(next_ms, Happening::Turn(index));
        match self.rng.random_range(0..400) {
            0..8 => self.cut(index),
            8..12 => {
                self.players[index].reload();
                self.connect(index);
            }
            12 if self.room.take().is_some() => {
                self.crashes += 1;
                // A write on its way may have reached the disk or not.
                self.agenda.retain(|_, happening| !matches!(happening, Happening::Written(_)) || self.rng.random());
                let down_ms = self.rng.random_range(100..4000);
                self.after(down_ms, Happening::Restart);
            }
            // A heartbeat finds a dead link.
            13..100 if self.links[index].conn.is_none() => self.connect(index),
            _ if self.players[index].is_overdue(self.now) => self.connect(index),
            _ => {}
        }
        // The host finishes only once all have entered, so that every player has a result to expect.
        let has_board =
            |id| self.players[0].room.iter().flat_map(|room| &room.boards).any(|board| Some(board.id) == id);
        let racers = self.players.iter().filter(|player| player.token.is_some() && !player.removed);
        let may_finish = index > 0 || racers.map(|player| player.id).all(has_board);
        let order = self.hosts_order().filter(|_| index == 0);
        let action = self.players[index].act(may_finish, self.now, &mut self.rng);
        if self.players[index].welcomed {
            order.into_iter().chain(action).for_each(|message| self.say(index, message));
        }
    }

    fn hosts_order(&self) -> Option<ClientMessage> {
        let room = self.players[0].room.as_ref()?;
        let unwanted = self.players[self.to_remove.unwrap_or(0)].id.filter(|_| self.to_remove.is_some());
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
