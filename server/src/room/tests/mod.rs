//! The room's rules, tested without sockets or sleeps.

mod hosting;
mod naming;
mod playback;
mod racing;
mod saving;
mod seating;
mod simulation;

use super::*;
use crate::puzzle::Position;
use hanoi_race_protocol::{self as wire, Move, ServerMessage};
use rand::SeedableRng;
use serde_json::{Value, json};

const START: Time = Time(1_800_000_000_000);

fn token(conn: u64) -> String {
    format!("{conn:032}")
}

fn new_state(request: Value) -> State {
    let [code, watch_code] = ["PPPPPPPP", "WWWWWWWWWW"].map(|code| Code::parse(code).unwrap());
    State::new(code, watch_code, &serde_json::from_value(request).unwrap(), START)
}

/// A room with a clock to turn and a store that answers at once, unless told to hang.
struct Rig {
    room: Room,
    now: Time,
    feed: Feed,
    disk: String,
    stored_races: Vec<FinishedRace>,
    disk_hangs: bool,
    unanswered: Option<Save>,
    replies: Vec<(ConnId, ServerMessage)>,
    news: Vec<ServerMessage>,
}

impl Rig {
    fn new(request: Value) -> Self {
        Self::of(new_state(request))
    }

    fn of(state: State) -> Self {
        let room = Room::create(state, START, StdRng::seed_from_u64(1));
        let (feed, disk, stored_races, unanswered, replies, news) = Default::default();
        Self { room, now: START, feed, disk, stored_races, disk_hangs: false, unanswered, replies, news }
    }

    /// Players 1, 2, … on connections of the same numbers.
    fn lobby(request: Value, players: u64) -> Self {
        let mut rig = Self::new(request);
        (1..=players).for_each(|conn| drop(rig.join(conn)));
        rig
    }

    fn racing(request: Value, players: u64) -> Self {
        let mut rig = Self::lobby(request, players);
        rig.start();
        rig
    }

    fn start(&mut self) {
        assert_eq!(self.send(1, json!({"type": "start"})), Value::Null);
        self.wait(3000);
    }

    fn join(&mut self, conn: u64) -> Value {
        self.send(conn, json!({"type": "join", "name": format!("Player {conn}"), "token": token(conn)}))
    }

    /// Takes the seat that connection `seat` first had.
    fn rejoin(&mut self, conn: u64, seat: u64) -> Value {
        self.send(conn, json!({"type": "join", "token": token(seat)}))
    }

    /// Gives the reply, or null.
    fn send(&mut self, conn: u64, message: Value) -> Value {
        let event = match serde_json::from_value(message).unwrap() {
            ClientMessage::Join(join) => Event::Join(join, self.room.state.code.clone()),
            message => Event::Message(message),
        };
        self.event(conn, event)
    }

    fn event(&mut self, conn: u64, event: Event) -> Value {
        self.replies.retain(|(to, _)| to.0 != conn);
        self.together([(conn, event)]);
        self.reply_to(conn)
    }

    /// As one round of the inbox, with no save in between.
    fn together<const N: usize>(&mut self, events: [(u64, Event); N]) {
        for (conn, event) in events {
            self.room.receive(Input { conn: ConnId(conn), at: self.now, event });
        }
        self.settle();
    }

    fn reply_to(&self, conn: u64) -> Value {
        json!(self.replies.iter().rfind(|(to, _)| to.0 == conn).map(|(_, message)| message))
    }

    fn settle(&mut self) {
        loop {
            if !self.disk_hangs
                && let Some(save) = self.unanswered.take()
            {
                self.disk = save.state.unwrap_or_default();
                self.stored_races.extend(save.finished);
                self.room.saved(true, self.now);
                self.publish();
            }
            self.room.advance(self.now);
            self.publish();
            let Some(save) = self.room.take_save(self.now) else { return };
            self.unanswered = Some(save);
        }
    }

    fn publish(&mut self) {
        self.replies.extend(self.room.take_replies(self.now));
        if self.feed.due(&self.room).is_some_and(|due| due <= self.now) {
            let News { messages, room } = self.feed.take(&self.room, self.now);
            self.news.extend(messages.into_iter().chain(room.map(|room| ServerMessage::Room { room })));
        }
    }

    /// Wakes the room only at its own deadlines, so that one it forgets to set fails the test.
    fn wait(&mut self, ms: u32) {
        let end = self.now + ms;
        while let Some(next) = earliest([self.room.deadline(), self.feed.due(&self.room)]).filter(|&next| next <= end) {
            self.now = next.max(self.now);
            self.settle();
        }
        self.now = end;
    }

    fn crash_for(&mut self, ms: i64) {
        self.now = Time(self.now.0.strict_add_signed(ms));
        self.room = Room::load(serde_json::from_str(&self.disk).unwrap(), self.now, StdRng::seed_from_u64(2));
        (self.feed, self.unanswered, self.disk_hangs) = (Feed::default(), None, false);
        self.settle();
    }

    fn view(&self) -> wire::Room {
        self.room.view(Door::Play, self.now)
    }

    /// The board as readers were last told it.
    fn board(&self, id: u32) -> wire::Board {
        let lists = self.news.iter().rev().filter_map(|message| match message {
            ServerMessage::Room { room } => Some(&room.boards),
            ServerMessage::Progress { boards, .. } => Some(boards),
            _ => None,
        });
        lists.flatten().find(|board| board.id.0 == id).unwrap().clone()
    }

    fn places(&self) -> Vec<(u32, Option<u32>)> {
        self.view().standings.iter().map(|standing| (standing.id.0, standing.place)).collect()
    }

    /// Makes the move that `choose` picks, with a claim that is `gap_ms` after the one before.
    fn step(&mut self, conn: u64, gap_ms: u32, choose: fn(Position) -> (wire::Peg, wire::Peg)) -> Value {
        let Some(&Reader::Seat(id)) = self.room.readers.get(&ConnId(conn)) else { panic!("{conn} has no seat") };
        let race = self.room.state.race.as_ref().unwrap();
        let track = &race.run(id).unwrap().track;
        let ((from, to), at_ms) = (choose(track.position()), track.latest_ms().map_or(0, |ms| ms + gap_ms));
        let next = Move { race: race.number, n: track.moves() + 1, from, to, at_ms: Some(at_ms) };
        self.wait(if next.n == 1 { 0 } else { gap_ms });
        self.event(conn, Event::Message(ClientMessage::Move(next)))
    }

    fn advance(&mut self, conn: u64, moves: u32, gap_ms: u32) {
        (0..moves).for_each(|_| assert_eq!(self.step(conn, gap_ms, best), Value::Null));
    }
}

fn best(position: Position) -> (wire::Peg, wire::Peg) {
    position.best_move().map(|best| (best.from, best.to)).unwrap()
}

/// From the classic start with three disks, this wastes one move.
fn wrong_way(_: Position) -> (wire::Peg, wire::Peg) {
    (wire::Peg::Left, wire::Peg::Middle)
}
