//! All of a room's readers, here and on other nodes, and what each group of them is owed.

use super::frame::Frames;
use super::outlet::Outlet;
use super::parcel::{Down, Up};
use super::readers::Readers;
use super::{now, pace};
use crate::cluster::{LinkId, LinkSender};
use crate::metrics::METRICS;
use crate::room::{ConnId, Event, Feed, Input, Room, Time, earliest};
use hanoi_race_protocol::{Door, Problem, ServerMessage};
use std::collections::HashMap;

#[derive(Default)]
pub struct Audience {
    pub here: Readers,
    /// Every node's front row gets the same news at the same time.
    front: Feed,
    gallery: Gallery,
    relays: Vec<Relay>,
    /// The arrival of the oldest move that the front row has not been told of.
    pub untold_since: Option<Time>,
}

/// Another node that has readers of this room.
struct Relay {
    link: LinkSender,
    /// True for one that only peeks, and is forgotten once answered.
    conns: HashMap<ConnId, bool>,
    gallery: Gallery,
    /// The size of its gallery, or 0 while that is being written to.
    ready: usize,
}

/// Each node's gallery goes at its own pace, so a slow one skips to the latest state and holds no other back.
#[derive(Default)]
struct Gallery {
    feed: Feed,
    told_at: Time,
}

impl Gallery {
    fn due(&self, room: &Room, ready: usize) -> Option<Time> {
        (ready > 0).then(|| self.feed.due(room)).flatten()
    }

    fn take(&mut self, room: &Room, ready: usize, now: Time) -> Option<Frames> {
        if ready == 0 && now.since(self.told_at) > pace::SLOWEST_GALLERY_MS {
            self.feed.skip_reactions(room);
        }
        self.due(room, ready).filter(|&due| due <= now)?;
        let news = Frames::of(self.feed.take(room, now), true);
        self.feed.rest_until(now + pace::gallery_rest_ms(ready, news.for_door(Door::Watch).len()));
        self.told_at = now;
        Some(news)
    }
}

impl Audience {
    pub fn is_empty(&self) -> bool {
        self.here.is_empty() && self.relays.is_empty()
    }

    pub fn due(&self, room: &Room) -> Option<Time> {
        let relayed = self.relays.iter().map(|relay| relay.gallery.due(room, relay.ready));
        earliest([self.front.due(room), self.gallery.due(room, self.here.gallery_ready())].into_iter().chain(relayed))
    }

    pub fn is_front_due(&self, room: &Room, now: Time) -> bool {
        self.front.due(room).is_some_and(|due| due <= now)
    }

    /// Players first, then the galleries.
    pub fn publish(&mut self, room: &mut Room, time: Time) {
        for (conn, message) in room.take_replies(time) {
            self.reply(conn, message);
        }
        if self.is_front_due(room, time) {
            let news = Frames::of(self.front.take(room, time), room.watching() > 0);
            self.relays.iter().for_each(|relay| relay.link.send(&Down::Front(news.clone())));
            self.here.tell_front(&news);
            self.front.rest_until(pace::front_rest_until(room.present(), time));
            if let Some(arrival) = self.untold_since.take() {
                METRICS.fanout_delay.observe(f64::from(now().since(arrival)) / 1000.0);
            }
        }
        if let Some(news) = self.gallery.take(room, self.here.gallery_ready(), time) {
            self.here.tell_gallery(&news);
        }
        for relay in &mut self.relays {
            if let Some(news) = relay.gallery.take(room, relay.ready, time) {
                relay.ready = 0;
                relay.link.send(&Down::Gallery(news));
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
        self.here.refuse_all(problem, Outlet::refuse);
    }

    pub fn link(&mut self, link: LinkSender) {
        link.send(&Down::Accepted);
        self.relays.push(Relay { link, conns: HashMap::new(), gallery: Gallery::default(), ready: 0 });
    }

    /// Passes on what the room must hear.
    pub fn hear_relay(&mut self, id: LinkId, parcel: Up) -> Option<Input> {
        let relay = self.relays.iter_mut().find(|relay| relay.link.id == id)?;
        match parcel {
            Up::GalleryReady(size) => relay.ready = size,
            Up::Input(conn, event) => {
                match event {
                    Event::Closed => relay.conns.remove(&conn),
                    _ => relay.conns.insert(conn, matches!(event, Event::Peek(_))),
                };
                return Some(Input { conn, at: now(), event });
            }
        }
        None
    }

    /// Gives the connections that went with the link.
    pub fn unlink(&mut self, id: LinkId) -> Vec<ConnId> {
        self.relays.extract_if(.., |relay| relay.link.id == id).flat_map(|relay| relay.conns.into_keys()).collect()
    }
}
