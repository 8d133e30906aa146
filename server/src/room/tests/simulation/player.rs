//! A scripted client that keeps to the protocol's rules for resuming.

use crate::puzzle::Position;
use crate::room::Time;
use hanoi_race_protocol::*;
use rand::{RngExt, rngs::StdRng};

const ACK_PATIENCE_MS: u32 = 2000;

#[derive(Default)]
pub struct Player {
    /// None for a spectator.
    pub token: Option<Token>,
    pub id: Option<PlayerId>,
    pub tab: u32,
    pub room: Option<Room>,
    /// The moves made in the race that `room` shows.
    pub log: Vec<Step>,
    pub gives_up_after: Option<usize>,
    pub removed: bool,
    pub welcomed: bool,
    had_welcome_in_tab: bool,
    position: Option<Position>,
    first_move: Time,
    /// Since when an answer has been overdue.
    waiting_since: Option<Time>,
    acknowledged: usize,
}

impl Player {
    pub fn new(token: Option<Token>) -> Self {
        Self { token, ..Self::default() }
    }

    pub fn join(&mut self, now: Time) -> Box<Join> {
        (self.welcomed, self.waiting_since) = (false, Some(now));
        let role = Some(if self.token.is_some() { Role::Player } else { Role::Spectator });
        Box::new(Join {
            name: Some("Ana".into()),
            role,
            token: self.token.clone(),
            tab: Some(self.tab),
            resume: self.had_welcome_in_tab,
        })
    }

    pub fn reload(&mut self) {
        self.tab += 1;
        self.had_welcome_in_tab = false;
    }

    pub fn is_overdue(&self, now: Time) -> bool {
        self.waiting_since.is_some_and(|since| now.since(since) > ACK_PATIENCE_MS)
    }

    pub fn is_solved(&self) -> bool {
        self.position.is_some_and(|position| position.left() == 0)
    }

    /// Gives what to send in answer.
    pub fn hear(&mut self, message: &ServerMessage, now: Time) -> Vec<ClientMessage> {
        match message {
            ServerMessage::Welcome(welcome) => {
                assert!(self.id.is_none() || self.id == welcome.you, "a seat was lost");
                (self.id, self.welcomed, self.had_welcome_in_tab) = (welcome.you, true, true);
                self.adopt(&welcome.room);
                let pegs = |step: &Step| (step.from, step.to);
                let is_prefix = self.log.iter().take(welcome.moves.len()).map(pegs).eq(welcome.moves.iter().map(pegs));
                assert!(is_prefix, "the server holds moves that were never made");
                self.acknowledged = welcome.moves.len();
                self.waiting_since = (self.acknowledged < self.log.len()).then_some(now);
                return (self.acknowledged..self.log.len()).map(|index| self.sent(index)).collect();
            }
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
            ServerMessage::Error(problem) => self.removed |= problem.code == ErrorCode::Removed,
            _ => {}
        }
        if let Some(moves) =
            self.own_board().map(|board| board.moves as usize).filter(|&moves| moves > self.acknowledged)
        {
            self.acknowledged = moves;
            self.waiting_since = (moves < self.log.len()).then_some(now);
        }
        Vec::new()
    }

    /// Plays on whether or not it is connected. Mostly well, sometimes at random, and now and then it repeats itself.
    pub fn act(&mut self, may_finish: bool, now: Time, rng: &mut StdRng) -> Option<ClientMessage> {
        let is_open = self.own_board().is_some_and(|board| !board.gave_up);
        let position = self.position.filter(|_| is_open)?;
        let best = position.best_move().filter(|_| may_finish || position.left() > 1)?;
        if self.gives_up_after == Some(self.log.len()) {
            return (self.acknowledged == self.log.len()).then_some(ClientMessage::GiveUp);
        }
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

    fn own_board(&self) -> Option<&Board> {
        self.room.as_ref()?.boards.iter().find(|board| Some(board.id) == self.id)
    }

    fn sent(&self, index: usize) -> ClientMessage {
        let Step { from, to, at_ms } = self.log[index];
        ClientMessage::Move(Move {
            race: self.room.as_ref().unwrap().race,
            n: index as u32 + 1,
            from,
            to,
            at_ms: Some(at_ms),
        })
    }

    fn adopt(&mut self, room: &Room) {
        if self.room.as_ref().is_none_or(|known| known.race != room.race) {
            (self.log, self.position, self.acknowledged) = (Vec::new(), None, 0);
        }
        self.position = self.position.or(room.start.map(Position::from));
        self.room = Some(room.clone());
    }

    fn check_forwards(&self, race: u32, boards: &[Board]) {
        let known = self.room.as_ref().unwrap();
        assert!(race >= known.race, "the race went backwards");
        for shown in known.boards.iter().filter(|_| race == known.race) {
            assert!(
                boards.iter().all(|board| board.id != shown.id || board.moves >= shown.moves),
                "a board went backwards"
            );
        }
    }
}
