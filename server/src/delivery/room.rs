//! A game with its readers. Each request becomes a call on the game, and each event a debt to someone.

use super::gate::{Gate, Reply};
use super::policy::{self, Told};
use super::readers::{Player, Reader, Readers};
use super::saving::Saver;
use super::{ConnId, Input, Io, Request, view};
use crate::game::{Event, Events, Game, Outcome, Role, Seated};
use crate::time::Time;
use hanoi_race_protocol::{
    self as wire, ClientMessage, Code, Door, ErrorCode, Join, Move, PlayerId, Reaction, ServerMessage,
};
use rand::rngs::StdRng;
use std::collections::BTreeMap;
use std::net::IpAddr;

pub struct Room {
    pub game: Game,
    pub(super) readers: Readers,
    pub(super) gate: Gate,
    pub(super) saver: Saver,
    pub(super) revisions: Revisions,
    /// Every reaction since the room was loaded.
    pub(super) reactions: BTreeMap<Reaction, u32>,
    rng: StdRng,
}

/// Changes are numbered, so that each group of readers can ask for those since it was last told.
#[derive(Default)]
pub struct Revisions {
    pub room: u64,
    pub boards: u64,
    pub of_board: BTreeMap<PlayerId, u64>,
}

impl Room {
    pub(super) fn new(game: Game, saver: Saver, rng: StdRng) -> Self {
        let (readers, gate, revisions, reactions) = Default::default();
        Self { game, readers, gate, saver, revisions, reactions, rng }
    }

    /// Connected ones.
    pub fn players(&self) -> usize {
        self.readers.players.len()
    }

    pub(super) fn watching(&self) -> u32 {
        self.readers.spectators.len() as u32
    }

    /// Whether an input changes nothing that a save in flight stands for.
    pub(super) fn may_overtake(&self, Input { conn, at, request }: &Input) -> bool {
        let Some(player) = self.readers.player(*conn) else { return false };
        let is_ordinary = match (request, &self.game.race) {
            (Request::Message(ClientMessage::Ping), _) => true,
            (Request::Message(ClientMessage::Move(next)), Some(race)) => race.goes_on_after(player.id, next, *at),
            _ => false,
        };
        is_ordinary && !self.gate.is_in_line(*conn)
    }

    pub(super) fn apply(&mut self, Input { conn, at, request }: Input, io: &mut impl Io) {
        let reader = self.readers.get(conn);
        if let (Some(Reader::Player(id, _)), Request::Message(_)) = (reader, &request) {
            self.game.heard(id, at);
        }
        let outcome = match (request, reader) {
            (Request::Message(ClientMessage::Move(next)), Some(Reader::Player(id, _))) => {
                Ok(self.play(conn, id, &next, at))
            }
            (Request::Closed, _) => {
                Ok(self.readers.close(conn).map(|id| self.game.go_away(id, at)).unwrap_or_default())
            }
            (Request::Message(ClientMessage::Ping), _) | (_, Some(Reader::Dismissed)) => return,
            (Request::Peek(code), _) => return self.gate.reply(conn, Reply::Peek(code)),
            (Request::CaughtUp, _) => return self.gate.reply(conn, Reply::Room),
            (Request::Join(join, code, address), None) => self.join(conn, *join, code, address, at),
            (Request::Join(..), Some(_)) => Err(ErrorCode::AlreadyJoined.into()),
            (_, None) => Err(ErrorCode::JoinFirst.into()),
            (Request::Message(ClientMessage::React { reaction }), _) => self.react(reaction),
            (_, Some(Reader::Spectator)) => Err(ErrorCode::NotAPlayer.into()),
            (Request::NewCode(code), Some(Reader::Player(id, address))) => {
                metered(Some(address), io, || self.game.replace_code(id, code))
            }
            (Request::Message(command), Some(Reader::Player(id, address))) => {
                let payer = policy::is_metered(&command).then_some(address);
                metered(payer, io, || self.game.apply(id, command, at, &mut self.rng))
            }
        };
        match outcome {
            Ok(events) => self.note(events, at, io),
            Err(problem) => self.gate.reply(conn, Reply::problem(problem)),
        }
    }

    pub(super) fn note(&mut self, events: Events, now: Time, io: &impl Io) {
        for event in events {
            let (saved, told) = policy::of(event);
            self.gate.note(saved);
            self.saver.note(event, saved, now, &mut self.rng);
            match told {
                Told::Room => self.revisions.room += 1,
                Told::Board(id) => {
                    self.revisions.boards += 1;
                    self.revisions.of_board.insert(id, self.revisions.boards);
                }
            }
            self.follow_up(event, io);
        }
    }

