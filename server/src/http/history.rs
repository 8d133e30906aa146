//! A room's past races, read only as fast as the client takes them.

use super::client::Client;
use super::refusal::Refusal;
use super::request::Segment;
use super::{App, State};
use axum::BoxError;
use axum::body::Body;
use axum::http::header;
use axum::response::IntoResponse;
use futures::{Stream, StreamExt, TryStreamExt, stream};
use hanoi_race_protocol::PastRace;

/// An evening has a few dozen. The room's CSV has them all.
const MOST_LISTED: usize = 100;

impl App {
    /// Pages of races, newest first. The first is read at once, while a failure can still be a refusal.
    pub(super) async fn history(
        &self,
        client: &Client,
        typed: &str,
    ) -> Result<impl Stream<Item = Result<Vec<PastRace>, BoxError>> + use<>, Refusal> {
        let (store, watch_code) = (self.store.clone(), self.peek_room(client, typed).await?.watch_code);
        let first = store.past_races(&watch_code, u32::MAX).await?;
        let rest = stream::try_unfold((store, watch_code, first.oldest), |(store, watch_code, before)| async move {
            let Some(before) = before else { return Ok(None) };
            let page = store.past_races(&watch_code, before).await.map_err(|code| code.sentence())?;
            Ok(Some((page.races, (store, watch_code, page.oldest))))
        });
        Ok(stream::iter([Ok(first.races)]).chain(rest))
    }
}

pub async fn list(app: State, client: Client, Segment(typed): Segment) -> Result<impl IntoResponse, Refusal> {
    let pages = app.history(&client, &typed).await?;
    let races = pages.map_ok(|page| stream::iter(page).map(Ok::<_, BoxError>)).try_flatten().take(MOST_LISTED);
    let items = races.enumerate().map(|(index, race)| {
        let comma = if index == 0 { "" } else { "," };
        Ok::<_, BoxError>(format!("{comma}{}", serde_json::to_string(&race?)?))
    });
    let [opening, closing] = ["[", "]"].map(|bracket| stream::iter([Ok(bracket.to_owned())]));
    Ok(([(header::CONTENT_TYPE, "application/json")], Body::from_stream(opening.chain(items).chain(closing))))
}
