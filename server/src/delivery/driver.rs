//! The order in which a room does things. Whoever runs one calls `receive` for each input, then `step`, and calls that
//! again after `answered` and at the time that it gives.

use super::pauses::Pauses;
use super::policy::SaveWhen;
use super::saving::Saver;
use super::{Answer, Input, Io, Request, Room, Save, Snapshot};
use crate::game::Game;
use crate::time::{Time, earliest};
use hanoi_race_protocol::{ClientMessage, ErrorCode, ServerMessage};
use rand::rngs::StdRng;

pub struct Driver {
    pub room: Room,
    pauses: Pauses,
    /// How far the room's own clock is ahead, if the calendar went back between a save and the load.
    ahead_ms: u64,
}

impl Driver {
    pub fn create(game: Game, now: Time, rng: StdRng, io: &impl Io) -> Self {
        let mut room = Room::new(game, Saver::of_new_room(), rng);
        room.gate.note(SaveWhen::First);
        let events = room.game.advance(now);
        room.note(events, now, io);
        Self { room, pauses: Pauses::default(), ahead_ms: 0 }
    }

    pub fn load(snapshot: Snapshot, now: Time, rng: StdRng, io: &impl Io) -> Self {
        let mut room = Room::new(snapshot.game, Saver::default(), rng);
        let own_now = now.max(snapshot.saved_at);
        if room.game.is_busy() {
            // The store must stop calling its copy complete before any move is taken.
            room.gate.note(SaveWhen::Alone);
        }
        let events = room.game.restart(own_now, !snapshot.is_complete);
        room.note(events, own_now, io);
        Self { room, pauses: Pauses::default(), ahead_ms: own_now.0 - now.0 }
    }

    pub fn receive(&mut self, mut input: Input, io: &mut impl Io) {
        input.at = self.own_time(input.at);
        match input.request {
            _ if !self.room.gate.is_holding() && !self.room.gate.has_waiting() => self.apply(input, io),
            _ if self.room.may_overtake(&input) => self.room.apply(input, io),
            // Heartbeats are not worth keeping, and an audience's would soon fill the line.
            Request::Message(ClientMessage::Ping) => {}
            Request::Message(ClientMessage::Move(_)) | Request::CaughtUp | Request::Closed => {
                self.room.gate.hold(input)
            }
            // While the store fails, anything else is better refused than left hanging.
            _ if self.is_stuck() => io.reply(input.conn, ServerMessage::Error(ErrorCode::StorageFailing.into())),
            _ => self.room.gate.hold(input),
        }
    }

    /// Does whatever is due by `now`, and says when more will be.
    pub fn step(&mut self, now: Time, io: &mut impl Io) -> Option<Time> {
        let now = self.own_time(now);
        while let Some(input) = self.room.gate.next_input() {
            self.apply(input, io);
        }
        self.pass_time(now, io);
        self.tell(now, io);
        self.store(now, io);
        let rules_at = if self.room.gate.is_holding() { None } else { self.pauses.plan(&self.room.game, now) };
        let next = earliest([rules_at, self.room.saver.deadline(), io.next_news_at(&self.room)]);
        next.map(|own| Time(own.0.saturating_sub(self.ahead_ms)))
    }

    pub fn answered(&mut self, answer: Answer, now: Time, io: &mut impl Io) {
        let (now, room) = (self.own_time(now), &mut self.room);
        room.saver.end(matches!(answer, Answer::Failed), now);
        match answer {
            Answer::Saved if room.gate.is_saving() => {
                room.saver.clear();
                room.gate.end_save(room.game.results.backlog().is_none());
            }
            // A checkpoint, which holds none of the changes that came while it was in flight.
            Answer::Saved => {}
            Answer::Read(earlier) => room.saver.add_earlier(room.game.results.amend_earlier(earlier)),
            Answer::Failed => room.gate.end_save(false),
        }
        if self.is_stuck() {
            io.tell_everyone(ErrorCode::StorageFailing.into());
        }
        // Before the inputs that waited can unsettle the room again.
        self.tell(now, io);
    }

    /// A save shows whether the room is still this server's.
    pub fn save_now(&mut self) {
        self.room.saver.save_now();
    }

    /// The last save, for when the room leaves memory.
    pub fn final_save(&self, now: Time) -> Save {
        // Inputs still in line are lost as in a crash, and resent as after one.
        self.room.saver.draw_up(&self.room.game, !self.room.gate.has_waiting(), self.own_time(now))
    }

    /// Whether something waits to be told because the store keeps failing.
    pub fn is_stuck(&self) -> bool {
        self.room.saver.has_failed() && !self.room.gate.is_settled()
    }

    /// So many inputs wait that no more should be read.
    pub fn is_backed_up(&self) -> bool {
        self.room.gate.is_full()
    }

    pub fn own_time(&self, time: Time) -> Time {
        Time(time.0 + self.ahead_ms)
    }

    fn apply(&mut self, input: Input, io: &mut impl Io) {
        self.pass_time(input.at, io);
        if self.room.gate.is_holding() {
            // Time has just ended the race, which must be saved and told before anything follows it.
            self.room.gate.put_back(input);
        } else {
            self.room.apply(input, io);
        }
    }

    /// Time stands still while inputs wait, so no deadline overtakes a finish.
    fn pass_time(&mut self, now: Time, io: &impl Io) {
        if self.room.gate.is_holding() {
            return;
        }
        let mut events = self.pauses.make_up_for(&mut self.room.game, now);
        if self.room.game.deadline().is_some_and(|deadline| deadline <= now) {
            events.extend(self.room.game.advance(now));
        }
        self.room.note(events, now, io);
    }

    fn tell(&mut self, now: Time, io: &mut impl Io) {
        self.room.send_replies(now, io);
        io.publish(&self.room, now);
    }

    /// An amendment goes through earlier records a page at a time, and each page is saved with the tally that it changed.
    fn store(&mut self, now: Time, io: &mut impl Io) {
        let Room { game, gate, saver, .. } = &mut self.room;
        if !saver.begin(!gate.is_settled(), now) {
            return gate.seal();
        }
        if let Some(backlog) = game.results.backlog().filter(|_| !saver.has_earlier()) {
            return io.read(backlog);
        }
        gate.begin_save();
        io.save(saver.draw_up(game, false, now));
    }
}
