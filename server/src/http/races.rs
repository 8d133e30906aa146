//! Finished races: a room's list of them, and each one's replay.

use super::State;
use super::client::Client;
use super::refusal::Refusal;
use super::request::{Segment, accepts};
use crate::room::FinishedRace;
use axum::Json;
use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use bytes::{Buf, Bytes};
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use hanoi_race_protocol::{ErrorCode, PastRace};
use quick_cache::{Weighter, sync::Cache};
use std::io::{self, BufWriter, Read};
use tokio::sync::Semaphore;

/// An evening has a few dozen. The room's CSV has them all.
const MOST_LISTED: u32 = 100;
const CACHE_BYTES: u64 = 64 << 20;
const PIECE_BYTES: u64 = 64 << 10;

/// Everyone in a room asks for the same replay the moment its race ends, so it is worked out once for them all.
/// The key is the stored summary, which changes if the host voids a result or renames a player.
pub struct Replays {
    gzipped: Cache<String, Bytes, ByLength>,
    /// The largest possible replay takes tens of megabytes to work out.
    turns: Semaphore,
}

#[derive(Clone)]
struct ByLength;

impl Weighter<String, Bytes> for ByLength {
    fn weight(&self, summary: &String, gzipped: &Bytes) -> u64 {
        (summary.len() + gzipped.len()) as u64
    }
}

impl Default for Replays {
    fn default() -> Self {
        // Few items make one shard, so that even the largest replay fits.
        Self { gzipped: Cache::with_weighter(32, CACHE_BYTES, ByLength), turns: Semaphore::new(2) }
    }
}

pub async fn of_room(app: State, client: Client, Segment(typed): Segment) -> Result<Json<Vec<PastRace>>, Refusal> {
    let room = app.peek_room(&client, &typed).await?;
    Ok(Json(app.store.past_races(&room.watch_code, u32::MAX, MOST_LISTED).await?))
}

pub async fn replay(app: State, Segment(id): Segment, request: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    let work_out = async {
        let _turn = app.replays.turns.acquire().await;
        let race = app.store.race(&id).await?;
        // Milliseconds for a class, which no move should wait for.
        let encoded = tokio::task::spawn_blocking(move || encode(&race)).await;
        encoded.ok().and_then(Result::ok).ok_or(ErrorCode::DataDamaged)
    };
    let replay = app.replays.gzipped.get_or_insert_async(&app.store.summary_json(&id).await?, work_out).await?;
    let is_gzip = accepts(&request, "gzip");
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-encoding")];
    let encoding = AppendHeaders(is_gzip.then_some((header::CONTENT_ENCODING, "gzip")));
    Ok((headers, encoding, if is_gzip { replay.into() } else { inflate(replay) }))
}

fn encode(race: &FinishedRace) -> io::Result<Bytes> {
    let mut json = BufWriter::new(GzEncoder::new(Vec::new(), Compression::new(3)));
    serde_json::to_writer(&mut json, &race.replay())?;
    Ok(json.into_inner()?.finish()?.into())
}

/// A piece at a time, so that a slow reader holds no copy of the whole.
fn inflate(gzipped: Bytes) -> Body {
    let mut decoder = GzDecoder::new(gzipped.reader());
    Body::from_stream(futures::stream::iter(std::iter::from_fn(move || {
        let mut piece = Vec::new();
        decoder
            .by_ref()
            .take(PIECE_BYTES)
            .read_to_end(&mut piece)
            .map(|length| (length > 0).then_some(piece))
            .transpose()
    })))
}
