//! The manual's example, run as a reader would run it.

use hanoi_race_tests::Site;
use serde_json::json;

#[tokio::test]
#[ignore = "needs Python with websockets"]
async fn it_joins_by_a_link_and_solves_a_scramble() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({"disks": 3, "layout": "scramble"})).await;
    let mut host = site.player(&code, "Host").await;
    let _bot = tokio::process::Command::new(std::env::var("PYTHON").unwrap_or("python3".into()))
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/examples/bot.py"))
        .arg(format!("http://{}/r/{code}", site.address()))
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    host.until(|host| host.room["players"][1]["name"] == "Bot").await;
    host.send(json!({"type": "start"})).await;
    host.send(json!({"type": "give_up"})).await;
    host.phase("results").await;
    let result = &host.room["standings"][0]["result"];
    assert_eq!((&result["rating"], &result["marks"]), (&json!("perfect"), &json!(null)));
}
