//! Data from an earlier release opens whole, and data from a later one is refused.

use crate::command::{failure_of, output_of};
use crate::database::{database, tamper};
use hanoi_race_tests::{Site, token};
use serde_json::{Value, json};
use tempfile::TempDir;

pub const FORMAT_1: &str = include_str!("fixtures/format-1.sql");
/// The fixture's rooms would otherwise expire.
pub const KEEP_ROOMS: [&str; 2] = ["--keep-rooms-days", "100000"];
/// Makes the last statement of the second migration fail.
pub const OBSTACLE: &str = "CREATE INDEX codes_of_room ON nodes (id);";

async fn folder_with(sql: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    tamper(folder.path(), &format!("PRAGMA journal_mode = WAL; {sql}")).await;
    folder
}

fn join(name: &str) -> Value {
    json!({"type": "join", "token": token(name)})
}

/// Checks all that the fixture holds, and plays on from it.
pub async fn assert_whole(site: &Site) {
    assert_race_goes_on(site).await;
    assert_class_is_at_its_results(site).await;
    let practice = site.get("/api/races/WOVNpLKRomxa7LMRMl5Y").await.json();
    assert_eq!([&practice["standings"][0]["name"], &practice["standings"][1]["playback"]], ["Flo", "ghost"]);
}

async fn assert_race_goes_on(site: &Site) {
    assert_eq!(site.connect("5GVG5TY2").await.refusal_of(join("Rude")).await, "removed");
    let mut ana = site.connect("C4N7YCPF").await.joined(join("Ana")).await;
    assert_eq!(ana.room["players"][0], json!({"id": 1, "name": "Ana", "connected": true, "wins": 1, "points": 7}));
    assert_eq!(ana.room["settings"], json!({"disks": 3, "rank_by": "moves", "layout": "classic", "time_limit_s": 120}));
    assert_eq!(
        json!([ana.room["code"], ana.room["owner"], ana.room["options"]["keep_host"]]),
        json!(["5GVG5TY2", 1, true])
    );
    assert_eq!(ana.room["best_runs"][0]["result"]["time_ms"], 1200);
    assert_eq!(ana.places(), json!([["Ben", 1], ["Casual bot", 2], ["Ana", null], ["Cy", null]]));
    assert_eq!((&ana.board()["clock_ms"], &ana.welcome["moves"][2]["at_ms"]), (&json!(300), &json!(300)));
    ana.play(4..=7, 200).await;
    assert_eq!(ana.board()["result"]["time_ms"], 1200);
    ana.send(json!({"type": "end"})).await;
    ana.send(json!({"type": "rename", "id": 3, "name": "Bea"})).await;
    ana.until(|ana| ana.room["players"][1]["name"] == "Bea").await;
    assert_eq!(
        site.get("/api/rooms/SKBNNSTHJ5/scores").await.json(),
        json!([
            {"id": 1, "name": "Ana", "wins": 1, "points": 10},
            {"id": 3, "name": "Bea", "wins": 2, "points": 8},
            {"id": 4, "name": "Cy", "wins": 0, "points": 2},
        ])
    );

    let replay = site.get("/api/races/71wqGQenzoP-H5706hYD").await.json();
    assert_eq!(
        (&replay["standings"][2]["name"], &replay["standings"][2]["result"]["marks"]),
        (&json!("Bea"), &json!(["voided"]))
    );
    assert_eq!(replay["runs"][0]["moves"][6], json!({"from": 0, "to": 2, "at_ms": 1200, "left": 0}));

    let damaged = "tCVMLzzrSkkKvuHXFzME";
    let listed = site.get("/api/rooms/SKBNNSTHJ5/races").await.json();
    assert_eq!(Vec::from_iter(listed.as_array().unwrap().iter().map(|race| &race["race"])), [3, 1]);
    assert!(site.nodes.iter().any(|node| node.log().contains(damaged)));
    assert_eq!(site.get("/api/rooms/SKBNNSTHJ5/results.csv").await.text().lines().count(), 1 + 2 * 4);
    assert_eq!(site.get(&format!("/api/races/{damaged}")).await.refusal(), (500, "data_damaged".into()));
}

async fn assert_class_is_at_its_results(site: &Site) {
    let mut teacher = site.connect("S2SWVRDN").await.joined(join("Teacher")).await;
    assert_eq!((&teacher.room["host"], &teacher.room["options"]["locked"]), (&json!(1), &json!(true)));
    assert_eq!(teacher.places(), json!([["Lucky Crane", 1], ["Lively Wombat", 2]]));
    teacher.send(json!({"type": "options", "generated_names": false})).await;
    teacher.send(json!({"type": "void", "id": 2, "voided": true})).await;
    teacher.until(|teacher| teacher.places() == json!([["Lively Wombat", 1], ["Lucky Crane", null]])).await;
    assert_eq!(
        site.get("/api/rooms/S2SWVRDN/scores").await.json(),
        json!([{"id": 3, "name": "Ed", "wins": 1, "points": 2}, {"id": 2, "name": "李 Di", "wins": 0, "points": 0}])
    );
}

#[tokio::test]
async fn the_first_storage_format_opens_whole() {
    assert_whole(&Site::in_folder(folder_with(FORMAT_1).await, &[], &KEEP_ROOMS).await).await;
}

#[tokio::test]
async fn a_backup_in_the_first_format_is_restored_whole_and_left_as_it_is() {
    let (backup, site) = (folder_with(FORMAT_1).await, Site::single(&KEEP_ROOMS).await);
    let bytes = || std::fs::read(backup.path().join("hanoi-race.db")).unwrap();
    let before = bytes();
    output_of(&["restore", backup.path().to_str().unwrap(), "--data-dir", site.folder.path().to_str().unwrap()]).await;
    assert!(bytes() == before && backup.path().read_dir().unwrap().count() == 1);
    assert_whole(&site).await;
}

#[tokio::test]
async fn a_migration_that_fails_half_way_changes_nothing() {
    let folder = folder_with(&[FORMAT_1, OBSTACLE].concat()).await;
    let contents = async || {
        let sql = "SELECT group_concat(sql) || (SELECT group_concat(code) FROM codes) || (SELECT max(version) FROM _sqlx_migrations)
                   FROM sqlite_schema";
        sqlx::query_scalar::<_, String>(sql).fetch_one(&mut database(folder.path()).await).await.unwrap()
    };
    let before = contents().await;
    let failure = failure_of(&["--listen", "127.0.0.1:0", "--data-dir", folder.path().to_str().unwrap()], &[]).await;
    assert!(failure.contains("cannot upgrade") && contents().await == before, "{failure}");
}

#[tokio::test]
async fn a_room_or_a_backup_from_a_newer_release_is_refused_with_its_cause() {
    let mut site = Site::single(&[]).await;
    let (code, _) = site.create(json!({})).await;
    site.nodes[0].kill().await;
    tamper(site.folder.path(), "UPDATE rooms SET state = json_set(state, '$.format', 99)").await;
    site.nodes[0].start_again().await;
    assert_eq!(site.connect(&code).await.ending().await, ("data_newer".into(), Some(4000)));

    let newer = folder_with(&[FORMAT_1, "UPDATE _sqlx_migrations SET version = 99"].concat()).await;
    let restore = ["restore", newer.path().to_str().unwrap(), "--data-dir", site.folder.path().to_str().unwrap()];
    assert!(failure_of(&restore, &[]).await.contains("written by a newer hanoi-race"));
}
