//! A room's sockets on this server, in two groups that get news at different paces.

use super::frame::{self, Frames};
use super::handle::{Answer, Mail};
use super::outlet::{Outlet, Subscription};
use crate::room::{ConnId, Event, Input};
use hanoi_race_protocol::{Problem, ServerMessage};
use indexmap::IndexMap;
use std::collections::HashMap;
use std::sync::Arc;
use tokio::task::JoinSet;

/// This many spectators share the players' pace, which is enough for friends and for a host's big screen.
const FRONT_SPECTATORS: usize = 4;
/// The gallery's writers yield after this many sends, a fraction of a millisecond, so that moves go first.
const SENDS_PER_TURN: usize = 32;
/// A gallery is split among cores in shares of at least this many.
const LEAST_SHARE: usize = 256;

#[derive(Default)]
pub struct Readers {
    /// Open, but not welcomed.
    outside: HashMap<ConnId, Arc<Outlet>>,
    /// Seats and the first few spectators. Short, and walked for every move.
    front: Vec<FrontReader>,
    /// In order of arrival, which is roughly the order of their memory, here and in the kernel.
    gallery: IndexMap<ConnId, Arc<Outlet>>,
    /// The gallery as its writers share it, until someone comes or goes.
    gallery_snapshot: Option<Arc<[Arc<Outlet>]>>,
    asked: HashMap<ConnId, Answer>,
    gallery_writers: JoinSet<()>,
    issue: u64,
}

struct FrontReader {
    conn: ConnId,
    outlet: Arc<Outlet>,
    is_spectator: bool,
}

impl Readers {
    /// Notes who comes and goes, and passes on what the room must hear.
    pub fn sort(&mut self, mail: Mail) -> Option<Input> {
        match mail {
            Mail::Opened(conn, outlet) => drop(self.outside.insert(conn, outlet)),
            Mail::Asked(conn, answer) => drop(self.asked.insert(conn, answer)),
            Mail::Input(input) => {
                if matches!(input.event, Event::Closed) {
                    self.forget(input.conn);
                }
                return Some(input);
            }
            _ => {}
        }
        None
    }

    pub fn is_empty(&self) -> bool {
        self.outside.is_empty() && self.front.is_empty() && self.gallery.is_empty() && self.asked.is_empty()
    }

    pub fn in_front(&self) -> usize {
        self.front.len()
    }

    /// The gallery's size, or 0 while it is being written to.
    pub fn gallery_ready(&self) -> usize {
        if self.is_gallery_busy() { 0 } else { self.gallery.len() }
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
        let in_front = || self.front.iter().find(|reader| reader.conn == conn).map(|reader| &reader.outlet);
        let Some(outlet) = self.outside.get(&conn).or_else(|| self.gallery.get(&conn)).or_else(in_front) else {
            return;
        };
        let room = match message {
            ServerMessage::Error(problem) => return outlet.refuse(problem),
            ServerMessage::Welcome(ref welcome) => &welcome.room,
            ServerMessage::Room { ref room } => room,
            _ => return outlet.send(&frame::text(&message)),
        };
        let subscription =
            Subscription { door: room.code.door(), is_practice: room.practice, first_issue: self.issue + 1 };
        let mut frames = frame::text(&message);
        if matches!(&message, ServerMessage::Welcome(welcome) if !welcome.moves.is_empty()) {
            // The pong shows when the welcome arrived, which a running clock allows for.
            frames.extend(frame::ping());
        }
        outlet.send_view(&frames, subscription);
    }

    pub fn tell_front(&mut self, news: &Frames) {
        self.issue += 1;
        self.front.iter().for_each(|reader| reader.outlet.offer(news, self.issue));
    }

    /// Writes in the background, on all cores. Call it only while the gallery is not busy, to keep the news in order.
    pub fn tell_gallery(&mut self, news: &Frames) {
        self.issue += 1;
        let cores = tokio::runtime::Handle::current().metrics().num_workers();
        let share = self.gallery.len().div_ceil(cores).max(LEAST_SHARE);
        let outlets = self.gallery_snapshot.get_or_insert_with(|| self.gallery.values().cloned().collect());
        for first in (0..outlets.len()).step_by(share) {
            let (outlets, news, issue) = (outlets.clone(), news.clone(), self.issue);
            self.gallery_writers.spawn(async move {
                for turn in outlets[first..outlets.len().min(first + share)].chunks(SENDS_PER_TURN) {
                    tokio::task::yield_now().await;
                    turn.iter().for_each(|outlet| outlet.offer(&news, issue));
                }
            });
        }
    }

    pub fn is_gallery_busy(&self) -> bool {
        !self.gallery_writers.is_empty()
    }

    pub async fn gallery_done(&mut self) {
        while self.gallery_writers.join_next().await.is_some() {}
    }

    /// `refuse` is the outlet's way of telling it: with a close or without.
    pub fn refuse_all(&mut self, problem: Problem, refuse: fn(&Outlet, Problem)) {
        let front = self.front.iter().map(|reader| &reader.outlet);
        front
            .chain(self.outside.values())
            .chain(self.gallery.values())
            .for_each(|outlet| refuse(outlet, problem.clone()));
        for (_, answer) in self.asked.drain() {
            let _asker_left = answer.send(Err(problem.clone()));
        }
    }

    fn admit(&mut self, conn: ConnId, is_spectator: bool) {
        let Some(outlet) = self.outside.remove(&conn) else { return };
        if is_spectator && self.front.iter().filter(|reader| reader.is_spectator).count() >= FRONT_SPECTATORS {
            self.gallery.insert(conn, outlet);
            self.gallery_snapshot = None;
        } else {
            let players = self.front.partition_point(|reader| !reader.is_spectator);
            self.front.insert(players, FrontReader { conn, outlet, is_spectator });
        }
    }

    fn forget(&mut self, conn: ConnId) {
        if self.gallery.swap_remove(&conn).is_some() {
            self.gallery_snapshot = None;
        } else if self.outside.remove(&conn).is_none() {
            self.front.retain(|reader| reader.conn != conn);
        }
    }
}
