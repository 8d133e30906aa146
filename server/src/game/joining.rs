//! Taking a seat, coming back to it, going away, and leaving for good.

use super::event::set;
use super::seats::TokenHash;
use super::{Event, Events, Game, Outcome, Role};
use crate::time::Time;
use hanoi_race_protocol::{self as wire, ErrorCode, Join, Name, PlayerId, Problem, Token};
use rand::{Rng, RngExt};

pub struct Seated {
    pub id: PlayerId,
    pub token: Token,
    pub events: Events,
}

impl Game {
    /// None for someone who only watches. Without the current code, only seats and the owner get in.
    pub fn join(
        &mut self,
        join: Join,
        has_code: bool,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<Option<Seated>, Problem> {
        let token = join.token.clone().unwrap_or_else(|| Token::generate(|below| rng.random_range(0..below)));
        let hash = TokenHash::of(&token);
        let is_owner = self.roles.owner.as_ref() == Some(&hash);
        let (id, mut events) = match self.seats.holder(&hash).map(|seat| seat.id) {
            Some(id) => (id, self.reclaim_seat(id, &join, now, rng)?),
            None if self.seats.is_refused(&hash) => return Err(ErrorCode::Removed.into()),
            None if !has_code && !is_owner => return Err(ErrorCode::RoomNotFound.into()),
            None if join.role == Some(wire::Role::Spectator) && !is_owner => return Ok(None),
            None => (self.add_seat(hash, &join, is_owner, now, rng)?, vec![Event::PlayerJoined]),
        };
        let seat = self.seats.get_mut(id)?;
        seat.is_dormant = false;
        events.extend(set(&mut seat.away_since, None, Event::PresenceChanged));
        events.extend(set(&mut seat.tab, join.tab, Event::SeatChanged));
        if seat.name.is_none() {
            events.extend(set(&mut seat.sitting_out, true, Event::SeatChanged));
        }
        events.extend(self.enter(id, now));
        Ok(Some(Seated { id, token, events: self.review_if_changed(events, now) }))
    }

    pub fn go_away(&mut self, id: PlayerId, now: Time) -> Events {
        let Ok(seat) = self.seats.get_mut(id) else { return Events::new() };
        seat.away_since.get_or_insert(now);
        self.review(vec![Event::PresenceChanged], now)
    }

    /// The player stays in the standings and the scores.
    pub(super) fn leave(&mut self, id: PlayerId, now: Time) -> Outcome {
        self.open_run(id).into_iter().for_each(|run| run.give_up());
        let seat = self.seats.get_mut(id)?;
        (seat.token, seat.away_since, seat.is_dormant) = (None, Some(now), true);
        if seat.first_race.is_none() {
            self.seats.take(id)?;
        }
        Ok(vec![Event::SeatLost(id, ErrorCode::Left)])
    }

    fn add_seat(
        &mut self,
        token: TokenHash,
        join: &Join,
        is_owner: bool,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<PlayerId, Problem> {
        let wanted_old_seat = join.resume || join.name.is_none() && join.role.is_none();
        if join.token.is_some() && wanted_old_seat {
            return Err(ErrorCode::UnknownToken.into());
        }
        if !is_owner {
            (!self.options.locked).then_some(()).ok_or(ErrorCode::RoomLocked)?;
            self.seats.check_space()?;
        }
        let name = (join.role != Some(wire::Role::Spectator)).then(|| self.first_name(join, rng)).transpose()?;
        self.roles.owner.get_or_insert_with(|| token.clone());
        let id = self.seats.add(token, now);
        self.seats.forget_surplus([self.roles.owner_seat(&self.seats), self.roles.host]);
        name.map(|name| self.name_seat(id, name, now)).transpose()?;
        Ok(id)
    }

    fn reclaim_seat(&mut self, id: PlayerId, join: &Join, now: Time, rng: &mut impl Rng) -> Outcome {
        let seat = self.seats.get(id)?;
        if join.resume && seat.tab != join.tab {
            return Err(ErrorCode::Replaced.into());
        }
        if seat.is_dormant && self.role(id) < Role::Host {
            self.seats.check_space()?;
        }
        let wants_to_race = join.role.map_or(join.name.is_some(), |role| role == wire::Role::Player);
        let name: Option<Name> = match seat.name.clone() {
            None if wants_to_race => Some(self.first_name(join, rng)?),
            // Its name may have been taken while it was out of sight.
            name => name.filter(|_| seat.is_dormant),
        };
        name.map_or(Ok(Events::new()), |name| self.name_seat(id, name, now))
    }
}
