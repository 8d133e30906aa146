//! A WebSocket client that speaks literal JSON, and keeps the room as it was last told.

use crate::{PATIENCE, solution};
use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::{Error, Message, client::IntoClientRequest, protocol::WebSocketConfig};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}
impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

pub struct Client {
    socket: WebSocketStream<Box<dyn Stream>>,
    pub welcome: Value,
    pub room: Value,
    /// Every message so far.
    pub transcript: Vec<Value>,
    pub close_code: Option<u16>,
}

impl Client {
    pub async fn connect(address: SocketAddr, code: &str, headers: &[(&'static str, &str)]) -> Result<Self, Error> {
        let stream = TcpStream::connect(address).await?;
        stream.set_nodelay(true)?;
        Self::over(stream, &format!("ws://{address}/ws/{code}"), headers).await
    }

    pub async fn over(
        stream: impl Stream + 'static,
        url: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Self, Error> {
        let mut request = url.into_client_request()?;
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let (socket, _) = client_async_with_config(request, Box::new(stream) as _, Some(config)).await?;
        Ok(Self { socket, welcome: Value::Null, room: Value::Null, transcript: Vec::new(), close_code: None })
    }

    pub async fn joined(mut self, join: Value) -> Self {
        self.send(join).await;
        self.next("welcome").await;
        self
    }

    /// A failure to send shows as the end of what `read` gives.
    pub async fn send(&mut self, message: impl ToString) {
        self.send_frame(Message::text(message.to_string())).await;
    }

    pub async fn send_frame(&mut self, frame: Message) {
        let _closed = self.socket.send(frame).await;
    }

    /// None once the socket has closed.
    pub async fn read(&mut self) -> Option<Value> {
        let message: Value = loop {
            match tokio::time::timeout(PATIENCE, self.socket.next()).await.expect("the server is silent")?.ok()? {
                Message::Text(text) => break serde_json::from_str(&text).unwrap(),
                Message::Close(frame) => self.close_code = frame.map(|frame| frame.code.into()),
                _ => {}
            }
        };
        match message["type"].as_str().unwrap() {
            "welcome" => (self.welcome, self.room) = (message.clone(), message["room"].clone()),
            "room" => self.room = message["room"].clone(),
            "progress" if message["race"] == self.room["race"] => {
                for shown in self.room["boards"].as_array_mut().unwrap() {
                    let changed = message["boards"].as_array().unwrap().iter().find(|board| board["id"] == shown["id"]);
                    changed.inspect(|board| shown.clone_from(board));
                }
            }
            _ => {}
        }
        self.transcript.push(message.clone());
        Some(message)
    }

    /// Waits for the server's next WebSocket ping, and passes over any messages before it.
    pub async fn pinged(&mut self) {
        let waiting = async { while !self.socket.next().await.and_then(Result::ok).expect("closed").is_ping() {} };
        tokio::time::timeout(PATIENCE, waiting).await.expect("no ping came");
    }

    /// Reads until `is_done`, which may hold already.
    pub async fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let reading = async { while !is_done(self) && self.read().await.is_some() {} };
        let _reported_below = tokio::time::timeout(PATIENCE, reading).await;
        assert!(
            is_done(self),
            "gave up waiting; the last message was {:?}",
            self.transcript.last().map(Value::to_string)
        );
    }

    /// The next message of this type.
    pub async fn next(&mut self, kind: &str) -> Value {
        let seen = self.transcript.len();
        self.until(|client| client.transcript[seen..].last().is_some_and(|last| last["type"] == kind)).await;
        self.transcript.last().unwrap().clone()
    }

    pub async fn phase(&mut self, phase: &str) {
        self.until(|client| client.room["phase"] == phase).await;
    }

    /// Sends, and gives the code of the error that answers.
    pub async fn refusal_of(&mut self, message: impl ToString) -> String {
        self.send(message).await;
        let error = self.next("error").await;
        assert!(error["message"].as_str().unwrap().ends_with('.'), "{error}");
        error["code"].as_str().unwrap().into()
    }

    /// Reads to the end, and gives the last error's code with the close code.
    pub async fn ending(&mut self) -> (String, Option<u16>) {
        while self.read().await.is_some() {}
        let error = self.transcript.iter().rfind(|message| message["type"] == "error");
        (error.map_or("", |error| error["code"].as_str().unwrap()).into(), self.close_code)
    }

    pub fn id(&self) -> Value {
        self.welcome["you"].clone()
    }

    pub fn board_of(&self, id: &Value) -> Value {
        self.room["boards"].as_array().unwrap().iter().find(|board| board["id"] == *id).cloned().unwrap_or_default()
    }

    pub fn board(&self) -> Value {
        self.board_of(&self.id())
    }

    /// Each standing's name and place.
    pub fn places(&self) -> Value {
        self.room["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|standing| json!([standing["name"], standing["place"]]))
            .collect()
    }

    /// Plays these moves of the best solution, counted from 1, at this pace. Waits for the last to be acknowledged.
    pub async fn play(&mut self, numbers: std::ops::RangeInclusive<u64>, gap_ms: u64) {
        let (moves, began) = (solution(&self.room["start"]), Instant::now());
        for n in numbers.clone() {
            tokio::time::sleep_until(began + Duration::from_millis((n - numbers.start()) * gap_ms)).await;
            let (from, to) = moves[n as usize - 1];
            let race = self.room["race"].clone();
            self.send(json!({"type": "move", "race": race, "n": n, "from": from, "to": to, "at_ms": (n - 1) * gap_ms}))
                .await;
        }
        self.until(|client| client.board()["moves"] == *numbers.end()).await;
    }

    pub async fn solve(&mut self, gap_ms: u64) {
        self.play(1..=self.room["minimum"].as_u64().unwrap(), gap_ms).await;
    }
}
