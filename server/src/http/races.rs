//! Finished races: a room's list of them, and each one's replay.

use super::State;
use super::client::Client;
use super::encoding::accepts;
use super::refusal::{Refusal, Segment};
use crate::room::FinishedRace;
use axum::Json;
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use bytes::Bytes;
use flate2::{Compression, write::GzEncoder};
use hanoi_race_protocol::{ErrorCode, PastRace};
use quick_cache::{Weighter, sync::Cache};
use std::io::{self, Write};

/// An evening has a few dozen. The room's CSV has them all.
const MOST_LISTED: u32 = 100;
const CACHE_BYTES: u64 = 64 << 20;

/// Everyone in a room asks for the same replay the moment its race ends, so it is worked out once for them all.
/// The key is the stored summary, which changes if the host voids a result or renames a player.
pub struct Replays(Cache<String, Encoded, ByLength>);

#[derive(Clone)]
struct Encoded {
    plain: Bytes,
    gzip: Bytes,
}

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Encoded> for ByLength {
    fn weight(&self, summary: &String, replay: &Encoded) -> u64 {
        (summary.len() + replay.plain.len() + replay.gzip.len()) as u64
    }
}

impl Default for Replays {
    fn default() -> Self {
        // Few items make one shard, so that even the largest replay fits.
        Self(Cache::with_weighter(32, CACHE_BYTES, ByLength))
    }
}

pub async fn of_room(app: State, client: Client, Segment(typed): Segment) -> Result<Json<Vec<PastRace>>, Refusal> {
    let room = app.peek_room(&client, &typed).await?;
    Ok(Json(app.store.past_races(&room.watch_code, u32::MAX, MOST_LISTED).await?))
}

pub async fn replay(app: State, Segment(id): Segment, request: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    let work_out = async {
        let race = app.store.race(&id).await?;
        // Milliseconds for a class, which no move should wait for.
        let encoded = tokio::task::spawn_blocking(move || encode(&race)).await;
        encoded.ok().and_then(Result::ok).ok_or(ErrorCode::DataDamaged)
    };
    let replay = app.replays.0.get_or_insert_async(&app.store.summary_json(&id).await?, work_out).await?;
    let is_gzip = accepts(&request, "gzip");
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-encoding")];
    let encoding = AppendHeaders(is_gzip.then_some((header::CONTENT_ENCODING, "gzip")));
    Ok((headers, encoding, if is_gzip { replay.gzip } else { replay.plain }))
}

fn encode(race: &FinishedRace) -> io::Result<Encoded> {
    let plain = serde_json::to_vec(&race.replay())?;
    let mut gzip = GzEncoder::new(Vec::new(), Compression::new(3));
    gzip.write_all(&plain)?;
    Ok(Encoded { gzip: gzip.finish()?.into(), plain: plain.into() })
}
