//! Each player's connection: slow, in order, and liable to be cut.

use super::agenda::{Agenda, Happening};
use crate::room::{ConnId, Event, Time};
use hanoi_race_protocol::ServerMessage;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::ops::Range;
use std::rc::Rc;

const LAG_MS: Range<u32> = 50..150;

pub struct Network {
    /// By player. None while it is down, which its player may not know yet.
    links: Vec<Option<Link>>,
    rng: StdRng,
}

#[derive(Clone)]
struct Link {
    conn: ConnId,
    subscribed: bool,
    /// TCP keeps order, so nothing arrives before these.
    last_up: Time,
    last_down: Time,
}

impl Network {
    pub fn new(players: usize, rng: &mut StdRng) -> Self {
        Self { links: vec![None; players], rng: StdRng::from_rng(rng) }
    }

    pub fn conn(&self, index: usize) -> Option<ConnId> {
        self.links[index].as_ref().map(|link| link.conn)
    }

    pub fn connect(&mut self, index: usize, agenda: &mut Agenda) {
        self.cut(index, agenda);
        let conn = ConnId(self.rng.random());
        self.links[index] = Some(Link { conn, subscribed: false, last_up: agenda.now, last_down: agenda.now });
    }

    /// Loses all that is on its way. The server may hear of it soon, late, or never.
    pub fn cut(&mut self, index: usize, agenda: &mut Agenda) {
        if let Some(link) = self.links[index].take().filter(|_| self.rng.random_ratio(2, 3)) {
            agenda.after(self.rng.random_range(150..5000), Happening::ToServer(index, link.conn, Event::Closed));
        }
    }

    pub fn reset(&mut self) {
        self.links.fill(None);
    }

    pub fn upload(&mut self, index: usize, event: Event, agenda: &mut Agenda) {
        let Some(link) = &mut self.links[index] else { return };
        link.last_up = link.last_up.max(agenda.now + self.rng.random_range(LAG_MS));
        agenda.at(link.last_up, Happening::ToServer(index, link.conn, event));
    }

    pub fn reply(&mut self, conn: ConnId, message: ServerMessage, agenda: &mut Agenda) {
        let Some(link) = self.links.iter_mut().flatten().find(|link| link.conn == conn) else { return };
        link.subscribed |= matches!(message, ServerMessage::Welcome(_));
        self.download(|link| link.conn == conn, message, agenda);
    }

    pub fn broadcast(&mut self, message: ServerMessage, agenda: &mut Agenda) {
        self.download(|link| link.subscribed, message, agenda);
    }

    fn download(&mut self, is_for: impl Fn(&Link) -> bool, message: ServerMessage, agenda: &mut Agenda) {
        let message = Rc::new(message);
        for (index, link) in self.links.iter_mut().enumerate() {
            let Some(link) = link.as_mut().filter(|link| is_for(link)) else { continue };
            link.last_down = link.last_down.max(agenda.now + self.rng.random_range(LAG_MS));
            agenda.at(link.last_down, Happening::ToPlayer(index, link.conn, message.clone()));
        }
    }
}
