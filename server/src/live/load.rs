//! How the whole server responds to its load: it merges more when the cores are full, and wakes less when nobody is
//! waiting on it.

use super::now;
use crate::room::Time;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tokio::runtime::{Builder, Handle, Runtime};

const SAMPLE_MS: u32 = 100;
const REST_STEP_MS: u32 = 10;
const LONGEST_REST_MS: u32 = 120;

const NAP: Duration = Duration::from_millis(2);
/// Naps stop this long after the last merged news, so an idle server takes none.
const MERGING_MS: u32 = 60;
/// And they wait this long after news that went out at once, so that one small race keeps the whole server prompt.
const PROMPT_MS: u32 = 2000;

pub static LOAD: Load = Load {
    rest_ms: AtomicU32::new(0),
    sampled_at: AtomicU64::new(0),
    worked: Mutex::new(Duration::ZERO),
    excused_us: AtomicU64::new(0),
    merged_at: AtomicU64::new(0),
    prompt_at: AtomicU64::new(0),
};

pub struct Load {
    rest_ms: AtomicU32,
    sampled_at: AtomicU64,
    /// The workers' time at work, as of that sample.
    worked: Mutex<Duration>,
    /// Time that tokio counts as work, but that is no reason to make players wait.
    excused_us: AtomicU64,
    merged_at: AtomicU64,
    prompt_at: AtomicU64,
}

pub fn runtime() -> std::io::Result<Runtime> {
    Builder::new_multi_thread().enable_all().on_thread_park(|| LOAD.nap_if_unhurried()).build()
}

impl Load {
    /// The least that every room must rest to leave the cores a little slack. Under overload, moves are then late by a
    /// bounded tick and not by an ever longer queue. Sampled by whichever room asks first.
    pub fn rest_ms(&self, now: Time) -> u32 {
        let elapsed_ms = now.since(Time(self.sampled_at.load(Relaxed)));
        if elapsed_ms >= SAMPLE_MS
            && let Ok(mut before) = self.worked.try_lock()
        {
            self.sampled_at.store(now.0, Relaxed);
            let runtime = Handle::current().metrics();
            let busy: Duration =
                (0..runtime.num_workers()).map(|worker| runtime.worker_total_busy_duration(worker)).sum();
            let worked = busy.saturating_sub(Duration::from_micros(self.excused_us.load(Relaxed)));
            let worked_ms = worked.saturating_sub(std::mem::replace(&mut before, worked)).as_secs_f64() * 1000.0;
            let share = worked_ms / f64::from(elapsed_ms) / runtime.num_workers() as f64;
            self.rest_ms.store(next_rest_ms(self.rest_ms.load(Relaxed), share), Relaxed);
        }
        self.rest_ms.load(Relaxed)
    }

    pub fn note_news(&self, now: Time, is_merged: bool) {
        if is_merged { &self.merged_at } else { &self.prompt_at }.store(now.0, Relaxed);
    }

    /// For work that gives way to moves. A huge gallery then slows only itself.
    pub fn excuse(&self, work: impl FnOnce()) {
        let began = Instant::now();
        work();
        self.excused_us.fetch_add(began.elapsed().as_micros() as u64, Relaxed);
    }

    /// Waking for one move costs more than handling it. While every move waits for a tick anyway, a worker that has run
    /// out of work lets the next few gather, as a network card holds back its interrupts.
    fn nap_if_unhurried(&self) {
        let since = |moment: &AtomicU64| now().since(Time(moment.load(Relaxed)));
        if since(&self.prompt_at) > PROMPT_MS && since(&self.merged_at) < MERGING_MS {
            self.excuse(|| std::thread::sleep(NAP));
        }
    }
}

/// Rises quickly and falls slowly, with a band between where it holds, so that it does not swing.
fn next_rest_ms(rest_ms: u32, share_of_time_at_work: f64) -> u32 {
    match share_of_time_at_work {
        0.8.. => (rest_ms + REST_STEP_MS).min(LONGEST_REST_MS),
        0.7.. => rest_ms,
        0.3.. => rest_ms.saturating_sub(REST_STEP_MS / 2),
        _ => 0,
    }
}
