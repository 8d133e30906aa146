//! The task that runs one room's `Driver` on real sockets, a real store and the real time.

use super::clock::{date, instant, now};
use super::fanout::{Audience, turn};
use super::handle::{Inbox, Mail};
use super::placement::Registry;
use crate::delivery::{Answer, ConnId, Driver, Input, Io, Request, Room, Save, Snapshot};
use crate::game::Game;
use crate::metrics::METRICS;
use crate::results::Backlog;
use crate::store::{Epoch, Saved};
use crate::time::{Time, earliest};
use futures::future::{BoxFuture, OptionFuture};
use hanoi_race_protocol::{ClientMessage, Code, Problem, ServerMessage};
use std::net::IpAddr;

/// Inputs taken before the news goes out, so that a flood cannot put it off for ever.
const MOST_PER_ROUND: usize = 256;

pub enum Source {
    Created(Box<Game>),
    Stored(Box<Snapshot>, Epoch),
}

pub struct RoomTask<'a> {
    driver: Box<Driver>,
    io: LiveIo<'a>,
    inbox: &'a mut Inbox,
    /// When to leave memory, if nobody has come by then.
    leave_at: Option<Time>,
    is_stopping: bool,
    is_deposed: bool,
}

struct LiveIo<'a> {
    watch_code: &'a Code,
    epoch: Epoch,
    audience: &'a mut Audience,
    registry: &'a Registry,
    /// It gives None if the room is no longer this server's.
    answer: Option<BoxFuture<'a, Option<Answer>>>,
}

impl Io for LiveIo<'_> {
    fn reply(&mut self, conn: ConnId, message: ServerMessage) {
        self.audience.reply(conn, message);
    }

    fn tell_everyone(&mut self, problem: Problem) {
        self.audience.notify_all(problem);
    }

    fn publish(&mut self, room: &Room, now: Time) {
        self.audience.publish(room, now);
    }

    fn next_news_at(&self, room: &Room) -> Option<Time> {
        self.audience.due(room)
    }

    fn save(&mut self, save: Save) {
        let saving = self.registry.store.save(save, self.epoch);
        self.answer = Some(Box::pin(async {
            saving.await.map_or(Some(Answer::Failed), |saved| (saved == Saved::Durably).then_some(Answer::Saved))
        }));
    }

    fn read(&mut self, Backlog { amendment, races }: &Backlog) {
        let reading = self.registry.store.records_of(self.watch_code, amendment.id, races.clone());
        self.answer = Some(Box::pin(async { Some(reading.await.map_or(Answer::Failed, Answer::Read)) }));
    }

    fn has_allowance(&self, address: IpAddr) -> bool {
        self.registry.allowance.has_any(address, now())
    }

    fn charge(&mut self, address: IpAddr) {
        self.registry.allowance.charge(address, 1, now());
    }

    fn date(&self) -> u64 {
        date()
    }
}

impl<'a> RoomTask<'a> {
    pub fn new(
        source: Source,
        watch_code: &'a Code,
        inbox: &'a mut Inbox,
        audience: &'a mut Audience,
        registry: &'a Registry,
    ) -> Self {
        let mut io = LiveIo { watch_code, epoch: Epoch::default(), audience, registry, answer: None };
        let driver = Box::new(match source {
            Source::Created(game) => Driver::create(*game, now(), rand::make_rng(), &io),
            Source::Stored(snapshot, epoch) => {
                io.epoch = epoch;
                Driver::load(*snapshot, now(), rand::make_rng(), &io)
            }
        });
        Self { driver, io, inbox, leave_at: None, is_stopping: false, is_deposed: false }
    }

    pub fn code(&self) -> &Code {
        &self.driver.room.game.code
    }

    pub fn epoch(&self) -> Epoch {
        self.io.epoch
    }

