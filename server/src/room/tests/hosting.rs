//! The host's controls, and what the room keeps across races.

use super::*;

fn scores(rig: &Rig) -> Vec<(u32, u32)> {
    rig.view().players.iter().map(|player| (player.wins, player.points)).collect()
}

/// Player 2 beats player 1, and player 3 gives up.
fn race(rig: &mut Rig, gap_ms: u32) {
    rig.start();
    rig.advance(1, 7, 2 * gap_ms);
    rig.advance(2, 7, gap_ms);
    rig.send(3, json!({"type": "give_up"}));
}

#[test]
fn the_score_and_best_run_add_up_and_follow_a_void() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    let best_ms = |rig: &Rig| rig.view().best_runs.iter().map(|best| best.result.time_ms).collect::<Vec<_>>();
    race(&mut rig, 300);
    race(&mut rig, 200);
    assert_eq!((scores(&rig), best_ms(&rig)), (vec![(0, 4), (2, 6), (0, 0)], vec![1200]));

    rig.send(1, json!({"type": "void", "id": 2, "voided": true}));
    assert_eq!(rig.places(), [(1, Some(1)), (2, None), (3, None)]);
    assert_eq!((scores(&rig), best_ms(&rig)), (vec![(1, 5), (1, 3), (0, 0)], vec![1800]));
    rig.send(1, json!({"type": "void", "id": 2, "voided": false}));
    assert_eq!(scores(&rig), [(0, 4), (2, 6), (0, 0)]);
    assert_eq!(rig.send(1, json!({"type": "void", "id": 3, "voided": true}))["code"], "no_result");
}

#[test]
fn a_new_group_clears_the_seats_the_scores_and_the_lock() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    race(&mut rig, 300);
    rig.send(1, json!({"type": "options", "locked": true}));
    rig.send(1, json!({"type": "new_group"}));
    assert_eq!(rig.reply_to(2)["code"], "new_group");
    assert_eq!((rig.view().phase, scores(&rig), rig.view().best_runs.len()), (Phase::Lobby, vec![(0, 0)], 1));
    assert_eq!(rig.rejoin(4, 2)["code"], "unknown_token");
    assert_eq!(rig.send(5, json!({"type": "join", "name": "Next", "token": token(2)}))["you"], 4);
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
fn an_absent_seat_goes_to_its_player_on_another_device() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(2, 4, 100);
    rig.join(3);
    let give = json!({"type": "give_seat", "id": 2, "to": 3});
    assert_eq!(rig.send(1, give.clone())["code"], "seat_in_use");
    rig.event(2, Event::Closed);
    rig.send(1, give);
    assert_eq!((&rig.reply_to(3)["you"], rig.reply_to(3)["moves"].as_array().unwrap().len()), (&json!(2), 4));
    rig.advance(3, 3, 100);
    assert_eq!(rig.places(), [(2, Some(1)), (1, None)]);
    assert_eq!(rig.rejoin(4, 2)["code"], "removed");
    assert_eq!(rig.rejoin(5, 3)["you"], 2);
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
