//! What a cluster adds: the relay's hop, and a room's load on the database.

use crate::{UNLIMITED, many};
use futures::future::join_all;
use hanoi_race_tests::usage::cpu_time;
use hanoi_race_tests::{Client, Site};
use serde_json::json;
use sqlx::{Connection, PgConnection};
use std::time::{Duration, Instant};

const ROOMS: usize = 200;
const MOVES: u64 = 100;

pub async fn costs() {
    let site = Site::cluster(UNLIMITED).await;
    for (label, node) in [("on the owner", 0), ("through a relay", 1)] {
        let code = create_on_first_node(&site).await;
        let mut player = join(&site, node, &code, 0).await;
        player.send(json!({"type": "start"})).await;
        player.phase("racing").await;
        let mut round_trips = Vec::new();
        for n in 1..=1000 {
            tokio::time::sleep(Duration::from_millis(5)).await;
            let began = Instant::now();
            player.send(json!({"type": "move", "race": 1, "n": n, "from": (n + 1) % 2, "to": n % 2})).await;
            player.next("progress").await;
            round_trips.push(began.elapsed());
        }
        round_trips.sort();
        println!("| A move's round trip {label} | p50 {:.0?}, p99 {:.0?} | | |", round_trips[500], round_trips[990]);
    }
    load(&site, "all on the owner", |_| 0).await;
    load(&site, "spread over three nodes", |seat| seat % 3).await;
}

async fn create_on_first_node(site: &Site) -> String {
    while site.address() != site.nodes[2].address {}
    site.create(json!({"disks": 7})).await.0
}

async fn join(site: &Site, node: usize, code: &str, seat: usize) -> Client {
    let client = Client::connect(site.nodes[node].address, code, &[]).await.unwrap();
    client.joined(json!({"type": "join", "name": format!("Player {seat}")})).await
}

/// Rooms of four, from creation to results, at five moves a second.
async fn load(site: &Site, label: &str, node_of: fn(usize) -> usize) {
    let mut database = PgConnection::connect(&site.services[0].postgres_url()).await.unwrap();
    let mut usage = async || {
        let sql = "SELECT (pg_current_wal_lsn() - '0/0')::bigint, array(SELECT pid FROM pg_stat_activity)";
        let (log_bytes, backends): (i64, Vec<i32>) = sqlx::query_as(sql).fetch_one(&mut database).await.unwrap();
        let postgres: Duration = backends.iter().map(|&pid| cpu_time(pid as u32)).sum();
        (
            log_bytes,
            [site.nodes.iter().map(|node| cpu_time(node.pid())).sum(), cpu_time(site.services[1].pid()), postgres],
        )
    };
    let (log_before, cpu_before) = usage().await;
    let codes = many(ROOMS, 1, async |_| create_on_first_node(site).await).await;
    join_all(codes.iter().map(async |code| {
        let mut players = many(4, 1, async |seat| join(site, node_of(seat), code, seat).await).await;
        players[0].send(json!({"type": "start"})).await;
        join_all(players.iter_mut().map(async |player| {
            player.phase("racing").await;
            tokio::time::sleep(Duration::from_millis(rand::random_range(0..200))).await;
            player.play(1..=MOVES, 200).await;
            player.send(json!({"type": "give_up"})).await;
            player.phase("results").await;
        }))
        .await;
    }))
    .await;
    let (log_after, cpu_after) = usage().await;
    let [nodes, redis, postgres] = [0, 1, 2].map(|index| cpu_after[index].saturating_sub(cpu_before[index]));
    let moves = 4 * ROOMS as u32 * MOVES as u32;
    println!("| CPU for each move, {label} | | nodes {:.0?}, Redis {:.0?} | |", nodes / moves, redis / moves);
    let log_kib = (log_after - log_before) / 1024 / ROOMS as i64;
    println!(
        "| PostgreSQL for each room with one 20 s race | | {:.1?}, {log_kib} KiB of log | |",
        postgres / ROOMS as u32
    );
}
