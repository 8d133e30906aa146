//! What follows from a race's record, and from the host's amendments.

use super::*;

fn three(players: u64) -> Rig {
    Rig::lobby(json!({"disks": 3}), players)
}

fn best_run(rig: &mut Rig) -> (String, u32) {
    rig.view().best_runs.pop().map(|best| (best.name.to_string(), best.result.time_ms)).unwrap()
}

#[test]
fn the_score_and_best_run_add_up_and_follow_a_void() {
    let mut rig = three(3);
    rig.start();
    rig.advance(2, 7, 300);
    rig.advance(1, 7, 400);
    rig.send(3, json!({"type": "give_up"}));
    rig.race(&[2, 1]);
    assert_eq!((rig.scores(), best_run(&mut rig).1), (vec![(1, 0, 4), (2, 2, 6), (3, 0, 0)], 600));

    rig.send(1, json!({"type": "void", "id": 2, "voided": true}));
    assert_eq!(rig.places(), [(1, Some(1)), (2, None), (3, None)]);
    assert_eq!((rig.scores(), best_run(&mut rig).1), (vec![(1, 1, 5), (2, 1, 3), (3, 0, 0)], 1200));
    rig.send(1, json!({"type": "void", "id": 2, "voided": false}));
    assert_eq!(rig.scores(), [(1, 0, 4), (2, 2, 6), (3, 0, 0)]);
    assert_eq!(rig.send(1, json!({"type": "void", "id": 3, "voided": true}))["code"], "no_result");
}

#[test]
fn someone_who_leaves_has_given_up_and_counts_as_a_rival_beaten() {
    for moves in [0, 3] {
        let mut rig = Rig::racing(json!({"disks": 3}), 2);
        rig.advance(2, moves, 100);
        rig.send(2, json!({"type": "leave"}));
        rig.advance(1, 7, 100);
        assert_eq!((rig.scores(), rig.view().standings[1].gave_up), (vec![(1, 1, 2), (2, 0, 0)], true));
    }
}

#[test]
fn a_winner_who_leaves_or_is_long_away_is_out_of_the_lobby_but_keeps_their_score() {
    let mut rig = three(3);
    rig.race(&[2, 3, 1]);
    rig.send(2, json!({"type": "leave"}));
    rig.close(3);
    rig.join(4);
    rig.send(4, json!({"type": "leave"}));
    rig.wait(300_000);
    rig.race(&[1]);
    assert_eq!((rig.view().players.len(), rig.scores()), (1, vec![(1, 0, 2), (2, 1, 3), (3, 0, 2)]));
    assert_eq!(rig.rejoin(5, 2)["code"], "unknown_token");
}

#[test]
fn removing_a_winner_voids_their_result_and_takes_their_name_from_it_for_good() {
    for has_ended in [false, true] {
        let mut rig = Rig::racing(json!({"disks": 3}), 2);
        rig.advance(2, 7, 100);
        rig.advance(1, if has_ended { 7 } else { 0 }, 200);
        rig.send(1, json!({"type": "remove", "id": 2}));
        rig.advance(1, if has_ended { 0 } else { 7 }, 200);
        assert_eq!((rig.places(), rig.scores()), (vec![(1, Some(1)), (2, None)], vec![(1, 1, 2)]));
        assert_eq!(rig.stored_names(1), ["Player 1", "Removed player"]);
        assert!(!json!(rig.view()).to_string().contains("Player 2"));
        assert_eq!(rig.send(1, json!({"type": "void", "id": 2, "voided": false}))["code"], "no_result");
    }
}

#[test]
fn an_absent_seat_goes_to_its_player_on_another_device_with_its_run() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(2, 4, 100);
    rig.join(3);
    let give = json!({"type": "give_seat", "id": 2, "to": 3});
    assert_eq!(rig.send(1, give.clone())["code"], "seat_in_use");
    rig.close(2);
    rig.send(1, give);
    let welcome = rig.reply_to(3);
    assert_eq!((&welcome["you"], &welcome["seat_given"]), (&json!(2), &json!(true)));
    assert_eq!(welcome["moves"].as_array().unwrap().len(), 4);
    rig.advance(3, 3, 100);
    assert_eq!(rig.places(), [(2, Some(1)), (1, None)]);
    assert_eq!(rig.rejoin(4, 2)["code"], "removed");
    assert_eq!(rig.rejoin(5, 3)["you"], 2);
}

#[test]
fn a_seat_given_back_is_one_players_in_every_race_and_the_better_run_counts() {
    let mut rig = three(2);
    rig.race(&[2, 1]);
    // The device dies in the second race, and its player finishes on another.
    rig.start();
    rig.advance(2, 3, 100);
    rig.close(2);
    rig.join(3);
    rig.advance(3, 7, 50);
    rig.advance(1, 7, 200);
    rig.send(1, json!({"type": "end"}));
    (0..3).for_each(|_| rig.race(&[1, 3]));
    assert_eq!(rig.scores(), [(1, 3, 9), (2, 1, 2), (3, 1, 6)]);

    rig.send(1, json!({"type": "give_seat", "id": 2, "to": 3}));
    assert_eq!(rig.scores(), [(1, 3, 8), (2, 2, 7)]);
    assert_eq!([2, 5].map(|race| rig.stored_names(race)), [["Player 2", "Player 1"], ["Player 1", "Player 2"]]);
    assert_eq!(best_run(&mut rig), ("Player 2".into(), 300));
    assert_eq!(
        rig.io.disk.record(2).replay().runs.iter().map(|run| (run.id.0, run.moves.len())).collect::<Vec<_>>(),
        [(1, 7), (2, 7)]
    );
}

#[test]
fn an_amendment_to_an_earlier_groups_race_changes_no_score() {
    let mut rig = three(2);
    rig.race(&[1, 2]);
    rig.send(1, json!({"type": "new_group"}));
    rig.join(3);
    rig.send(1, json!({"type": "hand_over", "id": 3}));
    rig.send(1, json!({"type": "leave"}));
    rig.send(3, json!({"type": "rename", "id": 1, "name": "Ana"}));
    assert_eq!((rig.scores(), rig.view().best_runs), (vec![(1, 0, 0), (3, 0, 0)], vec![]));
    assert_eq!(rig.stored_names(1), ["Ana", "Player 2"]);
}

#[test]
fn sitting_out_after_a_rival_has_finished_takes_no_win_away() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(1, 7, 100);
    rig.send(2, json!({"type": "sit_out"}));
    assert_eq!(rig.scores(), [(1, 1, 2), (2, 0, 0)]);
}

#[test]
fn someone_who_sat_out_is_back_in_with_a_run_that_is_given_to_them() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(2, 2, 100);
    rig.close(2);
    rig.join(3);
    rig.send(3, json!({"type": "sit_out"}));
    rig.advance(1, 7, 100);
    rig.send(1, json!({"type": "give_seat", "id": 2, "to": 3}));
    assert!(!rig.view().players[1].sitting_out);
    rig.send(3, json!({"type": "sit_out"}));
    assert_eq!(rig.view().phase, Phase::Results);
}
