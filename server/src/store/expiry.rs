//! Deleting what has outlived the operator's retention settings.

use super::Store;
use sqlx::{AnyConnection, query, query_scalar};
use std::collections::HashSet;
use std::time::{Duration, SystemTime};

const SWEEP_EVERY: Duration = Duration::from_secs(3600);
const DAY_MS: i64 = 86_400_000;
/// Small batches, so that saves never wait long for the writer.
const EXPIRED_ROOMS: &str =
    "DELETE FROM rooms WHERE watch_code IN (SELECT watch_code FROM rooms WHERE used_at < $1 LIMIT 200)
    RETURNING watch_code";
const EXPIRED_RACES: &str =
    "DELETE FROM races WHERE id IN (SELECT id FROM races WHERE ended_at < $1 LIMIT 200) RETURNING watch_code";
/// A room's codes stay while it has races, so that the operator can still delete those by its link.
const UNUSED_CODES: &str = "DELETE FROM codes WHERE watch_code = $1
    AND NOT EXISTS (SELECT 1 FROM rooms WHERE watch_code = $1) AND NOT EXISTS (SELECT 1 FROM races WHERE watch_code = $1)";

#[derive(Clone, Copy)]
pub struct Retention {
    /// Since a room's last use.
    pub room_days: u32,
    /// Since a race's end. None keeps races for good.
    pub race_days: Option<u32>,
}

impl Retention {
    pub(super) fn oldest_room(self) -> i64 {
        days_ago(self.room_days)
    }
}

impl Store {
    pub async fn sweep_forever(self) {
        loop {
            if let Err(error) = self.sweep().await {
                tracing::error!(%error, "cannot delete expired rooms and races");
            }
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn sweep(&self) -> sqlx::Result<()> {
        let Retention { room_days, race_days } = self.retention;
        for (statement, days) in [(EXPIRED_ROOMS, Some(room_days)), (EXPIRED_RACES, race_days)] {
            let Some(oldest) = days.map(days_ago) else { continue };
            while self.delete_batch(statement, oldest).await? {}
        }
        Ok(())
    }

    /// Says whether there was anything to delete.
    async fn delete_batch(&self, statement: &'static str, oldest: i64) -> sqlx::Result<bool> {
        let mut transaction = self.writer.begin().await?;
        let watch_codes: Vec<String> = query_scalar(statement).bind(oldest).fetch_all(&mut *transaction).await?;
        for watch_code in HashSet::<_>::from_iter(&watch_codes) {
            delete_unused_codes(&mut transaction, watch_code).await?;
        }
        transaction.commit().await?;
        Ok(!watch_codes.is_empty())
    }
}

pub(super) async fn delete_unused_codes(connection: &mut AnyConnection, watch_code: &str) -> sqlx::Result<()> {
    query(UNUSED_CODES).bind(watch_code).execute(connection).await.map(drop)
}

fn days_ago(days: u32) -> i64 {
    calendar_ms() - i64::from(days) * DAY_MS
}

/// Retention follows the calendar, even through a laptop's sleep.
pub(super) fn calendar_ms() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as i64
}
