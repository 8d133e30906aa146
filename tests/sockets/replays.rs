//! Replays, posted runs and challenges.

use hanoi_race_tests::{Answer, Site, perfect_run};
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

    let quicker = moves
        .iter()
        .map(|step| json!({"from": step["from"], "to": step["to"], "at_ms": step["at_ms"].as_u64().unwrap() / 3}));
    let quicker = Vec::from_iter(quicker);
    let challenge = |start: &serde_json::Value, run: u32| json!({"name": "Ben", "start": start, "moves": quicker, "challenge": {"race_id": id, "id": run}});
    assert_eq!(site.post_run(challenge(&replay["start"], 9)).await.refusal(), (400, "no_result".into()));
    let posted = site.post_run(challenge(&replay["start"], 1)).await;
    let own = posted.json();
    let names = [&own["standings"][0]["name"], &own["standings"][1]["name"], &own["standings"][1]["playback"]];
    assert_eq!((posted.status, json!(names)), (201, json!(["Ben", "Ana", "ghost"])));
    assert_eq!(own["runs"][1]["moves"], json!(moves));
    site.crash_and_restart().await;
    assert_eq!(site.get(&format!("/api/races/{}", own["id"].as_str().unwrap())).await.json(), own);
}

#[tokio::test]
async fn a_posted_run_is_judged_by_the_server_and_a_bad_one_is_told_why() {
    let site = Site::start().await;
    let with = |field: &str, value| {
        let mut run = perfect_run(3);
        run[field] = value;
        run
    };
    let replay = site.post_run(with("assisted", json!(true))).await.json();
    let result = json!({"time_ms": 600, "moves": 7, "minimum": 7, "rating": "perfect", "marks": ["assisted"]});
    assert_eq!(
        (&replay["standings"][0]["result"], &replay["runs"][0]["analysis"]["cause"]),
        (&result, &json!({"kind": "pace"}))
    );
    for (run, status, code) in [
        (with("start", json!([[3, 2], [1], []])), 400, "bad_run"),
        (with("moves", json!("all of them")), 400, "bad_run"),
        (with("name", json!(" ")), 400, "name_missing"),
        (with("challenge", json!({"race_id": "gone", "id": 1})), 404, "race_not_found"),
    ] {
        assert_eq!(site.post_run(&run).await.refusal(), (status, code.into()), "{run}");
    }
}

#[tokio::test]
async fn a_request_for_a_practice_room_is_told_what_replaces_it() {
    let answer = Site::start().await.post_room(json!({"practice": true})).await;
    assert!(answer.refusal() == (400, "practice_moved".into()) && answer.text().contains("POST /api/runs"));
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
