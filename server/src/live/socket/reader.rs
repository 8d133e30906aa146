//! The task that reads one WebSocket: it stamps, limits and parses each message, and passes it to the room.

use super::frame;
use super::writer::{ControlWriter, SocketWriter, Turn};
use crate::delivery::{ConnId, Input, Request};
use crate::live::clock::{instant, now};
use crate::live::handle::{Mail, new_conn};
use crate::live::{Registry, RoomHandle};
use crate::metrics::METRICS;
use crate::puzzle::MOST_MOVES;
use crate::time::Time;
use futures::StreamExt;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use hanoi_race_protocol::{ClientMessage, Code, Door, ErrorCode, Problem, ServerMessage};
use std::future::poll_fn;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use tokio::io::Join;
use tokio::net::{TcpStream, tcp::OwnedReadHalf};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, error::ProtocolError};

const MOST_MESSAGE_BYTES: usize = 4096;
/// Holds a few moves. tungstenite's default of 128 KiB would be zero-filled on every read.
const READ_BUFFER_BYTES: usize = 256;
const JOIN_TIME: Duration = Duration::from_secs(10);
/// Well inside the 60 silent seconds after which proxies drop a socket.
const PING_EVERY_MS: u32 = 15_000;
/// Pings go out on shared slots, so that one wake-up serves many sockets.
const PING_SLOT_MS: u64 = 100;
const SILENCE_MS: u32 = 40_000;
const CLOSE_TIME: Duration = Duration::from_secs(2);

/// The burst lets a whole run be resent at once.
const MOVES: Quota = quota(200, MOST_MOVES + 200);
const REACTIONS: Quota = quota(2, 5);
const OTHER_MESSAGES: Quota = quota(20, 100);

const fn quota(per_second: u32, burst: u32) -> Quota {
    Quota::per_second(NonZeroU32::new(per_second).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

pub struct Socket {
    stream: WebSocketStream<Join<OwnedReadHalf, ControlWriter>>,
    writer: Arc<SocketWriter>,
    conn: ConnId,
    heard_at: Time,
    unanswered_pings: u8,
    moves: DefaultDirectRateLimiter,
    reactions: DefaultDirectRateLimiter,
    other_messages: DefaultDirectRateLimiter,
}

impl Socket {
    /// `unread` is whatever arrived behind the handshake.
    pub async fn new(tcp: TcpStream, unread: Vec<u8>) -> Self {
        let (reader, writer) = tcp.into_split();
        let writer = Arc::new(SocketWriter::new(writer));
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_message_size(Some(MOST_MESSAGE_BYTES))
            .max_frame_size(Some(MOST_MESSAGE_BYTES));
        let io = tokio::io::join(reader, ControlWriter(writer.clone()));
        let stream = WebSocketStream::from_partially_read(io, unread, Role::Server, Some(config)).await;
        let [moves, reactions, other_messages] = [MOVES, REACTIONS, OTHER_MESSAGES].map(RateLimiter::direct);
        Self {
            stream,
            writer,
            conn: new_conn(),
            heard_at: now(),
            unanswered_pings: 0,
            moves,
            reactions,
            other_messages,
        }
    }

    pub async fn serve(&mut self, room: &RoomHandle, code: &Code, registry: &Registry, address: IpAddr) {
        METRICS.sockets.inc();
        let served = match room.send(Mail::Opened(self.conn, self.writer.clone())).await {
            Ok(()) => self.listen(room, code, registry, address).await,
            gone => gone,
        };
        let _room_is_gone =
            room.send(Mail::Input(Input { conn: self.conn, at: now(), request: Request::Closed })).await;
        METRICS.sockets.dec();
        Box::pin(self.close(served.err())).await;
    }

    /// Reads on until the peer closes, since closing over unread data would reset the connection and lose the error.
    pub async fn close(&mut self, why: Option<ErrorCode>) {
        if let Some(code) = why {
            self.writer.refuse_and_close(code.into());
        }
        let _peer_is_slow = tokio::time::timeout(CLOSE_TIME, async {
            self.writer.finish().await;
            tokio::io::copy(self.stream.get_mut(), &mut tokio::io::sink()).await
        })
        .await;
    }

    async fn listen(
        &mut self,
        room: &RoomHandle,
        code: &Code,
        registry: &Registry,
        address: IpAddr,
    ) -> Result<(), ErrorCode> {
        let mut alarm = std::pin::pin!(tokio::time::sleep(JOIN_TIME));
        loop {
            let request = tokio::select! {
                biased;
                turn = poll_fn(|context| self.writer.poll_turn(context)) => match turn {
                    Turn::CaughtUp => Request::CaughtUp,
                    Turn::Closing => return Ok(()),
                },
                () = &mut alarm => {
                    if !self.writer.is_welcomed() {
                        return Err(ErrorCode::JoinTimeout);
                    }
                    // Time alone is no proof: after a pause of the server's, the answer may be waiting unread.
                    if self.unanswered_pings >= 2 && now().since(self.heard_at) > SILENCE_MS {
                        return Ok(());
                    }
                    self.unanswered_pings += 1;
                    self.writer.send(&frame::ping());
                    alarm.as_mut().reset(instant(Time((now() + PING_EVERY_MS).0 / PING_SLOT_MS * PING_SLOT_MS)));
                    continue;
                }
                message = self.stream.next() => match message {
                    Some(Ok(Message::Close(_))) => continue,
                    Some(Ok(message)) => match self.read(message)? {
                        Some(ClientMessage::Join(join)) => Request::Join(join, code.clone(), address),
                        Some(ClientMessage::NewCode) => Request::NewCode(Box::pin(registry.unused_code(Door::Play)).await?),
                        Some(message) => Request::Message(message),
                        None => continue,
                    },
                    Some(Err(Error::Capacity(_))) => return Err(ErrorCode::TooLarge),
                    Some(Err(Error::Protocol(ProtocolError::ResetWithoutClosingHandshake))) => return Ok(()),
                    Some(Err(Error::Utf8(_) | Error::Protocol(_))) => return Err(ErrorCode::BadMessage),
                    Some(Err(_)) | None => return Ok(()),
                },
            };
            let at = if matches!(request, Request::CaughtUp) { now() } else { self.heard_at };
            room.send(Mail::Input(Input { conn: self.conn, at, request })).await?;
        }
    }

    /// Answers what needs no room, and gives what the room must hear.
    fn read(&mut self, message: Message) -> Result<Option<ClientMessage>, ErrorCode> {
        (self.heard_at, self.unanswered_pings) = (now(), 0);
        let parsed = match &message {
            Message::Text(text) => ClientMessage::parse(text),
            Message::Ping(_) | Message::Pong(_) => Ok(ClientMessage::Ping),
            _ => Err(Problem::because(ErrorCode::BadMessage, "send JSON in text frames")),
        };
        let allowance = if matches!(parsed, Ok(ClientMessage::Move(_))) { &self.moves } else { &self.other_messages };
        allowance.check().map_err(|_| ErrorCode::TooManyMessages)?;
        match &parsed {
            Ok(ClientMessage::Ping) if message.is_text() => self.writer.send(&frame::text(&ServerMessage::Pong)),
            Ok(ClientMessage::React { .. }) if self.reactions.check().is_err() => return Ok(None),
            _ => {}
        }
        Ok(parsed.map_err(|problem| self.writer.refuse(problem)).ok())
    }
}
