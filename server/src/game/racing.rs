//! Who enters a race, their moves, and its end.

use super::event::set;
use super::seats::MOST_PLAYERS;
use super::{Event, Events, Game, Outcome, Seat};
use crate::race::{Race, Run};
use crate::time::Time;
use hanoi_race_protocol::{EndedBy, ErrorCode, Move, PlayerId, Reason};
use rand::Rng;

/// Runs stay when their players leave, so the cap on seats alone would not bound a race.
const MOST_RUNS: usize = 2 * MOST_PLAYERS;

impl Seat {
    fn is_ready(&self) -> bool {
        self.name.is_some() && self.is_present() && !self.sitting_out
    }
}

impl Game {
    pub(super) fn start(&mut self, now: Time, rng: &mut impl Rng) -> Outcome {
        self.check_between_races()?;
        let entrants: Vec<_> = self.seats.iter().filter(|seat| seat.is_ready()).map(|seat| seat.id).collect();
        if entrants.is_empty() {
            return Err(ErrorCode::NobodyToRace.into());
        }
        self.results.close_latest(|id| self.seats.get(id).is_ok());
        self.races_started += 1;
        self.race = Some(Race::new(self.races_started, self.settings, now, rng));
        for id in entrants {
            self.enter(id, now);
        }
        if let Some(race) = &mut self.race {
            self.pacers.iter().for_each(|pacer| race.enter_pacer(pacer, rng));
        }
        Ok(vec![Event::RaceStarted])
    }

    /// Enters a seat into the race under way, if it is ready and not in it yet.
    pub(super) fn enter(&mut self, id: PlayerId, now: Time) -> Option<Event> {
        let race = self.race.as_mut().filter(|race| race.run(id).is_none() && race.runs.len() < MOST_RUNS)?;
        let seat =
            self.seats.get_mut(id).ok().filter(|seat| seat.is_ready() && seat.judged_race != Some(race.number))?;
        race.enter(id, seat.name.clone()?, now);
        seat.first_race.get_or_insert(race.number);
        Some(Event::RunsChanged)
    }

    /// A repeat is no error, and does nothing.
    pub fn play(&mut self, id: PlayerId, next: &Move, at: Time) -> Result<Events, Reason> {
        if next.race == self.races_started && self.run(id).is_some_and(|run| run.has_made(next)) {
            return Ok(Events::new());
        }
        let race = self.race.as_mut().ok_or(Reason::NotRacing)?;
        let run = race.play(id, next, at)?;
        if !run.is_open() {
            let event = if run.gave_up() { Event::OutOfMoves(id) } else { Event::RunFinished };
            return Ok(self.review(vec![event], at));
        }
        let mut events = vec![Event::Moved(id)];
        if race.has_result() {
            self.review_race(at, &mut events);
        }
        Ok(events)
    }

    /// Anything from a player shows that they could have sent a move, which their clock takes into account.
    pub fn heard(&mut self, id: PlayerId, at: Time) {
        self.open_run(id).into_iter().for_each(|run| run.clock.heard(at));
    }

    /// The player has been told where they stand, and can go on.
    pub fn returned(&mut self, id: PlayerId, at: Time) {
        self.open_run(id).into_iter().for_each(|run| run.clock.returned(at));
    }

    pub(super) fn give_up(&mut self, id: PlayerId) -> Outcome {
        self.open_run(id).ok_or(ErrorCode::NotRacing)?.give_up();
        Ok(vec![Event::RunsChanged])
    }

    /// Once a run has begun or a rival has finished, it is given up and not erased. Otherwise sitting out would be a
    /// way to restart a clock, or to take a win away.
    pub(super) fn sit_out(&mut self, id: PlayerId) -> Outcome {
        let mut events = set(&mut self.seats.get_mut(id)?.sitting_out, true, Event::SeatChanged);
        let Some(race) = &mut self.race else { return Ok(events) };
        let is_beaten = race.runs.iter().any(|run| run.playback.is_none() && run.result().is_some());
        match race.open_run(id) {
            Some(run) if is_beaten || run.track.moves() > 0 => run.give_up(),
            Some(_) => race.withdraw(id),
            None => return Ok(events),
        }
        events.push(Event::RunsChanged);
        Ok(events)
    }

    pub(super) fn sit_in(&mut self, id: PlayerId, now: Time) -> Outcome {
        let seat = self.seats.get_mut(id)?;
        seat.name.as_ref().ok_or(ErrorCode::NameMissing)?;
        let mut events = set(&mut seat.sitting_out, false, Event::SeatChanged);
        events.extend(self.enter(id, now));
        Ok(events)
    }

    pub(super) fn end(&mut self, now: Time) -> Outcome {
        Ok(vec![self.record_race(EndedBy::Host, now).ok_or(ErrorCode::NotRacing)?])
    }

    /// For a short hold-up, which may have left a finish unread: no deadline ends the race before `time`.
    pub fn wait_until(&mut self, time: Time, now: Time) -> Events {
        let Some(race) = &mut self.race else { return Events::new() };
        let events = Events::from_iter((race.limit_at < time).then_some(Event::DeadlinesMoved));
        race.wait_until(time);
        self.review(events, now)
    }

    pub(super) fn review_race(&mut self, now: Time, events: &mut Events) {
        let review =
            self.race.as_mut().map(|race| race.review(now, |id| self.seats.is_present(id))).unwrap_or_default();
        events.extend(review.has_just_begun.then_some(Event::CountdownEnded));
        events.extend(review.changed.into_iter().map(Event::ProspectsChanged));
        self.race_deadline = review.next_at;
        events.extend(review.ended_by.and_then(|cause| self.record_race(cause, now)));
    }

    pub(super) fn check_between_races(&self) -> Result<(), ErrorCode> {
        if self.race.is_some() { Err(ErrorCode::RaceUnderWay) } else { Ok(()) }
    }

    pub(super) fn open_run(&mut self, id: PlayerId) -> Option<&mut Run> {
        self.race.as_mut()?.open_run(id)
    }

    fn record_race(&mut self, ended_by: EndedBy, now: Time) -> Option<Event> {
        self.results.add(self.race.take()?.end(ended_by, now.0));
        Some(Event::RaceEnded)
    }
}
