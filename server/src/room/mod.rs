//! A room as a plain state machine: inputs and the time go in; replies, news, saves and a deadline come out.
//!
//! A driver loops over four steps: `receive` what has arrived, `advance` to the present, send `take_replies` and each
//! group's `Feed`, and hand `take_save` to the store. It repeats at `deadline`, and after reporting `saved`.

mod clock;
mod feed;
mod finished;
mod gate;
mod hosting;
mod joining;
mod naming;
mod outlook;
mod playback;
mod playing;
mod race;
mod reply;
mod run;
mod saving;
mod seats;
mod standings;
mod state;
mod tally;
#[cfg(test)]
mod tests;
mod time;
mod view;

pub use feed::{Feed, News};
pub use finished::FinishedRace;
pub use playback::Ghost;
pub use run::MOST_MOVES;
pub use saving::Save;
pub use state::State;
pub use time::{Time, earliest};

use gate::Gate;
use hanoi_race_protocol::{ClientMessage, Code, Door, ErrorCode, Join, Phase, PlayerId, Reaction};
use rand::rngs::StdRng;
use reply::Reply;
use saving::Schedule;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};

/// One connection, for as long as it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ConnId(pub u64);

#[derive(Debug)]
pub struct Input {
    pub conn: ConnId,
    /// When it was read from the socket.
    pub at: Time,
    pub event: Event,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Event {
    /// A join, with the code that the connection was opened with.
    Join(Box<Join>, Code),
    /// `new_code`, with a code that no room has.
    NewCode(Code),
    /// Any other message. A pong counts as a ping, since both only show that the sender is there.
    Message(ClientMessage),
    /// Asks for one `room` without joining.
    Peek(Code),
    /// A reader that skipped some news can take more, and is owed a `room`.
    CaughtUp,
    Closed,
}

#[derive(Clone, Copy, Debug)]
enum Reader {
    Seat(PlayerId),
    Spectator(Door),
    /// Told to go. What it had sent by then is ignored.
    Dismissed,
}

pub struct Room {
    state: State,
    readers: HashMap<ConnId, Reader>,
    watching: u32,
    /// Every reaction since the room was loaded.
    reactions: BTreeMap<Reaction, u32>,
    /// Counts the changes that need a whole `room` message.
    revision: u64,
    gate: Gate,
    schedule: Schedule,
    race_deadline: Option<Time>,
    seats_deadline: Option<Time>,
    /// Added to the driver's time if the calendar went back between a save and the load.
    skew_ms: u64,
    rng: StdRng,
}

impl Room {
    /// A room that the store has yet to hear of.
    pub fn create(state: State, now: Time, rng: StdRng) -> Self {
        let mut room = Self::load(state, now, rng);
        (room.gate.is_new, room.gate.codes_changed) = (true, true);
        room.commit();
        room
    }

