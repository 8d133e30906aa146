//! Results: making them, and reading them back.

use crate::{UNLIMITED, many, report, timed};
use futures::future::join_all;
use hanoi_race_tests::usage::cpu_time;
use hanoi_race_tests::{Answer, Client, Site, perfect_run};
use reqwest::Method;
use serde_json::json;
use sqlx::Connection;
use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use std::time::Instant;

/// A race in which each player has one move to go.
async fn on_the_brink(site: &Site, players: usize, disks: u32) -> Vec<Client> {
    let (code, _) = site.create(json!({"disks": disks})).await;
    let mut clients = many(players, 1, async |index| site.player(&code, &format!("Player {index}")).await).await;
    clients[0].send(json!({"type": "start"})).await;
    join_all(clients.iter_mut().map(async |client| {
        client.phase("racing").await;
        client.play(1..=(1 << disks) - 2, 0).await;
    }))
    .await;
    clients
}

/// Ends when the first player, who finishes last, sees the results. The others do not read, which spares this process.
async fn finish(clients: &mut [Client], disks: u32) {
    let last = json!({"type": "move", "race": 1, "n": (1 << disks) - 1, "from": 0, "to": 2});
    for client in clients.iter_mut().rev() {
        client.send(&last).await;
    }
    clients[0].phase("results").await;
}

pub async fn finish_together(rooms: usize) {
    let site = Site::single(UNLIMITED).await;
    let mut races = many(rooms, 2, async |_| on_the_brink(&site, 100, 3).await).await;
    let finishes = join_all(races.iter_mut().map(|clients| finish(clients, 3)));
    timed(&format!("{} finishes at once, in rooms of 100", 100 * rooms), &site, finishes).await;
}

pub async fn replay((players, disks): (usize, u32)) {
    let site = Site::single(UNLIMITED).await;
    let mut clients = on_the_brink(&site, players, disks).await;
    finish(&mut clients, disks).await;
    let path = format!("/api/races/{}", clients[0].room["race_id"].as_str().unwrap());
    let fetch =
        async |_| Answer::to(site.request(Method::GET, &path).header("accept-encoding", "gzip")).await.body.len();
    timed(&format!("Replay of {players} players on {disks} disks"), &site, fetch(0)).await;
    timed("The same, 100 more times at once", &site, many(100, 100, fetch)).await;
    timed("Its CSV", &site, site.get(&format!("{path}/results.csv"))).await;
}

pub async fn post_runs(disks: u8) {
    let site = Site::single(UNLIMITED).await;
    let run = perfect_run(disks).to_string();
    let post = async |_| assert_eq!(site.post_run(&run).await.status, 201);
    timed(&format!("100 runs on {disks} disks posted, one by one"), &site, many(100, 1, post)).await;
}

/// A room of 40 has played `races` races, and its host renames a player in them all.
pub async fn amend(races: u32) {
    let mut site = Site::single(UNLIMITED).await;
    let mut clients = on_the_brink(&site, 40, 5).await;
    finish(&mut clients, 5).await;
    let code = clients[0].room["code"].as_str().unwrap().to_owned();
    let copy = "WITH RECURSIVE counter(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < $1)
        INSERT INTO races SELECT 'copy' || n, watch_code, n, ended_at, json_set(summary, '$.race', n, '$.id', 'copy' || n),
            tracks FROM counter, (SELECT * FROM races LIMIT 1);
        UPDATE rooms SET state = json_set(state, '$.game.races_started', $1, '$.game.results.latest', json('null'))";
    alter(&mut site, copy, races.into()).await;
    site.nodes[0].start_again().await;
    let mut host = site.player(&code, "Player 0").await;
    let rename = async {
        host.send(json!({"type": "rename", "id": 2, "name": "Bea"})).await;
        host.until(|host| host.room["players"][1]["name"] == "Bea").await;
    };
    timed(&format!("Rename a player in {races} races of 40"), &site, rename).await;
    timed("That room's scores", &site, site.get(&format!("/api/rooms/{code}/scores"))).await;
    let export = site.get(&format!("/api/rooms/{code}/results.csv")).await;
    assert_eq!(export.text().matches(",Bea,").count(), races as usize);
}

/// Stops the server, and runs `sql` on its database.
async fn alter(site: &mut Site, sql: &'static str, count: i64) {
    site.nodes[0].kill().await;
    let options = SqliteConnectOptions::new().filename(site.folder.path().join("hanoi-race.db"));
    let mut database = SqliteConnection::connect_with(&options).await.unwrap();
    sqlx::query(sql).bind(count).execute(&mut database).await.unwrap();
    database.close().await.unwrap();
}

/// One real race is copied `races` times, a hundredth of them into its own room.
pub async fn archive(races: usize) {
    let mut site = Site::single(UNLIMITED).await;
    let mut clients = on_the_brink(&site, 4, 5).await;
    finish(&mut clients, 5).await;
    let file = site.folder.path().join("hanoi-race.db");
    let copy = "WITH RECURSIVE counter(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < $1)
        INSERT INTO races SELECT 'copy' || n, CASE n % 100 WHEN 0 THEN watch_code ELSE 'room' || (n / 10) END, n, ended_at,
            json_set(summary, '$.race', n), tracks FROM counter, (SELECT * FROM races LIMIT 1)";
    alter(&mut site, copy, races as i64).await;

    let began = Instant::now();
    site.nodes[0].start_again().await;
    let (pid, mib) = (site.nodes[0].pid(), file.metadata().unwrap().len() >> 20);
    report(&format!("Start with {races} stored races ({mib} MiB)"), began.elapsed(), cpu_time(pid), pid);
    let look_up =
        async |_| assert_eq!(site.get(&format!("/api/races/copy{}", rand::random_range(2..races))).await.status, 200);
    timed("1000 of their replays, one by one", &site, many(1000, 1, look_up)).await;
    let room = format!("/api/rooms/{}", clients[0].room["code"].as_str().unwrap());
    timed("A room's list of races", &site, site.get(&format!("{room}/races"))).await;
    timed(&format!("CSV of a room with {} races", races / 100), &site, site.get(&format!("{room}/results.csv"))).await;
    let began = Instant::now();
    let mut backup = std::process::Command::new(hanoi_race_tests::binary());
    assert!(
        backup
            .args(["backup", "backup.db", "--data-dir", "."])
            .current_dir(&site.folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    println!("| Back them up | {:.2?} | | |", began.elapsed());
}
