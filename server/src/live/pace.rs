//! How long a group of readers rests between one piece of news and the next.
//!
//! The kernel's sends and wake-ups are the cost of a race; the game is next to nothing.

use crate::room::Time;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Up to this many players, merging would save little and turn 0.2 ms of delay into 50.
const SMALL_ROOM: usize = 12;
const LARGE_ROOM_MS: u32 = 50;
/// Rests end on shared slots, so that one wake-up serves several rooms.
const SLOT_MS: u64 = 10;
const GALLERY_MS: u32 = 125;
/// Below the countdown, so that even the largest audience sees every phase.
const SLOWEST_GALLERY_MS: u32 = 2000;
/// One room's gallery gets at most this much from each server: 40 MB a second.
const GALLERY_BYTES_PER_MS: usize = 40_000;

pub fn front_rest_until(players: usize, now: Time) -> Time {
    let rest_ms = STRAIN.rest_ms(now).max(if players <= SMALL_ROOM { 0 } else { LARGE_ROOM_MS });
    Time((now + rest_ms).0 / SLOT_MS * SLOT_MS)
}

pub fn gallery_rest_ms(spectators: usize, bytes_each: usize) -> u32 {
    let within_budget = spectators * bytes_each / GALLERY_BYTES_PER_MS;
    within_budget.clamp(GALLERY_MS as usize, SLOWEST_GALLERY_MS as usize) as u32
}

static STRAIN: Strain =
    Strain { rest_ms: AtomicU32::new(0), sampled_at: AtomicU64::new(0), busy: Mutex::new(Duration::ZERO) };

/// When the cores have no time to spare, every room merges, just enough to leave a little. Moves are then late by a
/// bounded tick, and not by an ever longer queue.
struct Strain {
    rest_ms: AtomicU32,
    sampled_at: AtomicU64,
    /// The workers' time at work, as of that sample.
    busy: Mutex<Duration>,
}

impl Strain {
    const SAMPLE_MS: u32 = 100;
    const STEP_MS: u32 = 10;
    const LONGEST_MS: u32 = 120;

    /// Sampled by whichever room asks first, so an idle server does nothing.
    fn rest_ms(&self, now: Time) -> u32 {
        let elapsed_ms = now.since(Time(self.sampled_at.load(Relaxed)));
        if elapsed_ms >= Self::SAMPLE_MS
            && let Ok(mut before) = self.busy.try_lock()
        {
            self.sampled_at.store(now.0, Relaxed);
            let runtime = tokio::runtime::Handle::current().metrics();
            let busy: Duration =
                (0..runtime.num_workers()).map(|worker| runtime.worker_total_busy_duration(worker)).sum();
            let worked_ms = busy.saturating_sub(std::mem::replace(&mut before, busy)).as_secs_f64() * 1000.0;
            let rest_ms =
                match (worked_ms / f64::from(elapsed_ms) / runtime.num_workers() as f64, self.rest_ms.load(Relaxed)) {
                    (0.92.., rest_ms) => (rest_ms + Self::STEP_MS).min(Self::LONGEST_MS),
                    (0.8.., rest_ms) => rest_ms,
                    (0.3.., rest_ms) => rest_ms.saturating_sub(Self::STEP_MS / 2),
                    _ => 0,
                };
            self.rest_ms.store(rest_ms, Relaxed);
        }
        self.rest_ms.load(Relaxed)
    }
}
