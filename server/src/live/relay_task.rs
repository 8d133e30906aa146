//! The task that stands in for a room that another node runs: inputs go up the link, and news is fanned out here.

use super::Registry;
use super::fanout::Sockets;
use super::handle::{Inbox, Mail};
use super::relay_messages::{Down, Up};
use super::socket::SocketWriter;
use crate::cluster::Link;
use hanoi_race_protocol::Code;
use std::time::Duration;
use tokio::time::{MissedTickBehavior, interval};

/// Long enough for a page to follow its first look at a room with its socket.
const IDLE_TIME: Duration = Duration::from_secs(5);

/// Returns when nobody here needs the room, when the link breaks, or when the server stops.
pub async fn relay(mut link: Link, inbox: &mut Inbox, sockets: &mut Sockets, watch_code: &Code, registry: &Registry) {
    let mut idle_check = interval(IDLE_TIME);
    idle_check.set_missed_tick_behavior(MissedTickBehavior::Delay);
    idle_check.reset();
    let mut has_asked_for_news = false;
    loop {
        if !has_asked_for_news && sockets.crowd_ready() > 0 {
            has_asked_for_news = true;
            link.sender.send(&Up::CrowdReady(sockets.crowd_ready()));
        }
        let is_crowd_busy = sockets.is_crowd_busy();
        tokio::select! {
            message = link.receiver.next() => match message {
                Some(Down::Reply(conn, message)) => sockets.reply(conn, message),
                Some(Down::Front(news)) => sockets.tell_front(&news),
                Some(Down::Crowd(news)) => {
                    has_asked_for_news = false;
                    sockets.tell_crowd(&news);
                }
                Some(Down::Notice(problem)) => sockets.refuse_all(problem, SocketWriter::refuse),
                Some(Down::Accepted) => {}
                None => return,
            },
            () = sockets.crowd_done(), if is_crowd_busy => {}
            Some(mail) = inbox.recv() => match *mail {
                Mail::Stop => return,
                mail => sockets.sort(mail).into_iter().for_each(|input| link.sender.send(&Up::Input(input.conn, input.request))),
            },
            _ = idle_check.tick() => if sockets.is_empty() && registry.release(watch_code, inbox) {
                return;
            },
        }
    }
}
