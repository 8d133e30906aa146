//! Who may name a seat, and which results a new name reaches.

use super::*;

fn names(rig: &Rig) -> Vec<String> {
    rig.view().players.iter().map(|player| player.name.as_str().into()).collect()
}

fn stored_names(rig: &Rig) -> Vec<&str> {
    rig.stored_races.last().unwrap().summary.standings.iter().map(|standing| standing.name.as_str()).collect()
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
    assert!(names(&rig).iter().all(|name| !name.contains("Player")));
    assert_eq!(rig.send(2, json!({"type": "rename", "name": "Rude"}))["code"], "names_are_generated");
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    let handed_out = names(&rig);
    rig.send(1, json!({"type": "options", "generated_names": false}));
    assert_eq!(names(&rig), ["Player 1", "Bea", &handed_out[2]]);
}

#[test]
fn handing_out_names_loses_no_typed_name_and_leaves_finished_races_alone() {
    let mut rig = after_a_race();
    rig.send(1, json!({"type": "options", "generated_names": true}));
    assert_eq!(stored_names(&rig), ["Player 1", "Player 2"]);
    rig.crash_for(100);
    rig.join(1);
    rig.send(1, json!({"type": "options", "generated_names": false}));
    assert_eq!(names(&rig), ["Player 1", "Player 2"]);
}

#[test]
fn a_name_from_the_host_reaches_the_latest_results_and_cannot_be_undone_by_its_player() {
    let mut rig = after_a_race();
    assert_eq!(rig.send(2, json!({"type": "rename", "id": 1, "name": "Rude"}))["code"], "not_host");
    rig.send(2, json!({"type": "rename", "name": "Rude"}));
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    assert_eq!(rig.send(2, json!({"type": "rename", "name": "Rude"}))["code"], "named_by_host");
    assert_eq!(stored_names(&rig), ["Player 1", "Bea"]);
}
