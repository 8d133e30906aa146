//! Rooms and finished races in a database, through queries that SQLite and PostgreSQL share.

mod decode;
mod expiry;
mod format_1;
mod open;
mod operator;
mod ownership;
mod reads;
mod writer;

pub use expiry::Retention;
pub use open::{DATABASE_FILE, Location, OpenError, lock_folder, open_backup};
pub use operator::Count;
pub use ownership::{Claim, NodeId};
pub use writer::Saved;

use hanoi_race_protocol::ErrorCode;
use sqlx::AnyPool;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tokio::sync::mpsc;

const QUERY_TIME: Duration = Duration::from_secs(5);

/// Counts a room's changes of hands. Only the holder of the current one can save.
#[derive(Clone, Copy, Debug, Default)]
pub struct Epoch(i64);

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// A node's lease never waits behind its clients' look-ups.
    leases: AnyPool,
    /// One connection, since SQLite allows one writer at a time.
    writer: AnyPool,
    saves: mpsc::UnboundedSender<writer::Request>,
    /// Whether the latest commit failed.
    is_failing: Arc<AtomicBool>,
    retention: Retention,
}

impl Store {
    pub fn is_saving(&self) -> bool {
        !self.is_failing.load(Ordering::Relaxed)
    }

    /// Closing lets SQLite fold its log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.leases.close().await;
        self.writer.close().await;
    }
}

async fn in_time<T>(query: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    tokio::time::timeout(QUERY_TIME, query).await.map_err(std::io::Error::from)?
}

/// If it fails, the operator gets the cause, and the user a sentence.
async fn ask<T>(query: impl Future<Output = sqlx::Result<T>>) -> Result<T, ErrorCode> {
    in_time(query).await.map_err(|error| {
        tracing::error!(%error, "cannot use the database");
        ErrorCode::StorageFailing
    })
}
