//! Rooms take turns to send, and between turns the sockets are read.
//!
//! With time to spare, nobody waits. When a core is full, the line grows, each room gathers more moves before its turn
//! comes, and fewer sends carry them. So delay rises just as far as the load demands, with nothing to tune.

use std::sync::Arc;
use tokio::sync::Mutex;

/// About half a millisecond of sending.
const SENDS_BETWEEN_READS: usize = 64;

thread_local! {
    /// One line for each core. The lock is fair, and guards the count of sends since sockets were last read.
    static LINE: Arc<Mutex<usize>> = Arc::default();
}

pub async fn wait_to_send(sends: usize) {
    let mut sent = LINE.with(Arc::clone).lock_owned().await;
    if *sent >= SENDS_BETWEEN_READS {
        *sent = 0;
        tokio::task::yield_now().await;
    }
    *sent += sends;
}
