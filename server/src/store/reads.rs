//! Look-ups. What cannot be read is an error, never an empty room.

use super::{Epoch, Store, ask};
use crate::room::{FinishedRace, State};
use futures::TryStreamExt;
use hanoi_race_protocol::{Code, ErrorCode, PastRace};
use serde::de::DeserializeOwned;
use sqlx::{query, query_as, query_scalar};

/// A hundred races of a full room can come to megabytes, which every stalled download would hold.
const PAGE_BYTES: usize = 256 << 10;

impl Store {
    /// The watch code of the room that has, or once had, this code.
    pub async fn resolve(&self, code: &Code) -> Result<Option<Code>, ErrorCode> {
        let sql = "SELECT watch_code FROM codes JOIN rooms USING (watch_code) WHERE code = $1 AND used_at >= $2";
        let found = query_scalar(sql).bind(code.as_str()).bind(self.retention.oldest_room());
        Ok(ask(found.fetch_optional(&self.readers)).await?.and_then(|code: String| Code::parse(&code)))
    }

    pub async fn is_code_taken(&self, code: &Code) -> Result<bool, ErrorCode> {
        let found = query("SELECT code FROM codes WHERE code = $1").bind(code.as_str());
        Ok(ask(found.fetch_optional(&self.readers)).await?.is_some())
    }

    pub async fn room(&self, watch_code: &Code) -> Result<(State, Epoch), ErrorCode> {
        let found = query_as("SELECT state, epoch FROM rooms WHERE watch_code = $1").bind(watch_code.as_str());
        decode_room(ask(found.fetch_optional(&self.readers)).await?.ok_or(ErrorCode::RoomNotFound)?)
    }

    pub async fn racing_rooms(&self) -> Result<Vec<Code>, ErrorCode> {
        self.watch_codes("SELECT watch_code FROM rooms WHERE racing = 1").await
    }

    pub(super) async fn watch_codes(&self, sql: &'static str) -> Result<Vec<Code>, ErrorCode> {
        Ok(ask(query_scalar(sql).fetch_all(&self.readers))
            .await?
            .iter()
            .filter_map(|code: &String| Code::parse(code))
            .collect())
    }

    pub async fn summary_json(&self, id: &str) -> Result<String, ErrorCode> {
        let found = query_scalar("SELECT summary FROM races WHERE id = $1").bind(plausible(id)?);
        ask(found.fetch_optional(&self.readers)).await?.ok_or(ErrorCode::RaceNotFound)
    }

    pub async fn summary(&self, id: &str) -> Result<PastRace, ErrorCode> {
        decode(&self.summary_json(id).await?)
    }

    pub async fn race(&self, id: &str) -> Result<FinishedRace, ErrorCode> {
        let found = query_as("SELECT summary, tracks FROM races WHERE id = $1").bind(plausible(id)?);
        let (summary, tracks): (String, String) =
            ask(found.fetch_optional(&self.readers)).await?.ok_or(ErrorCode::RaceNotFound)?;
        Ok(FinishedRace { summary: decode(&summary)?, tracks: decode(&tracks)? })
    }

    /// A page of a room's races with numbers below `before`, newest first. It is empty only if there are none.
    pub async fn past_races(&self, watch_code: &Code, before: u32) -> Result<Vec<PastRace>, ErrorCode> {
        let sql = "SELECT summary FROM races WHERE watch_code = $1 AND number < $2 ORDER BY number DESC LIMIT 100";
        let mut summaries = query_scalar(sql).bind(watch_code.as_str()).bind(i64::from(before)).fetch(&self.readers);
        let (mut page, mut bytes) = (Vec::new(), 0);
        while bytes < PAGE_BYTES
            && let Some(summary) = ask::<Option<String>>(summaries.try_next()).await?
        {
            bytes += summary.len();
            page.push(decode(&summary)?);
        }
        Ok(page)
    }
}

/// PostgreSQL fails on a NUL, where it should find nothing.
fn plausible(id: &str) -> Result<&str, ErrorCode> {
    if id.contains('\0') { Err(ErrorCode::RaceNotFound) } else { Ok(id) }
}

/// A room that was never saved went with the node that held it.
pub fn decode_room((state, epoch): (String, i64)) -> Result<(State, Epoch), ErrorCode> {
    if state.is_empty() { Err(ErrorCode::RoomNotFound) } else { Ok((decode(&state)?, Epoch(epoch))) }
}

fn decode<T: DeserializeOwned>(json: &str) -> Result<T, ErrorCode> {
    serde_json::from_str(json).map_err(|error| {
        // Not serde's message, which may quote a name or a code.
        tracing::error!(at_byte = error.column(), "a stored room or race is damaged; it is left as it is");
        ErrorCode::DataDamaged
    })
}
