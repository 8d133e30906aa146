//! All of a room's readers, here and on other nodes, and what each group of them is owed.
//!
//! The front row is the players and the first few spectators. The crowd is all the other spectators.

use super::{Sockets, pace};
use crate::cluster::{LinkId, LinkSender};
use crate::delivery::{ConnId, Feed, Input, Request, Room};
use crate::live::now;
use crate::live::relay_messages::{Down, Up};
use crate::live::socket::{SocketWriter, frame::Frames};
use crate::metrics::METRICS;
use crate::time::{Time, earliest};
use hanoi_race_protocol::{Problem, ServerMessage};
use std::collections::HashMap;

#[derive(Default)]
pub struct Audience {
    pub here: Sockets,
    /// Every node's front row gets the same news at the same time.
    front: Feed,
    crowd: Crowd,
    relays: Vec<Relay>,
    /// The arrival of the oldest move that the front row has not been told of.
    pub untold_since: Option<Time>,
}

/// Another node that has readers of this room.
struct Relay {
    link: LinkSender,
    /// True for one that only peeks, and is forgotten once answered.
    conns: HashMap<ConnId, bool>,
    crowd: Crowd,
    /// The size of its crowd, or 0 while that is being written to.
    ready: usize,
}

/// Each node's crowd goes at its own pace, so a slow one skips to the latest state and holds no other back.
#[derive(Default)]
struct Crowd {
    feed: Feed,
    told_at: Time,
}

impl Crowd {
    fn due(&self, room: &Room, ready: usize) -> Option<Time> {
        (ready > 0).then(|| self.feed.due(room)).flatten()
    }

    fn take(&mut self, room: &Room, ready: usize, now: Time) -> Option<Frames> {
        if ready == 0 && now.since(self.told_at) > pace::SLOWEST_CROWD_MS {
            self.feed.skip_reactions(room);
        }
        self.due(room, ready).filter(|&due| due <= now)?;
        let news = Frames::of(self.feed.take(room, now));
        self.feed.rest_until(now + pace::crowd_rest_ms(ready, news.for_code(&room.game.watch_code).len()));
        self.told_at = now;
        Some(news)
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.here.is_empty() && self.relays.is_empty()
    }

    pub fn due(&self, room: &Room) -> Option<Time> {
        let relayed = self.relays.iter().map(|relay| relay.crowd.due(room, relay.ready));
        earliest([self.front.due(room), self.crowd.due(room, self.here.crowd_ready())].into_iter().chain(relayed))
    }

    pub fn is_front_due(&self, room: &Room, now: Time) -> bool {
        self.front.due(room).is_some_and(|due| due <= now)
    }

    /// Players first, then the crowds.
    pub fn publish(&mut self, room: &Room, time: Time) {
        if self.is_front_due(room, time) {
            let news = Frames::of(self.front.take(room, time));
            self.relays.iter().for_each(|relay| relay.link.send(&Down::Front(news.clone())));
            self.here.tell_front(&news);
            self.front.rest_until(pace::front_rest_until(room.players(), time));
            if let Some(arrival) = self.untold_since.take() {
                METRICS.fanout_delay.observe(f64::from(now().since(arrival)) / 1000.0);
            }
        }
        if let Some(news) = self.crowd.take(room, self.here.crowd_ready(), time) {
            self.here.tell_crowd(&news);
        }
        for relay in &mut self.relays {
            if let Some(news) = relay.crowd.take(room, relay.ready, time) {
                relay.ready = 0;
                relay.link.send(&Down::Crowd(news));
            }
        }
    }

    pub fn reply(&mut self, conn: ConnId, message: ServerMessage) {
        let Some(relay) = self.relays.iter_mut().find(|relay| relay.conns.contains_key(&conn)) else {
            return self.here.reply(conn, message);
        };
        if relay.conns[&conn] {
            relay.conns.remove(&conn);
        }
        relay.link.send(&Down::Reply(conn, message));
    }

    pub fn notify_all(&mut self, problem: Problem) {
        self.relays.iter().for_each(|relay| relay.link.send(&Down::Notice(problem.clone())));
        self.here.refuse_all(problem, SocketWriter::refuse);
    }

    pub fn link(&mut self, link: LinkSender) {
        link.send(&Down::Accepted);
        self.relays.push(Relay { link, conns: HashMap::new(), crowd: Crowd::default(), ready: 0 });
    }

    /// Passes on what the room must hear.
    pub fn hear_relay(&mut self, id: LinkId, message: Up) -> Option<Input> {
        let relay = self.relays.iter_mut().find(|relay| relay.link.id == id)?;
        match message {
            Up::CrowdReady(size) => relay.ready = size,
            Up::Input(conn, request) => {
                match request {
                    Request::Closed => relay.conns.remove(&conn),
                    _ => relay.conns.insert(conn, matches!(request, Request::Peek(_))),
                };
                return Some(Input { conn, at: now(), request });
            }
        }
        None
    }

    /// Gives the connections that went with the link.
    pub fn unlink(&mut self, id: LinkId) -> Vec<ConnId> {
        self.relays.extract_if(.., |relay| relay.link.id == id).flat_map(|relay| relay.conns.into_keys()).collect()
    }
}
