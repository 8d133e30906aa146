//! Three nodes on real PostgreSQL and Redis, with trouble mid-race. Each test's rooms are created on the first node.
//!
//! The other race tests run on three nodes too, when `HANOI_TEST_CLUSTER` is set.

use crate::command::{failure_of, output_of};
use crate::crashes::{assert_stored, evening};
use crate::upgrading::{FORMAT_1, KEEP_ROOMS, OBSTACLE, assert_whole};
use futures::future::join_all;
use hanoi_race_tests::{Client, Daemon, Racer, Site, eventually, token};
use serde_json::json;
use sqlx::{AssertSqlSafe, Connection, PgConnection, raw_sql};
use std::cell::Cell;
use std::time::Instant;

/// Three racers, one on each node, finish 31 moves each with their devices' times, whatever `trouble` does meanwhile.
async fn race_through(trouble: impl AsyncFnOnce(&mut Site, &str)) -> Site {
    let mut site = Site::cluster(&[]).await;
    let (code, _) = site.create(json!({"disks": 5})).await;
    let mut addresses = site.addresses();
    let mut racers = [("Ana", 40), ("Ben", 150), ("Cy", 300)].map(|(name, gap_ms)| {
        addresses.rotate_left(1);
        Racer::new(&addresses, &code, name, gap_ms)
    });
    let mut made = racers[1].made.subscribe();
    let strike = async {
        // By now Ana's result is announced, and the others are mid-run.
        made.wait_for(|&made| made >= 15).await.unwrap();
        trouble(&mut site, &code).await;
    };
    let (rooms, ()) = tokio::join!(join_all(racers.iter_mut().map(|racer| racer.race(1, 3))), strike);
    for room in &rooms {
        let results: Vec<_> = room["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|standing| json!([standing["name"], standing["result"]["moves"]]))
            .collect();
        assert_eq!(json!(results), json!([["Ana", 31], ["Ben", 31], ["Cy", 31]]));
        assert_eq!(room["standings"], rooms[0]["standings"]);
    }
    assert_eq!(rooms[0]["standings"][0]["result"]["time_ms"], 1200);
    site.nodes.retain(|node| node.is_running());
    assert_stored(&site, &rooms[..1]).await;
    site
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn play_resumes_when_the_owner_is_killed() {
    race_through(async |site, code| {
        site.nodes[0].kill().await;
        let killed = Instant::now();
        eventually("a successor", async || {
            let mut viewer = Client::connect(site.nodes[1].address, code, &[]).await.ok()?;
            viewer.send(json!({"type": "join", "role": "spectator"})).await;
            viewer.read().await.filter(|first| first["type"] == "welcome")
        })
        .await;
        println!("the room was back after {:?}", killed.elapsed());
    })
    .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_race_finishes_through_a_restart_of_redis() {
    race_through(async |site, _| site.restart_service(1).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_race_finishes_through_a_restart_of_postgresql() {
    race_through(async |site, _| site.restart_service(0).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn an_owner_that_was_frozen_and_replaced_can_neither_save_nor_announce() {
    let site = Site::cluster(&[]).await;
    let (code, _) = site.create(json!({"disks": 3})).await;
    let join = async |node: usize| {
        let client = Client::connect(site.nodes[node].address, &code, &[]).await.unwrap();
        client.joined(json!({"type": "join", "name": "Ana", "token": token("Ana")})).await
    };
    let mut stranded = join(0).await;
    stranded.send(json!({"type": "start"})).await;
    stranded.phase("racing").await;
    stranded.play(1..=6, 50).await;

    site.nodes[0].signal("STOP");
    stranded.send(json!({"type": "move", "race": 1, "n": 7, "from": 0, "to": 2, "at_ms": 300})).await;
    let mut moved_on = join(1).await;
    moved_on.send(json!({"type": "give_up"})).await;
    moved_on.phase("results").await;
    site.nodes[0].signal("CONT");

    assert_eq!(stranded.ending().await, ("restarting".into(), Some(1012)));
    assert!(!json!(stranded.transcript).to_string().contains("time_ms"), "the old owner announced a result");
    assert_eq!(moved_on.places(), json!([["Ana", null]]));
    assert_stored(&site, &[moved_on.room.clone()]).await;
    assert_eq!(join(0).await.room["standings"], moved_on.room["standings"]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn every_race_finishes_through_a_rolling_restart() {
    let mut site = Site::cluster(&[]).await;
    let (addresses, goes_on) = (site.addresses(), Cell::new(true));
    let codes = join_all((0..12).map(|_| site.create(json!({"disks": 4})))).await;
    let upgrade = async {
        for (index, (code, _)) in codes[..3].iter().enumerate() {
            let path = format!("/api/rooms/{code}");
            eventually("a race", async || (site.get(&path).await.json()["phase"] == "racing").then_some(())).await;
            site.nodes[index].signal("TERM");
            assert!(site.nodes[index].exit_status().await.success());
            site.nodes[index].start_again().await;
        }
        goes_on.set(false);
    };
    let (ends, ()) = tokio::join!(join_all(codes.iter().map(|(code, _)| evening(&addresses, code, &goes_on))), upgrade);
    assert_stored(&site, &ends.concat()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_dead_owners_race_ends_even_if_nobody_returns() {
    let mut site = Site::cluster(&[]).await;
    let (_, [ana]) = site.race(json!({"time_limit_s": 5}), ["Ana"]).await;
    site.nodes.remove(0).kill().await;
    let replay = format!("/api/races/{}", ana.room["race_id"].as_str().unwrap());
    eventually("the race to end", async || (site.get(&replay).await.status == 200).then_some(())).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_data_folder_moves_to_postgresql_and_back_through_a_backup() {
    let (single, cluster) = tokio::join!(Site::single(&[]), Site::cluster(&[]));
    let (code, [mut ana]) = single.race(json!({"disks": 3}), ["Añа 李"]).await;
    ana.solve(50).await;
    ana.phase("results").await;
    let (url, backup) = (cluster.services[0].postgres_url(), cluster.folder.path().join("backup.db"));
    let moved = output_of(&["restore", single.folder.path().to_str().unwrap(), "--database-url", &url]).await;
    assert!(moved.starts_with("Added 1 room and 1 race"), "{moved}");
    output_of(&["backup", backup.to_str().unwrap(), "--database-url", &url]).await;
    let back = Site::single(&[]).await;
    output_of(&["restore", backup.to_str().unwrap(), "--data-dir", back.folder.path().to_str().unwrap()]).await;

    let replay = format!("/api/races/{}", ana.room["race_id"].as_str().unwrap());
    for site in [&cluster, &back] {
        assert_eq!(site.player(&code, "Añа 李").await.id(), ana.id());
        assert_eq!(site.get(&replay).await.json(), single.get(&replay).await.json());
    }
    output_of(&["delete-race", &replay, "--database-url", &url]).await;
    assert_eq!(cluster.get(&replay).await.status, 404);
    output_of(&["delete-room", &code, "--database-url", &url]).await;
    assert_eq!(
        failure_of(&["delete-room", &code, "--database-url", &url], &[]).await,
        "error: no room has this code.\n"
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn the_first_storage_format_opens_whole_on_postgresql_and_its_migration_is_all_or_nothing() {
    let postgres = Daemon::postgres().await;
    let url = postgres.postgres_url();
    let mut connection = PgConnection::connect(&url).await.unwrap();
    // Only the table of migrations, which the driver makes, differs between the two databases.
    let fixture =
        FORMAT_1.replace(" BLOB ", " BYTEA ").replace(" TIMESTAMP ", " TIMESTAMPTZ ").replace(",1,X'", r",true,'\x");
    raw_sql(AssertSqlSafe(fixture + OBSTACLE)).execute(&mut connection).await.unwrap();
    let failure = failure_of(&["--listen", "127.0.0.1:0", "--database-url", &url], &[]).await;
    assert!(failure.contains("cannot upgrade"), "{failure}");
    // The first index goes with the old table, so it is there only if nothing was done.
    raw_sql("DROP INDEX codes_by_room; DROP INDEX codes_of_room; CREATE INDEX codes_by_room ON codes (watch_code)")
        .execute(&mut connection)
        .await
        .unwrap();
    assert_whole(&Site::cluster_on(postgres, &KEEP_ROOMS).await).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Redis"]
async fn a_node_is_not_ready_while_a_service_is_down() {
    for (service, name) in ["PostgreSQL", "Redis"].into_iter().enumerate() {
        // A cluster for each, so that nothing left from one outage is taken for the next.
        let mut site = Site::cluster(&[]).await;
        site.services[service].stop();
        let refusal = eventually("503", async || Some(site.get("/readyz").await).filter(|got| got.status == 503)).await;
        assert_eq!(refusal.text(), format!("not ready: cannot reach {name}\n"));
        assert_eq!(site.get("/healthz").await.status, 200);
        site.services[service].start_again().await;
        site.wait_until_ready().await;
    }
}
