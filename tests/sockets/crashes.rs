//! The server is killed at random moments of live races. `KILLS=200 cargo test crashes` is the longer run.

use futures::future::join_all;
use hanoi_race_tests::{Racer, Site};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use std::cell::Cell;
use std::net::SocketAddr;
use std::time::Duration;

/// Races again and again while `goes_on`, and gives each race's last room. Racers check every result that they hear.
pub async fn evening(addresses: &[SocketAddr], code: &str, goes_on: &Cell<bool>) -> Vec<Value> {
    let mut racers =
        [("Ana", 90), ("Ben", 170), ("Cy", 260)].map(|(name, gap_ms)| Racer::new(addresses, code, name, gap_ms));
    let mut ends = Vec::new();
    while goes_on.get() {
        let race = ends.len() as u64 + 1;
        let rooms = join_all(racers.iter_mut().map(|racer| racer.race(race, 3))).await;
        assert!(rooms.iter().all(|room| room["standings"] == rooms[0]["standings"]), "viewers disagree: {rooms:?}");
        let standings = rooms[0]["standings"].as_array().unwrap();
        assert!(
            standings.len() == 3 && standings.iter().all(|standing| standing["result"]["moves"] == 15),
            "{standings:?}"
        );
        ends.push(rooms[0].clone());
    }
    ends
}

pub async fn assert_stored(site: &Site, ends: &[Value]) {
    assert!(!ends.is_empty());
    for room in ends {
        let stored = site.get(&format!("/api/races/{}", room["race_id"].as_str().unwrap())).await.json();
        assert_eq!(stored["standings"], room["standings"]);
    }
}

#[tokio::test]
async fn no_announced_result_is_lost_and_every_player_reaches_theirs() {
    let kills: u32 = std::env::var("KILLS").map_or(20, |kills| kills.parse().unwrap());
    let mut site = Site::start().await;
    let (addresses, goes_on) = ([site.address()], Cell::new(true));
    let codes = join_all((0..6).map(|_| site.create(json!({"disks": 4})))).await;
    let evenings = join_all((0..).zip(&codes).map(async |(index, (code, _))| {
        // Out of step, so that each kill finds rooms in every phase.
        tokio::time::sleep(Duration::from_millis(index * 1100)).await;
        evening(&addresses, code, &goes_on).await
    }));
    let havoc = async {
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..kills {
            tokio::time::sleep(Duration::from_millis(rng.random_range(50..1500))).await;
            site.crash_and_restart().await;
        }
        goes_on.set(false);
    };
    let (ends, ()) = tokio::join!(evenings, havoc);
    site.crash_and_restart().await;
    assert_stored(&site, &ends.concat()).await;
    println!("{} races through {kills} kills", ends.concat().len());
}

#[cfg(unix)]
#[tokio::test]
async fn a_graceful_stop_saves_every_move_and_tells_clients_to_reconnect() {
    let mut site = Site::start().await;
    let (code, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.play(1..=3, 50).await;
    site.nodes[0].signal("TERM");
    assert_eq!(ana.ending().await, ("restarting".into(), Some(1012)));
    assert!(site.nodes[0].exit_status().await.success());
    site.nodes[0].start_again().await;
    assert_eq!(site.player(&code, "Ana").await.board()["moves"], 3);
}
