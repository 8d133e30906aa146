//! The task that drives one room: it feeds the state machine, and carries out what comes of it.

use super::clock::{instant, now};
use super::frame::Frames;
use super::handle::Mail;
use super::outlet::Outlet;
use super::readers::Readers;
use super::{Registry, pace};
use crate::room::{Event, Feed, Input, Room, Time, earliest};
use crate::store::Saving;
use futures::future::OptionFuture;
use hanoi_race_protocol::{ClientMessage, Door, ErrorCode, Problem, ServerMessage};
use std::sync::Arc;
use tokio::sync::mpsc::Receiver;

/// Practice is never saved, so it waits longer for its player to come back.
const PRACTICE_IDLE_MS: u32 = 10 * 60_000;
/// Inputs taken before the news goes out, so that a flood cannot put it off for ever.
const MOST_PER_ROUND: usize = 256;

pub struct RoomTask {
    room: Box<Room>,
    inbox: Receiver<Mail>,
    readers: Readers,
    front: Feed,
    gallery: Feed,
    saving: Option<Saving>,
    /// When to leave memory, if nobody has come by then.
    leave_at: Option<Time>,
    stopping: bool,
    registry: Arc<Registry>,
}

impl RoomTask {
    pub fn new(room: Box<Room>, inbox: Receiver<Mail>, registry: Arc<Registry>) -> Self {
        let (readers, front, gallery) = Default::default();
        Self { room, inbox, readers, front, gallery, saving: None, leave_at: None, stopping: false, registry }
    }

    pub async fn run(&mut self) {
        let mut alarm = std::pin::pin!(tokio::time::sleep_until(instant(now())));
        let mut alarm_at = None;
        while !self.stopping {
            let now = now();
            self.room.advance(now);
            self.publish(now);
            if let Some(save) = self.room.take_save(now) {
                self.saving = Some(self.registry.store.save(save));
            }
            if self.is_time_to_leave(now) && Box::pin(self.leave()).await {
                return;
            }
            // An alarm that rings early is harmless, and cheaper than resetting it for every move.
            if let Some(deadline) = self.deadline().filter(|&deadline| alarm_at.is_none_or(|set| deadline < set)) {
                alarm.as_mut().reset(instant(deadline));
                alarm_at = Some(deadline);
            }
            let is_gallery_busy = self.readers.is_gallery_busy();
            tokio::select! {
                biased;
                Some(outcome) = OptionFuture::from(self.saving.as_mut()) => self.saved(outcome.is_ok()),
                () = self.readers.gallery_done(), if is_gallery_busy => {}
                Some(mail) = self.inbox.recv(), if !self.room.is_backed_up() => self.read_inbox(mail),
                () = &mut alarm, if alarm_at.is_some() => alarm_at = None,
            }
        }
        Box::pin(self.stop()).await;
    }

    async fn stop(&mut self) {
        self.save_for_good().await;
        turn_away(&mut self.inbox, &mut self.readers, ErrorCode::Restarting.into()).await;
    }

    /// Takes all that has arrived before any news goes out, so that a server that is behind merges more.
    fn read_inbox(&mut self, first: Mail) {
        self.open(first);
        for _ in 0..MOST_PER_ROUND {
            let Ok(mail) = self.inbox.try_recv() else { break };
            self.open(mail);
        }
    }

    fn open(&mut self, mail: Mail) {
        self.stopping |= matches!(mail, Mail::Stop);
        self.leave_at = None;
        match self.readers.sort(mail) {
            Some(input) if self.room.is_stuck() && !can_wait(&input) => {
                self.readers.reply(input.conn, ServerMessage::Error(ErrorCode::StorageFailing.into()));
            }
            Some(input) => self.room.receive(input),
            None => {}
        }
    }

    fn saved(&mut self, success: bool) {
        let now = now();
        self.saving = None;
        self.room.saved(success, now);
        if self.room.is_stuck() {
            self.readers.refuse_all(ErrorCode::StorageFailing.into(), Outlet::refuse);
        }
        // Before the inputs that waited can unsettle the room again.
        self.publish(now);
    }

    fn publish(&mut self, now: Time) {
        for (conn, message) in self.room.take_replies(now) {
            self.readers.reply(conn, message);
        }
        if self.front.due(&self.room).is_some_and(|due| due <= now) {
            let news = Frames::of(self.front.take(&self.room, now), self.room.watching() > 0);
            self.readers.tell_front(&news);
            self.front.rest_until(now + pace::front_rest_ms(self.room.present()));
        }
        if self.gallery_due().is_some_and(|due| due <= now) {
            let news = Frames::of(self.gallery.take(&self.room, now), true);
            self.readers.tell_gallery(&news);
            let rest = pace::gallery_rest_ms(self.readers.gallery_size(), news.for_door(Door::Watch).len());
            self.gallery.rest_until(now + rest);
        }
    }

    fn gallery_due(&self) -> Option<Time> {
        let is_waiting = self.readers.gallery_size() > 0 && !self.readers.is_gallery_busy();
        is_waiting.then(|| self.gallery.due(&self.room)).flatten()
    }

    fn deadline(&self) -> Option<Time> {
        earliest([self.room.deadline(), self.front.due(&self.room), self.gallery_due(), self.leave_at])
    }

    fn is_time_to_leave(&mut self, now: Time) -> bool {
        if !self.readers.is_empty() || self.room.state().is_racing() {
            return false;
        }
        let idle_ms = if self.room.state().practice { PRACTICE_IDLE_MS } else { self.registry.limits.idle_ms };
        now >= *self.leave_at.get_or_insert(now + idle_ms)
    }

    /// Saves first and unregisters after, so that whoever loads the room next finds all of it.
    async fn leave(&mut self) -> bool {
        self.leave_at = Some(now() + self.registry.limits.idle_ms);
        let is_unused = !self.room.is_stuck() && self.save_for_good().await;
        if is_unused && self.registry.release(&self.room.state().watch_code, || self.inbox.is_empty()) {
            return true;
        }
        false
    }

    async fn save_for_good(&mut self) -> bool {
        if let Some(saving) = self.saving.as_mut() {
            let success = saving.await.is_ok();
            self.saved(success);
        }
        match self.room.final_save(now()) {
            Some(save) => self.registry.store.save(save).await.is_ok(),
            None => true,
        }
    }
}

/// Moves and presence are kept for when the store recovers. Anything else is better refused than left hanging.
fn can_wait(input: &Input) -> bool {
    matches!(
        input.event,
        Event::Message(ClientMessage::Move(_) | ClientMessage::Ping) | Event::CaughtUp | Event::Closed
    )
}

/// Ends a room's task: tells `problem` to all who are here or on their way.
pub async fn turn_away(inbox: &mut Receiver<Mail>, readers: &mut Readers, problem: Problem) {
    inbox.close();
    while let Some(mail) = inbox.recv().await {
        readers.sort(mail);
    }
    readers.refuse_all(problem, Outlet::refuse_and_close);
}
