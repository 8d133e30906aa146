//! Who holds which role.

use super::seats::{Seat, Seats, TokenHash};
use super::{Event, Events};
use crate::time::Time;
use hanoi_race_protocol::PlayerId;
use serde::{Deserialize, Serialize};

/// Long enough to paste the link in a chat app; short enough that friends do not give up on a host who has gone.
const GRACE_MS: u32 = 30_000;

/// Each may do all that those before it may.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Player,
    StandIn,
    Host,
    Owner,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Roles {
    /// A token and not a seat, so that it outlasts leaving.
    pub(super) owner: Option<TokenHash>,
    /// The owner, or whoever the role has passed to.
    pub host: Option<PlayerId>,
    /// None until the host chooses.
    pub(super) keep_host: Option<bool>,
    #[serde(skip)]
    pub stand_in: Option<PlayerId>,
    /// Time that the server was away is not held against the host.
    #[serde(skip)]
    pub(super) resumed_at: Time,
}

impl Roles {
    pub fn owner_seat(&self, seats: &Seats) -> Option<PlayerId> {
        Some(seats.holder(self.owner.as_ref()?)?.id)
    }

    pub fn of(&self, id: PlayerId, seats: &Seats) -> Role {
        let holders = [(Role::Owner, self.owner_seat(seats)), (Role::Host, self.host), (Role::StandIn, self.stand_in)];
        holders.into_iter().find(|&(_, holder)| holder == Some(id)).map_or(Role::Player, |(role, _)| role)
    }

    /// Whether nobody stands in. A host who does not race is a teacher or a streamer, and has to ask for that.
    pub fn keeps_host(&self, seats: &Seats) -> bool {
        self.keep_host.unwrap_or_else(|| self.host_seat(seats).is_some_and(|host| host.sitting_out))
    }

    /// Fills the roles that are vacant, and says when to look again.
    pub(super) fn review(&mut self, seats: &Seats, now: Time, events: &mut Events) -> Option<Time> {
        let owner = self.owner_seat(seats);
        let longest_seated = seats.iter().find(|seat| seat.is_present()).map(|seat| seat.id);
        let host = self.host_seat(seats).map(|host| host.id).or(owner).or(longest_seated);
        events.extend(super::event::set(&mut self.host, host, Event::HostChanged));

        // Some(None) while present, Some(time) within the grace period, and None once it is over.
        let grace = |id: Option<PlayerId>| {
            let seat = seats.get(id?).ok().filter(|seat| seat.token.is_some())?;
            let ends = seat.away_since.map(|since| since.max(self.resumed_at) + GRACE_MS);
            ends.is_none_or(|ends| now < ends).then_some(ends)
        };
        let (stand_in, grace_ends) = match (grace(self.host), grace(self.stand_in)) {
            (Some(ends), _) => (None, ends),
            _ if owner.is_some_and(|owner| seats.is_present(owner)) => (owner, None),
            _ if self.keeps_host(seats) => (None, None),
            (None, Some(ends)) => (self.stand_in, ends),
            (None, None) => (longest_seated, None),
        };
        events.extend(super::event::set(&mut self.stand_in, stand_in, Event::StandInChanged));
        grace_ends
    }

    fn host_seat<'a>(&self, seats: &'a Seats) -> Option<&'a Seat> {
        seats.get(self.host?).ok().filter(|seat| seat.token.is_some())
    }
}
