//! The simulated clock, and what is to happen when.

use crate::delivery::{Answer, ConnId, Request, Save};
use crate::time::Time;
use hanoi_race_protocol::ServerMessage;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A `usize` is a device's index.
pub enum Happening {
    Turn(usize),
    Ping(usize),
    ToServer(usize, ConnId, Request),
    ToDevice(usize, ConnId, Rc<ServerMessage>),
    Written(Save),
    Answered(Answer),
    Restart,
    Wake,
}

pub struct Agenda {
    pub now: Time,
    /// The serial keeps happenings of the same millisecond in order.
    planned: BTreeMap<(Time, u64), Happening>,
    serial: u64,
}

impl Agenda {
    pub fn starting(now: Time) -> Self {
        Self { now, planned: BTreeMap::new(), serial: 0 }
    }

    pub fn at(&mut self, time: Time, happening: Happening) {
        self.serial += 1;
        self.planned.insert((time, self.serial), happening);
    }

    pub fn after(&mut self, ms: u32, happening: Happening) {
        self.at(self.now + ms, happening);
    }

    pub fn take(&mut self, is_wanted: impl Fn(&Happening) -> bool) -> Vec<Happening> {
        self.planned.extract_if(.., |_, happening| is_wanted(happening)).map(|(_, happening)| happening).collect()
    }

    /// Turns the clock to the next happening, or gives None if `deadline` comes first.
    pub fn advance(&mut self, deadline: Option<Time>) -> Option<Happening> {
        let next = self.planned.first_entry().unwrap();
        if let Some(deadline) = deadline.filter(|&deadline| deadline < next.key().0) {
            self.now = self.now.max(deadline);
            return None;
        }
        self.now = next.key().0;
        Some(next.remove())
    }
}
