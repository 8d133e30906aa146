//! Everything on the one port: the API, the page, and the way up to a WebSocket.

mod accept;
mod assets;
mod client;
mod export;
mod history;
mod limits;
mod page;
mod refusal;
mod replays;
mod request;
mod rooms;
mod runs;
mod sub_path;
mod upgrade;

pub use accept::{accept_forever, bind};
pub use client::Proxies;
pub use limits::Limits;
pub use replays::Replays;

use crate::live::Registry;
use crate::store::Store;
use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::{any, get, post};
use hanoi_race_protocol::ErrorCode;
use refusal::Refusal;
use std::net::SocketAddr;
use std::sync::Arc;
use tokio_util::task::TaskTracker;
use url::Url;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'";

pub struct App {
    pub registry: Arc<Registry>,
    pub store: Store,
    pub replays: Replays,
    pub limits: Limits,
    pub proxies: Proxies,
    pub public_url: Option<Url>,
    /// The WebSockets' tasks, which a stop waits for so that their close frames get out.
    pub sockets: TaskTracker,
    pub listening: SocketAddr,
}

type State = axum::extract::State<Arc<App>>;

pub fn routes(app: Arc<App>) -> Router {
    Router::new()
        .route("/ws/{*code}", get(upgrade::websocket))
        .route("/api/rooms", post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::one))
        .route("/api/rooms/{code}/scores", get(rooms::scores))
        .route("/api/rooms/{code}/races", get(history::list))
        .route("/api/rooms/{code}/results.csv", get(export::room))
        .route("/api/races/{id}", get(replays::one))
        .route("/api/races/{id}/results.csv", get(export::race))
        .route("/api/runs", post(runs::post))
        .route("/api/server", get(rooms::server_info))
        .route("/api/{*unknown}", any(async || Refusal::from(ErrorCode::NotFound)))
        .merge(assets::routes())
        .route("/healthz", get(async || "ok\n"))
        .route("/readyz", get(readiness))
        .fallback(get(page::serve))
        .method_not_allowed_fallback(async || Refusal::from(ErrorCode::WrongMethod))
        .with_state(app)
}

async fn readiness(app: State) -> (StatusCode, String) {
    match app.registry.trouble() {
        Some(trouble) => (StatusCode::SERVICE_UNAVAILABLE, format!("not ready: {trouble}\n")),
        None => (StatusCode::OK, "ready\n".into()),
    }
}

fn add_common_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(CONTENT_SECURITY_POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // Addresses hold room codes.
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("same-origin"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache, private"));
    response
}
