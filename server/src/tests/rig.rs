//! A room with a clock to turn, and a store that answers at once unless told to hang.

use super::disk::Disk;
use super::*;
use crate::delivery::{Answer, ConnId, Driver, Feed, Input, Io, Room, Save};
use crate::results::{Backlog, Earlier};
use hanoi_race_protocol::{Move, Problem};
use rand::{SeedableRng, rngs::StdRng};
use std::collections::HashMap;

pub struct Rig {
    pub driver: Driver,
    pub io: RigIo,
    pub now: Time,
    next_step_at: Option<Time>,
}

#[derive(Default)]
pub struct RigIo {
    pub disk: Disk,
    pub disk_hangs: bool,
    pub unanswered: Option<Save>,
    pub saves: u32,
    pub charges: u32,
    pub replies: Vec<(ConnId, ServerMessage)>,
    /// With the `room` for every code that a reader holds.
    pub news: Vec<ServerMessage>,
    page: Option<Earlier>,
    feed: Feed,
    seats: HashMap<u64, PlayerId>,
    date: u64,
}

impl Io for RigIo {
    fn reply(&mut self, conn: ConnId, message: ServerMessage) {
        if let ServerMessage::Welcome(welcome) = &message {
            self.seats.extend(welcome.you.map(|id| (conn.0, id)));
        }
        self.replies.push((conn, message));
    }

    fn tell_everyone(&mut self, problem: Problem) {
        self.news.push(ServerMessage::Error(problem));
    }

    fn publish(&mut self, room: &Room, now: Time) {
        if self.feed.due(room).is_some_and(|due| due <= now) {
            let news = self.feed.take(room, now);
            let rooms = news.rooms.into_iter().map(|room| ServerMessage::Room { room: room.into() });
            self.news.extend(news.messages.into_iter().chain(rooms));
        }
    }

    fn next_news_at(&self, room: &Room) -> Option<Time> {
        self.feed.due(room)
    }

    fn save(&mut self, save: Save) {
        self.saves += 1;
        self.unanswered = Some(save);
    }

    fn read(&mut self, backlog: &Backlog) {
        self.page = Some(self.disk.read(backlog));
    }

    fn has_allowance(&self, _: IpAddr) -> bool {
        true
    }

    fn charge(&mut self, _: IpAddr) {
        self.charges += 1;
    }

    fn date(&self) -> u64 {
        self.date
    }
}

impl Rig {
    pub fn new(request: Value) -> Self {
        let io = RigIo::default();
        let driver = Driver::create(new_game(request), START, StdRng::seed_from_u64(1), &io);
        Self { driver, io, now: START, next_step_at: None }
    }

    /// Players 1, 2, … on connections of the same numbers.
    pub fn lobby(request: Value, players: u64) -> Self {
        let mut rig = Self::new(request);
        (1..=players).for_each(|conn| drop(rig.join(conn)));
        rig
    }

    pub fn racing(request: Value, players: u64) -> Self {
        let mut rig = Self::lobby(request, players);
        rig.start();
        rig
    }

    pub fn game(&self) -> &Game {
        &self.driver.room.game
    }

    pub fn start(&mut self) {
        assert_eq!(self.send(1, json!({"type": "start"})), Value::Null);
        self.wait(3000);
    }

    /// A whole race on three disks, which these connections finish in this order.
    pub fn race(&mut self, finishers: &[u64]) {
        self.start();
        (1..).zip(finishers).for_each(|(place, &conn)| self.advance(conn, 7, 100 * place));
        if self.game().race.is_some() {
            self.send(1, json!({"type": "end"}));
        }
    }

    pub fn join(&mut self, conn: u64) -> Value {
        self.send(conn, json!({"type": "join", "name": format!("Player {conn}"), "token": token(conn)}))
    }

    /// Takes the seat that connection `seat` first had.
    pub fn rejoin(&mut self, conn: u64, seat: u64) -> Value {
        self.send(conn, json!({"type": "join", "token": token(seat)}))
    }

    /// Gives the reply, or null.
    pub fn send(&mut self, conn: u64, message: Value) -> Value {
        let request = match serde_json::from_value(message).unwrap() {
            ClientMessage::Join(join) => Request::Join(join, self.game().code.clone(), ADDRESS),
            ClientMessage::NewCode => Request::NewCode(code("NNNNNNNN")),
            message => Request::Message(message),
        };
        self.request(conn, request)
    }

    pub fn close(&mut self, conn: u64) {
        self.request(conn, Request::Closed);
    }

    pub fn request(&mut self, conn: u64, request: Request) -> Value {
        self.io.replies.retain(|(to, _)| to.0 != conn);
        self.together([(conn, request)]);
        self.reply_to(conn)
    }

