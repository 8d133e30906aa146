//! The page's scripts and styles, compressed at build time.

use super::refusal::{Refusal, Segment};
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use hanoi_race_protocol::ErrorCode;
use hanoi_race_web::ASSETS;

pub async fn one(Segment(name): Segment, request: HeaderMap) -> Result<impl IntoResponse, Refusal> {
    let asset = ASSETS.iter().find(|asset| asset.name == name).ok_or(ErrorCode::NotFound)?;
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let accepts = |encoding: &str| {
        let mut offers = accepted.split(',').map(|offer| offer.split_once(";q=").unwrap_or((offer, "1")));
        offers.any(|(name, weight)| name.trim() == encoding && weight.trim().parse() != Ok(0.0))
    };
    let encoded = [("br", asset.brotli), ("gzip", asset.gzip)].into_iter().find(|(encoding, _)| accepts(encoding));
    let headers = [
        (header::CONTENT_TYPE, asset.media_type),
        (header::CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = AppendHeaders(encoded.map(|(encoding, _)| (header::CONTENT_ENCODING, encoding)));
    Ok((headers, encoding, encoded.map_or(asset.plain, |(_, bytes)| bytes)))
}
