//! What an operator does to a server while it serves.

use crate::command::{failure_of, output_of};
use hanoi_race_tests::{Answer, Site, eventually};
use serde_json::{Value, json};

async fn finished_race(site: &Site) -> (String, String, hanoi_race_tests::Client) {
    let (code, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.solve(50).await;
    ana.phase("results").await;
    (code, format!("/api/races/{}", ana.room["race_id"].as_str().unwrap()), ana)
}

#[tokio::test]
async fn a_deleted_room_stays_deleted_until_a_backup_restores_it() {
    let site = Site::single(&[]).await;
    let (code, replay, mut ana) = finished_race(&site).await;
    let (folder, backup) = (site.folder.path().to_str().unwrap(), site.folder.path().join("monday.db"));
    let (backup, stored) = (backup.to_str().unwrap(), site.get(&replay).await.json());
    assert!(output_of(&["backup", backup, "--data-dir", folder]).await.starts_with("Backed up 1 room and 1 race"));
    assert!(failure_of(&["backup", backup, "--data-dir", folder], &[]).await.contains("cannot create"));

    output_of(&["delete-room", &format!("https://example.com/r/{}", code.to_lowercase()), "--data-dir", folder]).await;
    assert_eq!(ana.ending().await.1, Some(1012));
    assert_eq!(site.connect(&code).await.ending().await.0, "room_not_found");
    assert_eq!(site.get(&replay).await.status, 404);

    let restored = output_of(&["restore", backup, "--data-dir", folder]).await;
    assert!(restored.starts_with(&format!("Added 1 room and 1 race to {folder}")), "{restored}");
    assert_eq!((site.player(&code, "Ana").await.id(), site.get(&replay).await.json()), (ana.id(), stored));
}

#[cfg(unix)]
#[tokio::test]
async fn a_backup_in_a_read_only_folder_is_restored() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    const NOBODY: u32 = 65534;

    let site = Site::single(&[]).await;
    finished_race(&site).await;
    let [shelf, target] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (backup, program) = (shelf.path().join("monday.db"), target.path().join("hanoi-race"));
    output_of(&["backup", backup.to_str().unwrap(), "--data-dir", site.folder.path().to_str().unwrap()]).await;
    assert!(std::process::Command::new("cp").args([hanoi_race_tests::binary(), &program]).status().unwrap().success());
    let set_mode =
        |path: &std::path::Path, mode| std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
    set_mode(&backup, 0o444);
    set_mode(shelf.path(), 0o555);
    set_mode(target.path(), 0o777);

    let mut restore = tokio::process::Command::new(program);
    // Nothing is read-only to root.
    if shelf.path().metadata().unwrap().uid() == 0 {
        restore.uid(NOBODY).gid(NOBODY);
    }
    let output = restore.arg("restore").arg(&backup).arg("--data-dir").arg(target.path()).output().await.unwrap();
    set_mode(shelf.path(), 0o700);
    assert!(output.stdout.starts_with(b"Added 1 room and 1 race"), "{output:?}");
}

#[tokio::test]
async fn a_deleted_race_also_leaves_its_room() {
    let site = Site::single(&[]).await;
    let (code, replay, mut ana) = finished_race(&site).await;
    assert_eq!(site.get(&replay).await.status, 200);
    output_of(&["delete-race", &replay, "--data-dir", site.folder.path().to_str().unwrap()]).await;
    assert_eq!(site.get(&replay).await.status, 404);
    ana.ending().await;
    let room = site.player(&code, "Ana").await.room;
    assert_eq!((&room["phase"], &room["best_runs"]), (&json!("lobby"), &json!([])));
}

#[tokio::test]
async fn a_command_on_the_wrong_folder_says_so_and_creates_nothing() {
    let empty = tempfile::tempdir().unwrap();
    let folder = empty.path().to_str().unwrap();
    assert!(failure_of(&["delete-race", "x", "--data-dir", folder], &[]).await.contains("there is no database"));
    assert_eq!(empty.path().read_dir().unwrap().count(), 0);
    assert!(failure_of(&["restore", "missing.db", "--data-dir", folder], &[]).await.contains("there is no backup"));
    let notes = empty.path().join("notes.txt");
    std::fs::write(&notes, "not a database").unwrap();
    assert!(failure_of(&["restore", notes.to_str().unwrap(), "--data-dir", folder], &[]).await.contains("as a backup"));
    let unreachable = format!("postgres://hanoi:secret@{}/hanoi", hanoi_race_tests::free_address());
    for url in [unreachable.as_str(), "mysql://hanoi:secret@localhost"] {
        let message = failure_of(&["--listen", "127.0.0.1:0", "--database-url", url], &[]).await;
        assert!(message.contains("--database-url") && !message.contains("secret"), "{message}");
    }
}

#[tokio::test]
async fn metrics_have_their_own_address_and_logs_can_be_json() {
    let site = Site::single(&["--metrics-listen", "127.0.0.1:0", "--log", "info", "--log-json"]).await;
    let (_, _, mut ana) = finished_race(&site).await;
    ana.refusal_of("nonsense").await;
    let serving: Value =
        eventually("the log", async || serde_json::from_str(site.nodes[0].log().lines().next()?).ok()).await;
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let metrics = Answer::to(http.get(format!("http://{}/metrics", serving["metrics"].as_str().unwrap()))).await;
    for line in
        ["hanoi_rooms 1", "hanoi_sockets 1", "hanoi_moves_total 7", r#"hanoi_refusals_total{code="bad_message"} 1"#]
    {
        assert!(metrics.text().lines().any(|shown| shown == line), "{line} is not in {}", metrics.text());
    }
    for histogram in ["hanoi_fanout_delay_seconds_count ", "hanoi_save_seconds_count "] {
        assert!(metrics.text().lines().any(|shown| shown.strip_prefix(histogram).is_some_and(|count| count != "0")));
    }
    assert_eq!((site.get("/metrics").await.status, site.get("/readyz").await.status), (404, 200));
}

#[tokio::test]
async fn by_default_a_race_logs_nothing() {
    let site = Site::single(&[]).await;
    finished_race(&site).await;
    assert_eq!(site.nodes[0].log(), "");
}
