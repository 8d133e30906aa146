//! Choosing among bodies that were compressed ahead of time.

use axum::http::{HeaderMap, header};

pub fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let mut offers = accepted.split(',').map(|offer| offer.split_once(";q=").unwrap_or((offer, "1")));
    offers.any(|(name, weight)| name.trim() == encoding && weight.trim().parse() != Ok(0.0))
}
