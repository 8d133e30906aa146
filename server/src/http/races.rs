//! Finished races.

use super::State;
use super::client::Client;
use super::refusal::{Refusal, Segment};
use axum::Json;
use hanoi_race_protocol::PastRace;

/// An evening has a few dozen. The room's CSV has them all.
const MOST_LISTED: u32 = 100;

pub async fn of_room(app: State, client: Client, Segment(typed): Segment) -> Result<Json<Vec<PastRace>>, Refusal> {
    let room = app.peek_room(&client, &typed).await?;
    Ok(Json(app.store.past_races(&room.watch_code, u32::MAX, MOST_LISTED).await?))
}

pub async fn one(app: State, Segment(id): Segment) -> Result<Json<PastRace>, Refusal> {
    Ok(Json(app.store.race(&id).await?.summary))
}
