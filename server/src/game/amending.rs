//! The host's commands that change results: voiding, removing, and giving a seat back.

use super::{Event, Events, Game, Outcome, Role, Seat};
use crate::race::{Amendment, Change};
use crate::time::Time;
use hanoi_race_protocol::{ErrorCode, Mark, PlayerId};

impl Game {
    pub(super) fn void(&mut self, by: PlayerId, id: PlayerId, is_void: bool, now: Time) -> Outcome {
        let result = self.run(id).filter(|run| !run.is_removed()).and_then(|run| run.result());
        if result.ok_or(ErrorCode::NoResult)?.marks.contains(&Mark::Voided) == is_void {
            return Ok(Events::new());
        }
        self.keep_judge_out(by, id)?;
        Ok(self.amend(Amendment { id, change: Change::Void(is_void) }, None, now))
    }

    pub(super) fn remove(&mut self, by: PlayerId, id: PlayerId, now: Time) -> Outcome {
        if id == by {
            return Err(ErrorCode::HostSeat.into());
        }
        let seat = self.seats.take(id)?;
        self.seats.refuse(seat.token);
        self.keep_judge_out(by, id)?;
        let amended = self.amend(Amendment { id, change: Change::Remove }, None, now);
        Ok([Event::SeatLost(id, ErrorCode::Removed)].into_iter().chain(amended).collect())
    }

    /// The token of seat `from` now holds seat `into`, and the lost device's token is refused.
    pub(super) fn give_seat(&mut self, into: PlayerId, from: PlayerId, now: Time) -> Outcome {
        let absent = self.seats.get(into)?;
        if absent.is_present() {
            return Err(ErrorCode::SeatInUse.into());
        }
        if !self.seats.get(from)?.is_present() {
            return Err(ErrorCode::PlayerAway.into());
        }
        let others = self.seats.iter().filter(|seat| ![from, into].contains(&seat.id)).filter_map(Seat::listed);
        let name = absent.name.clone().ok_or(ErrorCode::HostSeat)?.apart_from(others);
        let mut events = self.amend_every_race(from, Change::Merge { into, name: name.clone() }, now)?;

        let newcomer = self.seats.take(from)?;
        let is_running = self.open_run(into).is_some();
        let seat = self.seats.get_mut(into)?;
        (seat.name, seat.tab, seat.away_since, seat.is_dormant) = (Some(name), newcomer.tab, None, false);
        seat.first_race = seat.first_race.into_iter().chain(newcomer.first_race).min();
        seat.sitting_out = newcomer.sitting_out && !is_running;
        let lost_token = std::mem::replace(&mut seat.token, newcomer.token);
        self.seats.refuse(lost_token);
        if self.roles.host == Some(from) {
            self.roles.host = Some(into);
        }
        events.push(Event::SeatsMerged { from, into });
        Ok(events)
    }

    pub(super) fn amend_every_race(&mut self, id: PlayerId, change: Change, now: Time) -> Outcome {
        let first_race = self.seats.get(id)?.first_race;
        Ok(self.amend(Amendment { id, change }, first_race, now))
    }

    /// A stand-in who sets a finisher aside cannot then enter that race and take their place.
    fn keep_judge_out(&mut self, by: PlayerId, id: PlayerId) -> Result<(), ErrorCode> {
        if self.role(by) == Role::StandIn && self.run(id).is_some_and(|run| run.result().is_some()) {
            self.seats.get_mut(by)?.judged_race = Some(self.races_started);
        }
        Ok(())
    }

    /// Amends the current or latest race, and those from `first_race` up to it.
    fn amend(&mut self, amendment: Amendment, first_race: Option<u32>, now: Time) -> Events {
        let mut events = Events::new();
        if let Some(race) = &mut self.race {
            race.amend(&amendment, now);
            events.push(Event::RunsChanged);
        }
        let at_hand = self.race.as_ref().map(|race| race.number).or(self.results.latest().map(|record| record.number));
        let end = at_hand.unwrap_or(self.races_started + 1);
        let earlier = first_race.unwrap_or(end)..end;
        events.extend(self.results.amend(amendment, earlier).then_some(Event::RecordsAmended));
        events
    }
}
