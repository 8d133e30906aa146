//! What the black-box tests share: the real binary, clients for it, and a bad network to put between them.

mod client;
mod daemon;
mod node;
mod proxy;
mod racer;
mod site;
#[cfg(target_os = "linux")]
pub mod usage;

pub use client::Client;
pub use daemon::{Daemon, free_address};
pub use node::{Node, binary};
pub use proxy::Proxy;
pub use racer::{Racer, perfect_run, solution};
pub use site::{Answer, Site};

use std::time::Duration;

/// How long any one condition may take before its test fails. Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn token(seed: impl std::fmt::Display) -> String {
    format!("{seed:_>32}")
}

/// Asks until the answer is `Some`.
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let polling = async {
        loop {
            match ask().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(25)).await,
            }
        }
    };
    tokio::time::timeout(PATIENCE, polling).await.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}
