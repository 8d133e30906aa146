//! The page's files, compressed at build time.

use super::request::accepts;
use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse};
use axum::routing::get;
use hanoi_race_web::{ASSETS, Asset};

pub fn routes<State: Clone + Send + Sync + 'static>() -> Router<State> {
    ASSETS
        .iter()
        .fold(Router::new(), |routes, asset| routes.route(asset.path, get(async |request| serve(asset, request))))
}

fn serve(asset: &'static Asset, request: HeaderMap) -> impl IntoResponse {
    let is_hashed = asset.path.starts_with("/assets/");
    let encoded =
        [("br", asset.brotli), ("gzip", asset.gzip)].into_iter().find(|(encoding, _)| accepts(&request, encoding));
    let headers = [
        (header::CONTENT_TYPE, asset.media_type),
        (header::CACHE_CONTROL, if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (header::VARY, "accept-encoding"),
    ];
    let encoding = AppendHeaders(encoded.map(|(encoding, _)| (header::CONTENT_ENCODING, encoding)));
    (headers, encoding, encoded.map_or(asset.plain, |(_, bytes)| bytes))
}