    /// Returns when the room is unused, when it is no longer this server's, or when the server stops.
    pub async fn run(&mut self) {
        let mut alarm = std::pin::pin!(tokio::time::sleep_until(instant(now())));
        let mut alarm_at = None;
        while !self.is_deposed {
            if self.io.audience.is_front_due(&self.driver.room, self.driver.own_time(now())) {
                turn::wait_to_send(self.io.audience.here.in_front()).await;
            }
            self.read_inbox();
            let now = now();
            let next_step_at = self.driver.step(now, &mut self.io);
            if self.is_stopping {
                Box::pin(self.save_for_good()).await;
                return;
            }
            if self.is_time_to_leave(now) {
                if Box::pin(self.leave()).await {
                    return;
                }
                continue;
            }
            // An alarm that rings early is harmless, and cheaper than resetting it for every move.
            let wake_at = earliest([next_step_at, self.leave_at]).map(instant);
            if let Some(wake_at) = wake_at.filter(|&wake_at| alarm_at.is_none_or(|set| wake_at < set)) {
                alarm.as_mut().reset(wake_at);
                alarm_at = Some(wake_at);
            }
            let is_crowd_busy = self.io.audience.here.is_crowd_busy();
            tokio::select! {
                biased;
                Some(answer) = OptionFuture::from(self.io.answer.as_mut()) => self.answered(answer),
                () = self.io.audience.here.crowd_done(), if is_crowd_busy => {}
                Some(mail) = self.inbox.recv(), if !self.driver.is_backed_up() => self.open(*mail),
                () = &mut alarm, if alarm_at.is_some() => alarm_at = None,
            }
        }
    }

    /// Takes all that has arrived before any news goes out, so that a server that is behind merges more.
    fn read_inbox(&mut self) {
        if self.driver.is_backed_up() {
            return;
        }
        for _ in 0..MOST_PER_ROUND {
            let Ok(mail) = self.inbox.try_recv() else { break };
            self.open(*mail);
        }
    }

    fn open(&mut self, mail: Mail) {
        self.leave_at = None;
        match mail {
            Mail::Stop => self.is_stopping = true,
            Mail::Verify => self.driver.save_now(),
            Mail::Linked(link) => self.io.audience.link(link),
            Mail::Relayed(id, message) => {
                self.io.audience.hear_relay(id, message).into_iter().for_each(|input| self.receive(input))
            }
            Mail::Unlinked(id) => {
                for conn in self.io.audience.unlink(id) {
                    self.receive(Input { conn, at: now(), request: Request::Closed });
                }
            }
            mail => self.io.audience.here.sort(mail).into_iter().for_each(|input| self.receive(input)),
        }
    }

    fn receive(&mut self, input: Input) {
        if let Request::Message(ClientMessage::Move(_)) = input.request {
            METRICS.moves.inc();
            self.io.audience.untold_since.get_or_insert(input.at);
        }
        self.driver.receive(input, &mut self.io);
    }

    fn answered(&mut self, answer: Option<Answer>) {
        self.io.answer = None;
        match answer {
            Some(answer) => self.driver.answered(answer, now(), &mut self.io),
            None => {
                tracing::info!(
                    "a room has passed to another node or been changed by the operator; its readers reconnect"
                );
                self.is_deposed = true;
            }
        }
    }

    fn is_time_to_leave(&mut self, now: Time) -> bool {
        let is_unused = self.io.audience.is_empty() && !self.driver.room.game.is_busy();
        is_unused && now >= *self.leave_at.get_or_insert(now + self.io.registry.limits.idle_ms)
    }

    /// Saves first and unregisters after, so that whoever loads the room next finds all of it.
    async fn leave(&mut self) -> bool {
        self.leave_at = Some(now() + self.io.registry.limits.idle_ms);
        let is_saved = !self.driver.is_stuck() && self.save_for_good().await;
        self.is_deposed || is_saved && self.io.registry.release(self.io.watch_code, self.inbox)
    }

    async fn save_for_good(&mut self) -> bool {
        if let Some(answer) = self.io.answer.as_mut() {
            let answer = answer.await;
            self.answered(answer);
        }
        self.io.registry.store.save(self.driver.final_save(now()), self.io.epoch).await.is_ok()
    }
}
