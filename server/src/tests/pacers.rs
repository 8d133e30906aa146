//! Computer racers.

use super::*;

fn playbacks(messages: &[ServerMessage]) -> Vec<wire::Playback> {
    let sent = messages.iter().filter_map(|message| match message {
        ServerMessage::Playbacks { runs, .. } => Some(runs.clone()),
        _ => None,
    });
    sent.flatten().collect()
}

#[test]
fn a_pacer_is_ranked_at_once_but_holds_nothing_open_and_sets_no_record() {
    let mut rig = Rig::lobby(json!({"disks": 3, "layout": "scramble"}), 1);
    rig.send(1, json!({"type": "add_pacer", "level": "expert"}));
    rig.send(1, json!({"type": "start"}));
    assert_eq!((playbacks(&rig.io.news), rig.places()), (vec![], vec![]), "the countdown reveals nothing");
    rig.wait(200_000);
    assert_eq!((rig.view().phase, rig.places()), (Phase::Racing, vec![(2, Some(1)), (1, None)]));
    assert_eq!((rig.board(1).can_win, rig.board(1).idle_in_ms), (true, None));
    let pacer = rig.board(2);
    let last = *playbacks(&rig.io.news)[0].moves.last().unwrap();
    assert_eq!(
        (pacer.playback, last.left, last.at_ms),
        (Some(wire::PlaybackKind::Pacer), 0, pacer.result.unwrap().time_ms)
    );
    assert_eq!(rig.send(9, json!({"type": "join", "role": "spectator"}))["type"], "playbacks");

    let minimum = rig.view().minimum.unwrap();
    rig.advance(1, minimum, 5000);
    assert_eq!((rig.view().phase, rig.places()), (Phase::Results, vec![(2, Some(1)), (1, Some(2))]));
    assert_eq!(rig.view().best_runs[0].name.as_str(), "Player 1");
    rig.close(1);
    rig.wait(60_000);
    assert_eq!(rig.view().host, Some(PlayerId(1)));
}

#[test]
fn a_progress_only_race_withholds_a_pacers_pegs_too() {
    let mut rig = Rig::lobby(json!({"progress_only": true}), 1);
    rig.send(1, json!({"type": "add_pacer", "level": "casual"}));
    rig.start();
    assert_eq!(playbacks(&rig.io.news).len(), 1);
    let told = json!(rig.io.news).to_string();
    assert!(!told.contains("\"pegs\"") && !told.contains("\"from\""), "{told}");
}

#[test]
fn pacers_are_limited_and_can_be_removed() {
    let mut rig = Rig::lobby(json!({}), 1);
    let add = json!({"type": "add_pacer", "level": "beginner"});
    (0..4).for_each(|_| assert_eq!(rig.send(1, add.clone()), Value::Null));
    assert_eq!(rig.send(1, add)["code"], "too_many_pacers");
    rig.send(1, json!({"type": "remove", "id": 3}));
    assert_eq!(
        json!(rig.view().pacers.iter().map(|pacer| pacer.name.as_str()).collect::<Vec<_>>()),
        json!(["Beginner bot", "Beginner bot 3", "Beginner bot 4"])
    );
}

#[test]
fn a_pacer_that_would_finish_after_the_time_limit_has_no_place() {
    let mut rig = Rig::racing(json!({"disks": 3, "time_limit_s": 5, "pacers": ["beginner"]}), 1);
    let moves = &playbacks(&rig.io.news)[0].moves;
    assert!(moves.last().is_some_and(|last| last.at_ms < 5000 && last.left > 0), "{moves:?}");
    rig.advance(1, 7, 700);
    assert_eq!(
        (rig.view().phase, rig.places(), rig.scores()),
        (Phase::Results, vec![(2, Some(1)), (1, None)], vec![(2, 1, 2)])
    );
}
