//! A room's sockets on this server, in two groups that get news at different paces.

use crate::delivery::{ConnId, Input, Request};
use crate::live::handle::{Mail, PeekSender};
use crate::live::socket::frame::{self, Frames};
use crate::live::socket::{SocketWriter, Subscription};
use hanoi_race_protocol::{Problem, ServerMessage};
use indexmap::IndexMap;
use std::collections::HashMap;
use std::sync::Arc;
use tokio::task::JoinSet;

/// This many spectators share the players' pace, which is enough for friends and for a host's big screen.
const FRONT_SPECTATORS: usize = 4;
/// The crowd's tasks yield after this many sends, a fraction of a millisecond, so that moves go first.
const SENDS_PER_TURN: usize = 32;
/// A crowd is split among cores in shares of at least this many.
const LEAST_SHARE: usize = 256;

#[derive(Default)]
pub struct Sockets {
    /// Open, but not welcomed.
    outside: HashMap<ConnId, Arc<SocketWriter>>,
    /// Seats and the first few spectators. Short, and walked for every move.
    front: Vec<FrontReader>,
    /// In order of arrival, which is roughly the order of their memory, here and in the kernel.
    crowd: IndexMap<ConnId, Arc<SocketWriter>>,
    /// The crowd as its tasks share it, until someone comes or goes.
    crowd_snapshot: Option<Arc<[Arc<SocketWriter>]>>,
    asked: HashMap<ConnId, PeekSender>,
    crowd_tasks: JoinSet<()>,
    issue: u64,
}

struct FrontReader {
    conn: ConnId,
    writer: Arc<SocketWriter>,
    is_spectator: bool,
}

impl Sockets {
    /// Notes who comes and goes, and passes on what the room must hear.
    pub fn sort(&mut self, mail: Mail) -> Option<Input> {
        match mail {
            Mail::Opened(conn, writer) => drop(self.outside.insert(conn, writer)),
            Mail::Asked(conn, answer) => drop(self.asked.insert(conn, answer)),
            Mail::Input(input) => {
                if matches!(input.request, Request::Closed) {
                    self.forget(input.conn);
                }
                return Some(input);
            }
            _ => {}
        }
        None
    }

    pub fn is_empty(&self) -> bool {
        self.outside.is_empty() && self.front.is_empty() && self.crowd.is_empty() && self.asked.is_empty()
    }

    pub fn in_front(&self) -> usize {
        self.front.len()
    }

    /// The crowd's size, or 0 while it is being written to.
    pub fn crowd_ready(&self) -> usize {
        if self.is_crowd_busy() { 0 } else { self.crowd.len() }
    }

    pub fn reply(&mut self, conn: ConnId, mut message: ServerMessage) {
        if let Some(answer) = self.asked.remove(&conn) {
            let _asker_left = match message {
                ServerMessage::Room { room } => answer.send(Ok(room)),
                ServerMessage::Error(problem) => answer.send(Err(problem)),
                _ => Ok(()),
            };
            return;
        }
        if let ServerMessage::Welcome(welcome) = &mut message {
            welcome.build = hanoi_race_web::BUILD.into();
            self.admit(conn, welcome.you.is_none());
        }
        let in_front = || self.front.iter().find(|reader| reader.conn == conn).map(|reader| &reader.writer);
        let Some(writer) = self.outside.get(&conn).or_else(|| self.crowd.get(&conn)).or_else(in_front) else {
            return;
        };
        let room = match message {
            ServerMessage::Error(problem) => return writer.refuse(problem),
            ServerMessage::Welcome(ref welcome) => &welcome.room,
            ServerMessage::Room { ref room } => room,
            _ => return writer.send(&frame::text(&message)),
        };
        writer.send_view(&frame::text(&message), Subscription { code: room.code.clone(), first_issue: self.issue + 1 });
    }

    pub fn tell_front(&mut self, news: &Frames) {
        self.issue += 1;
        self.front.iter().for_each(|reader| reader.writer.offer(news, self.issue));
    }

    /// Writes in the background, on all cores. Call it only while the crowd is not busy, to keep the news in order.
    pub fn tell_crowd(&mut self, news: &Frames) {
        self.issue += 1;
        let cores = tokio::runtime::Handle::current().metrics().num_workers();
        let share = self.crowd.len().div_ceil(cores).max(LEAST_SHARE);
        let writers = self.crowd_snapshot.get_or_insert_with(|| self.crowd.values().cloned().collect());
        for first in (0..writers.len()).step_by(share) {
            let (writers, news, issue) = (writers.clone(), news.clone(), self.issue);
            self.crowd_tasks.spawn(async move {
                for turn in writers[first..writers.len().min(first + share)].chunks(SENDS_PER_TURN) {
                    tokio::task::yield_now().await;
                    turn.iter().for_each(|writer| writer.offer(&news, issue));
                }
            });
        }
    }

    pub fn is_crowd_busy(&self) -> bool {
        !self.crowd_tasks.is_empty()
    }

    pub async fn crowd_done(&mut self) {
        while self.crowd_tasks.join_next().await.is_some() {}
    }

    /// `refuse` is the writer's way of telling it: with a close or without.
    pub fn refuse_all(&mut self, problem: Problem, refuse: fn(&SocketWriter, Problem)) {
        let front = self.front.iter().map(|reader| &reader.writer);
        front
            .chain(self.outside.values())
            .chain(self.crowd.values())
            .for_each(|writer| refuse(writer, problem.clone()));
        for (_, answer) in self.asked.drain() {
            let _asker_left = answer.send(Err(problem.clone()));
        }
    }

    fn admit(&mut self, conn: ConnId, is_spectator: bool) {
        let Some(writer) = self.outside.remove(&conn) else { return };
        if is_spectator && self.front.iter().filter(|reader| reader.is_spectator).count() >= FRONT_SPECTATORS {
            self.crowd.insert(conn, writer);
            self.crowd_snapshot = None;
        } else {
            let players = self.front.partition_point(|reader| !reader.is_spectator);
            self.front.insert(players, FrontReader { conn, writer, is_spectator });
        }
    }

    fn forget(&mut self, conn: ConnId) {
        if self.crowd.swap_remove(&conn).is_some() {
            self.crowd_snapshot = None;
        } else if self.outside.remove(&conn).is_none() {
            self.front.retain(|reader| reader.conn != conn);
        }
    }
}
