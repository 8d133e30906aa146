//! Hanoi Race's protocol, and the same messages as Socket.IO and Colyseus carry them.

use crate::{Result, colyseus, net, puzzle};
use hanoi_race_protocol::{Board, ClientMessage, Move, Peg, Phase};
use serde::Deserialize;
use std::net::{SocketAddr, TcpStream};

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Wire,
    Socketio,
    Colyseus,
}

/// What one frame told its receiver.
#[derive(Default)]
pub struct News {
    /// Set by a welcome: the receiver's id, meaningful for players only.
    pub welcome: Option<u64>,
    pub racing: bool,
    /// (player id, moves) of boards whose pegs and `left` were found correct.
    pub boards: Vec<(u64, usize)>,
}

#[derive(Deserialize)]
struct Kind<'a> {
    r#type: &'a str,
}

/// The fields that the peers' messages have too.
#[derive(Deserialize)]
struct Message {
    you: Option<u64>,
    room: Option<Room>,
    #[serde(default)]
    boards: Vec<Board>,
}

#[derive(Deserialize)]
struct Room {
    phase: Phase,
    #[serde(default)]
    boards: Vec<Board>,
}

fn is_correct(board: &Board) -> bool {
    puzzle::MOVES.checked_sub(board.moves as usize) == Some(board.left as usize)
        && board.result.is_some() == (board.left == 0)
        && board.pegs.is_some_and(|pegs| pegs.masks == puzzle::position(board.moves as usize))
}

impl Dialect {
    /// Connects and asks for a seat: as a player if there is a name, else as a spectator.
    pub fn join(self, addr: SocketAddr, code: &str, name: Option<&str>) -> Result<TcpStream> {
        let join = match name {
            Some(name) => format!(r#"{{"type":"join","name":"{name}","role":"player"}}"#),
            None => r#"{"type":"join","role":"spectator"}"#.into(),
        };
        match self {
            Self::Wire => {
                let stream = net::upgrade(addr, &format!("/ws/{code}"))?;
                self.send(&stream, "join", &join)?;
                Ok(stream)
            }
            Self::Socketio => {
                let stream = net::upgrade(addr, "/socket.io/?EIO=4&transport=websocket")?;
                net::send(&stream, net::TEXT, format!(r#"40{{"code":"{code}","join":{join}}}"#).as_bytes())?;
                Ok(stream)
            }
            Self::Colyseus => colyseus::join(addr, code, &join),
        }
    }

    pub fn start(self, stream: &TcpStream) -> Result<()> {
        match self {
            Self::Colyseus => colyseus::send(stream, "start", &[]),
            _ => self.send(stream, "start", r#"{"type":"start"}"#),
        }
    }

    pub fn play(self, stream: &TcpStream, n: usize, at_ms: usize) -> Result<()> {
        let (from, to) = puzzle::step(n);
        if self == Self::Colyseus {
            return colyseus::send(
                stream,
                "move",
                &[("race", 1), ("n", n), ("from", from), ("to", to), ("at_ms", at_ms)],
            );
        }
        let next = Move { race: 1, n: n as u32, from: Peg::ALL[from], to: Peg::ALL[to], at_ms: Some(at_ms as u32) };
        self.send(stream, "move", &serde_json::to_string(&ClientMessage::Move(next))?)
    }

    fn send(self, stream: &TcpStream, kind: &str, json: &str) -> Result<()> {
        match self {
            Self::Socketio => net::send(stream, net::TEXT, format!(r#"42["{kind}",{json}]"#).as_bytes()),
            _ => net::send(stream, net::TEXT, json.as_bytes()),
        }
    }

    /// The answer that a handshake or heartbeat frame calls for.
    pub fn reply(self, payload: &[u8]) -> Option<(u8, &'static [u8])> {
        match (self, payload) {
            (Self::Socketio, b"2") => Some((net::TEXT, b"3")),
            (Self::Colyseus, [colyseus::JOIN_ROOM, ..]) => Some((net::BINARY, &[colyseus::JOIN_ROOM])),
            _ => None,
        }
    }

    /// Fails on an error, a rejected move or a wrong board.
    pub fn decode(self, payload: &[u8], refs: &mut colyseus::Refs) -> Result<News> {
        match (self, payload) {
            (Self::Wire, _) => decode_json(payload),
            (Self::Socketio, [b'4', b'2', event @ .., b']']) => {
                decode_json(event.splitn(2, |&byte| byte == b',').nth(1).unwrap_or_default())
            }
            (Self::Socketio, _) => Ok(News::default()),
            (Self::Colyseus, _) => colyseus::decode(payload, refs),
        }
    }
}

fn decode_json(json: &[u8]) -> Result<News> {
    let kind = serde_json::from_slice::<Kind>(json)?.r#type;
    match kind {
        "welcome" | "room" | "progress" => {}
        "rejected" | "error" => return Err(format!("the server said {}", String::from_utf8_lossy(json)).into()),
        _ => return Ok(News::default()),
    }
    let message: Message = serde_json::from_slice(json)?;
    let racing = message.room.as_ref().is_some_and(|room| room.phase == Phase::Racing);
    let mut boards = message.room.map_or(message.boards, |room| room.boards);
    boards.retain(|board| board.moves > 0);
    if !boards.iter().all(is_correct) {
        return Err(format!("wrong board in {}", String::from_utf8_lossy(json)).into());
    }
    Ok(News {
        welcome: (kind == "welcome").then(|| message.you.unwrap_or_default()),
        racing,
        boards: boards.iter().map(|board| (board.id.0.into(), board.moves as usize)).collect(),
    })
}
