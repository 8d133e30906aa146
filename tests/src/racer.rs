//! An honest player on a bad network: it plays on its own clock, and keeps to the protocol's rules for resuming.

use crate::{Client, token};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const ACK_PATIENCE: Duration = Duration::from_secs(2);
const RECONNECT_PAUSE: Duration = Duration::from_millis(50);

/// The textbook recursion, from any position, and independent of the server's.
pub fn solution(start: &Value) -> Vec<(usize, usize)> {
    fn gather(pegs: &mut [usize], target: usize, moves: &mut Vec<(usize, usize)>) {
        let Some((largest, smaller)) = pegs.split_last_mut() else { return };
        if *largest != target {
            gather(smaller, 3 - *largest - target, moves);
            moves.push((std::mem::replace(largest, target), target));
        }
        gather(smaller, target, moves);
    }
    let stacks: [Vec<u8>; 3] = serde_json::from_value(start.clone()).unwrap();
    let mut pegs: Vec<_> = (1..).map_while(|disk| stacks.iter().position(|stack| stack.contains(&disk))).collect();
    let mut moves = Vec::new();
    gather(&mut pegs, 2, &mut moves);
    moves
}

/// A body for `POST /api/runs`, at 100 ms a move.
pub fn perfect_run(disks: u8) -> Value {
    let start = json!([Vec::from_iter((1..=disks).rev()), [], []]);
    let moves =
        (0..).zip(solution(&start)).map(|(index, (from, to))| json!({"from": from, "to": to, "at_ms": 100 * index}));
    json!({"name": "Ben", "start": start, "moves": Vec::from_iter(moves)})
}

pub struct Racer {
    /// Tried in turn, as behind a balancer.
    addresses: Vec<SocketAddr>,
    code: String,
    name: String,
    gap: Duration,
    /// The number of moves made so far in this race, sent or not.
    pub made: watch::Sender<usize>,
    /// Every result that it was told of, by race and player.
    pub announced: BTreeMap<(u64, u64), Value>,
    pub joins: usize,
    client: Option<Client>,
}

/// When each move is made is fixed in advance, so the player plays on through any outage.
struct Plan {
    moves: Vec<(usize, usize)>,
    began: Instant,
}

impl Racer {
    pub fn new(addresses: &[SocketAddr], code: &str, name: &str, gap_ms: u64) -> Self {
        let (made, announced, client) = Default::default();
        let gap = Duration::from_millis(gap_ms);
        Self {
            addresses: addresses.into(),
            code: code.into(),
            name: name.into(),
            gap,
            made,
            announced,
            joins: 0,
            client,
        }
    }

    /// What its device measures for a run of this many moves.
    pub fn device_ms(&self, moves: u64) -> u64 {
        (moves - 1) * self.gap.as_millis() as u64
    }

    /// Plays race `race` and gives the room at its results. As host, it starts the race once `players` are connected.
    pub async fn race(&mut self, race: u64, players: usize) -> Value {
        self.made.send_replace(0);
        let mut plan = None;
        let attempts = async {
            loop {
                if let Some(results) = self.attempt(race, players, &mut plan).await {
                    return results;
                }
                sleep(RECONNECT_PAUSE).await;
            }
        };
        timeout(2 * crate::PATIENCE, attempts).await.expect("the race does not end")
    }

    async fn join(&mut self) -> Option<Client> {
        self.addresses.rotate_left(1);
        let mut client = Client::connect(self.addresses[0], &self.code, &[]).await.ok()?;
        client.send(json!({"type": "join", "name": self.name, "token": token(&self.name)})).await;
        (client.read().await?["type"] == "welcome").then_some(client).inspect(|_| self.joins += 1)
    }

    /// One connection's part of the race.
    async fn attempt(&mut self, race: u64, players: usize, plan: &mut Option<Plan>) -> Option<Value> {
        let mut client = match self.client.take() {
            Some(client) => client,
            None => timeout(ACK_PATIENCE, self.join()).await.ok()??,
        };
        let held = |client: &Client| {
            client.board()["moves"].as_u64().filter(|_| client.room["race"] == race).unwrap_or(0) as usize
        };
        let (mut sent, mut asked_to_start, mut heard_at, mut pinged) = (held(&client), false, Instant::now(), false);
        loop {
            self.note_results(&client.room);
            let room = client.room.clone();
            let present = room["players"].as_array()?.iter().filter(|player| player["connected"] == true).count();
            if room["race"] == race && room["phase"] == "results" {
                self.client = Some(client);
                return Some(room);
            } else if room["race"] == race && room["phase"] == "racing" {
                plan.get_or_insert_with(|| Plan { moves: solution(&room["start"]), began: Instant::now() });
            } else if room["race"] == race - 1 && room["host"] == client.id() && present >= players && !asked_to_start {
                asked_to_start = true;
                client.send(json!({"type": "start"})).await;
            }
            let next = plan
                .as_ref()
                .filter(|plan| sent < plan.moves.len())
                .map(|plan| (plan.began + self.gap * sent as u32, plan.moves[sent]));
            tokio::select! {
                () = sleep_until(next.map_or(heard_at, |(due, _)| due)), if next.is_some() => {
                    let (from, to) = next?.1;
                    sent += 1;
                    self.made.send_modify(|made| *made = sent.max(*made));
                    let at_ms = self.device_ms(sent as u64);
                    client.send(json!({"type": "move", "race": race, "n": sent, "from": from, "to": to, "at_ms": at_ms})).await;
                }
                message = client.read() => {
                    let message = message?;
                    assert_ne!(message["reason"], "larger_on_smaller", "a move was lost or doubled");
                    (message["type"] != "rejected" && message["type"] != "error").then_some(())?;
                    (heard_at, pinged) = (Instant::now(), false);
                }
                () = sleep_until(heard_at + ACK_PATIENCE * (1 + u32::from(pinged))) => {
                    (held(&client) == sent && !pinged).then_some(())?;
                    pinged = true;
                    client.send(json!({"type": "ping"})).await;
                }
            }
        }
    }

    fn note_results(&mut self, room: &Value) {
        for board in room["boards"].as_array().unwrap() {
            let key = (room["race"].as_u64().unwrap(), board["id"].as_u64().unwrap());
            if let Some(told) = self.announced.get(&key) {
                assert_eq!(board["result"], *told, "an announced result was lost or changed");
            } else if board["result"].is_object() {
                self.announced.insert(key, board["result"].clone());
            }
        }
    }
}
