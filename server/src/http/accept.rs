//! Accepting connections and serving HTTP on them, with a deadline on every wait.

use super::client::Peer;
use super::{App, add_common_headers};
use axum::Router;
use futures::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};
use tower::ServiceExt;

/// Lets thousands of spectators arrive at once. The kernel may cap it.
const ACCEPT_QUEUE: u32 = 4096;
const HEADER_TIME: Duration = Duration::from_secs(10);
const MOST_HEADER_BYTES: usize = 32 * 1024;
/// After this long a connection gets as long again to finish its answer, which bounds a stalled download.
const CONNECTION_TIME: Duration = Duration::from_secs(60);
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows the same option would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(ACCEPT_QUEUE)
}

pub async fn accept_forever(listener: TcpListener, routes: Router, app: Arc<App>) {
    let mut is_failing = false;
    loop {
        match listener.accept().await {
            Ok((stream, address)) => {
                is_failing = false;
                if let Some(peer) = Peer::admit(address.ip(), &app) {
                    tokio::spawn(serve(stream, peer, routes.clone(), app.clone()));
                }
            }
            // Most likely out of files. Connections wait in the kernel's queue until some close.
            Err(error) => {
                if !std::mem::replace(&mut is_failing, true) {
                    tracing::warn!(%error, "cannot accept connections just now");
                }
                sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}

async fn serve(stream: TcpStream, peer: Peer, routes: Router, app: Arc<App>) {
    // With Nagle's algorithm on, a move can wait 40 ms for the acknowledgement of the one before.
    if stream.set_nodelay(true).is_err() {
        return;
    }
    let service = service_fn(|mut request: hyper::Request<hyper::body::Incoming>| {
        request.extensions_mut().insert(peer.clone());
        app.strip_sub_path(&mut request);
        routes.clone().oneshot(request).map_ok(add_common_headers)
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_header_size(MOST_HEADER_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    let mut connection = std::pin::pin!(connection);
    if timeout(CONNECTION_TIME, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _too_slow_or_gone = timeout(CONNECTION_TIME, connection).await;
    }
}
