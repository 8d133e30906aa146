//! The task that drives one room: it feeds the state machine, and carries out what comes of it.

use super::audience::Audience;
use super::clock::{instant, now};
use super::handle::{Inbox, Mail};
use super::{Registry, turn};
use crate::metrics::METRICS;
use crate::room::{Event, Input, Room, Time, earliest};
use crate::store::{Epoch, Saved, Saving};
use futures::future::OptionFuture;
use hanoi_race_protocol::{ClientMessage, ErrorCode, ServerMessage};

/// Practice is never saved, so it waits longer for its player to come back.
const PRACTICE_IDLE_MS: u32 = 10 * 60_000;
/// Inputs taken before the news goes out, so that a flood cannot put it off for ever.
const MOST_PER_ROUND: usize = 256;

pub struct RoomTask<'a> {
    room: Box<Room>,
    epoch: Epoch,
    inbox: &'a mut Inbox,
    audience: &'a mut Audience,
    registry: &'a Registry,
    saving: Option<Saving>,
    /// When to leave memory, if nobody has come by then.
    leave_at: Option<Time>,
    is_stopping: bool,
    is_deposed: bool,
}

impl<'a> RoomTask<'a> {
    pub fn new(
        room: Box<Room>,
        epoch: Epoch,
        inbox: &'a mut Inbox,
        audience: &'a mut Audience,
        registry: &'a Registry,
    ) -> Self {
        Self {
            room,
            epoch,
            inbox,
            audience,
            registry,
            saving: None,
            leave_at: None,
            is_stopping: false,
            is_deposed: false,
        }
    }

    /// Returns when the room is unused, when it is no longer this server's, or when the server stops.
    pub async fn run(&mut self) {
        let mut alarm = std::pin::pin!(tokio::time::sleep_until(instant(now())));
        let mut alarm_at = None;
        while !self.is_deposed {
            if self.audience.is_front_due(&self.room, now()) {
                turn::wait_to_send(self.audience.here.in_front()).await;
            }
            self.read_inbox();
            let now = now();
            self.room.advance(now);
            self.audience.publish(&mut self.room, now);
            if self.is_stopping {
                Box::pin(self.save_for_good()).await;
                return;
            }
            if let Some(save) = self.room.take_save(now) {
                self.saving = Some(self.registry.store.save(save, self.epoch));
            }
            if self.is_time_to_leave(now) && Box::pin(self.leave()).await {
                return;
            }
            // An alarm that rings early is harmless, and cheaper than resetting it for every move.
            let deadline = earliest([self.room.deadline(), self.audience.due(&self.room), self.leave_at]);
            if let Some(deadline) = deadline.filter(|&deadline| alarm_at.is_none_or(|set| deadline < set)) {
                alarm.as_mut().reset(instant(deadline));
                alarm_at = Some(deadline);
            }
            let is_gallery_busy = self.audience.here.is_gallery_busy();
            tokio::select! {
                biased;
                Some(outcome) = OptionFuture::from(self.saving.as_mut()) => self.saved(outcome.ok()),
                () = self.audience.here.gallery_done(), if is_gallery_busy => {}
                Some(mail) = self.inbox.recv(), if !self.room.is_backed_up() => self.open(*mail),
                () = &mut alarm, if alarm_at.is_some() => alarm_at = None,
            }
        }
    }

    /// Takes all that has arrived before any news goes out, so that a server that is behind merges more.
    fn read_inbox(&mut self) {
        if self.room.is_backed_up() {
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
            Mail::Verify => self.room.save_now(),
            Mail::Linked(link) => self.audience.link(link),
            Mail::Relayed(id, parcel) => {
                self.audience.hear_relay(id, parcel).into_iter().for_each(|input| self.receive(input))
            }
            Mail::Unlinked(id) => {
                for conn in self.audience.unlink(id) {
                    self.receive(Input { conn, at: now(), event: Event::Closed });
                }
            }
            mail => self.audience.here.sort(mail).into_iter().for_each(|input| self.receive(input)),
        }
    }

    /// While the store fails, moves and presence are kept for later. Anything else is better refused than left hanging.
    fn receive(&mut self, input: Input) {
        match input.event {
            Event::Message(ClientMessage::Move(_)) => {
                METRICS.moves.inc();
                self.audience.untold_since.get_or_insert(input.at);
            }
            Event::Message(ClientMessage::Ping) | Event::CaughtUp | Event::Closed => {}
            _ if self.room.is_stuck() => {
                return self.audience.reply(input.conn, ServerMessage::Error(ErrorCode::StorageFailing.into()));
            }
            _ => {}
        }
        self.room.receive(input);
    }

    fn saved(&mut self, outcome: Option<Saved>) {
        self.saving = None;
        if outcome == Some(Saved::NotOurs) {
            tracing::info!("a room has passed to another node or been changed by the operator; its readers reconnect");
            self.is_deposed = true;
            return;
        }
        let now = now();
        self.room.saved(outcome.is_some(), now);
        if self.room.is_stuck() {
            self.audience.notify_all(ErrorCode::StorageFailing.into());
        }
        // Before the inputs that waited can unsettle the room again.
        self.audience.publish(&mut self.room, now);
    }

    fn is_time_to_leave(&mut self, now: Time) -> bool {
        if !self.audience.is_empty() || self.room.state().is_racing() {
            return false;
        }
        let idle_ms = if self.room.state().practice { PRACTICE_IDLE_MS } else { self.registry.limits.idle_ms };
        now >= *self.leave_at.get_or_insert(now + idle_ms)
    }

    /// Saves first and unregisters after, so that whoever loads the room next finds all of it.
    async fn leave(&mut self) -> bool {
        self.leave_at = Some(now() + self.registry.limits.idle_ms);
        let is_saved = !self.room.is_stuck() && self.save_for_good().await;
        self.is_deposed || is_saved && self.registry.release(&self.room.state().watch_code, self.inbox)
    }

    async fn save_for_good(&mut self) -> bool {
        if let Some(saving) = self.saving.as_mut() {
            let outcome = saving.await.ok();
            self.saved(outcome);
        }
        match self.room.final_save(now()) {
            Some(save) => self.registry.store.save(save, self.epoch).await.is_ok(),
            None => true,
        }
    }
}
