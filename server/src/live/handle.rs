//! The way in to a room's task.

use super::now;
use super::relay_messages::Up;
use super::socket::SocketWriter;
use crate::cluster::{LinkId, LinkSender};
use crate::delivery::{ConnId, Input, Request};
use hanoi_race_protocol::{Code, ErrorCode, Problem, Room};
use std::sync::{Arc, OnceLock};
use tokio::sync::{mpsc, oneshot};

/// When a room's inbox is this full, its sockets stop reading, and TCP holds the senders back.
const INBOX_SIZE: usize = 256;

pub type PeekSender = oneshot::Sender<Result<Box<Room>, Problem>>;

/// Mail is boxed because a channel keeps dozens of empty slots, which would be a tenth of a small room's memory.
pub type Inbox = mpsc::Receiver<Box<Mail>>;

pub enum Mail {
    Opened(ConnId, Arc<SocketWriter>),
    /// Where the answer goes, for a `Peek` that follows.
    Asked(ConnId, PeekSender),
    Input(Input),
    /// Another node has readers of this room.
    Linked(LinkSender),
    Relayed(LinkId, Up),
    Unlinked(LinkId),
    /// The room may no longer be this server's.
    Verify,
    /// The server is stopping.
    Stop,
}

/// A room stays in memory for as long as anyone holds a handle to it.
#[derive(Clone)]
pub struct RoomHandle {
    sender: mpsc::Sender<Box<Mail>>,
    close_reason: CloseReason,
}

/// What to tell a room's readers once its task has ended, including those whose mail came too late for it.
#[derive(Clone, Default)]
pub struct CloseReason(Arc<OnceLock<ErrorCode>>);

impl CloseReason {
    pub fn set(&self, code: ErrorCode) {
        self.0.get_or_init(|| code);
    }

    pub fn code(&self) -> ErrorCode {
        self.0.get().copied().unwrap_or(ErrorCode::Restarting)
    }
}

impl RoomHandle {
    pub(super) fn new() -> (Self, Inbox, CloseReason) {
        let ((sender, inbox), close_reason) = (mpsc::channel(INBOX_SIZE), CloseReason::default());
        (Self { sender, close_reason: close_reason.clone() }, inbox, close_reason)
    }

    /// The room as `code` shows it.
    pub async fn peek(&self, code: Code) -> Result<Box<Room>, Problem> {
        let (conn, (answer, answered)) = (new_conn(), oneshot::channel());
        // Room for both first, so that a request that is dropped half-way leaves nothing behind.
        let permits = self.sender.reserve_many(2).await.map_err(|_| self.close_reason.code())?;
        let mail = [Mail::Asked(conn, answer), Mail::Input(Input { conn, at: now(), request: Request::Peek(code) })];
        permits.zip(mail).for_each(|(permit, mail)| permit.send(mail.into()));
        answered.await.map_err(|_| self.close_reason.code())?
    }

    pub(super) async fn send(&self, mail: Mail) -> Result<(), ErrorCode> {
        self.sender.send(mail.into()).await.map_err(|_| self.close_reason.code())
    }

    pub(super) fn is_closed(&self) -> bool {
        self.sender.is_closed()
    }

    pub(super) fn is_only_handle(&self) -> bool {
        self.sender.strong_count() == 1
    }
}

pub(super) fn new_conn() -> ConnId {
    ConnId(rand::random())
}
