//! Broken and out-of-place input gets a clear error, and harms nobody else.

use hanoi_race_tests::{Racer, Site};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

#[tokio::test]
async fn bad_settings_are_refused_with_their_cause() {
    let site = Site::start().await;
    for (body, cause) in [
        (r#"{"disks":2}"#, "from 3 to 10"),
        (r#"{"disks":11}"#, "from 3 to 10"),
        (r#"{"disks":4.5}"#, "from 3 to 10"),
        (r#"{"disks":"four"}"#, "from 3 to 10"),
        (r#"{"rank_by":"luck"}"#, "`time` or `moves`"),
        (r#"{"layout":"spiral"}"#, "`classic` or `scramble`"),
        (r#"{"time_limit_s":-1}"#, "from 5 to 14400"),
        (r#"{"token":"short"}"#, "32 to 64"),
        (r#"{"disks":"#, "EOF"),
    ] {
        let answer = site.post_room(body).await;
        assert!(
            answer.refusal() == (400, "bad_settings".into()) && answer.text().contains(cause),
            "{body}: {}",
            answer.text()
        );
    }
}

#[tokio::test]
async fn each_bad_message_gets_its_error_and_the_socket_stays_usable() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({})).await;
    let mut ana = site.connect(&code).await;
    for (message, code) in [
        ("", "bad_message"),
        ("[1]", "bad_message"),
        (r#"{"type":"dance"}"#, "bad_message"),
        (&format!(r#"{{"type":"ping","x":{}}}"#, "[".repeat(2000)), "bad_message"),
        (r#"{"type":"start"}"#, "join_first"),
        (r#"{"type":"join","role":"player"}"#, "name_missing"),
        (r#"{"type":"join","name":" \u200b "}"#, "name_missing"),
        (r#"{"type":"join","name":"abcdefghijklmnopqrstuvwxyz"}"#, "name_too_long"),
    ] {
        assert_eq!(ana.refusal_of(message).await, code, "{message}");
    }
    ana.send_frame(Message::binary(vec![1, 2, 3])).await;
    assert_eq!(ana.next("error").await["code"], "bad_message");

    let mut ana = ana.joined(json!({"type": "join", "name": "  Ana "})).await;
    for (message, code) in [
        (r#"{"type":"join","name":"Ana"}"#, "already_joined"),
        (r#"{"type":"move","race":1,"n":1,"from":0,"to":3}"#, "bad_message"),
        (r#"{"type":"settings","disks":99}"#, "bad_settings"),
        (r#"{"type":"give_up"}"#, "not_racing"),
        (r#"{"type":"remove","id":9}"#, "no_such_player"),
    ] {
        assert_eq!(ana.refusal_of(message).await, code, "{message}");
    }
    assert_eq!(site.player(&code, "ANA").await.room["players"][1]["name"], "ANA 2");
}

/// A message of the protocol with random fields, often of the wrong kind, and sometimes cut or garbled.
fn noise(rng: &mut StdRng) -> String {
    const TYPES: &str = "join move move move ping give_up rename sit_out sit_in leave react start end settings \
                         options add_pacer remove void hand_over give_seat new_group new_code";
    let wild = [
        json!(null),
        json!(-1),
        json!(0),
        json!(u32::MAX),
        json!(1e99),
        json!(""),
        json!("\u{202e}x"),
        json!([[]]),
        json!(true),
    ];
    let mut message = json!({
        "type": TYPES.split_whitespace().collect::<Vec<_>>().choose(rng), "race": rng.random_range(0..3), "n": rng.random_range(0..4),
        "from": rng.random_range(0..3), "to": rng.random_range(0..3), "at_ms": rng.random::<u32>(), "id": rng.random_range(0..6),
        "name": "Noise", "role": (["player", "spectator"].choose(rng)), "reaction": "wow", "voided": true, "level": "expert",
        "disks": rng.random_range(3..11), "locked": false, "generated_names": rng.random::<bool>(), "resume": rng.random_ratio(1, 9),
    });
    for value in message.as_object_mut().unwrap().values_mut().filter(|_| rng.random_ratio(1, 20)).collect::<Vec<_>>() {
        *value = wild.choose(rng).unwrap().clone();
    }
    let mut bytes = message.to_string().into_bytes();
    match (rng.random_range(0..12), rng.random_range(0..bytes.len())) {
        (0, at) => bytes.truncate(at),
        (1, at) => bytes[at] = rng.random(),
        _ => {}
    }
    String::from_utf8_lossy(&bytes).into()
}

async fn make_noise(site: &Site, code: &str, seed: u64) {
    let mut rng = StdRng::seed_from_u64(seed);
    for _ in 0..40 {
        let mut client = site.connect(code).await;
        // The same token keeps one seat, and in a room of its own, the host's powers.
        client.send(json!({"type": "join", "name": "Noise", "token": hanoi_race_tests::token(seed)})).await;
        for _ in 0..60 {
            client.send(noise(&mut rng)).await;
        }
        client.send(json!({"type": "join", "name": "Last"})).await;
        while client.read().await.is_some_and(|message| message["code"] != "already_joined") {}
    }
}

#[tokio::test]
async fn seeded_noise_causes_no_panic_and_leaves_the_race_beside_it_alone() {
    let site = Site::start().await;
    let (code, _) = site.create(json!({"disks": 5, "token": hanoi_race_tests::token("Ana")})).await;
    let (hosted, _) = site.create(json!({})).await;
    let mut ana = Racer::new(&[site.address()], &code, "Ana", 150);
    let mut made = ana.made.subscribe();
    let in_her_room = async {
        made.wait_for(|&made| made > 0).await.unwrap();
        make_noise(&site, &code, 1).await;
        let mut last = site
            .connect(&code)
            .await
            .joined(json!({"type": "join", "name": "Noise", "token": hanoi_race_tests::token(1)}))
            .await;
        last.send(json!({"type": "leave"})).await;
        last.ending().await;
    };
    let (room, ..) =
        tokio::join!(ana.race(1, 1), in_her_room, make_noise(&site, &hosted, 2), make_noise(&site, &hosted, 3));
    let hers = room["standings"].as_array().unwrap().iter().find(|standing| standing["name"] == "Ana").unwrap();
    let expected: Value = json!({"time_ms": 4500, "moves": 31, "minimum": 31, "rating": "perfect"});
    assert_eq!((&hers["result"], ana.joins), (&expected, 1));
}

#[test]
fn the_manual_lists_every_error_code() {
    for code in hanoi_race_protocol::ErrorCode::ALL {
        let name = format!("`{}`", json!(code).as_str().unwrap());
        assert!(include_str!("../../docs/protocol.md").contains(&name), "{name}");
    }
}