    /// As one round of the inbox, with no save in between.
    pub fn together<const N: usize>(&mut self, requests: [(u64, Request); N]) {
        self.io.date = self.now.0;
        for (conn, request) in requests {
            self.driver.receive(Input { conn: ConnId(conn), at: self.now, request }, &mut self.io);
        }
        self.settle();
    }

    pub fn reply_to(&self, conn: u64) -> Value {
        json!(self.io.replies.iter().rfind(|(to, _)| to.0 == conn).map(|(_, message)| message))
    }

    pub fn settle(&mut self) {
        self.io.date = self.now.0;
        loop {
            self.next_step_at = self.driver.step(self.now, &mut self.io);
            if self.io.disk_hangs || !self.answer() {
                return;
            }
        }
    }

    /// Lets the store answer once, if it was asked anything.
    pub fn answer(&mut self) -> bool {
        let saved = self.io.unanswered.take().map(|save| self.io.disk.write(save)).map(|()| Answer::Saved);
        let answer = saved.or(self.io.page.take().map(Answer::Read));
        answer.map(|answer| self.driver.answered(answer, self.now, &mut self.io)).is_some()
    }

    pub fn free_the_disk(&mut self) {
        self.io.disk_hangs = false;
        self.settle();
    }

    /// Wakes the room only when it asked, so that a deadline that it forgets fails the test.
    pub fn wait(&mut self, ms: u32) {
        let end = self.now + ms;
        while let Some(next) = self.next_step_at.filter(|&next| next <= end) {
            self.now = next.max(self.now);
            self.settle();
        }
        self.now = end;
    }

    /// Time passes, and the room does not run.
    pub fn pause(&mut self, ms: u32) {
        self.now = self.now + ms;
    }

    pub fn crash_for(&mut self, ms: i64) {
        self.now = Time(self.now.0.strict_add_signed(ms));
        self.io = RigIo { disk: std::mem::take(&mut self.io.disk), ..RigIo::default() };
        self.driver = Driver::load(self.io.disk.load(), self.now, StdRng::seed_from_u64(2), &self.io);
        self.settle();
    }

    /// As a request over HTTP would get it.
    pub fn view(&mut self) -> wire::Room {
        let reply = self.request(u64::MAX, Request::Peek(self.game().code.clone()));
        serde_json::from_value(reply["room"].clone()).expect("the room is waiting for a save")
    }

    /// The board as readers were last told it.
    pub fn board(&self, id: u32) -> wire::Board {
        let lists = self.io.news.iter().rev().filter_map(|message| match message {
            ServerMessage::Room { room } => Some(&room.boards),
            ServerMessage::Progress { boards, .. } => Some(boards),
            _ => None,
        });
        lists.flatten().find(|board| board.id.0 == id).unwrap().clone()
    }

    pub fn places(&mut self) -> Vec<(u32, Option<u32>)> {
        self.view().standings.iter().map(|standing| (standing.id.0, standing.place)).collect()
    }

    /// Each person's id, wins and points, whether they are in the lobby or not.
    pub fn scores(&mut self) -> Vec<(u32, u32, u32)> {
        let room = self.view();
        let present = room.players.iter().map(|player| (player.id.0, player.wins, player.points));
        let mut scores: Vec<_> = present
            .chain(room.absent.iter().map(|away| (away.score.id.0, away.score.wins, away.score.points)))
            .collect();
        scores.sort();
        scores
    }

    /// The names in a stored race, best first.
    pub fn stored_names(&self, race: u32) -> Vec<&str> {
        self.io.disk.races[&race].0.standings.iter().map(|standing| standing.name.as_str()).collect()
    }

    /// The move that `choose` picks, with a claim that is `gap_ms` after the one before.
    pub fn next_move(&self, conn: u64, gap_ms: u32, choose: fn(Position) -> (wire::Peg, wire::Peg)) -> Request {
        let track = &self.game().run(self.io.seats[&conn]).unwrap().track;
        let ((from, to), at_ms) = (choose(track.position()), track.latest_ms().map_or(0, |ms| ms + gap_ms));
        let race = self.game().races_started;
        Request::Message(ClientMessage::Move(Move { race, n: track.moves() + 1, from, to, at_ms: Some(at_ms) }))
    }

    /// Makes that move when its time has come.
    pub fn step(&mut self, conn: u64, gap_ms: u32, choose: fn(Position) -> (wire::Peg, wire::Peg)) -> Value {
        let request = self.next_move(conn, gap_ms, choose);
        let is_first = matches!(request, Request::Message(ClientMessage::Move(Move { n: 1, .. })));
        self.wait(if is_first { 0 } else { gap_ms });
        self.request(conn, request)
    }

    pub fn advance(&mut self, conn: u64, moves: u32, gap_ms: u32) {
        (0..moves).for_each(|_| assert_eq!(self.step(conn, gap_ms, best), Value::Null));
    }
}
