//! What a seat is called: a name that its player typed, one that the room handed out, or one that the host set.

use super::event::set;
use super::{Event, Events, Game, Outcome, Role};
use crate::race::{Amendment, Change};
use crate::time::Time;
use hanoi_race_protocol::{Animal, ErrorCode, Join, Mood, Name, NameKind, PlayerId, Problem};
use rand::{Rng, RngExt};

impl Game {
    pub(super) fn first_name(&self, join: &Join, rng: &mut impl Rng) -> Result<Name, Problem> {
        if self.options.generated_names { Ok(nickname(rng)) } else { Name::parse(join.name.as_deref().unwrap_or("")) }
    }

    /// The name reaches the race under way and later ones, but no record. A first name makes a racer of its seat.
    pub(super) fn name_seat(&mut self, id: PlayerId, name: Name, now: Time) -> Outcome {
        let listed = self.seats.iter().filter_map(|seat| Some((seat.id, seat.listed()?)));
        let racing = self.race.iter().flat_map(|race| &race.runs).map(|run| (run.id, &run.name));
        let name = name.apart_from(listed.chain(racing).filter(|&(other, _)| other != id).map(|(_, name)| name));
        if let Some(race) = &mut self.race {
            race.amend(&Amendment { id, change: Change::Rename(name.clone()) }, now);
        }
        let seat = self.seats.get_mut(id)?;
        seat.sitting_out &= seat.name.is_some();
        Ok(set(&mut seat.name, Some(name), Event::SeatChanged))
    }

    pub(super) fn rename_self(&mut self, id: PlayerId, typed: &str, now: Time) -> Outcome {
        if self.role(id) < Role::Host {
            (!self.options.generated_names).then_some(()).ok_or(ErrorCode::NamesAreGenerated)?;
            (!self.seats.get(id)?.is_named_by_host).then_some(()).ok_or(ErrorCode::NamedByHost)?;
        }
        self.choose_name(id, typed, false, now)
    }

    /// It reaches all of that player's records, where a rude name would otherwise stay in the replays and exports.
    pub(super) fn rename_as_host(&mut self, by: PlayerId, id: PlayerId, typed: &str, now: Time) -> Outcome {
        let mut events = self.choose_name(id, typed, id != by, now)?;
        if let Some(name) = self.seats.get(id)?.name.clone().filter(|_| !events.is_empty()) {
            events.extend(self.amend_every_race(id, Change::Rename(name), now)?);
        }
        Ok(events)
    }

    /// Hands out names, or gives back the ones that those replaced. A stand-in leaves the host's alone.
    pub(super) fn swap_names(&mut self, by: PlayerId, now: Time, rng: &mut impl Rng) -> Outcome {
        let (hands_out, own_role) = (self.options.generated_names, self.role(by));
        let named = self.seats.iter().filter(|seat| seat.name.is_some()).map(|seat| seat.id);
        let ids: Vec<_> = named.filter(|&id| own_role >= Role::Host || self.role(id) <= own_role).collect();
        let mut events = Events::new();
        for id in ids {
            let seat = self.seats.get_mut(id)?;
            let name = if hands_out {
                seat.own_name = seat.own_name.take().or(seat.name.clone());
                Some(nickname(rng))
            } else {
                seat.own_name.take()
            };
            events.extend(name.map_or(Ok(Events::new()), |name| self.name_seat(id, name, now))?);
        }
        Ok(events)
    }

    fn choose_name(&mut self, id: PlayerId, typed: &str, is_by_host: bool, now: Time) -> Outcome {
        let mut events = self.name_seat(id, Name::parse(typed)?, now)?;
        let seat = self.seats.get_mut(id)?;
        events.extend(set(&mut seat.own_name, None, Event::SeatChanged));
        events.extend(set(&mut seat.is_named_by_host, is_by_host, Event::SeatChanged));
        Ok(events)
    }
}

fn nickname(rng: &mut impl Rng) -> Name {
    let mood = Mood::ALL[rng.random_range(0..Mood::ALL.len())];
    NameKind::Nickname { mood, animal: Animal::ALL[rng.random_range(0..Animal::ALL.len())] }.into()
}
