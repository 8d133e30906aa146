//! Rooms and finished races in a database, through queries that SQLite and PostgreSQL share.

mod expiry;
mod open;
mod reads;
mod writer;

pub use expiry::Retention;
pub use open::OpenError;
pub use writer::Saving;

use hanoi_race_protocol::ErrorCode;
use sqlx::AnyPool;
use std::sync::Arc;
use tokio::sync::mpsc;

#[derive(Clone)]
pub struct Store {
    readers: AnyPool,
    /// One connection, since SQLite allows one writer at a time.
    writer: AnyPool,
    saves: mpsc::UnboundedSender<writer::Request>,
    retention: Retention,
    /// Keeps a second server out of the folder.
    _lock: Arc<std::fs::File>,
}

impl Store {
    /// Closing lets SQLite fold its log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// The operator gets the cause, and the user a sentence.
fn failing(error: sqlx::Error) -> ErrorCode {
    tracing::error!(%error, "cannot read the database");
    ErrorCode::StorageFailing
}
