//! Many servers as one. PostgreSQL says which node owns a room, and Redis carries links between nodes.

mod bus;
mod lease;
mod links;

pub use links::{Call, Link, LinkId, LinkSender};

use crate::store::{NodeId, Store};
use links::Links;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use tokio::sync::{Mutex, mpsc};

pub struct Cluster {
    pub node: NodeId,
    store: Store,
    redis: redis::Client,
    links: Arc<Links>,
    calls: Mutex<mpsc::UnboundedReceiver<Call>>,
    holds_lease: AtomicBool,
    is_subscribed: AtomicBool,
}

impl Cluster {
    /// Each start is a new node, so nothing that an earlier process owned or was sent is mistaken for its own.
    pub async fn join(store: Store, redis_url: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let redis = bus::client(redis_url).map_err(|error| format!("cannot use --redis-url: {error}."))?;
        redis
            .get_multiplexed_async_connection()
            .await
            .map_err(|error| format!("cannot reach Redis: {error}. Check --redis-url."))?;
        let node = NodeId(format!("{:016x}", rand::random::<u64>()));
        store.renew_lease(&node, lease::LEASE_MS).await.map_err(|code| code.sentence())?;
        let (links, calls) = Links::new(node.clone());
        Ok(Self {
            node,
            store,
            redis,
            links,
            calls: calls.into(),
            holds_lease: true.into(),
            is_subscribed: false.into(),
        })
    }

    pub fn trouble(&self) -> Option<&'static str> {
        let needs = [(&self.holds_lease, "cannot reach PostgreSQL"), (&self.is_subscribed, "cannot reach Redis")];
        needs.into_iter().find(|(is_met, _)| !is_met.load(Ordering::Relaxed)).map(|(_, trouble)| trouble)
    }

    /// Opens a link to a room on another node.
    pub fn call(&self, owner: &NodeId, watch_code: &hanoi_race_protocol::Code) -> Link {
        self.links.call(owner, watch_code)
    }

    /// The next link that another node opens to a room here.
    pub async fn next_call(&self) -> Option<Call> {
        self.calls.lock().await.recv().await
    }
}
