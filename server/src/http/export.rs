//! Downloads of standings.

use super::State;
use super::client::Client;
use super::refusal::Refusal;
use super::request::Segment;
use crate::results::{CSV_HEADER, csv_rows};
use axum::body::Body;
use axum::http::header;
use axum::response::IntoResponse;
use futures::{StreamExt, TryStreamExt, stream};

pub async fn race(app: State, Segment(id): Segment) -> Result<impl IntoResponse, Refusal> {
    let race = app.store.summary(&id).await?;
    let csv = [CSV_HEADER.as_bytes(), &csv_rows(std::slice::from_ref(&race))].concat();
    Ok(download(&format!("hanoi-race-{}.csv", race.race), csv.into()))
}

pub async fn room(app: State, client: Client, Segment(typed): Segment) -> Result<impl IntoResponse, Refusal> {
    let pages = app.history(&client, &typed).await?.map_ok(|races| csv_rows(&races));
    Ok(download("hanoi-race-results.csv", Body::from_stream(stream::iter([Ok(CSV_HEADER.into())]).chain(pages))))
}

fn download(file_name: &str, csv: Body) -> impl IntoResponse + use<> {
    let disposition = format!("attachment; filename=\"{file_name}\"");
    ([(header::CONTENT_TYPE, "text/csv; charset=utf-8".into()), (header::CONTENT_DISPOSITION, disposition)], csv)
}
