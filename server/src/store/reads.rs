//! Look-ups. What cannot be read is an error, never an empty room.

use super::{Store, failing};
use crate::room::{FinishedRace, State};
use hanoi_race_protocol::{Code, ErrorCode, PastRace};
use serde::de::DeserializeOwned;
use sqlx::{query_as, query_scalar};

impl Store {
    /// The watch code of the room that has, or once had, this code.
    pub async fn resolve(&self, code: &Code) -> Result<Option<Code>, ErrorCode> {
        let found: Option<String> = query_scalar(
            "SELECT watch_code FROM codes JOIN rooms USING (watch_code) WHERE code = $1 AND used_at >= $2",
        )
        .bind(code.as_str())
        .bind(self.retention.oldest_room())
        .fetch_optional(&self.readers)
        .await
        .map_err(failing)?;
        Ok(found.as_deref().and_then(Code::parse))
    }

    pub async fn is_code_taken(&self, code: &Code) -> Result<bool, ErrorCode> {
        let found =
            sqlx::query("SELECT code FROM codes WHERE code = $1").bind(code.as_str()).fetch_optional(&self.readers);
        Ok(found.await.map_err(failing)?.is_some())
    }

    pub async fn room(&self, watch_code: &Code) -> Result<State, ErrorCode> {
        let found = query_scalar("SELECT state FROM rooms WHERE watch_code = $1").bind(watch_code.as_str());
        let state: Option<String> = found.fetch_optional(&self.readers).await.map_err(failing)?;
        decode(&state.ok_or(ErrorCode::RoomNotFound)?)
    }

    pub async fn racing_rooms(&self) -> Result<Vec<Code>, ErrorCode> {
        let found = query_scalar("SELECT watch_code FROM rooms WHERE racing = 1").fetch_all(&self.readers);
        Ok(found.await.map_err(failing)?.iter().filter_map(|code: &String| Code::parse(code)).collect())
    }

    pub async fn summary_json(&self, id: &str) -> Result<String, ErrorCode> {
        let found = query_scalar("SELECT summary FROM races WHERE id = $1").bind(id).fetch_optional(&self.readers);
        found.await.map_err(failing)?.ok_or(ErrorCode::RaceNotFound)
    }

    pub async fn summary(&self, id: &str) -> Result<PastRace, ErrorCode> {
        decode(&self.summary_json(id).await?)
    }

    pub async fn race(&self, id: &str) -> Result<FinishedRace, ErrorCode> {
        let found = query_as("SELECT summary, tracks FROM races WHERE id = $1").bind(id).fetch_optional(&self.readers);
        let (summary, tracks): (String, String) = found.await.map_err(failing)?.ok_or(ErrorCode::RaceNotFound)?;
        Ok(FinishedRace { summary: decode(&summary)?, tracks: decode(&tracks)? })
    }

    /// Up to `count` of a room's races with numbers below `before`, newest first.
    pub async fn past_races(&self, watch_code: &Code, before: u32, count: u32) -> Result<Vec<PastRace>, ErrorCode> {
        let summaries: Vec<String> = query_scalar(
            "SELECT summary FROM races WHERE watch_code = $1 AND number < $2 ORDER BY number DESC LIMIT $3",
        )
        .bind(watch_code.as_str())
        .bind(i64::from(before))
        .bind(i64::from(count))
        .fetch_all(&self.readers)
        .await
        .map_err(failing)?;
        summaries.iter().map(|summary| decode(summary)).collect()
    }
}

fn decode<T: DeserializeOwned>(json: &str) -> Result<T, ErrorCode> {
    serde_json::from_str(json).map_err(|error| {
        tracing::error!(%error, "a stored room or race is damaged; it is left as it is");
        ErrorCode::DataDamaged
    })
}
