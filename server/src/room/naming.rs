//! What a seat is called: a name that its player typed, one that the room handed out, or one that the host set.

use super::Room;
use hanoi_race_protocol::{ErrorCode, Name, PlayerId, Problem};
use rand::{Rng, RngExt};

/// No colours and nothing about looks or wits, so that no name can be used to tease.
const MOODS: [&str; 24] = [
    "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Cosmic", "Curious", "Daring", "Eager", "Gentle", "Jolly",
    "Keen", "Lively", "Lucky", "Merry", "Mighty", "Nimble", "Plucky", "Snappy", "Steady", "Sunny", "Swift", "Zesty",
];
const ANIMALS: [&str; 24] = [
    "Badger", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Gecko", "Heron", "Ibis", "Koala", "Lemur", "Llama",
    "Lynx", "Marten", "Orca", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Tiger", "Toucan", "Wombat",
];

impl Room {
    pub(super) fn first_name(&mut self, typed: Option<&str>) -> Result<Name, Problem> {
        match typed {
            _ if self.state.options.generated_names => Ok(nickname(&mut self.rng)),
            None if self.state.practice => Name::parse("You"),
            typed => Name::parse(typed.unwrap_or_default()),
        }
    }

    /// Shows the seat under `name`, or under a numbered form of it if that is taken. A race that has ended keeps its names.
    pub(super) fn name_seat(&mut self, id: PlayerId, name: Name) -> Result<Name, ErrorCode> {
        let seats = &mut self.state.seats;
        // The owner always gets back in.
        if seats.get(id)?.listed().is_none() && seats.owner != Some(id) {
            seats.check_space()?;
        }
        let name = name.apart_from(seats.other_names(id));
        let seat = seats.get(id)?;
        (seat.name, seat.dormant) = (Some(name.clone()), false);
        if let Some(run) = self.state.open_race().and_then(|race| race.run_mut(id)) {
            run.name = name.clone();
        }
        self.commit();
        Ok(name)
    }

    /// Also corrects the latest results, where a rude name would otherwise stay on the big screen and in the replay.
    pub(super) fn rename(&mut self, by: PlayerId, id: PlayerId, typed: &str) -> Result<(), Problem> {
        if by != id {
            self.check_host(by)?;
        } else if self.check_host(by).is_err() {
            self.check_may_choose_name(id)?;
        }
        let name = self.name_seat(id, Name::parse(typed)?)?;
        let seat = self.state.seats.get(id)?;
        (seat.own_name, seat.is_named_by_host) = (None, by != id);
        if let Some(run) = self.state.race.as_mut().and_then(|race| race.run_mut(id)) {
            run.name = name;
            self.commit_amendment();
        }
        Ok(())
    }

    fn check_may_choose_name(&mut self, id: PlayerId) -> Result<(), ErrorCode> {
        if self.state.options.generated_names {
            return Err(ErrorCode::NamesAreGenerated);
        }
        if self.state.seats.get(id)?.is_named_by_host { Err(ErrorCode::NamedByHost) } else { Ok(()) }
    }

    /// Hands out names, or gives back the ones that they replaced, as the room's option now says.
    pub(super) fn swap_names(&mut self) -> Result<(), ErrorCode> {
        let mut listed = Vec::new();
        for seat in self.state.seats.all.iter_mut().filter(|seat| seat.name.is_some()) {
            let name = if self.state.options.generated_names {
                seat.own_name = seat.name.clone();
                Some(nickname(&mut self.rng))
            } else {
                seat.own_name.take()
            };
            match name {
                Some(name) if seat.dormant => seat.name = Some(name),
                name => listed.extend(name.map(|name| (seat.id, name))),
            }
        }
        listed.into_iter().try_for_each(|(id, name)| self.name_seat(id, name).map(drop))
    }
}

fn nickname(rng: &mut impl Rng) -> Name {
    let [mood, animal] = [MOODS, ANIMALS].map(|words| words[rng.random_range(0..words.len())]);
    Name::parse(&format!("{mood} {animal}")).expect("two short words make a valid name")
}
