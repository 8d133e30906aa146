//! Who is at the other end of each connection, and which code they may be shown.

use super::ConnId;
use hanoi_race_protocol::{Code, Door, PlayerId};
use std::collections::{HashMap, HashSet};
use std::net::IpAddr;

pub struct Player {
    pub conn: ConnId,
    pub id: PlayerId,
    /// A replaced one, for a seat that was away at the time.
    pub code: Code,
    pub address: IpAddr,
}

#[derive(Clone, Copy)]
pub enum Reader {
    Player(PlayerId, IpAddr),
    Spectator,
    /// Told to go. What it had sent by then is ignored.
    Dismissed,
}

#[derive(Default)]
pub struct Readers {
    /// Short, and searched for every move.
    pub players: Vec<Player>,
    pub spectators: HashMap<ConnId, Door>,
    dismissed: HashSet<ConnId>,
}

impl Readers {
    /// None until it has joined.
    pub fn get(&self, conn: ConnId) -> Option<Reader> {
        let player = self.player(conn).map(|player| Reader::Player(player.id, player.address));
        player
            .or_else(|| self.spectators.contains_key(&conn).then_some(Reader::Spectator))
            .or_else(|| self.dismissed.contains(&conn).then_some(Reader::Dismissed))
    }

    pub fn player(&self, conn: ConnId) -> Option<&Player> {
        self.players.iter().find(|player| player.conn == conn)
    }

    pub fn in_seat(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.id == id)
    }

    /// Takes the seat's connection out of it, if it has one.
    pub fn dismiss(&mut self, id: PlayerId) -> Option<ConnId> {
        let conn = self.players.extract_if(.., |player| player.id == id).next()?.conn;
        self.dismissed.insert(conn);
        Some(conn)
    }

    /// Gives the seat that it held.
    pub fn close(&mut self, conn: ConnId) -> Option<PlayerId> {
        if self.spectators.remove(&conn).is_some() || self.dismissed.remove(&conn) {
            return None;
        }
        self.players.extract_if(.., |player| player.conn == conn).next().map(|player| player.id)
    }

    /// Players get the new code, and spectators the watch code. Gives the connections whose code has changed.
    pub fn replace_code(&mut self, code: &Code) -> Vec<ConnId> {
        let players = self.players.iter_mut().map(|player| {
            player.code = code.clone();
            player.conn
        });
        let spectators = self
            .spectators
            .iter_mut()
            .filter_map(|(&conn, door)| (std::mem::replace(door, Door::Watch) == Door::Play).then_some(conn));
        players.chain(spectators).collect()
    }
}
