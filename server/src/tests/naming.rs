//! Who may name a seat, and which results a new name reaches.

use super::*;

fn names(rig: &mut Rig) -> Vec<String> {
    rig.view().players.iter().map(|player| player.name.as_str().into()).collect()
}

fn after_a_race() -> Rig {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(1, 7, 100);
    rig.advance(2, 7, 200);
    rig
}

#[test]
fn generated_names_replace_typed_ones_and_only_the_host_changes_them() {
    let mut rig = Rig::lobby(json!({}), 2);
    rig.send(1, json!({"type": "options", "generated_names": true}));
    rig.join(3);
    assert!(names(&mut rig).iter().all(|name| !name.contains("Player")));
    assert_eq!(rig.send(2, json!({"type": "rename", "name": "Rude"}))["code"], "names_are_generated");
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    let handed_out = names(&mut rig);
    rig.send(1, json!({"type": "options", "generated_names": false}));
    assert_eq!(names(&mut rig), ["Player 1", "Bea", &handed_out[2]]);
}

#[test]
fn handing_out_names_loses_no_typed_name_and_leaves_finished_races_alone() {
    let mut rig = after_a_race();
    rig.send(1, json!({"type": "options", "generated_names": true}));
    assert_eq!(rig.stored_names(1), ["Player 1", "Player 2"]);
    rig.crash_for(100);
    rig.join(1);
    rig.send(1, json!({"type": "options", "generated_names": false}));
    assert_eq!(names(&mut rig), ["Player 1", "Player 2"]);
}

#[test]
fn a_players_own_new_name_is_for_later_races() {
    let mut rig = after_a_race();
    rig.send(2, json!({"type": "rename", "name": "Bea"}));
    assert_eq!(rig.view().standings[1].name.as_str(), "Player 2");
    rig.race(&[1, 2]);
    assert_eq!([1, 2].map(|race| rig.stored_names(race)[1]), ["Player 2", "Bea"]);
}

#[test]
fn a_name_from_the_host_reaches_every_record_and_cannot_be_undone_by_its_player() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 2);
    (0..6).for_each(|_| rig.race(&[2, 1]));
    let scores = rig.scores();
    assert_eq!(rig.send(2, json!({"type": "rename", "id": 1, "name": "Rude"}))["code"], "not_host");
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    assert_eq!(rig.send(2, json!({"type": "rename", "name": "Rude"}))["code"], "named_by_host");
    assert_eq!(Vec::from_iter((1..=6).map(|race| rig.stored_names(race))), [["Bea", "Player 1"]; 6]);
    assert_eq!((rig.view().best_runs[0].name.as_str(), rig.scores()), ("Bea", scores));
}

#[test]
fn the_host_can_rename_someone_who_has_left_without_bringing_them_back() {
    let mut rig = after_a_race();
    rig.send(2, json!({"type": "leave"}));
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    assert_eq!((names(&mut rig), rig.stored_names(1)), (vec!["Player 1".into()], vec!["Player 1", "Bea"]));
}

#[test]
fn the_host_corrects_their_own_records_by_naming_their_own_seat() {
    let mut rig = after_a_race();
    rig.send(1, json!({"type": "rename", "id": 1, "name": "Ana"}));
    assert_eq!(rig.stored_names(1), ["Ana", "Player 2"]);
}

#[test]
fn someone_who_leaves_a_race_and_joins_it_again_is_told_apart_from_their_first_run() {
    let mut rig = Rig::racing(json!({}), 2);
    rig.send(2, json!({"type": "leave"}));
    rig.send(3, json!({"type": "join", "name": "Player 2"}));
    assert_eq!(names(&mut rig), ["Player 1", "Player 2 2"]);
}
