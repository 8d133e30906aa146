//! The scores and the export tell one story, through leaving and the host's amendments.

use hanoi_race_tests::{Client, Site};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The scores, once it is checked that the export's points add up to them.
async fn scores(site: &Site, code: &str) -> Value {
    let scores = site.get(&format!("/api/rooms/{code}/scores")).await.json();
    let mut exported = BTreeMap::<String, u64>::new();
    for row in site.get(&format!("/api/rooms/{code}/results.csv")).await.text().lines().skip(1) {
        let cells: Vec<_> = row.split(',').collect();
        *exported.entry(cells[6].into()).or_default() += cells[13].parse::<u64>().unwrap();
    }
    for score in scores.as_array().unwrap() {
        assert_eq!(json!(exported.remove(score["name"].as_str().unwrap()).unwrap_or(0)), score["points"], "{score}");
    }
    assert!(exported.values().all(|&points| points == 0), "{exported:?}");
    scores
}

async fn begin(race: u32, players: &mut [&mut Client]) {
    players[0].send(json!({"type": "start"})).await;
    for player in players {
        player.until(|player| player.room["race"] == race && player.room["phase"] == "racing").await;
    }
}

#[tokio::test]
async fn a_win_stands_when_the_loser_leaves_and_computers_have_no_score() {
    let site = Site::start().await;
    let (code, [mut ana, mut ben]) = site.race(json!({"disks": 3, "pacers": ["beginner"]}), ["Ana", "Ben"]).await;
    ben.send(json!({"type": "leave"})).await;
    ana.solve(50).await;
    ana.phase("results").await;
    let expected =
        json!([{"id": 2, "name": "Ana", "wins": 1, "points": 3}, {"id": 3, "name": "Ben", "wins": 0, "points": 0}]);
    for code in [&code, ana.room["watch_code"].as_str().unwrap()] {
        assert_eq!(scores(&site, code).await, expected);
    }
}

#[tokio::test]
async fn a_seat_given_back_and_a_new_name_reach_earlier_races_and_outlast_a_crash() {
    let mut site = Site::start().await;
    let (code, [mut ana, mut ben]) = site.race(json!({"disks": 3}), ["Ana", "Ben"]).await;
    ben.play(1..=2, 50).await;
    drop(ben);
    let mut tablet = site.player(&code, "Tablet").await;
    tokio::join!(tablet.solve(50), ana.solve(100));
    ana.send(json!({"type": "end"})).await;
    ana.phase("results").await;
    let first = format!("/api/races/{}", ana.room["race_id"].as_str().unwrap());
    assert_eq!(site.get(&first).await.json()["runs"].as_array().unwrap().len(), 3);
    begin(2, &mut [&mut ana, &mut tablet]).await;
    tokio::join!(tablet.solve(100), ana.solve(50));

    ana.send(json!({"type": "give_seat", "id": 2, "to": 3})).await;
    ana.send(json!({"type": "rename", "id": 2, "name": "Bea"})).await;
    tablet.until(|tablet| tablet.id() == 2 && tablet.room["players"][1]["name"] == "Bea").await;
    site.crash_and_restart().await;
    site.wait_until_ready().await;
    let expected =
        json!([{"id": 1, "name": "Ana", "wins": 1, "points": 3}, {"id": 2, "name": "Bea", "wins": 1, "points": 3}]);
    assert_eq!(scores(&site, &code).await, expected);
    let replay = site.get(&first).await.json();
    assert_eq!((&replay["standings"][0]["name"], replay["runs"].as_array().unwrap().len()), (&json!("Bea"), 2));
}

#[tokio::test]
async fn a_race_that_the_operator_deletes_takes_its_points_with_it() {
    let site = Site::single(&[]).await;
    let (code, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.solve(50).await;
    let first = ana.room["race_id"].as_str().unwrap().to_owned();
    begin(2, &mut [&mut ana]).await;
    ana.solve(50).await;
    crate::command::output_of(&["delete-race", &first, "--data-dir", site.folder.path().to_str().unwrap()]).await;
    ana.ending().await;
    assert_eq!(scores(&site, &code).await[0]["points"], 1);
}
