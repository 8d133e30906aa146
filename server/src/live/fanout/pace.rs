//! How long a group of readers rests between one piece of news and the next.
//!
//! The kernel's sends and wake-ups are the cost of a race; the game is next to nothing.

use super::nap;
use crate::time::Time;

/// Up to this many players, merging would save little and turn 0.2 ms of delay into 50.
const SMALL_ROOM: usize = 12;
const LARGE_ROOM_MS: u32 = 50;
/// Rests end on shared slots, so that one wake-up serves several rooms.
const SLOT_MS: u64 = 10;
const CROWD_MS: u32 = 128;
/// Below the countdown, so that even the largest audience sees every phase.
pub const SLOWEST_CROWD_MS: u32 = 2000;
/// One room's crowd gets at most this much from each server: 40 MB a second.
const CROWD_BYTES_PER_MS: usize = 40_000;

pub fn front_rest_until(players: usize, now: Time) -> Time {
    let is_merged = players > SMALL_ROOM;
    nap::note_news(is_merged);
    if is_merged { Time((now + LARGE_ROOM_MS).0 / SLOT_MS * SLOT_MS) } else { now }
}

pub fn crowd_rest_ms(spectators: usize, bytes_each: usize) -> u32 {
    let within_budget = spectators * bytes_each / CROWD_BYTES_PER_MS;
    within_budget.clamp(CROWD_MS as usize, SLOWEST_CROWD_MS as usize) as u32
}
