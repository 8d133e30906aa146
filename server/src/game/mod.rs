//! The rules of a room: seats, roles, settings, and one race after another.
//!
//! A command and the time go in, and `Events` come out. Nothing here knows of connections, saves or frames.

mod amending;
mod commands;
mod event;
mod hosting;
mod joining;
mod naming;
mod racing;
mod roles;
mod seats;

pub use event::{Event, Events, Outcome};
pub use joining::Seated;
pub use roles::Role;
pub use seats::Seat;

use crate::race::{Race, Run};
use crate::results::Results;
use crate::time::{Time, earliest};
use hanoi_race_protocol::{Code, CreateRoom, Door, Options, Pacer, Phase, PlayerId, Problem, Settings};
use roles::Roles;
use seats::{Seats, TokenHash};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub code: Code,
    /// Never changes, so it also identifies the room.
    pub watch_code: Code,
    /// Replaced play codes, newest first. They admit only seats, which may have been away at the time.
    former_codes: Vec<Code>,
    pub settings: Settings,
    options: RoomOptions,
    pub seats: Seats,
    pub roles: Roles,
    pub pacers: Vec<Pacer>,
    pub races_started: u32,
    /// The race under way.
    pub race: Option<Race>,
    pub results: Results,
    #[serde(skip)]
    race_deadline: Option<Time>,
    #[serde(skip)]
    seats_deadline: Option<Time>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct RoomOptions {
    locked: bool,
    generated_names: bool,
    reactions: bool,
}

impl Game {
    pub fn new(code: Code, watch_code: Code, request: &CreateRoom, now: Time) -> Result<Self, Problem> {
        let (mut seats, mut roles) = (Seats::default(), Roles::default());
        roles.owner = request.token.as_ref().map(TokenHash::of);
        roles.host = roles.owner.clone().map(|token| seats.add(token, now));
        let mut game = Self {
            code,
            watch_code,
            former_codes: Vec::new(),
            settings: Settings::default().with(request.settings),
            options: RoomOptions { locked: false, generated_names: false, reactions: true },
            seats,
            roles,
            pacers: Vec::new(),
            races_started: 0,
            race: None,
            results: Results::default(),
            race_deadline: None,
            seats_deadline: None,
        };
        request.pacers.iter().try_for_each(|&level| game.add_pacer(level).map(drop))?;
        Ok(game)
    }

    pub fn phase(&self) -> Phase {
        match &self.race {
            Some(race) if race.has_begun => Phase::Racing,
            Some(_) => Phase::Countdown,
            None if self.results.latest().is_some() => Phase::Results,
            None => Phase::Lobby,
        }
    }

    pub fn options(&self) -> Options {
        let RoomOptions { locked, generated_names, reactions } = self.options;
        Options { locked, generated_names, reactions, keep_host: self.roles.keeps_host(&self.seats) }
    }

    pub fn role(&self, id: PlayerId) -> Role {
        self.roles.of(id, &self.seats)
    }

    pub fn codes(&self) -> impl Iterator<Item = &Code> {
        [&self.watch_code, &self.code].into_iter().chain(&self.former_codes)
    }

    /// What `code` admits to. A former code admits to nothing, short of a seat's token.
    pub fn door(&self, code: &Code) -> Option<Door> {
        (*code == self.code || *code == self.watch_code).then(|| code.door())
    }

    /// A racer's run in the current or latest race.
    pub fn run(&self, id: PlayerId) -> Option<&Run> {
        let latest = || self.results.latest()?.runs.iter().find(|run| run.id == id);
        self.race.as_ref().map_or_else(latest, |race| race.run(id))
    }

    /// Whether it has work to do even if nobody is here.
    pub fn is_busy(&self) -> bool {
        self.race.is_some() || self.results.backlog().is_some()
    }

    /// When time alone next changes something.
    pub fn deadline(&self) -> Option<Time> {
        earliest([self.race_deadline, self.seats_deadline])
    }

    pub fn advance(&mut self, now: Time) -> Events {
        self.review(Events::new(), now)
    }

    /// For a game that was put away. Nobody is here until they join again.
    pub fn restart(&mut self, now: Time, may_have_lost_moves: bool) -> Events {
        for seat in &mut self.seats.all {
            seat.away_since.get_or_insert(now);
        }
        [vec![Event::PresenceChanged], self.resume(now, may_have_lost_moves)].concat()
    }

    /// After a time in which nobody could be heard, timers start afresh.
    pub fn resume(&mut self, now: Time, may_have_lost_moves: bool) -> Events {
        self.roles.resumed_at = now;
        self.race.iter_mut().for_each(|race| race.resume(now, may_have_lost_moves));
        self.review(vec![Event::DeadlinesMoved], now)
    }

    fn review_if_changed(&mut self, events: Events, now: Time) -> Events {
        if events.is_empty() { events } else { self.review(events, now) }
    }

    /// Adds the consequences of time, and of any change to seats or runs.
    fn review(&mut self, mut events: Events, now: Time) -> Events {
        self.review_race(now, &mut events);
        let is_racing = |id| self.race.as_ref().is_some_and(|race| race.run(id).is_some());
        let (went_dormant, dormancy_at) = self.seats.review(now, is_racing);
        events.extend(went_dormant.then_some(Event::PresenceChanged));
        self.seats_deadline = earliest([dormancy_at, self.roles.review(&self.seats, now, &mut events)]);
        events
    }
}
