//! Serving under the sub-path of `--public-url`, whether the proxy passes it on or strips it.

use super::App;
use super::client::Client;
use axum::http::{Request, request::Parts};

#[derive(Clone)]
struct HadSubPath;

impl App {
    fn sub_path(&self) -> &str {
        self.public_url.as_ref().map_or("/", |url| url.path())
    }

    pub(super) fn strip_sub_path<Body>(&self, request: &mut Request<Body>) {
        let prefix = self.sub_path().trim_end_matches('/');
        let rest = request.uri().path().strip_prefix(prefix).filter(|_| !prefix.is_empty());
        let rest = rest.map(|rest| if rest.is_empty() { "/" } else { rest }).filter(|rest| rest.starts_with('/'));
        if let Some(uri) = rest.and_then(|rest| rest.parse().ok()) {
            *request.uri_mut() = uri;
            request.extensions_mut().insert(HadSubPath);
        }
    }

    /// What the page's addresses start with. Someone who bypasses the proxy needs no sub-path.
    pub(super) fn base_path(&self, client: &Client, request: &Parts) -> &str {
        if client.came_by_public_url || request.extensions.get::<HadSubPath>().is_some() {
            self.sub_path()
        } else {
            "/"
        }
    }
}
