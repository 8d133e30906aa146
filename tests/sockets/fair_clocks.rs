//! Times through a link of 200 ± 100 ms each way, and times that lie.

use hanoi_race_tests::{Proxy, Racer, Site, solution};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

/// 15 moves, 400 ms apart. `trouble` strikes the link once `after_moves` are made; gives the result.
async fn honest_run(after_moves: usize, trouble: fn(&Proxy)) -> Value {
    let site = Site::start().await;
    let (code, _) = site.create(json!({"disks": 4})).await;
    let proxy = Proxy::start(site.address(), after_moves as u64).await;
    let mut racer = Racer::new(&[proxy.address], &code, "Ana", 400);
    let mut made = racer.made.subscribe();
    let strike = async {
        made.wait_for(|&made| made >= after_moves).await.unwrap();
        trouble(&proxy);
    };
    let (room, ()) = tokio::join!(racer.race(1, 1), strike);
    let result = &room["standings"][0]["result"];
    assert!(result["time_ms"].as_u64().unwrap().abs_diff(racer.device_ms(15)) <= 10, "{result}");
    assert_eq!(result["moves"], 15);
    result.clone()
}

#[tokio::test]
async fn jitter_alone_changes_nothing() {
    assert_eq!(honest_run(0, |_| {}).await["marks"], json!(null));
}

#[tokio::test]
async fn a_stall_at_the_first_move_shortens_nothing() {
    assert_eq!(honest_run(1, |proxy| proxy.stall(3)).await["marks"], json!(["device_timed"]));
}

#[tokio::test]
async fn a_stall_mid_run_costs_nothing() {
    honest_run(3, |proxy| proxy.stall(3)).await;
}

#[tokio::test]
async fn a_stall_over_the_finish_with_no_reconnect_costs_nothing() {
    let site = Site::start().await;
    let (_, [mut ana]) = site.race(json!({"disks": 3}), ["Ana"]).await;
    ana.play(1..=6, 200).await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    ana.play(7..=7, 200).await;
    assert_eq!(
        (&ana.board()["result"]["time_ms"], &ana.board()["result"]["marks"]),
        (&json!(1200), &json!(["device_timed"]))
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_finish_that_waits_in_a_paused_servers_socket_past_the_time_limit_counts() {
    let site = Site::single(&[]).await;
    let (_, [mut ana]) = site.race(json!({"disks": 3, "time_limit_s": 5}), ["Ana"]).await;
    ana.play(1..=6, 200).await;
    site.nodes[0].signal("STOP");
    ana.send(json!({"type": "move", "race": 1, "n": 7, "from": 0, "to": 2, "at_ms": 1200})).await;
    // Also past the silence for which a socket is dropped.
    tokio::time::sleep(Duration::from_secs(42)).await;
    site.nodes[0].signal("CONT");
    ana.phase("results").await;
    assert_eq!(ana.board()["result"]["time_ms"], 1200);
}

#[tokio::test]
async fn a_drop_over_the_finish_costs_nothing() {
    assert_eq!(honest_run(13, |proxy| proxy.drop_for(8)).await["marks"], json!(["device_timed"]));
}

#[tokio::test]
async fn a_slightly_quicker_run_on_a_slow_link_beats_one_on_a_quick_link() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({"disks": 3})).await;
    let proxy = Proxy::start(site.address(), 1).await;
    let (mut far, mut near) =
        (Racer::new(&[proxy.address], &code, "Far", 490), Racer::new(&[site.address()], &code, "Near", 500));
    let (room, _) = tokio::join!(far.race(1, 2), near.race(1, 2));
    assert_eq!(
        (&room["standings"][0]["name"], &room["standings"][0]["result"]["time_ms"]),
        (&json!("Far"), &json!(2940))
    );
}

#[tokio::test]
async fn a_low_claim_gains_only_the_tolerance_and_one_silence_and_machine_speed_ranks_last() {
    let site = Site::start().await;
    let (_, [mut liar, mut machine]) = site.race(json!({"disks": 3}), ["Liar", "Machine"]).await;
    machine.solve(0).await;
    let began = Instant::now();
    for (n, (from, to)) in (1u64..).zip(solution(&liar.room["start"])) {
        tokio::time::sleep_until((began + Duration::from_millis((n - 1) * 500)).into()).await;
        liar.send(json!({"type": "move", "race": 1, "n": n, "from": from, "to": to, "at_ms": (n - 1) * 1000 / 6}))
            .await;
    }
    liar.phase("results").await;
    assert_eq!(liar.places(), json!([["Liar", 1], ["Machine", 2]]));
    let result = liar.board()["result"].clone();
    assert!(result["time_ms"].as_u64().unwrap().abs_diff(2100) < 300 && result["device_ms"] == 1000, "{result}");
    assert_eq!(liar.board_of(&machine.id())["result"]["marks"], json!(["machine_speed"]));
}
