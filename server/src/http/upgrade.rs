//! From an HTTP request to a WebSocket.

use super::client::Client;
use super::refusal::Refusal;
use super::request::Segment;
use super::{App, State};
use crate::live::Socket;
use axum::body::Body;
use axum::extract::Request;
use axum::response::Response;
use hanoi_race_protocol::{ErrorCode, Problem};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use std::sync::Arc;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

/// With a larger kernel buffer, a slow reader would be sent seconds of stale boards before its lag showed.
const SEND_BUFFER_BYTES: usize = 64 * 1024;

/// A browser cannot see why a handshake failed, so every later refusal is an error on the open socket.
pub async fn websocket(
    app: State,
    client: Client,
    Segment(typed): Segment,
    mut request: Request,
) -> Result<Response, Refusal> {
    client.check_origin()?;
    let response = create_response_with_body(&request, Body::empty)
        .map_err(|cause| Problem::because(ErrorCode::BadRequest, cause))?;
    let upgrade = hyper::upgrade::on(&mut request);
    tokio::spawn(take_over(app.0, client, typed, upgrade));
    Ok(response)
}

/// Hands over to a task of its own, which keeps none of the memory that HTTP and the look-up needed.
async fn take_over(app: Arc<App>, client: Client, typed: String, upgrade: OnUpgrade) -> Option<()> {
    let parts = upgrade.await.ok()?.downcast::<TokioIo<TcpStream>>().ok()?;
    let tcp = parts.io.into_inner();
    socket2::SockRef::from(&tcp).set_send_buffer_size(SEND_BUFFER_BYTES).ok()?;
    let mut socket = Box::new(Socket::new(tcp, parts.read_buf.to_vec()).await);
    let admitted = async { Ok((app.limits.open_socket(client.ip)?, app.find_room(&client, &typed).await?)) };
    match admitted.await {
        Ok((permits, (room, code))) => {
            let ip = client.ip;
            app.sockets.clone().spawn(async move {
                socket.serve(&room, &code, &app.registry, ip).await;
                drop(permits);
            });
        }
        Err(code) => socket.close(Some(code)).await,
    }
    Some(())
}
