//! The host's controls.

use super::*;

#[test]
fn a_new_group_clears_the_seats_the_scores_the_best_runs_and_the_lock() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    rig.race(&[2, 1]);
    rig.send(1, json!({"type": "options", "locked": true}));
    rig.send(1, json!({"type": "new_group"}));
    assert_eq!(rig.reply_to(2)["code"], "new_group");
    assert_eq!((rig.view().phase, rig.scores(), rig.view().best_runs), (Phase::Lobby, vec![(1, 0, 0)], vec![]));
    assert_eq!(rig.stored_names(1), ["Player 2", "Player 1", "Player 3"]);
    assert_eq!(rig.rejoin(4, 2)["code"], "unknown_token");
    assert_eq!(rig.send(5, json!({"type": "join", "name": "Next", "token": token(2)}))["you"], 4);
}

#[test]
fn a_command_that_changes_nothing_costs_no_save_no_news_and_no_allowance() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    rig.race(&[1, 2]);
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    rig.send(3, json!({"type": "sit_out"}));
    let costs = |rig: &Rig| (rig.io.saves, rig.io.news.len(), rig.io.charges);
    let before = costs(&rig);
    assert_eq!(before.2, 2, "the start and the rename");
    for (conn, command) in [
        (1, json!({"type": "sit_in"})),
        (3, json!({"type": "sit_out"})),
        (1, json!({"type": "settings", "disks": 3})),
        (1, json!({"type": "options", "locked": false})),
        (1, json!({"type": "rename", "name": " Player  1"})),
        (1, json!({"type": "rename", "id": 2, "name": "Bea"})),
        (1, json!({"type": "void", "id": 2, "voided": false})),
        (1, json!({"type": "hand_over", "id": 1})),
    ] {
        assert_eq!((rig.send(conn, command.clone()), costs(&rig)), (Value::Null, before), "{command}");
    }
    assert_eq!((&rig.send(2, json!({"type": "start"}))["code"], costs(&rig)), (&json!("not_host"), before));
}

#[test]
fn a_seat_that_was_away_for_a_new_code_keeps_its_old_one_and_is_never_shown_the_new() {
    let mut rig = Rig::lobby(json!({}), 3);
    rig.send(1, json!({"type": "hand_over", "id": 3}));
    rig.close(3);
    rig.send(1, json!({"type": "new_code"}));
    assert_eq!(rig.reply_to(2)["room"]["code"], "NNNNNNNN");
    let by_old_link =
        |seat| Request::Join(serde_json::from_value(json!({"token": token(seat)})).unwrap(), code("PPPPPPPP"), ADDRESS);
    let welcome = rig.request(4, by_old_link(3));
    assert_eq!((&welcome["room"]["code"], &welcome["room"]["code_replaced"]), (&json!("PPPPPPPP"), &json!(true)));
    assert_eq!(rig.request(4, Request::CaughtUp)["room"]["code"], "PPPPPPPP");
    assert_eq!(rig.request(5, by_old_link(1))["room"]["code"], "NNNNNNNN", "the owner may have it");
}

#[test]
fn removing_the_last_racer_ends_the_race_and_refuses_their_token() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(1, 7, 100);
    rig.send(1, json!({"type": "remove", "id": 2}));
    assert_eq!((rig.view().phase, &rig.reply_to(2)["code"]), (Phase::Results, &json!("removed")));
    rig.crash_for(100);
    assert_eq!(rig.join(2)["code"], "removed");
}

#[test]
fn a_locked_room_takes_back_its_seats_and_lets_anyone_watch() {
    let mut rig = Rig::lobby(json!({}), 2);
    rig.send(1, json!({"type": "options", "locked": true}));
    assert_eq!(rig.join(3)["code"], "room_locked");
    assert_eq!(rig.rejoin(4, 2)["you"], 2);
    assert_eq!(rig.send(5, json!({"type": "join", "role": "spectator"}))["type"], "welcome");
}

#[test]
fn settings_change_only_between_races_and_leave_the_last_results_alone() {
    let mut rig = Rig::racing(json!({"disks": 3}), 1);
    let change = json!({"type": "settings", "disks": 4, "time_limit_s": 60});
    assert_eq!(rig.send(1, change.clone())["code"], "race_under_way");
    rig.advance(1, 7, 100);
    rig.send(1, change);
    assert_eq!((rig.view().minimum, rig.view().time_limit_ms), (Some(7), 60_000));
    rig.start();
    assert_eq!((rig.view().minimum, rig.view().time_left_ms), (Some(15), Some(60_000)));
}
