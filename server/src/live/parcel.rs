//! What a relay and a room's owner say to each other over their link.

use super::frame::Frames;
use crate::room::{ConnId, Event};
use hanoi_race_protocol::{Problem, ServerMessage};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Up {
    /// The owner stamps the time, so that all of a room's arrivals are on one clock.
    Input(ConnId, Event),
    /// This many are in the relay's gallery, and it can take one more piece of news.
    GalleryReady(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Down {
    Accepted,
    Reply(ConnId, ServerMessage),
    Front(Frames),
    Gallery(Frames),
    Notice(Problem),
}
