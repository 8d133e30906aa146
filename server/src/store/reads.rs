//! Look-ups.

use super::{Epoch, Store, ask, decode};
use crate::delivery::Snapshot;
use crate::race::Record;
use crate::results::Earlier;
use futures::TryStreamExt;
use hanoi_race_protocol::{Code, ErrorCode, PastRace, PlayerId};
use sqlx::{query, query_as, query_scalar};
use std::ops::Range;

/// A hundred races of a full room can come to megabytes, which every stalled download would hold.
const PAGE_BYTES: usize = 256 << 10;

/// Some of a room's races, newest first. A damaged one is logged and left out.
pub struct Page<T> {
    pub races: Vec<T>,
    /// The lowest number that was read, if any was.
    pub oldest: Option<u32>,
}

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

    pub async fn room(&self, watch_code: &Code) -> Result<(Snapshot, Epoch), ErrorCode> {
        let found = query_as("SELECT state, epoch FROM rooms WHERE watch_code = $1").bind(watch_code.as_str());
        decode::room(ask(found.fetch_optional(&self.readers)).await?.ok_or(ErrorCode::RoomNotFound)?)
    }

    pub async fn busy_rooms(&self) -> Result<Vec<Code>, ErrorCode> {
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
        decode::summary(id, &self.summary_json(id).await?)
    }

    pub async fn record(&self, id: &str) -> Result<Record, ErrorCode> {
        let found = query_as("SELECT summary, tracks FROM races WHERE id = $1").bind(plausible(id)?);
        let (summary, tracks): (String, String) =
            ask(found.fetch_optional(&self.readers)).await?.ok_or(ErrorCode::RaceNotFound)?;
        decode::record(id, decode::summary(id, &summary)?, &tracks)
    }

    pub async fn past_races(&self, watch_code: &Code, before: u32) -> Result<Page<PastRace>, ErrorCode> {
        let sql = "SELECT number, id, summary, '' FROM races WHERE watch_code = $1 AND number >= $2 AND number < $3
                   ORDER BY number DESC LIMIT 100";
        self.page(sql, watch_code, 0..before, |_, summary, _| Some(summary)).await
    }

    /// The newest of these races that a player was in.
    pub async fn records_of(
        &self,
        watch_code: &Code,
        player: PlayerId,
        races: Range<u32>,
    ) -> Result<Earlier, ErrorCode> {
        let sql = "SELECT number, id, summary, tracks FROM races WHERE watch_code = $1 AND number >= $2 AND number < $3
                   ORDER BY number DESC LIMIT 100";
        let read = |id: &str, summary: PastRace, tracks: &str| {
            summary.standing(player)?;
            decode::record(id, summary, tracks).ok()
        };
        let page = self.page(sql, watch_code, races.clone(), read).await?;
        Ok(Earlier { records: page.races, from: page.oldest.unwrap_or(races.start) })
    }

    async fn page<T>(
        &self,
        sql: &'static str,
        watch_code: &Code,
        numbers: Range<u32>,
        read: impl Fn(&str, PastRace, &str) -> Option<T>,
    ) -> Result<Page<T>, ErrorCode> {
        let found = query_as(sql).bind(watch_code.as_str()).bind(i64::from(numbers.start)).bind(i64::from(numbers.end));
        let (mut rows, mut page, mut bytes) = (found.fetch(&self.readers), Page { races: Vec::new(), oldest: None }, 0);
        while bytes < PAGE_BYTES
            && let Some((number, id, summary, tracks)) =
                ask::<Option<(i64, String, String, String)>>(rows.try_next()).await?
        {
            bytes += summary.len() + tracks.len();
            page.oldest = Some(number as u32);
            page.races.extend(decode::summary(&id, &summary).ok().and_then(|summary| read(&id, summary, &tracks)));
        }
        Ok(page)
    }
}

/// PostgreSQL fails on a NUL, where it should find nothing.
fn plausible(id: &str) -> Result<&str, ErrorCode> {
    if id.contains('\0') { Err(ErrorCode::RaceNotFound) } else { Ok(id) }
}
