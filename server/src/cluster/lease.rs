//! Staying alive in the database's eyes. Rooms of a node whose lease has run out are anyone's to claim.

use super::Cluster;
use std::sync::atomic::Ordering;
use std::time::Duration;
use tokio::time::{Instant, sleep};

/// With the relays' patience, this lets play resume within five seconds of a node's death.
pub const LEASE_MS: u32 = 2500;
const RENEW_EVERY: Duration = Duration::from_millis(500);

impl Cluster {
    /// Calls `doubt_rooms` when others may have claimed some of this node's rooms.
    pub async fn keep_lease(&self, doubt_rooms: impl Fn()) {
        let mut doubt_again_at = None;
        loop {
            sleep(RENEW_EVERY).await;
            let had_lapsed = self.store.renew_lease(&self.node, LEASE_MS).await;
            if !self.holds_lease.swap(had_lapsed.is_ok(), Ordering::Relaxed) && had_lapsed.is_ok() {
                tracing::warn!("PostgreSQL is back");
            }
            if had_lapsed == Ok(true) {
                tracing::warn!("this node's lease ran out; checking which rooms it still owns");
                // A claim that saw the lapse may not have committed yet.
                doubt_again_at = Some(Instant::now() + Duration::from_millis(LEASE_MS.into()));
                doubt_rooms();
            } else if doubt_again_at.take_if(|at| *at <= Instant::now()).is_some() {
                doubt_rooms();
            }
        }
    }
}
