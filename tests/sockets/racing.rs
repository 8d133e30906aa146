//! A race from start to rematch.

use hanoi_race_tests::{Client, Site, token};
use serde_json::json;
use std::time::Duration;

#[tokio::test]
async fn a_player_who_plans_and_finishes_last_but_in_less_time_wins() {
    let site = Site::start().await;
    let (_, [mut hasty, mut planner]) = site.race(json!({"disks": 3}), ["Hasty", "Planner"]).await;
    tokio::join!(hasty.solve(250), tokio::time::sleep(Duration::from_secs(2)));
    planner.until(|planner| planner.places() == json!([["Hasty", 1], ["Planner", null]])).await;
    assert_eq!(planner.board()["can_win"], true);

    planner.solve(100).await;
    hasty.phase("results").await;
    assert_eq!(hasty.places(), json!([["Planner", 1], ["Hasty", 2]]));
    assert_eq!(
        hasty.room["standings"][0]["result"],
        json!({"time_ms": 600, "moves": 7, "minimum": 7, "rating": "perfect"})
    );
}

#[tokio::test]
async fn illegal_moves_neither_count_nor_start_the_clock() {
    let site = Site::start().await;
    let (_, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    let untouched = json!({"id": 1, "pegs": [[3, 2, 1], [], []], "moves": 0, "left": 7, "clock_ms": null});
    for (race, n, from, to, reason) in
        [(1, 1, 1, 2, "empty_peg"), (1, 1, 0, 0, "same_peg"), (1, 2, 0, 2, "out_of_order"), (2, 1, 0, 2, "not_racing")]
    {
        ana.send(json!({"type": "move", "race": race, "n": n, "from": from, "to": to})).await;
        assert_eq!(
            ana.next("rejected").await,
            json!({"type": "rejected", "n": n, "reason": reason, "board": untouched})
        );
    }
    // Long enough that a clock started by those would add to the time.
    tokio::time::sleep(Duration::from_secs(1)).await;
    ana.play(1..=1, 100).await;
    ana.send(json!({"type": "move", "race": 1, "n": 2, "from": 0, "to": 2})).await;
    assert_eq!(ana.next("rejected").await["reason"], "larger_on_smaller");
    ana.solve(100).await;
    assert_eq!(ana.board()["result"], json!({"time_ms": 600, "moves": 7, "minimum": 7, "rating": "perfect"}));
}

#[tokio::test]
async fn a_latecomer_joins_the_race_and_the_rematch_has_one_more_disk() {
    let site = Site::start().await;
    let (code, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.play(1..=6, 50).await;
    let mut ben = site.player(&code, "Ben").await;
    ben.solve(50).await;
    ana.send(json!({"type": "give_up"})).await;
    ben.phase("results").await;
    assert_eq!(ben.places(), json!([["Ben", 1], ["Ana", null]]));

    ana.send(json!({"type": "settings", "disks": 4})).await;
    ana.send(json!({"type": "start"})).await;
    ben.phase("countdown").await;
    assert!((1..=3000).contains(&ben.room["countdown_ms"].as_u64().unwrap()));
    ben.send(json!({"type": "move", "race": 2, "n": 1, "from": 0, "to": 1})).await;
    assert_eq!(ben.next("rejected").await["reason"], "not_racing");
    ben.phase("racing").await;
    assert_eq!((&ben.room["race"], &ben.room["start"]), (&json!(2), &json!([[4, 3, 2, 1], [], []])));
}

#[tokio::test]
async fn a_token_brings_back_the_seat_its_moves_and_its_running_clock() {
    let site = Site::start().await;
    let (code, [mut ana, mut ben]) = site.race(json!({"disks": 3}), ["Ana", "Ben"]).await;
    ben.play(1..=2, 100).await;
    let secret = ben.welcome["token"].clone();
    drop(ben);
    ana.until(|ana| ana.room["players"][1]["connected"] == false).await;

    let mut ben = site.connect(&code).await.joined(json!({"type": "join", "token": secret})).await;
    assert_eq!(ben.welcome["moves"], json!([{"from": 0, "to": 2, "at_ms": 0}, {"from": 0, "to": 1, "at_ms": 100}]));
    assert!(ben.board()["running_ms"].as_u64().unwrap() >= 100);
    ben.solve(100).await;
    assert_eq!(ben.board()["result"]["moves"], 7, "the resent moves count once");

    let _newer_tab = site.player(&code, "Ben").await;
    assert_eq!(ben.ending().await, ("replaced".into(), Some(4001)));
}

#[tokio::test]
async fn a_hundred_players_all_see_every_board_and_the_next_is_refused() {
    let site = Site::start().await;
    let names: [String; 100] = std::array::from_fn(|index| format!("Player {index}"));
    let (code, mut players) = site.race(json!({"disks": 3}), names.each_ref().map(String::as_str)).await;
    let mut late = site.connect(&code).await;
    late.send(json!({"type": "join", "name": "Late", "token": token("late")})).await;
    assert_eq!(late.ending().await, ("room_full".into(), Some(4000)));

    futures::future::join_all(players.iter_mut().map(|player| player.play(1..=3, 50))).await;
    let pegs = json!([[3], [2, 1], []]);
    let sees_all = |player: &Client| {
        let boards = player.room["boards"].as_array().unwrap();
        boards.len() == 100 && boards.iter().all(|board| board["moves"] == 3 && board["pegs"] == pegs)
    };
    futures::future::join_all(players.iter_mut().map(|player| player.until(sees_all))).await;
}
