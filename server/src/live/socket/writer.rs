//! The one write path of a socket. Whoever has something to say writes straight to the kernel, and never waits.
//!
//! What the kernel will not take is kept for the socket's own task to finish. Until then news is skipped, and the
//! reader is owed the latest state instead, so a stalled reader costs bounded memory and delays nobody.

use super::frame::{self, Frames};
use crate::metrics::METRICS;
use futures::task::AtomicWaker;
use hanoi_race_protocol::{CloseCode, Code, Problem, ServerMessage};
use socket2::SockRef;
use std::io::{self, ErrorKind};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use tokio::io::AsyncWrite;
use tokio::net::tcp::OwnedWriteHalf;

/// A reader that leaves this much unread and still provokes replies is dropped. Any one message is let through.
const MOST_BACKLOG: usize = 1 << 20;

pub struct SocketWriter {
    stream: OwnedWriteHalf,
    state: Mutex<State>,
    /// The socket's task.
    task: AtomicWaker,
}

#[derive(Default)]
struct State {
    backlog: Vec<u8>,
    /// Set by the welcome.
    subscription: Option<Subscription>,
    lag: Lag,
    closing: bool,
}

pub struct Subscription {
    /// The one that this reader may be shown.
    pub code: Code,
    /// Earlier issues of the news are older than the view that this reader was sent.
    pub first_issue: u64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Lag {
    #[default]
    None,
    SkippingNews,
    AwaitingView,
}

pub enum Turn {
    /// News was skipped, and the backlog has now gone.
    CaughtUp,
    Closing,
}

impl SocketWriter {
    pub fn new(stream: OwnedWriteHalf) -> Self {
        Self { stream, state: Mutex::default(), task: AtomicWaker::new() }
    }

    /// For frames that must not be skipped.
    pub fn send(&self, frames: &[u8]) {
        self.write(&mut self.lock(), frames);
    }

    /// For a `welcome` or `room`, which makes up for any news skipped so far.
    pub fn send_view(&self, frames: &[u8], subscription: Subscription) {
        let mut state = self.lock();
        (state.subscription, state.lag) = (Some(subscription), Lag::None);
        self.write(&mut state, frames);
    }

    pub fn offer(&self, news: &Frames, issue: u64) {
        let mut state = self.lock();
        let Some(Subscription { code, first_issue }) = &state.subscription else { return };
        if issue < *first_issue || state.lag != Lag::None {
            return;
        }
        let frames = news.for_code(code);
        if state.backlog.is_empty() {
            self.write(&mut state, frames);
        } else {
            state.lag = Lag::SkippingNews;
        }
    }

    /// Sends the error, and closes if its code says so.
    pub fn refuse(&self, problem: Problem) {
        self.send_error(problem.code.closes(), problem);
    }

    /// For when nothing more can be done on this socket, whatever the code.
    pub fn refuse_and_close(&self, problem: Problem) {
        self.send_error(problem.code.closes().or(Some(CloseCode::TryLater)), problem);
    }

    fn send_error(&self, close: Option<CloseCode>, problem: Problem) {
        METRICS.count_refusal(problem.code);
        let mut frames = frame::text(&ServerMessage::Error(problem));
        frames.extend(close.map(frame::close).unwrap_or_default());
        let mut state = self.lock();
        self.write(&mut state, &frames);
        if close.is_some() {
            state.closing = true;
            self.task.wake();
        }
    }

    pub fn is_welcomed(&self) -> bool {
        self.lock().subscription.is_some()
    }

    /// Works off the backlog, and is ready when the socket's task has something to do.
    pub fn poll_turn(&self, context: &mut Context) -> Poll<Turn> {
        self.task.register(context.waker());
        let mut state = self.lock();
        let is_drained = self.poll_backlog(&mut state, context).is_ready();
        if state.closing {
            Poll::Ready(Turn::Closing)
        } else if is_drained && state.lag == Lag::SkippingNews {
            state.lag = Lag::AwaitingView;
            Poll::Ready(Turn::CaughtUp)
        } else {
            Poll::Pending
        }
    }

    /// Writes what is left, then ends the stream.
    pub async fn finish(&self) {
        self.lock().closing = true;
        std::future::poll_fn(|context| self.poll_backlog(&mut self.lock(), context)).await;
        let _already_gone = SockRef::from(self.stream.as_ref()).shutdown(std::net::Shutdown::Write);
    }

    fn poll_backlog(&self, state: &mut State, context: &mut Context) -> Poll<()> {
        while !state.backlog.is_empty() {
            let outcome = ready!(self.stream.as_ref().poll_write_ready(context));
            match outcome.and_then(|()| unless_full(self.stream.try_write(&state.backlog))) {
                // A new buffer each time, so that one slow moment does not keep its memory for good.
                Ok(written) => state.backlog = state.backlog.split_off(written),
                Err(_) => state.abandon(),
            }
        }
        Poll::Ready(())
    }

    fn write(&self, state: &mut State, frames: &[u8]) {
        let written = match state.backlog.len() {
            _ if state.closing || frames.is_empty() => return,
            // Past tokio, whose record of readiness is one more cache miss on every send.
            0 => unless_full(SockRef::from(self.stream.as_ref()).send(frames)).ok(),
            1..MOST_BACKLOG => Some(0),
            _ => None,
        };
        match written {
            Some(written) if written == frames.len() => return,
            Some(written) => state.backlog.extend_from_slice(&frames[written..]),
            None => state.abandon(),
        }
        self.task.wake();
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn unless_full(written: io::Result<usize>) -> io::Result<usize> {
    written.or_else(|error| if error.kind() == ErrorKind::WouldBlock { Ok(0) } else { Err(error) })
}

impl State {
    fn abandon(&mut self) {
        (self.backlog, self.closing) = (Vec::new(), true);
    }
}

/// Takes the pongs and close frames that tungstenite writes, always whole, so that none lands inside another frame.
pub struct ControlWriter(pub Arc<SocketWriter>);

impl AsyncWrite for ControlWriter {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, frames: &[u8]) -> Poll<io::Result<usize>> {
        self.0.send(frames);
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
