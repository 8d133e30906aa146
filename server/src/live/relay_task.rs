//! The task that stands in for a room that another node runs: inputs go up the link, and news is fanned out here.

use super::handle::{Inbox, Mail};
use super::parcel::{Down, Up};
use super::readers::Readers;
use super::{Registry, outlet::Outlet};
use crate::cluster::Link;
use hanoi_race_protocol::Code;
use std::time::Duration;
use tokio::time::{MissedTickBehavior, interval};

/// Long enough for a page to follow its first look at a room with its socket.
const IDLE_TIME: Duration = Duration::from_secs(5);

/// Returns when nobody here needs the room, when the link breaks, or when the server stops.
pub async fn relay(mut link: Link, inbox: &mut Inbox, readers: &mut Readers, watch_code: &Code, registry: &Registry) {
    let mut idle_check = interval(IDLE_TIME);
    idle_check.set_missed_tick_behavior(MissedTickBehavior::Delay);
    idle_check.reset();
    let mut has_asked_for_news = false;
    loop {
        if !has_asked_for_news && readers.gallery_ready() > 0 {
            has_asked_for_news = true;
            link.sender.send(&Up::GalleryReady(readers.gallery_ready()));
        }
        let is_gallery_busy = readers.is_gallery_busy();
        tokio::select! {
            parcel = link.receiver.next() => match parcel {
                Some(Down::Reply(conn, message)) => readers.reply(conn, message),
                Some(Down::Front(news)) => readers.tell_front(&news),
                Some(Down::Gallery(news)) => {
                    has_asked_for_news = false;
                    readers.tell_gallery(&news);
                }
                Some(Down::Notice(problem)) => readers.refuse_all(problem, Outlet::refuse),
                Some(Down::Accepted) => {}
                None => return,
            },
            () = readers.gallery_done(), if is_gallery_busy => {}
            Some(mail) = inbox.recv() => match *mail {
                Mail::Stop => return,
                mail => readers.sort(mail).into_iter().for_each(|input| link.sender.send(&Up::Input(input.conn, input.event))),
            },
            _ = idle_check.tick() => if readers.is_empty() && registry.release(watch_code, inbox) {
                return;
            },
        }
    }
}
