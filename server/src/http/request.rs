//! What a request asks for.

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::FromRequestParts;
use axum::http::{HeaderMap, header, request::Parts};
use hanoi_race_protocol::{ErrorCode, Problem};
use std::time::Duration;

const BODY_TIME: Duration = Duration::from_secs(10);

/// A route's one parameter. Text that cannot be decoded counts as empty, which names no room or race.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(request: &mut Parts, state: &S) -> Result<Self, Self::Rejection> {
        Ok(Self(axum::extract::Path::from_request_parts(request, state).await.map(|path| path.0).unwrap_or_default()))
    }
}

pub async fn read_body(body: Body, most_bytes: usize) -> Result<Bytes, Problem> {
    let read = tokio::time::timeout(BODY_TIME, to_bytes(body, most_bytes)).await;
    let read = read.map_err(|_| Problem::because(ErrorCode::BadRequest, "its body took too long"))?;
    Ok(read.map_err(|_| ErrorCode::TooLarge)?)
}

pub fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut offers = accepted.split(',').map(|offer| offer.split_once(";q=").unwrap_or((offer, "1")));
    offers.any(|(name, weight)| name.trim() == encoding && weight.trim().parse() != Ok(0.0))
}