    /// What some events mean beyond the news.
    fn follow_up(&mut self, event: Event, io: &impl Io) {
        match event {
            Event::SeatLost(id, why) => self.dismiss(id, why),
            Event::SeatsMerged { from, into } => {
                if let Some(player) = self.readers.in_seat(from) {
                    player.id = into;
                    self.gate.reply(player.conn, Reply::Welcome { token: None, seat_given: true });
                }
            }
            Event::OutOfMoves(id) => {
                if let Some(player) = self.readers.in_seat(id) {
                    self.gate.reply(player.conn, Reply::problem(ErrorCode::TooManyMoves));
                }
            }
            Event::CodeReplaced => {
                self.readers
                    .replace_code(&self.game.code)
                    .into_iter()
                    .for_each(|conn| self.gate.reply(conn, Reply::Room));
            }
            Event::RaceStarted => self.revisions.of_board.clear(),
            Event::RaceEnded => self.game.results.date_latest(io.date()),
            _ => {}
        }
    }

    fn join(&mut self, conn: ConnId, join: Join, code: Code, address: IpAddr, now: Time) -> Outcome {
        let door = self.game.door(&code);
        let seated = match door {
            Some(Door::Watch) if join.role == Some(wire::Role::Player) => return Err(ErrorCode::WatchOnly.into()),
            Some(Door::Watch) => None,
            _ => self.game.join(join, door.is_some(), now, &mut self.rng)?,
        };
        let Some(Seated { id, token, events }) = seated else {
            self.readers.spectators.insert(conn, code.door());
            self.gate.reply(conn, Reply::Welcome { token: None, seat_given: false });
            return Ok(Events::new());
        };
        self.dismiss(id, ErrorCode::Replaced);
        // A seat keeps the code that it came with, unless it is the owner's.
        let code = if self.game.role(id) == Role::Owner { self.game.code.clone() } else { code };
        self.readers.players.push(Player { conn, id, code, address });
        self.gate.reply(conn, Reply::Welcome { token: Some(token), seat_given: false });
        Ok(events)
    }

    fn play(&mut self, conn: ConnId, id: PlayerId, next: &Move, at: Time) -> Events {
        self.game.play(id, next, at).unwrap_or_else(|reason| {
            let board = view::own_board(&self.game, id, at);
            self.gate.reply(conn, Reply::Message(ServerMessage::Rejected { n: next.n, reason, board }));
            Events::new()
        })
    }

    fn react(&mut self, reaction: Reaction) -> Outcome {
        if !self.game.options().reactions {
            return Err(ErrorCode::ReactionsOff.into());
        }
        let count = self.reactions.entry(reaction).or_default();
        *count = count.wrapping_add(1);
        Ok(Events::new())
    }

    fn dismiss(&mut self, id: PlayerId, why: ErrorCode) {
        self.readers.dismiss(id).into_iter().for_each(|conn| self.gate.reply(conn, Reply::problem(why)));
    }

    /// Sends the replies that the gate lets go.
    pub(super) fn send_replies(&mut self, now: Time, io: &mut impl Io) {
        for (conn, reply) in self.gate.take_replies() {
            let you = self.readers.player(conn).map(|player| player.id);
            if let (Reply::Welcome { .. }, Some(id)) = (&reply, you) {
                // However long the welcome had to wait, the player could not resend before it.
                self.game.returned(id, now);
            }
            let room = |code: &Code| Box::new(view::room(&self.game, code, self.watching(), now));
            let (message, has_playbacks) = match (reply, self.code_shown_to(conn)) {
                (Reply::Message(message), _) => (message, false),
                (Reply::Peek(code), _) if self.game.door(&code).is_some() => {
                    (ServerMessage::Room { room: room(&code) }, false)
                }
                (Reply::Peek(_), _) => (ServerMessage::Error(ErrorCode::RoomNotFound.into()), false),
                (Reply::Room, Some(code)) => (ServerMessage::Room { room: room(code) }, true),
                (Reply::Welcome { token, seat_given }, Some(code)) => {
                    let moves =
                        you.and_then(|id| self.game.run(id)).into_iter().flat_map(|run| run.track.steps()).collect();
                    // The server that holds the socket fills in the build, since it is the one that ships the page.
                    let welcome =
                        wire::Welcome { you, token, seat_given, room: *room(code), moves, build: String::new() };
                    (ServerMessage::Welcome(welcome.into()), true)
                }
                (_, None) => continue,
            };
            io.reply(conn, message);
            if let Some(playbacks) = has_playbacks.then(|| view::playbacks(&self.game)).flatten() {
                io.reply(conn, playbacks);
            }
        }
    }

    /// None for a connection that is no reader, or no longer one.
    fn code_shown_to(&self, conn: ConnId) -> Option<&Code> {
        let by_door = |&door: &Door| if door == Door::Play { &self.game.code } else { &self.game.watch_code };
        self.readers.spectators.get(&conn).map(by_door).or_else(|| Some(&self.readers.player(conn)?.code))
    }
}

/// Only a command that is done counts against `payer`.
fn metered(payer: Option<IpAddr>, io: &mut impl Io, command: impl FnOnce() -> Outcome) -> Outcome {
    if payer.is_some_and(|address| !io.has_allowance(address)) {
        return Err(ErrorCode::TooManyRaces.into());
    }
    let events = command()?;
    payer.filter(|_| !events.is_empty()).into_iter().for_each(|address| io.charge(address));
    Ok(events)
}