    pub fn load(mut state: State, now: Time, rng: StdRng) -> Self {
        let skew_ms = state.saved_at.0.saturating_sub(now.0);
        let now = Time(now.0 + skew_ms);
        let crashed = !std::mem::take(&mut state.complete);
        state.seats.resume(now);
        if let Some(race) = state.open_race() {
            race.resume(now, crashed);
        }
        let mut room = Self {
            state,
            readers: HashMap::new(),
            watching: 0,
            reactions: BTreeMap::new(),
            revision: 0,
            gate: Gate::default(),
            schedule: Schedule::default(),
            race_deadline: None,
            seats_deadline: None,
            skew_ms,
            rng,
        };
        if room.state.is_racing() {
            // The store must stop calling its copy complete before any move is taken.
            room.commit();
        }
        room.checkpoint_soon(now);
        room.review(now);
        room
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn watching(&self) -> u32 {
        self.watching
    }

    /// Connections that hold a seat, or have just lost one.
    pub fn present(&self) -> usize {
        self.readers.len() - self.watching as usize
    }

    pub fn receive(&mut self, mut input: Input) {
        input.at = self.own_time(input.at);
        if self.gate.is_open() || self.may_overtake(&input) {
            self.apply(input);
        } else if !matches!(input.event, Event::Message(ClientMessage::Ping)) {
            // Heartbeats are not worth keeping, and an audience's would soon fill the line.
            self.gate.waiting.push_back(input);
        }
    }

    /// Applies the inputs that waited for a save, and whatever is due by `now`.
    pub fn advance(&mut self, now: Time) {
        while let Some(input) = self.gate.next_waiting() {
            self.apply(input);
        }
        self.catch_up(self.own_time(now));
    }

    pub fn deadline(&self) -> Option<Time> {
        let rules = earliest([self.race_deadline, self.seats_deadline]).filter(|_| !self.gate.is_holding());
        let backlog = self.gate.has_backlog().then_some(Time(0));
        earliest([rules, backlog, self.schedule.deadline()]).map(|own| Time(own.0.saturating_sub(self.skew_ms)))
    }

    fn own_time(&self, time: Time) -> Time {
        Time(time.0 + self.skew_ms)
    }

    fn apply(&mut self, input: Input) {
        let was_holding = self.gate.is_holding();
        self.catch_up(input.at);
        if self.gate.is_holding() && !was_holding {
            // Time has just ended the race, which must be saved and told before anything follows it.
            return self.gate.waiting.push_front(input);
        }
        let Input { conn, at, event } = input;
        let reader = self.readers.get(&conn).copied();
        let outcome = match (event, reader) {
            (Event::Message(ClientMessage::Move(next)), Some(Reader::Seat(id))) => {
                return self.play(conn, id, &next, at);
            }
            (Event::Message(ClientMessage::Ping), Some(Reader::Seat(id))) => return self.heard(id, at),
            (Event::Message(ClientMessage::Ping), _) => return,
            (Event::Closed, _) => return self.disconnect(conn, at),
            (_, Some(Reader::Dismissed)) => return,
            (Event::Peek(code), _) => return self.gate.reply(conn, Reply::Peek(code)),
            (Event::CaughtUp, _) => return self.gate.reply(conn, Reply::Room),
            (Event::Join(join, code), None) => self.join(conn, *join, &code, at),
            (Event::Join(..), Some(_)) => Err(ErrorCode::AlreadyJoined.into()),
            (_, None) => Err(ErrorCode::JoinFirst.into()),
            (Event::Message(ClientMessage::React { reaction }), _) => self.react(reaction),
            (Event::Message(message), Some(Reader::Seat(id))) => self.command(conn, id, message, at),
            (Event::NewCode(code), Some(Reader::Seat(id))) => self.replace_code(id, code),
            (_, Some(Reader::Spectator(_))) => Err(ErrorCode::NotAPlayer.into()),
        };
        if let Err(problem) = outcome {
            self.gate.reply(conn, Reply::problem(problem));
        }
    }

    fn catch_up(&mut self, now: Time) {
        let is_due = earliest([self.race_deadline, self.seats_deadline]).is_some_and(|deadline| deadline <= now);
        if is_due && !self.gate.is_holding() {
            self.review(now);
        }
    }

    /// Draws the consequences of time, and of any change to seats or runs.
    fn review(&mut self, now: Time) {
        self.review_race(now);
        let State { seats, race, options, .. } = &mut self.state;
        let host = seats.host();
        let host_deadline = seats.review_host(now, options.keep_host);
        let is_racing = |id| race.as_ref().is_some_and(|race| !race.is_over() && race.run(id).is_some());
        let (went_dormant, absence_deadline) = seats.review_absence(now, is_racing);
        self.revision += u64::from(went_dormant || seats.host() != host);
        self.seats_deadline = earliest([host_deadline, absence_deadline]);
    }

    fn review_race(&mut self, now: Time) {
        let before = self.state.phase();
        self.race_deadline = self.state.race.as_mut().and_then(|race| race.review(now));
        match self.state.phase() {
            phase if phase == before => {}
            Phase::Results => self.commit_phase(),
            _ => self.revision += 1,
        }
    }

    /// What `code` admits to. A former code admits to nothing, short of a seat's token.
    fn door(&self, code: &Code) -> Option<Door> {
        (*code == self.state.code || *code == self.state.watch_code).then(|| code.door())
    }
}
