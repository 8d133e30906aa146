//! An honest client that keeps to the protocol's rules for resuming.

use crate::puzzle::Position;
use crate::time::Time;
use hanoi_race_protocol::*;
use rand::{RngExt, rngs::StdRng};

#[derive(Default)]
pub struct Device {
    /// None for a spectator.
    pub token: Option<Token>,
    pub id: Option<PlayerId>,
    pub room: Option<Room>,
    /// The moves made in the race that `room` shows.
    pub log: Vec<Step>,
    pub is_welcomed: bool,
    /// Why it has no seat any more.
    pub refusal: Option<ErrorCode>,
    pub switched_off_until: Time,
    /// How long it waits for an answer before it connects again.
    patience_ms: u32,
    /// Seats are merged in its room, so the server may hold moves that this device never made.
    expects_merges: bool,
    tab: u32,
    had_welcome_in_tab: bool,
    position: Option<Position>,
    first_move: Time,
    /// Since when an answer has been overdue.
    waiting_since: Option<Time>,
    acknowledged: usize,
}

impl Device {
    pub fn new(token: Option<Token>, patience_ms: u32, expects_merges: bool) -> Self {
        Self { token, patience_ms, expects_merges, ..Self::default() }
    }

    pub fn join(&mut self, now: Time) -> Box<Join> {
        (self.is_welcomed, self.waiting_since) = (false, Some(now));
        let role = Some(if self.token.is_some() { Role::Player } else { Role::Spectator });
        let (token, tab, resume) = (self.token.clone(), Some(self.tab), self.had_welcome_in_tab);
        Box::new(Join { name: Some("Ana".into()), role, token, tab, resume })
    }

    pub fn reload(&mut self) {
        self.tab += 1;
        self.had_welcome_in_tab = false;
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.waiting_since.is_some_and(|since| now.since(since) > self.patience_ms)
    }

    /// Its own time, once it has solved the puzzle.
    pub fn finish_ms(&self) -> Option<u32> {
        self.log.last().filter(|_| self.position.is_some_and(|position| position.left() == 0)).map(|last| last.at_ms)
    }

    pub fn is_clock_running(&self) -> bool {
        !self.log.is_empty() && self.is_racing()
    }

    /// Gives what to send in answer.
    pub fn hear(&mut self, message: &ServerMessage, now: Time) -> Vec<ClientMessage> {
        match message {
            ServerMessage::Welcome(welcome) => return self.resume(welcome, now),
            ServerMessage::Room { room } => {
                self.check_forwards(room.race, &room.boards);
                self.adopt(room);
            }
            ServerMessage::Progress { race, boards } => {
                self.check_forwards(*race, boards);
                let room = self.room.as_mut().unwrap();
                for shown in room.boards.iter_mut().filter(|_| room.race == *race) {
                    if let Some(board) = boards.iter().find(|board| board.id == shown.id) {
                        *shown = board.clone();
                    }
                }
            }
            ServerMessage::Error(problem) if problem.code.closes().is_some() => self.refusal = Some(problem.code),
            _ => {}
        }
        let held = self.own_board().map_or(0, |board| board.moves as usize);
        if self.is_welcomed && (held > self.acknowledged || !self.is_racing()) {
            self.acknowledged = held;
            self.waiting_since = (held < self.log.len() && self.is_racing()).then_some(now);
        }
        Vec::new()
    }

    /// Plays on whether or not it is connected. Mostly well, sometimes at random, and now and then it repeats itself.
    pub fn play(&mut self, now: Time, rng: &mut StdRng) -> Option<ClientMessage> {
        let position = self.position.filter(|_| self.is_racing())?;
        let best = position.best_move()?;
        let (from, to) = match rng.random_range(0..12) {
            0 if !self.log.is_empty() => return Some(self.sent(rng.random_range(0..self.log.len()))),
            1 => (Peg::ALL[rng.random_range(0..3)], Peg::ALL[rng.random_range(0..3)]),
            _ => (best.from, best.to),
        };
        let Ok(next) = position.after(from, to) else {
            let race = self.room.as_ref()?.race;
            return Some(ClientMessage::Move(Move { race, n: self.log.len() as u32 + 1, from, to, at_ms: None }));
        };
        if self.log.is_empty() {
            self.first_move = now;
        }
        self.position = Some(next);
        self.log.push(Step { from, to, at_ms: now.since(self.first_move) });
        self.waiting_since.get_or_insert(now);
        Some(self.sent(self.log.len() - 1))
    }

    fn resume(&mut self, welcome: &Welcome, now: Time) -> Vec<ClientMessage> {
        let is_same_seat = self.id.is_none() || self.id == welcome.you;
        (self.id, self.is_welcomed, self.had_welcome_in_tab) = (welcome.you, true, true);
        self.adopt(&welcome.room);
        if !is_same_seat || !self.log.starts_with(&welcome.moves) {
            assert!(self.expects_merges, "the server has another seat, or moves that were never made");
            self.log.clone_from(&welcome.moves);
            let replay =
                |start| self.log.iter().fold(Position::from(start), |at, step| at.after(step.from, step.to).unwrap());
            self.position = welcome.room.start.map(replay);
            self.first_move = now - self.own_board().and_then(|board| board.running_ms).unwrap_or(0);
        }
        self.acknowledged = welcome.moves.len();
        let missing = if self.is_racing() { self.acknowledged..self.log.len() } else { 0..0 };
        self.waiting_since = (!missing.is_empty()).then_some(now);
        missing.map(|index| self.sent(index)).collect()
    }

    fn is_racing(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.phase == Phase::Racing)
            && self.own_board().is_some_and(|board| !board.gave_up && board.result.is_none())
    }

    fn own_board(&self) -> Option<&Board> {
        self.room.as_ref()?.boards.iter().find(|board| Some(board.id) == self.id)
    }

    fn sent(&self, index: usize) -> ClientMessage {
        let (Step { from, to, at_ms }, race) = (self.log[index], self.room.as_ref().unwrap().race);
        ClientMessage::Move(Move { race, n: index as u32 + 1, from, to, at_ms: Some(at_ms) })
    }

    fn adopt(&mut self, room: &Room) {
        let is_same_race = self.room.replace(room.clone()).is_some_and(|known| known.race == room.race);
        if !is_same_race || self.own_board().is_none() {
            (self.log, self.position, self.acknowledged) = (Vec::new(), None, 0);
        }
        self.position = self.position.or(room.start.map(Position::from));
    }

    fn check_forwards(&self, race: u32, boards: &[Board]) {
        let known = self.room.as_ref().unwrap();
        assert!(race >= known.race, "the race went backwards");
        for shown in known.boards.iter().filter(|_| race == known.race && !self.expects_merges) {
            let goes_on = |board: &Board| board.moves >= shown.moves && board.clock_ms >= shown.clock_ms;
            assert!(boards.iter().all(|board| board.id != shown.id || goes_on(board)), "a board went backwards");
        }
    }
}
