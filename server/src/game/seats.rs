//! The people of a room.

use crate::time::{Time, earliest};
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use hanoi_race_protocol::{ErrorCode, Name, PlayerId, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::collections::VecDeque;

pub const MOST_PLAYERS: usize = 100;
/// A seat that is away this long leaves the lobby and makes space, but its token still works.
const DORMANT_MS: u32 = 5 * 60_000;
/// Beyond this many seats, or refused tokens, the oldest are forgotten.
const MOST_REMEMBERED: usize = 400;

/// Tokens are random and long, so a plain hash keeps them as safe as a slow one would.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TokenHash(Box<str>);

impl TokenHash {
    pub fn of(token: &Token) -> Self {
        Self(BASE64_STANDARD_NO_PAD.encode(Sha256::digest(token.expose())).into())
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seat {
    pub id: PlayerId,
    /// None once its player has left. The seat stays for their score.
    pub(super) token: Option<TokenHash>,
    /// None for an owner who has not joined as a player.
    pub name: Option<Name>,
    /// The name that a handed-out one replaced.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) own_name: Option<Name>,
    /// Its player cannot change it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_named_by_host: bool,
    /// The page load that took the seat last.
    pub(super) tab: Option<u32>,
    pub sitting_out: bool,
    /// No record before this one has the seat in it.
    pub(super) first_race: Option<u32>,
    /// A race in which it stood in and set a finisher aside, and so cannot enter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) judged_race: Option<u32>,
    /// None while its player is here.
    pub(super) away_since: Option<Time>,
    pub(super) is_dormant: bool,
}

impl Seat {
    pub fn is_present(&self) -> bool {
        self.away_since.is_none()
    }

    pub fn has_left(&self) -> bool {
        self.token.is_none()
    }

    /// The name, if the seat is in the lobby and counts towards the cap.
    pub fn listed(&self) -> Option<&Name> {
        self.name.as_ref().filter(|_| !self.is_dormant)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Seats {
    /// In the order of their ids, which is the order of joining.
    pub(super) all: Vec<Seat>,
    last_id: u32,
    refused: VecDeque<TokenHash>,
}

impl Seats {
    pub fn iter(&self) -> impl Iterator<Item = &Seat> {
        self.all.iter()
    }

    pub fn get(&self, id: PlayerId) -> Result<&Seat, ErrorCode> {
        Ok(&self.all[self.index(id)?])
    }

    pub(super) fn get_mut(&mut self, id: PlayerId) -> Result<&mut Seat, ErrorCode> {
        self.index(id).map(|index| &mut self.all[index])
    }

    pub(super) fn is_present(&self, id: PlayerId) -> bool {
        self.get(id).is_ok_and(Seat::is_present)
    }

    pub(super) fn holder(&self, token: &TokenHash) -> Option<&Seat> {
        self.iter().find(|seat| seat.token.as_ref() == Some(token))
    }

    pub(super) fn check_space(&self) -> Result<(), ErrorCode> {
        if self.iter().filter_map(Seat::listed).count() < MOST_PLAYERS { Ok(()) } else { Err(ErrorCode::RoomFull) }
    }

    pub(super) fn add(&mut self, token: TokenHash, now: Time) -> PlayerId {
        let id = self.next_id();
        self.all.push(Seat { id, token: Some(token), away_since: Some(now), ..Seat::default() });
        id
    }

    /// Pacers draw their numbers here too.
    pub(super) fn next_id(&mut self) -> PlayerId {
        self.last_id += 1;
        PlayerId(self.last_id)
    }

    pub(super) fn take(&mut self, id: PlayerId) -> Result<Seat, ErrorCode> {
        self.index(id).map(|index| self.all.remove(index))
    }

    /// Those who never raced go first, since they have no score to lose.
    pub(super) fn forget_surplus(&mut self, keep: [Option<PlayerId>; 2]) {
        if self.all.len() > MOST_REMEMBERED {
            let dormant = self.iter().filter(|seat| seat.is_dormant && !keep.contains(&Some(seat.id)));
            let oldest = dormant.min_by_key(|seat| (seat.first_race.is_some(), seat.away_since)).map(|seat| seat.id);
            self.all.retain(|seat| Some(seat.id) != oldest);
        }
    }

    pub(super) fn refuse(&mut self, token: Option<TokenHash>) {
        token.into_iter().for_each(|token| self.refused.push_front(token));
        self.refused.truncate(MOST_REMEMBERED);
    }

    pub(super) fn is_refused(&self, token: &TokenHash) -> bool {
        self.refused.contains(token)
    }

    /// Lets seats that are long away, and in no race, go dormant. Says whether any did, and when to look again.
    pub(super) fn review(&mut self, now: Time, is_racing: impl Fn(PlayerId) -> bool) -> (bool, Option<Time>) {
        let mut has_changed = false;
        let next = earliest(self.all.iter_mut().filter(|seat| !seat.is_dormant).map(|seat| {
            let dormant_at = seat.away_since.filter(|_| !is_racing(seat.id))? + DORMANT_MS;
            seat.is_dormant = now >= dormant_at;
            has_changed |= seat.is_dormant;
            (!seat.is_dormant).then_some(dormant_at)
        }));
        (has_changed, next)
    }

    fn index(&self, id: PlayerId) -> Result<usize, ErrorCode> {
        self.all.binary_search_by_key(&id, |seat| seat.id).map_err(|_| ErrorCode::NoSuchPlayer)
    }
}
