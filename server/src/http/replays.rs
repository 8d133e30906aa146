//! A finished race's replay.

use super::refusal::Refusal;
use super::request::{Segment, accepts};
use super::{App, State};
use crate::race::Record;
use axum::body::Body;
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use bytes::{Buf, Bytes};
use flate2::{Compression, bufread::GzDecoder, write::GzEncoder};
use hanoi_race_protocol::ErrorCode;
use quick_cache::{Weighter, sync::Cache};
use std::io::{self, BufWriter, Read};
use std::sync::Arc;
use tokio::sync::Semaphore;

const CACHE_BYTES: u64 = 64 << 20;
const PIECE_BYTES: u64 = 64 << 10;

/// Everyone in a room asks for the same replay the moment its race ends, so it is worked out once for them all.
/// The key is the stored summary, which changes with every amendment.
pub struct Replays {
    gzipped: Cache<String, Bytes, ByLength>,
    /// The largest possible replay takes tens of megabytes to work out.
    turns: Arc<Semaphore>,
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
        Self { gzipped: Cache::with_weighter(32, CACHE_BYTES, ByLength), turns: Semaphore::new(2).into() }
    }
}

impl Replays {
    async fn work_out(&self, race: impl Future<Output = Result<Record, ErrorCode>>) -> Result<Bytes, ErrorCode> {
        let turn = self.turns.clone().acquire_owned().await;
        let race = race.await?;
        // Milliseconds for a class, which no move should wait for. The job outlives a client that hangs up, so it is
        // the job that holds the turn.
        let encoded = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            encode(&race)
        });
        encoded.await.ok().and_then(Result::ok).ok_or(ErrorCode::DataDamaged)
    }
}

pub async fn one(app: State, Segment(id): Segment, request: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    answer(&app, &id, &request).await
}

pub(super) async fn answer(app: &App, id: &str, request: &HeaderMap) -> Result<impl IntoResponse + use<>, Refusal> {
    let work_out = app.replays.work_out(app.store.record(id));
    let replay = app.replays.gzipped.get_or_insert_async(&app.store.summary_json(id).await?, work_out).await?;
    let is_gzip = accepts(request, "gzip");
    let headers = [(header::CONTENT_TYPE, "application/json"), (header::VARY, "accept-encoding")];
    let encoding = AppendHeaders(is_gzip.then_some((header::CONTENT_ENCODING, "gzip")));
    Ok((headers, encoding, if is_gzip { replay.into() } else { inflate(replay) }))
}

fn encode(race: &Record) -> io::Result<Bytes> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{race::Race, time::Time};
    use futures::FutureExt;
    use hanoi_race_protocol::{EndedBy, Settings};

    #[test]
    fn clients_that_hang_up_cannot_start_more_work_than_there_are_turns() {
        let runtime = tokio::runtime::Builder::new_current_thread().max_blocking_threads(1).build().unwrap();
        let (_until_the_end, hold_up) = std::sync::mpsc::channel::<()>();
        let _within = runtime.enter();
        runtime.spawn_blocking(move || hold_up.recv());

        let (replays, mut started) = (Replays::default(), 0);
        for _ in 0..5 {
            let race = async {
                started += 1;
                Ok(Race::new(1, Settings::default(), Time(0), &mut rand::rng()).end(EndedBy::Host, 0))
            };
            assert_eq!(replays.work_out(race).now_or_never(), None);
        }
        assert_eq!(started, 2);
    }
}
