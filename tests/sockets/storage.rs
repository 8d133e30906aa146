//! What is kept, for how long, and what happens when the disk or the data goes wrong.

use crate::command::{failure_of, output_of};
use crate::database::{database, tamper};
use hanoi_race_tests::{Site, eventually};
use serde_json::json;

#[tokio::test]
async fn an_idle_room_leaves_memory_and_loads_on_demand() {
    let site = Site::single(&["--max-rooms", "1", "--room-idle-seconds", "1"]).await;
    let (code, watch_code) = site.create(json!({"disks": 6})).await;
    let ana = site.player(&code, "Ana").await;
    assert_eq!(site.post_room("").await.refusal(), (503, "server_full".into()));
    drop(ana);
    eventually("space for another room", async || (site.post_room("").await.status == 201).then_some(())).await;

    let (viewer, ana) = tokio::join!(site.spectator(&watch_code), site.player(&code, "Ana"));
    assert_eq!((ana.id(), &viewer.room["settings"]["disks"]), (json!(1), &json!(6)));
}

#[tokio::test]
async fn links_last_thirty_days_and_races_until_the_operator_says() {
    let mut site = Site::start().await;
    let (old, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.solve(0).await;
    let (recent, _) = site.create(json!({})).await;
    let replay = format!("/api/races/{}", ana.room["race_id"].as_str().unwrap());
    site.nodes[0].kill().await;
    let ageing = format!(
        "UPDATE rooms SET used_at = used_at - 86400000 * CASE WHEN state LIKE '%{old}%' THEN 31 ELSE 29 END;
         UPDATE races SET ended_at = ended_at - 86400000 * 400"
    );
    tamper(site.folder.path(), &ageing).await;
    site.nodes[0].start_again().await;
    for (path, status) in
        [(format!("/api/rooms/{old}"), 404), (format!("/api/rooms/{recent}"), 200), (replay.clone(), 200)]
    {
        assert_eq!(site.get(&path).await.status, status, "{path}");
    }

    site.nodes[0].kill().await;
    let site = Site::in_folder(site.folder, &[], &["--keep-races-days", "365"]).await;
    eventually("the old race to go", async || (site.get(&replay).await.status == 404).then_some(())).await;
}

#[tokio::test]
async fn a_room_that_has_expired_can_still_be_deleted_by_either_code() {
    let mut site = Site::single(&[]).await;
    let mut rooms = Vec::new();
    for code_field in ["code", "watch_code"] {
        let (_, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
        ana.solve(0).await;
        rooms.push([code_field, "race_id"].map(|field| ana.room[field].as_str().unwrap().to_owned()));
    }
    site.create(json!({})).await;
    site.nodes[0].kill().await;
    tamper(site.folder.path(), "UPDATE rooms SET used_at = 0").await;
    site.nodes[0].start_again().await;
    let count =
        async |sql| sqlx::query_scalar::<_, i64>(sql).fetch_one(&mut database(site.folder.path()).await).await.unwrap();
    eventually("the sweep", async || (count("SELECT count(*) FROM rooms").await == 0).then_some(())).await;

    for [code, race] in rooms {
        let deleted = output_of(&["delete-room", &code, "--data-dir", site.folder.path().to_str().unwrap()]).await;
        assert_eq!(
            (deleted.as_str(), site.get(&format!("/api/races/{race}")).await.status),
            ("Deleted 0 rooms and 1 race.\n", 404)
        );
    }
    assert_eq!(count("SELECT count(*) FROM codes").await, 0);
}

#[tokio::test]
async fn tokens_are_neither_stored_nor_logged() {
    let site = Site::single(&["--log", "trace"]).await;
    let (code, _) = site.create(json!({})).await;
    let ana = site.connect(&code).await.joined(json!({"type": "join", "name": "Ana"})).await;
    let mut written = site.nodes[0].log();
    for file in ["hanoi-race.db", "hanoi-race.db-wal"] {
        written += &String::from_utf8_lossy(&std::fs::read(site.folder.path().join(file)).unwrap());
    }
    assert!(written.contains("Ana") && !written.contains(ana.welcome["token"].as_str().unwrap()));
}

#[tokio::test]
async fn a_failing_disk_holds_results_back_with_a_clear_message_until_it_recovers() {
    let site = Site::start().await;
    let (code, [mut ana, mut ben]) = site.race(json!({"disks": 3}), ["Ana", "Ben"]).await;
    for write in ["INSERT", "UPDATE"] {
        let fail = "SELECT RAISE(FAIL, 'database or disk is full')";
        let trigger = format!("CREATE TRIGGER no_{write} BEFORE {write} ON rooms BEGIN {fail}; END");
        tamper(site.folder.path(), &trigger).await;
    }

    ana.play(1..=6, 50).await;
    assert_eq!(
        ana.refusal_of(json!({"type": "move", "race": 1, "n": 7, "from": 0, "to": 2, "at_ms": 250})).await,
        "storage_failing"
    );
    ben.play(1..=3, 50).await;
    assert_eq!(ben.board_of(&ana.id())["moves"], 6);
    assert_eq!(site.connect(&code).await.refusal_of(json!({"type": "join", "name": "Cy"})).await, "storage_failing");
    assert_eq!(site.post_room("").await.refusal(), (503, "storage_failing".into()));
    assert!(site.nodes[0].log().contains("disk is full"));

    tamper(site.folder.path(), "DROP TRIGGER no_insert; DROP TRIGGER no_update").await;
    ben.until(|ben| ben.board_of(&json!(1))["result"]["time_ms"] == 250).await;
}

#[tokio::test]
async fn a_damaged_room_is_an_error_and_is_left_for_repair() {
    let mut site = Site::start().await;
    let (code, _) = site.create(json!({"disks": 6})).await;
    site.nodes[0].kill().await;
    tamper(site.folder.path(), "UPDATE rooms SET state = 'x' || state").await;
    site.nodes[0].start_again().await;
    // In a crowd, some ask just as the load fails.
    let visit = async |_| {
        for _ in 0..20 {
            assert_eq!(site.connect(&code).await.ending().await, ("data_damaged".into(), Some(4000)));
            assert_eq!(site.get(&format!("/api/rooms/{code}")).await.refusal(), (500, "data_damaged".into()));
        }
    };
    futures::future::join_all((0..20).map(visit)).await;
    tamper(site.folder.path(), "UPDATE rooms SET state = substr(state, 2)").await;
    assert_eq!(site.spectator(&code).await.room["settings"]["disks"], 6);
}

#[tokio::test]
async fn a_folder_in_use_or_a_newer_or_damaged_database_stops_the_start_with_one_line() {
    let mut site = Site::start().await;
    let folder = site.folder.path().to_owned();
    let start = async || failure_of(&["--listen", "127.0.0.1:0", "--data-dir", folder.to_str().unwrap()], &[]).await;
    assert!(start().await.contains("another hanoi-race is using"));

    site.nodes[0].kill().await;
    tamper(&folder, "UPDATE _sqlx_migrations SET version = version + 999").await;
    assert!(start().await.contains("written by a newer hanoi-race"));
    for damage in ["not a database ".repeat(500), String::new()] {
        let _absent_after_a_clean_close = std::fs::remove_file(folder.join("hanoi-race.db-wal"));
        std::fs::write(folder.join("hanoi-race.db"), &damage).unwrap();
        assert!(start().await.contains("restore a backup"));
        assert_eq!(std::fs::read_to_string(folder.join("hanoi-race.db")).unwrap(), damage);
    }
}

/// The limit of 6 MiB lets SQLite's log be written, but not all of it be folded into the backup of 7.
#[cfg(unix)]
#[tokio::test]
async fn a_backup_that_runs_out_of_space_at_the_very_end_fails_and_leaves_nothing() {
    let (site, backups) = (Site::single(&[]).await, tempfile::tempdir().unwrap());
    let races = "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 1700)
                 INSERT INTO races SELECT n, 'room', n, n, hex(zeroblob(2000)), '' FROM counter";
    tamper(site.folder.path(), races).await;
    let limited = r#"trap '' XFSZ; ulimit -f 12288; exec "$0" backup monday.db --data-dir "$1""#;
    let mut backup = tokio::process::Command::new("sh");
    backup.args(["-c", limited]).args([hanoi_race_tests::binary(), site.folder.path()]).current_dir(&backups);
    let output = backup.output().await.unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot back up"), "{output:?}");
    assert_eq!((output.status.success(), backups.path().read_dir().unwrap().count()), (false, 0));
}

#[tokio::test]
async fn a_long_history_is_listed_up_to_a_hundred_races_and_exported_whole() {
    let site = Site::single(&[]).await;
    let (code, watch_code) = site.create(json!({})).await;
    let path = format!("/api/rooms/{code}");
    assert_eq!(site.get(&format!("{path}/races")).await.json(), json!([]));
    let summary = json!({
        "id": "id", "ended_at": 0, "settings": {"disks": 3, "rank_by": "time", "layout": "classic"},
        "standings": [{"id": 1, "name": "Ana", "place": null, "result": null, "moves": 0, "left": 7}],
    });
    // The newer races are as large as a full room's, so pages end both by size and by count.
    let races = format!(
        "WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 250)
         INSERT INTO races SELECT n, '{watch_code}', n, 0,
             json_set('{summary}', '$.race', n, '$.padding', hex(zeroblob(10000 * (n > 200)))), '' FROM counter"
    );
    tamper(site.folder.path(), &races).await;

    let listed = site.get(&format!("{path}/races")).await.json();
    assert!(listed.as_array().unwrap().iter().map(|race| race["race"].as_u64().unwrap()).eq((151..=250).rev()));
    let csv = site.get(&format!("{path}/results.csv")).await;
    let exported = csv.text().lines().skip(1).map(|row| row.split(',').next().unwrap().parse::<u32>().unwrap());
    assert!(exported.eq((1..=250).rev()));
}
