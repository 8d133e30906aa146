//! Messages encoded as WebSocket frames, once for all their readers.

use crate::delivery::News;
use bytes::Bytes;
use hanoi_race_protocol::{CloseCode, Code, ServerMessage};
use serde::{Deserialize, Serialize};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Control, Data, OpCode};

/// News for a group of readers, ready to be written in one call.
#[derive(Clone, Serialize, Deserialize)]
pub struct Frames {
    shared: Bytes,
    /// If the news has a `room`: all of it, once for each code that a reader may be shown.
    by_code: Vec<(Code, Bytes)>,
}

impl Frames {
    pub fn of(news: News) -> Self {
        let mut shared = Vec::new();
        news.messages.iter().for_each(|message| append(&mut shared, message));
        let with_room = |room: hanoi_race_protocol::Room| {
            let (code, mut frames) = (room.code.clone(), shared.clone());
            append(&mut frames, &ServerMessage::Room { room: room.into() });
            (code, frames.into())
        };
        Self { by_code: news.rooms.into_iter().map(with_room).collect(), shared: shared.into() }
    }

    pub fn for_code(&self, code: &Code) -> &[u8] {
        self.by_code.iter().find(|(shown, _)| shown == code).map_or(&self.shared, |(_, frames)| frames)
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
