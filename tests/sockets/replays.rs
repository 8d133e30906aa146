//! Replays and challenges.

use hanoi_race_tests::{Answer, Site, token};
use reqwest::Method;
use serde_json::json;

#[tokio::test]
async fn a_replay_has_every_move_and_leads_to_a_challenge_after_a_restart() {
    let mut site = Site::start().await;
    let (_, [mut ana]) = site.race(json!({"disks": 3, "layout": "scramble"}), ["Ana"]).await;
    ana.solve(150).await;
    ana.phase("results").await;
    site.crash_and_restart().await;

    let id = ana.room["race_id"].as_str().unwrap();
    let replay = site.get(&format!("/api/races/{id}")).await.json();
    assert_eq!((&replay["standings"], &replay["start"]), (&ana.room["standings"], &ana.room["start"]));
    let moves = replay["runs"][0]["moves"].as_array().unwrap();
    assert_eq!(
        (&json!(moves.len()), &moves[1]["at_ms"], &moves.last().unwrap()["left"]),
        (&ana.room["minimum"], &json!(150), &json!(0))
    );
    let zipped =
        Answer::to(site.request(Method::GET, &format!("/api/races/{id}")).header("accept-encoding", "gzip")).await;
    assert!(zipped.headers["content-encoding"] == "gzip" && zipped.body.starts_with(&[0x1f, 0x8b]));
    assert!(site.get(&format!("/races/{id}/challenge/1")).await.text().contains("Can you beat Ana’s"));

    let challenge = |run: u32| json!({"practice": true, "token": token(1), "challenge": {"race_id": id, "id": run}});
    assert_eq!(site.post_room(challenge(9)).await.refusal(), (400, "no_result".into()));
    let (code, _) = site.create(challenge(1)).await;
    let mut ben = site.connect(&code).await.joined(json!({"type": "join", "token": token(1)})).await;
    ben.send(json!({"type": "start"})).await;
    assert_eq!(ben.next("playbacks").await["runs"][0]["moves"], json!(moves));
    ben.phase("racing").await;
    ben.solve(50).await;
    ben.phase("results").await;
    assert_eq!(ben.places(), json!([["You", 1], ["Ana", 2]]));

    let own_replay = format!("/api/races/{}", ben.room["race_id"].as_str().unwrap());
    assert_eq!(site.get(&own_replay).await.status, 404);
    ben.send(json!({"type": "share"})).await;
    ben.next("shared").await;
    site.crash_and_restart().await;
    assert_eq!(site.get(&own_replay).await.json()["standings"], ben.room["standings"]);
    assert_eq!(site.get(&format!("/api/rooms/{code}")).await.status, 404, "the practice room itself is not saved");
}

#[tokio::test]
async fn a_replay_follows_a_later_void() {
    let site = Site::start().await;
    let (_, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.solve(50).await;
    let path = format!("/api/races/{}", ana.room["race_id"].as_str().unwrap());
    assert_eq!(site.get(&path).await.json()["standings"][0]["place"], 1);
    ana.send(json!({"type": "void", "id": 1, "voided": true})).await;
    ana.until(|ana| ana.room["phase"] == "results" && ana.places() == json!([["Ana", null]])).await;
    assert_eq!(site.get(&path).await.json()["standings"][0]["place"], json!(null));
}
