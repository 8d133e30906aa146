//! Spectators, and what they must never learn.

use futures::future::join_all;
use hanoi_race_tests::{Client, Site};
use serde_json::json;

#[tokio::test]
async fn a_spectator_who_arrives_mid_race_sees_every_board_and_cannot_move() {
    let site = Site::start().await;
    let (code, [mut ana, mut ben]) = site.race(json!({"disks": 3}), ["Ana", "Ben"]).await;
    tokio::join!(ana.play(1..=3, 50), ben.play(1..=1, 50));
    let mut viewer = site.spectator(&code).await;
    assert_eq!((viewer.id(), &viewer.welcome["token"]), (json!(null), &json!(null)));
    assert_eq!(viewer.board_of(&ana.id())["pegs"], json!([[3], [2, 1], []]));
    assert_eq!(viewer.board_of(&ben.id())["pegs"], json!([[3, 2], [], [1]]));

    assert_eq!(viewer.refusal_of(json!({"type": "move", "race": 1, "n": 1, "from": 0, "to": 2})).await, "not_a_player");
    ana.play(4..=4, 50).await;
    viewer.until(|viewer| viewer.board_of(&json!(1))["moves"] == 4).await;
}

#[tokio::test]
async fn a_large_audience_follows_the_race_to_the_same_results() {
    let site = Site::start().await;
    let (code, [mut ana]) = site.race(json!({"disks": 4}), ["Ana"]).await;
    let watch_code = ana.room["watch_code"].as_str().unwrap().to_owned();
    let arrivals = join_all([&code, &watch_code].into_iter().cycle().take(120).map(|code| site.spectator(code)));
    let (mut audience, ()) = tokio::join!(arrivals, ana.play(1..=10, 40));
    ana.until(|ana| ana.transcript.contains(&json!({"type": "watching", "count": 120}))).await;
    ana.play(11..=15, 40).await;
    ana.phase("results").await;
    for viewer in &mut audience {
        viewer.phase("results").await;
        assert_eq!(
            (&viewer.room["standings"], &viewer.room["code"]),
            (&ana.room["standings"], &viewer.welcome["room"]["code"])
        );
    }
}

#[tokio::test]
async fn the_watch_code_never_leads_to_the_play_code() {
    let site = Site::start().await;
    let (code, watch_code) = site.create(json!({"disks": 3})).await;
    let mut ana = site.player(&code, "Ana").await;
    let mut intruder = site.connect(&watch_code).await;
    assert_eq!(intruder.refusal_of(json!({"type": "join", "name": "Eve", "role": "player"})).await, "watch_only");
    let mut viewer = intruder.joined(json!({"type": "join", "token": ana.welcome["token"]})).await;
    assert_eq!((viewer.id(), &viewer.room["code"]), (json!(null), &json!(watch_code)));

    ana.send(json!({"type": "start"})).await;
    ana.phase("racing").await;
    ana.solve(50).await;
    viewer.phase("results").await;
    let mut seen = json!(viewer.transcript).to_string();
    let (room, race) = (format!("rooms/{watch_code}"), format!("races/{}", viewer.room["race_id"].as_str().unwrap()));
    for path in [
        format!("/w/{watch_code}"),
        format!("/w/{watch_code}/overlay"),
        format!("/r/{watch_code}"),
        format!("/{race}"),
        format!("/api/{room}"),
        format!("/api/{room}/races"),
        format!("/api/{room}/results.csv"),
    ] {
        let answer = site.get(&path).await;
        assert_eq!(answer.status, 200, "{path}");
        seen += &format!("{:?}{}", answer.headers, answer.text());
    }
    let replay = site.get(&format!("/api/{race}")).await;
    assert!(!seen.contains(&code) && !replay.text().contains(&code) && !replay.text().contains(&watch_code));
}

#[tokio::test]
async fn a_progress_only_race_withholds_pegs_until_it_ends() {
    let site = Site::start().await;
    let (code, [mut ana, mut ben]) = site.race(json!({"disks": 3, "progress_only": true}), ["Ana", "Ben"]).await;
    let mut viewer = site.spectator(&code).await;
    ana.solve(50).await;
    for reader in [&mut ben, &mut viewer] {
        reader.until(|reader| reader.board_of(&json!(1))["left"] == 0).await;
        assert!(!json!(reader.transcript).to_string().contains("pegs"));
    }
    assert!(!site.get(&format!("/api/rooms/{code}")).await.text().contains("pegs"));
    assert_eq!(site.get(&format!("/api/races/{}", ana.room["race_id"].as_str().unwrap())).await.status, 404);

    ben.send(json!({"type": "give_up"})).await;
    viewer.phase("results").await;
    assert_eq!(viewer.board_of(&json!(1))["pegs"], json!([[], [], [3, 2, 1]]));
}

#[tokio::test]
async fn reactions_are_limited_and_merged_and_the_host_can_turn_them_off() {
    let site = Site::start().await;
    let (code, watch_code) = site.create(json!({})).await;
    let (mut ana, mut viewer) = (site.player(&code, "Ana").await, site.spectator(&watch_code).await);
    for _ in 0..40 {
        viewer.send(json!({"type": "react", "reaction": "fire"})).await;
    }
    let total =
        |ana: &Client| ana.transcript.iter().filter_map(|message| message["counts"]["fire"].as_u64()).sum::<u64>();
    ana.until(|ana| total(ana) >= 5).await;
    assert!(total(&ana) < 20 && ana.transcript.iter().filter(|message| message["type"] == "reactions").count() < 5);

    ana.send(json!({"type": "options", "reactions": false})).await;
    assert_eq!(ana.refusal_of(json!({"type": "react", "reaction": "clap"})).await, "reactions_off");
}

#[tokio::test]
async fn the_first_of_a_larger_audience_gets_no_reactions_from_before_they_came() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let mut ana = site.player(&code, "Ana").await;
    let _early = join_all((0..3).map(|_| site.spectator(&code))).await;
    let has_seen = |reader: &Client, reaction| reader.transcript.iter().any(|message| message["counts"][reaction] == 1);
    ana.send(json!({"type": "react", "reaction": "fire"})).await;
    ana.until(|ana| has_seen(ana, "fire")).await;

    let mut latecomers = join_all((0..15).map(|_| site.spectator(&code))).await;
    ana.send(json!({"type": "react", "reaction": "clap"})).await;
    for latecomer in &mut latecomers {
        latecomer.until(|latecomer| has_seen(latecomer, "clap")).await;
        assert!(!has_seen(latecomer, "fire"));
    }
}
