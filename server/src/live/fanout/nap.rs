//! Waking for one move costs more than handling it. So while every move on the server waits for a tick anyway, a worker
//! that has run out of work lets the next few gather, as a network card holds back its interrupts.

use crate::live::now;
use crate::time::Time;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use tokio::runtime::{Builder, Runtime};

const NAP: Duration = Duration::from_millis(2);
/// Naps stop this long after the last merged news, so an idle server takes none.
const MERGING_MS: u32 = 60;
/// And they wait this long after news that went out at once, so that one small race keeps the whole server prompt.
const PROMPT_MS: u32 = 2000;

static MERGED_AT: AtomicU64 = AtomicU64::new(0);
static PROMPT_AT: AtomicU64 = AtomicU64::new(0);

pub fn runtime() -> std::io::Result<Runtime> {
    Builder::new_multi_thread().enable_all().on_thread_park(nap_if_unhurried).build()
}

pub fn note_news(is_merged: bool) {
    if is_merged { &MERGED_AT } else { &PROMPT_AT }.store(now().0, Relaxed);
}

fn nap_if_unhurried() {
    let now = now();
    let since = |moment: &AtomicU64| now.since(Time(moment.load(Relaxed)));
    if since(&PROMPT_AT) > PROMPT_MS && since(&MERGED_AT) < MERGING_MS {
        std::thread::sleep(NAP);
    }
}
