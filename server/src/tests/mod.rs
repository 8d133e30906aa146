//! The rules of a room, tested through its driver without sockets or sleeps.

mod disk;
mod hosting;
mod naming;
mod pacers;
mod posted_runs;
mod racing;
mod results;
mod rig;
mod roles;
mod saving;
mod seating;
mod simulation;

use crate::delivery::Request;
use crate::game::Game;
use crate::puzzle::Position;
use crate::time::Time;
use hanoi_race_protocol::{self as wire, ClientMessage, Code, Phase, PlayerId, ServerMessage};
use rig::Rig;
use serde_json::{Value, json};
use std::net::{IpAddr, Ipv4Addr};

const START: Time = Time(1_800_000_000_000);
const ADDRESS: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

fn token(conn: u64) -> String {
    format!("{conn:032}")
}

fn code(text: &str) -> Code {
    Code::parse(text).unwrap()
}

fn new_game(request: Value) -> Game {
    Game::new(code("PPPPPPPP"), code("WWWWWWWWWW"), &serde_json::from_value(request).unwrap(), START).unwrap()
}

fn best(position: Position) -> (wire::Peg, wire::Peg) {
    position.best_move().map(|best| (best.from, best.to)).unwrap()
}

/// From the classic start with three disks, this wastes one move.
fn wrong_way(_: Position) -> (wire::Peg, wire::Peg) {
    (wire::Peg::Left, wire::Peg::Middle)
}
