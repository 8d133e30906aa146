//! Messages encoded as WebSocket frames, once for all their readers.

use crate::room::News;
use bytes::Bytes;
use hanoi_race_protocol::{CloseCode, Door, ServerMessage};
use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, Data, OpCode};

/// News for a group of readers, ready to be written in one call.
#[derive(Clone, Serialize, Deserialize)]
pub struct Frames {
    play: Bytes,
    watch: Bytes,
}

impl Frames {
    pub fn of(news: News, anyone_watching: bool) -> Self {
        let mut play = Vec::new();
        news.messages.iter().for_each(|message| append(&mut play, message));
        let Some(room) = news.room else {
            let shared = Bytes::from(play);
            return Self { watch: shared.clone(), play: shared };
        };
        let mut watch = Vec::new();
        if anyone_watching {
            let mut room = room.clone();
            room.code = room.watch_code.clone();
            watch.clone_from(&play);
            append(&mut watch, &ServerMessage::Room { room });
        }
        append(&mut play, &ServerMessage::Room { room });
        Self { play: play.into(), watch: watch.into() }
    }

    pub fn for_door(&self, door: Door) -> &[u8] {
        if door == Door::Play { &self.play } else { &self.watch }
    }
}

pub fn text(message: &ServerMessage) -> Vec<u8> {
    let mut frame = Vec::new();
    append(&mut frame, message);
    frame
}

pub fn ping() -> Vec<u8> {
    control(Control::Ping, &[])
}

pub fn close(code: CloseCode) -> Vec<u8> {
    control(Control::Close, &(code as u16).to_be_bytes())
}

fn control(kind: Control, payload: &[u8]) -> Vec<u8> {
    let mut frame = Vec::new();
    append_frame(&mut frame, OpCode::Control(kind), payload);
    frame
}

fn append(frames: &mut Vec<u8>, message: &ServerMessage) {
    let mut json = Vec::with_capacity(256);
    serde_json::to_writer(&mut json, message).expect("wire messages have only string keys");
    append_frame(frames, OpCode::Data(Data::Text), &json);
}

fn append_frame(frames: &mut Vec<u8>, opcode: OpCode, payload: &[u8]) {
    let (header, length) = (FrameHeader { opcode, ..FrameHeader::default() }, payload.len() as u64);
    frames.reserve(header.len(length) + payload.len());
    header.format(length, frames).expect("writing to memory cannot fail");
    frames.extend_from_slice(payload);
}
