//! Rooms and sockets coming and going.

use crate::{UNLIMITED, many, timed};
use hanoi_race_tests::Site;
use serde_json::json;
use std::time::{Duration, Instant};

pub async fn create_rooms(count: usize) {
    let site = Site::single(UNLIMITED).await;
    timed("Create one room", &site, site.create(json!({}))).await;
    timed(
        &format!("Create {count} rooms, 64 at a time"),
        &site,
        many(count, 64, async |_| site.create(json!({})).await),
    )
    .await;
}

pub async fn spectators(count: usize) {
    let site = Site::single(UNLIMITED).await;
    let (code, _players) = site.race(json!({"disks": 7}), ["A", "B", "C", "D", "E", "F", "G", "H"]).await;
    let arrivals = many(count, 3000, async |_| site.spectator(&code).await);
    timed(&format!("{count} spectators arrive, 3000 at a time"), &site, arrivals).await;
}

pub async fn reconnect(rooms: usize) {
    let mut site = Site::single(UNLIMITED).await;
    let names = ["A", "B", "C", "D"];
    let races = many(rooms, 1000, async |_| site.race(json!({"disks": 7}), names).await.0).await;
    site.crash_and_restart().await;
    let returns = many(4 * rooms, 3000, async |index| site.player(&races[index / 4], names[index % 4]).await);
    timed(&format!("{} racing players reconnect after a kill", 4 * rooms), &site, returns).await;
}

/// Each round, 100 new rooms get five sockets, start a race and give it up. Memory should level off.
pub async fn churn() {
    let site = Site::single(UNLIMITED).await;
    let mut rooms = 0;
    for minute in 1..=10 {
        let until = Instant::now() + Duration::from_secs(60);
        let rounds = async {
            while Instant::now() < until {
                many(100, 100, async |_| {
                    let (code, [mut host, ..]) = site.race(json!({}), ["A", "B", "C", "D"]).await;
                    let _viewer = site.spectator(&code).await;
                    host.play(1..=10, 0).await;
                    host.send(json!({"type": "end"})).await;
                    host.phase("results").await;
                })
                .await;
                rooms += 100;
            }
        };
        timed(&format!("Churn, minute {minute}"), &site, rounds).await;
    }
    println!("\n{rooms} rooms and {} sockets in all", 5 * rooms);
}
