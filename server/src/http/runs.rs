//! Storing a run that was played in the page alone.

use super::client::Client;
use super::refusal::Refusal;
use super::request::read_body;
use super::{State, replays};
use crate::live::{date, now};
use crate::race::Record;
use axum::body::Body;
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use hanoi_race_protocol::{ErrorCode, PostedRun, Problem};

/// Holds the longest run and the longest ghost.
const MOST_BODY_BYTES: usize = 1 << 20;
/// A long run takes as much disk as several races, and counts as that many.
const MOVES_PER_RACE: u32 = 1000;

pub async fn post(app: State, client: Client, request: HeaderMap, body: Body) -> Result<impl IntoResponse, Refusal> {
    client.check_origin()?;
    let body = read_body(body, MOST_BODY_BYTES).await?;
    let allowance = &app.registry.allowance;
    if !allowance.has_any(client.ip, now()) {
        return Err(ErrorCode::TooManyRaces.into());
    }
    let posted: PostedRun =
        serde_json::from_slice(&body).map_err(|cause| Problem::because(ErrorCode::BadRun, cause))?;
    let challenged = match &posted.challenge {
        Some(challenge) => Some(app.store.record(&challenge.race_id.0).await?),
        None => None,
    };
    let record = Record::of_posted(&posted, challenged.as_ref(), date(), &mut rand::rng())?;
    let (id, moves) = (record.id.clone(), record.runs.iter().map(|run| run.track.moves()).sum::<u32>());
    allowance.charge(client.ip, moves.div_ceil(MOVES_PER_RACE), now());
    app.store.add_record(record).await?;
    Ok((StatusCode::CREATED, replays::answer(&app, &id.0, &request).await?))
}
