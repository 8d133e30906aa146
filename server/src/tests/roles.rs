//! The owner, the host and the stand-in.

use super::*;

fn host(rig: &mut Rig) -> u32 {
    rig.view().host.unwrap().0
}

/// Player 1 hosts and is away, so player 2 stands in.
fn with_stand_in(mut rig: Rig) -> Rig {
    rig.close(1);
    rig.wait(30_000);
    assert_eq!(host(&mut rig), 2);
    rig
}

#[test]
fn the_creator_is_host_before_anyone_joins_and_after_a_refused_name() {
    let mut rig = Rig::new(json!({"token": token(7)}));
    assert_eq!(
        rig.send(7, json!({"type": "join", "name": "x".repeat(30), "token": token(7)}))["code"],
        "name_too_long"
    );
    let friend = rig.join(1);
    assert_ne!(friend["you"], friend["room"]["host"]);
    assert_eq!(rig.send(1, json!({"type": "start"}))["code"], "not_host");
    assert_eq!(rig.join(7)["you"], friend["room"]["host"]);
}

#[test]
fn a_friend_stands_in_after_the_grace_period_until_the_host_returns() {
    let mut rig = Rig::lobby(json!({}), 3);
    rig.close(1);
    rig.wait(29_999);
    assert_eq!((host(&mut rig), rig.view().absent_host), (1, None));
    rig.wait(1);
    assert_eq!((host(&mut rig), rig.view().absent_host), (2, Some(PlayerId(1))));
    rig.rejoin(4, 1);
    assert_eq!(host(&mut rig), 1);
}

#[test]
fn a_stand_in_runs_races_and_deals_with_a_nuisance_but_no_more() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 4);
    rig.race(&[1, 3, 2]);
    let mut rig = with_stand_in(rig);
    for (command, refusal) in [
        (json!({"type": "remove", "id": 1}), json!("host_seat")),
        (json!({"type": "rename", "id": 1, "name": "Fool"}), json!("host_seat")),
        (json!({"type": "void", "id": 1, "voided": true}), json!("host_seat")),
        (json!({"type": "void", "id": 3, "voided": true}), json!("stand_in")),
        (json!({"type": "remove", "id": 3}), json!("stand_in")),
        (json!({"type": "give_seat", "id": 1, "to": 2}), json!("stand_in")),
        (json!({"type": "hand_over", "id": 3}), json!("stand_in")),
        (json!({"type": "options", "keep_host": true}), json!("stand_in")),
        (json!({"type": "new_group"}), json!("stand_in")),
        (json!({"type": "new_code"}), json!("stand_in")),
        (json!({"type": "rename", "id": 3, "name": "Cy"}), Value::Null),
        (json!({"type": "remove", "id": 4}), Value::Null),
        (json!({"type": "options", "locked": true, "generated_names": true}), Value::Null),
        (json!({"type": "settings", "disks": 4}), Value::Null),
        (json!({"type": "add_pacer", "level": "casual"}), Value::Null),
        (json!({"type": "start"}), Value::Null),
        (json!({"type": "end"}), Value::Null),
    ] {
        assert_eq!(rig.send(2, command.clone())["code"], refusal, "{command}");
    }
    assert_eq!(rig.view().players[0].name.as_str(), "Player 1");
}

#[test]
fn a_stand_in_who_was_not_in_a_race_may_void_its_results() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    rig.send(2, json!({"type": "sit_out"}));
    rig.race(&[3, 1]);
    let mut rig = with_stand_in(rig);
    rig.send(2, json!({"type": "void", "id": 3, "voided": true}));
    assert_eq!(rig.places(), [(1, Some(1)), (3, None)]);
}

#[test]
fn a_host_who_keeps_the_role_or_does_not_race_has_no_stand_in_unless_they_ask() {
    for (name, keep_host, expected) in [(Some("Ana"), Some(true), 1), (None, None, 1), (None, Some(false), 2)] {
        let mut rig = Rig::new(json!({"token": token(1)}));
        rig.send(1, json!({"type": "join", "name": name, "token": token(1)}));
        rig.join(2);
        rig.send(1, json!({"type": "options", "keep_host": keep_host}));
        assert_eq!(rig.view().options.keep_host, expected == 1);
        rig.close(1);
        rig.wait(3_600_000);
        assert_eq!(host(&mut rig), expected);
    }
}

#[test]
fn the_owner_cannot_be_pushed_out_and_takes_the_role_back_by_asking() {
    let mut rig = Rig::lobby(json!({}), 3);
    rig.send(1, json!({"type": "hand_over", "id": 2}));
    rig.close(1);
    for command in [
        json!({"type": "remove", "id": 1}),
        json!({"type": "rename", "id": 1, "name": "Fool"}),
        json!({"type": "give_seat", "id": 1, "to": 3}),
    ] {
        assert_eq!(rig.send(2, command)["code"], "host_seat");
    }
    rig.send(2, json!({"type": "new_group"}));
    rig.crash_for(100);
    let welcome = rig.rejoin(4, 1);
    assert_eq!([&welcome["you"], &welcome["room"]["owner"], &welcome["room"]["host"]], [1, 1, 2]);
    rig.send(4, json!({"type": "hand_over", "id": 1}));
    assert_eq!(host(&mut rig), 1);
}

#[test]
fn an_owner_who_left_is_replaced_at_once_and_can_come_back_through_a_lock() {
    let mut rig = Rig::lobby(json!({}), 2);
    assert_eq!(rig.send(1, json!({"type": "leave"}))["code"], "left");
    assert_eq!((host(&mut rig), rig.view().players.len(), rig.view().owner), (2, 1, None));
    rig.send(2, json!({"type": "options", "locked": true}));
    assert_eq!(rig.send(3, json!({"type": "join", "name": "Ana", "token": token(1)}))["room"]["host"], 2);
    rig.send(3, json!({"type": "hand_over", "id": 3}));
    assert_eq!((host(&mut rig), &rig.send(2, json!({"type": "start"}))["code"]), (3, &json!("not_host")));
}

#[test]
fn a_stand_in_who_voids_a_finisher_from_outside_a_race_cannot_then_enter_it() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    rig.send(2, json!({"type": "sit_out"}));
    rig.start();
    rig.advance(3, 7, 100);
    let mut rig = with_stand_in(rig);
    rig.send(2, json!({"type": "void", "id": 3, "voided": true}));
    rig.send(2, json!({"type": "sit_in"}));
    assert_eq!(rig.places(), [(3, None), (1, None)]);
}

#[test]
fn a_stand_in_does_not_bring_back_the_name_that_the_host_hid() {
    let mut rig = Rig::lobby(json!({}), 2);
    rig.send(1, json!({"type": "options", "generated_names": true}));
    let mut rig = with_stand_in(rig);
    rig.send(2, json!({"type": "options", "generated_names": false}));
    assert_eq!(
        Vec::from_iter(rig.view().players.iter().map(|player| player.name.as_str().starts_with("Player"))),
        [false, true]
    );
}
