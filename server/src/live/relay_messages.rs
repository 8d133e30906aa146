//! What a relay and a room's owner say to each other over their link.

use super::socket::frame::Frames;
use crate::delivery::{ConnId, Request};
use hanoi_race_protocol::{Problem, ServerMessage};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Up {
    /// The owner stamps the time, so that all of a room's arrivals are on one clock.
    Input(ConnId, Request),
    /// This many are in the relay's crowd, and it can take one more piece of news.
    CrowdReady(usize),
}

#[derive(Serialize, Deserialize)]
pub enum Down {
    Accepted,
    Reply(ConnId, ServerMessage),
    Front(Frames),
    Crowd(Frames),
    Notice(Problem),
}
