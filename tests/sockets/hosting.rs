//! The host's powers, and that nobody else has them.

use hanoi_race_tests::Site;
use serde_json::json;

#[tokio::test]
async fn every_host_action_is_refused_to_everyone_else() {
    let site = Site::start().await;
    let (code, watch_code) = site.create(json!({})).await;
    let (_host, mut player) = (site.player(&code, "Host").await, site.player(&code, "Ben").await);
    let (mut viewer, mut watcher) = (site.spectator(&code).await, site.spectator(&watch_code).await);
    let mut stranger = site.connect(&code).await;
    let before = site.get(&format!("/api/rooms/{code}")).await.json();
    for action in [
        json!({"type": "start"}),
        json!({"type": "end"}),
        json!({"type": "settings", "disks": 5}),
        json!({"type": "options", "locked": true}),
        json!({"type": "rename", "id": 1, "name": "Fool"}),
        json!({"type": "remove", "id": 1}),
        json!({"type": "void", "id": 1, "voided": true}),
        json!({"type": "hand_over", "id": 2}),
        json!({"type": "give_seat", "id": 1, "to": 2}),
        json!({"type": "add_pacer", "level": "expert"}),
        json!({"type": "new_group"}),
        json!({"type": "new_code"}),
    ] {
        for (client, code) in [
            (&mut player, "not_host"),
            (&mut viewer, "not_a_player"),
            (&mut watcher, "not_a_player"),
            (&mut stranger, "join_first"),
        ] {
            assert_eq!(client.refusal_of(&action).await, code, "{action}");
        }
    }
    assert_eq!(site.get(&format!("/api/rooms/{code}")).await.json(), before);
}

#[tokio::test]
async fn a_removed_player_is_closed_out_and_their_token_refused() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let (mut host, mut ben) = (site.player(&code, "Host").await, site.player(&code, "Ben").await);
    host.send(json!({"type": "remove", "id": ben.id()})).await;
    assert_eq!(ben.ending().await, ("removed".into(), Some(4000)));
    let again = json!({"type": "join", "name": "Ben", "token": ben.welcome["token"]});
    assert_eq!(site.connect(&code).await.refusal_of(again).await, "removed");
}

#[tokio::test]
async fn a_replaced_code_drops_nobody_and_only_seats_that_are_there_learn_the_new_one() {
    let mut site = Site::start().await;
    let (old, watch_code) = site.create(json!({})).await;
    let (mut host, mut viewer) = (site.player(&old, "Host").await, site.spectator(&old).await);
    drop(site.player(&old, "Away").await);
    host.until(|host| host.room["players"][1]["connected"] == false).await;
    host.send(json!({"type": "new_code"})).await;
    host.until(|host| host.room["code"] != old).await;
    let new = host.room["code"].as_str().unwrap().to_owned();

    let _newcomer = site.player(&new, "New").await;
    viewer.until(|viewer| viewer.room["players"][2]["name"] == "New").await;
    assert_eq!(viewer.room["code"], watch_code);
    assert!(!json!(viewer.transcript).to_string().contains(&new));

    site.crash_and_restart().await;
    for join in [json!({"type": "join", "name": "Eve"}), json!({"type": "join", "role": "spectator"})] {
        assert_eq!(site.connect(&old).await.refusal_of(join).await, "room_not_found");
    }
    for path in ["", "/races", "/results.csv"] {
        assert_eq!(site.get(&format!("/api/rooms/{old}{path}")).await.status, 404);
    }
    let mut away = site.player(&old, "Away").await;
    let _late = site.player(&new, "Late").await;
    away.until(|away| away.room["players"][3]["name"] == "Late").await;
    assert_eq!((&away.room["code"], &away.room["code_replaced"]), (&json!(old), &json!(true)));
    assert!(!json!(away.transcript).to_string().contains(&new));
}

#[tokio::test]
async fn the_export_keeps_any_script_and_no_live_formula() {
    let site = Site::start().await;
    let (code, [mut host, mut formula, _idle]) =
        site.race(json!({"disks": 3}), ["李, \"Li\"", "=1+1", "a;@SUM(1)"]).await;
    tokio::join!(host.solve(100), formula.solve(50));
    host.send(json!({"type": "end"})).await;
    host.send(json!({"type": "void", "id": 2, "voided": true})).await;
    host.send(json!({"type": "new_group"})).await;
    host.phase("lobby").await;

    let races = site.get(&format!("/api/rooms/{code}/races")).await.json();
    let of_race = site.get(&format!("/api/races/{}/results.csv", races[0]["id"].as_str().unwrap())).await;
    assert_eq!(of_race.headers["content-type"], "text/csv; charset=utf-8");
    let ended = of_race.text().lines().nth(1).unwrap().split(',').nth(1).unwrap();
    assert_eq!(ended[17..].parse::<u64>().unwrap(), races[0]["ended_at"].as_u64().unwrap() / 1000 % 60);
    assert_eq!(
        of_race.text().replace(ended, "ENDED"),
        "\u{feff}race,ended_utc,disks,layout,rank_by,place,name,time_ms,moves,minimum,rating,left,marks,points\r\n\
         1,ENDED,3,classic,time,1,\"李, \"\"Li\"\"\",600,7,7,perfect,0,,3\r\n\
         1,ENDED,3,classic,time,,'=1+1,300,7,7,perfect,0,voided,0\r\n\
         1,ENDED,3,classic,time,,a;'@SUM(1),,0,,,7,,0\r\n"
    );
    assert_eq!(site.get(&format!("/api/rooms/{code}/results.csv")).await.text(), of_race.text());
}
