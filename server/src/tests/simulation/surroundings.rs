//! The room's `Io`: the network, and a disk that takes its time, sometimes fails, and may have written all the same.

use super::Fault;
use super::agenda::{Agenda, Happening};
use super::checks::Checks;
use super::network::Network;
use crate::delivery::{Answer, ConnId, Feed, Io, Room, Save};
use crate::results::Backlog;
use crate::tests::disk::Disk;
use crate::time::Time;
use hanoi_race_protocol::{Problem, ServerMessage};
use rand::{RngExt, rngs::StdRng};
use std::net::IpAddr;

pub struct Surroundings {
    pub agenda: Agenda,
    pub network: Network,
    pub disk: Disk,
    pub feed: Feed,
    /// How long readers rest between news, as they do in a large room.
    pub rest_ms: u32,
    pub checks: Checks,
    pub fault: Option<Fault>,
    pub rng: StdRng,
}

impl Surroundings {
    pub fn write(&mut self, mut save: Save) {
        if self.fault == Some(Fault::EarlierRecordsAreNotWritten) {
            let newest = self.disk.races.len() as u32;
            save.records.retain(|record| record.number >= newest);
        }
        self.disk.write(save);
        self.checks.note_write(&self.disk);
    }

    /// A write that is on its way may or may not get there.
    pub fn crash(&mut self) {
        let mut unwritten =
            self.agenda.take(|happening| matches!(happening, Happening::Written(_) | Happening::Answered(_)));
        unwritten.retain(|_| self.rng.random());
        for happening in unwritten {
            if let Happening::Written(save) = happening {
                self.write(save);
            }
        }
    }

    fn disk_ms(&mut self) -> u32 {
        if self.rng.random_ratio(1, 40) { self.rng.random_range(500..4000) } else { self.rng.random_range(1..60) }
    }

    fn broadcast(&mut self, message: ServerMessage) {
        self.checks.check(&message, &self.disk);
        self.network.broadcast(message, &mut self.agenda);
    }
}

impl Io for Surroundings {
    fn reply(&mut self, conn: ConnId, message: ServerMessage) {
        self.checks.check(&message, &self.disk);
        self.network.reply(conn, message, &mut self.agenda);
    }

    fn tell_everyone(&mut self, problem: Problem) {
        self.broadcast(ServerMessage::Error(problem));
    }

    fn publish(&mut self, room: &Room, now: Time) {
        if self.feed.due(room).is_some_and(|due| due <= now) {
            let news = self.feed.take(room, now);
            self.feed.rest_until(now + self.rest_ms);
            let rooms = news.rooms.into_iter().map(|room| ServerMessage::Room { room: room.into() });
            news.messages.into_iter().chain(rooms).for_each(|message| self.broadcast(message));
        }
    }

    fn next_news_at(&self, room: &Room) -> Option<Time> {
        self.feed.due(room)
    }

    fn save(&mut self, save: Save) {
        let (write_ms, fails) = (self.disk_ms(), self.rng.random_ratio(1, 50));
        if !fails || self.rng.random() {
            self.agenda.after(write_ms, Happening::Written(save));
        }
        let answer_ms = if self.fault == Some(Fault::StoreAnswersEarly) { 0 } else { write_ms + 5 };
        self.agenda.after(answer_ms, Happening::Answered(if fails { Answer::Failed } else { Answer::Saved }));
    }

    fn read(&mut self, backlog: &Backlog) {
        let answer = if self.rng.random_ratio(1, 20) { Answer::Failed } else { Answer::Read(self.disk.read(backlog)) };
        let read_ms = self.disk_ms();
        self.agenda.after(read_ms, Happening::Answered(answer));
    }

    fn has_allowance(&self, _: IpAddr) -> bool {
        true
    }

    fn charge(&mut self, _: IpAddr) {}

    fn date(&self) -> u64 {
        self.agenda.now.0
    }
}
