//! Each device's connection: slow, in order, and liable to stall or be cut.

use super::agenda::{Agenda, Happening};
use crate::delivery::{ConnId, Request};
use crate::time::Time;
use hanoi_race_protocol::{Code, ServerMessage};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::ops::Range;
use std::rc::Rc;

const LAG_MS: Range<u32> = 50..150;

pub struct Network {
    /// By device. None while it is down, which the device may not know yet.
    links: Vec<Option<Link>>,
    rng: StdRng,
}

#[derive(Clone)]
struct Link {
    conn: ConnId,
    /// The code in its latest view, which decides the news that it gets.
    subscription: Option<Code>,
    /// TCP keeps order, so nothing arrives before these.
    last_up: Time,
    last_down: Time,
}

impl Network {
    pub fn new(devices: usize, rng: &mut StdRng) -> Self {
        Self { links: vec![None; devices], rng: StdRng::from_rng(rng) }
    }

    pub fn conn(&self, index: usize) -> Option<ConnId> {
        self.links[index].as_ref().map(|link| link.conn)
    }

    pub fn connect(&mut self, index: usize, agenda: &mut Agenda) {
        self.cut(index, agenda);
        let conn = ConnId(self.rng.random());
        self.links[index] = Some(Link { conn, subscription: None, last_up: agenda.now, last_down: agenda.now });
    }

    /// Loses all that is on its way. The server may hear of it soon or late.
    pub fn cut(&mut self, index: usize, agenda: &mut Agenda) {
        if let Some(link) = self.links[index].take() {
            let late_ms = if self.rng.random_ratio(2, 3) { self.rng.random_range(150..5000) } else { 45_000 };
            agenda.after(late_ms, Happening::ToServer(index, link.conn, Request::Closed));
        }
    }

    /// Holds back whatever is sent from now until `end`.
    pub fn stall(&mut self, index: usize, end: Time) {
        if let Some(link) = &mut self.links[index] {
            (link.last_up, link.last_down) = (link.last_up.max(end), link.last_down.max(end));
        }
    }

    pub fn reset(&mut self) {
        self.links.fill(None);
    }

    pub fn upload(&mut self, index: usize, request: Request, agenda: &mut Agenda) {
        let Some(link) = &mut self.links[index] else { return };
        link.last_up = link.last_up.max(agenda.now + self.rng.random_range(LAG_MS));
        agenda.at(link.last_up, Happening::ToServer(index, link.conn, request));
    }

    pub fn reply(&mut self, conn: ConnId, message: ServerMessage, agenda: &mut Agenda) {
        let Some(link) = self.links.iter_mut().flatten().find(|link| link.conn == conn) else { return };
        match &message {
            ServerMessage::Welcome(welcome) => link.subscription = Some(welcome.room.code.clone()),
            ServerMessage::Room { room } => link.subscription = Some(room.code.clone()),
            _ => {}
        }
        self.download(|link| link.conn == conn, message, agenda);
    }

    pub fn broadcast(&mut self, message: ServerMessage, agenda: &mut Agenda) {
        let code = if let ServerMessage::Room { room } = &message { Some(room.code.clone()) } else { None };
        self.download(
            |link| link.subscription.is_some() && (code.is_none() || link.subscription == code),
            message,
            agenda,
        );
    }

    fn download(&mut self, is_for: impl Fn(&Link) -> bool, message: ServerMessage, agenda: &mut Agenda) {
        let message = Rc::new(message);
        for (index, link) in self.links.iter_mut().enumerate() {
            let Some(link) = link.as_mut().filter(|link| is_for(link)) else { continue };
            link.last_down = link.last_down.max(agenda.now + self.rng.random_range(LAG_MS));
            agenda.at(link.last_down, Happening::ToDevice(index, link.conn, message.clone()));
        }
    }
}
