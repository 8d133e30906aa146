//! The page's scripts and styles, compressed at build time.

use super::refusal::Refusal;
use super::request::{Segment, accepts};
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use hanoi_race_protocol::ErrorCode;
use hanoi_race_web::ASSETS;

pub async fn one(Segment(name): Segment, request: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    let asset = ASSETS.iter().find(|asset| asset.name == name).ok_or(ErrorCode::NotFound)?;
    let encoded =
        [("br", asset.brotli), ("gzip", asset.gzip)].into_iter().find(|(encoding, _)| accepts(&request, encoding));
    let headers = [
        (header::CONTENT_TYPE, asset.media_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = AppendHeaders(encoded.map(|(encoding, _)| (header::CONTENT_ENCODING, encoding)));
    Ok((headers, encoding, encoded.map_or(asset.plain, |(_, bytes)| bytes)))
}
