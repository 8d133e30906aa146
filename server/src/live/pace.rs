//! How long a group of readers rests between one piece of news and the next.
//!
//! A send costs the kernel about 5 µs and the game next to nothing, so the number of sends is the cost of a race.

/// Up to this many players, merging would save little and turn 0.2 ms of delay into 50.
const SMALL_ROOM: usize = 12;
const LARGE_ROOM_MS: u32 = 50;
const GALLERY_MS: u32 = 125;
/// Below the countdown, so that even the largest audience sees every phase.
const SLOWEST_GALLERY_MS: u32 = 2000;
/// One room's gallery gets at most this much from each server: 40 MB a second.
const GALLERY_BYTES_PER_MS: usize = 40_000;

pub fn front_rest_ms(players: usize) -> u32 {
    if players <= SMALL_ROOM { 0 } else { LARGE_ROOM_MS }
}

pub fn gallery_rest_ms(spectators: usize, bytes_each: usize) -> u32 {
    let within_budget = spectators * bytes_each / GALLERY_BYTES_PER_MS;
    within_budget.clamp(GALLERY_MS as usize, SLOWEST_GALLERY_MS as usize) as u32
}
