//! Who has a place in the room, and which of them is the host.

use super::{ConnId, Time, earliest};
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use hanoi_race_protocol::{ErrorCode, Name, PlayerId, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::VecDeque;

pub const MOST_PLAYERS: usize = 100;
/// Long enough to paste the link in a chat app; short enough that friends do not give up on a host who has gone.
const HOST_GRACE_MS: u32 = 30_000;
/// A seat that is absent this long is not shown and not counted, but its token still works.
const DORMANT_MS: u32 = 5 * 60_000;
/// The oldest dormant seats and refused tokens are forgotten beyond this many.
const MOST_REMEMBERED: usize = 400;

/// Tokens are random and long, so a plain hash keeps them as safe as a slow one would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(Box<str>);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(BASE64_STANDARD_NO_PAD.encode(Sha256::digest(token.expose())).into())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seat {
    pub id: PlayerId,
    pub token: TokenHash,
    /// None for a host who has not joined as a player.
    pub name: Option<Name>,
    /// The name that a handed-out one replaced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_name: Option<Name>,
    /// Its player cannot change it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_named_by_host: bool,
    /// The page load that took the seat last.
    pub tab: Option<u32>,
    pub sitting_out: bool,
    pub absent_since: Option<Time>,
    #[serde(skip)]
    pub conn: Option<ConnId>,
    #[serde(skip)]
    pub dormant: bool,
}

impl Seat {
    /// The name, if the seat is shown and counts towards the cap.
    pub fn listed(&self) -> Option<&Name> {
        self.name.as_ref().filter(|_| !self.dormant)
    }

    /// The seat as a racer, if a race would take it now.
    pub fn entrant(&self) -> Option<(PlayerId, Name)> {
        self.name.clone().filter(|_| self.conn.is_some() && !self.sitting_out).map(|name| (self.id, name))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seats {
    pub all: Vec<Seat>,
    /// The creator, or whoever they handed over to.
    pub owner: Option<PlayerId>,
    last_id: u32,
    refused: VecDeque<TokenHash>,
    /// Acts as host while the owner is away.
    #[serde(skip)]
    pub stand_in: Option<PlayerId>,
    #[serde(skip)]
    loaded_at: Time,
}

impl Seats {
    pub fn host(&self) -> Option<PlayerId> {
        self.stand_in.or(self.owner)
    }

    pub fn get(&mut self, id: PlayerId) -> Result<&mut Seat, ErrorCode> {
        self.all.iter_mut().find(|seat| seat.id == id).ok_or(ErrorCode::NoSuchPlayer)
    }

    pub fn holder(&self, token: &TokenHash) -> Result<Option<PlayerId>, ErrorCode> {
        if self.refused.contains(token) {
            return Err(ErrorCode::Removed);
        }
        Ok(self.all.iter().find(|seat| seat.token == *token).map(|seat| seat.id))
    }

    pub fn check_space(&self) -> Result<(), ErrorCode> {
        let players = self.all.iter().filter_map(Seat::listed).count();
        if players < MOST_PLAYERS { Ok(()) } else { Err(ErrorCode::RoomFull) }
    }

    /// Every name in use, apart from that of `id`.
    pub fn other_names(&self, id: PlayerId) -> impl Iterator<Item = &Name> {
        self.all.iter().filter(move |seat| seat.id != id).filter_map(Seat::listed)
    }

    pub fn add(&mut self, token: TokenHash, now: Time) -> PlayerId {
        if self.all.len() >= MOST_REMEMBERED {
            let forgettable = self.all.iter().filter(|seat| seat.dormant && Some(seat.id) != self.owner);
            let oldest = forgettable.min_by_key(|seat| seat.absent_since).map(|seat| seat.id);
            self.all.retain(|seat| Some(seat.id) != oldest);
        }
        let id = self.next_id();
        let absent_since = Some(now);
        self.all.push(Seat {
            id,
            token,
            name: None,
            own_name: None,
            is_named_by_host: false,
            tab: None,
            sitting_out: false,
            absent_since,
            conn: None,
            dormant: false,
        });
        id
    }

    /// Ghosts and pacers draw their numbers here too.
    pub fn next_id(&mut self) -> PlayerId {
        self.last_id += 1;
        PlayerId(self.last_id)
    }

    pub fn take(&mut self, id: PlayerId) -> Result<Seat, ErrorCode> {
        let index = self.all.iter().position(|seat| seat.id == id).ok_or(ErrorCode::NoSuchPlayer)?;
        self.owner.take_if(|owner| *owner == id);
        Ok(self.all.remove(index))
    }

    pub fn refuse(&mut self, token: TokenHash) {
        self.refused.truncate(MOST_REMEMBERED - 1);
        self.refused.push_front(token);
    }

    pub fn resume(&mut self, now: Time) {
        self.loaded_at = now;
        for seat in &mut self.all {
            seat.absent_since.get_or_insert(now);
        }
    }

    /// Settles who the host is, and says when to look again.
    pub fn review_host(&mut self, now: Time, keep_host: bool) -> Option<Time> {
        let longest_seated = self.all.iter().find(|seat| seat.conn.is_some()).map(|seat| seat.id);
        self.owner = self.owner.or(longest_seated);
        // Some(None) while connected, Some(time) within the grace period, and None once it is over.
        let grace = |id: Option<PlayerId>| {
            let seat = self.all.iter().find(|seat| Some(seat.id) == id)?;
            let ends = seat.absent_since.map(|since| since.max(self.loaded_at) + HOST_GRACE_MS);
            ends.is_none_or(|ends| now < ends).then_some(ends)
        };
        let (stand_in, grace_ends) = match (grace(self.owner), grace(self.stand_in)) {
            _ if keep_host => (None, None),
            (Some(ends), _) => (None, ends),
            (None, Some(ends)) => (self.stand_in, ends),
            (None, None) => (longest_seated, None),
        };
        self.stand_in = stand_in;
        grace_ends
    }

    /// Lets long-absent seats go dormant. Says whether any did, and when to look again.
    pub fn review_absence(&mut self, now: Time, is_racing: impl Fn(PlayerId) -> bool) -> (bool, Option<Time>) {
        let mut changed = false;
        let awake = self.all.iter_mut().filter(|seat| !seat.dormant);
        let next = earliest(awake.map(|seat| {
            let dormant_at = seat.absent_since.filter(|_| !is_racing(seat.id))? + DORMANT_MS;
            seat.dormant = now >= dormant_at;
            changed |= seat.dormant;
            (!seat.dormant).then_some(dormant_at)
        }));
        (changed, next)
    }
}
