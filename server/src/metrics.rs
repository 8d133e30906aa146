//! The figures that an operator can watch, and their page for Prometheus.

use axum::{Router, http::header, routing::get};
use hanoi_race_protocol::ErrorCode;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::{counter::Counter, family::Family, gauge::Gauge};
use prometheus_client::{encoding::text::encode, registry::Registry};
use std::sync::LazyLock;

pub static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

pub struct Metrics {
    pub rooms: Gauge,
    pub sockets: Gauge,
    pub moves: Counter,
    pub fanout_delay: Histogram,
    pub save_time: Histogram,
    refusals: Family<[(&'static str, String); 1], Counter>,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let [fanout_delay, save_time] = [(); 2].map(|()| Histogram::new(exponential_buckets(0.001, 2.0, 12)));
        let (rooms, sockets, moves, refusals): (Gauge, Gauge, Counter, Family<_, _>) = Default::default();
        let mut registry = Registry::with_prefix("hanoi");
        registry.register("rooms", "Rooms in memory, relayed ones included", rooms.clone());
        registry.register("sockets", "Open WebSockets", sockets.clone());
        registry.register("moves", "Moves received by this server's rooms", moves.clone());
        registry.register("refusals", "Errors sent, by code", refusals.clone());
        registry.register(
            "fanout_delay_seconds",
            "From reading a move to writing it to the players",
            fanout_delay.clone(),
        );
        registry.register("save_seconds", "Time taken by each commit", save_time.clone());
        Self { rooms, sockets, moves, fanout_delay, save_time, refusals, registry }
    }

    pub fn count_refusal(&self, code: ErrorCode) {
        let label = serde_json::json!(code).as_str().unwrap_or_default().into();
        self.refusals.get_or_create(&[("code", label)]).inc();
    }
}

pub fn routes() -> Router {
    let page = async || {
        let mut text = String::new();
        encode(&mut text, &METRICS.registry).expect("writing to memory cannot fail");
        ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
    };
    Router::new().route("/metrics", get(page))
}
