//! Replays, ghosts and pacers.

use super::*;
use crate::puzzle::Track;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn playbacks(messages: &[ServerMessage]) -> Vec<wire::Playback> {
    let sent = messages.iter().filter_map(|message| match message {
        ServerMessage::Playbacks { runs, .. } => Some(runs.clone()),
        _ => None,
    });
    sent.flatten().collect()
}

fn practice_against(ghost: Ghost) -> Rig {
    let mut state = new_state(json!({"practice": true, "token": token(1)}));
    state.haunt(ghost);
    let mut rig = Rig::of(state);
    rig.rejoin(1, 1);
    rig.send(1, json!({"type": "start"}));
    rig
}

#[test]
fn a_pacer_is_ranked_at_once_but_holds_nothing_open_and_sets_no_record() {
    let mut rig = Rig::lobby(json!({"disks": 3, "layout": "scramble"}), 1);
    rig.send(1, json!({"type": "add_pacer", "level": "expert"}));
    rig.send(1, json!({"type": "start"}));
    assert_eq!((playbacks(&rig.news), rig.places()), (vec![], vec![]), "the countdown reveals nothing");
    rig.wait(200_000);
    assert_eq!((rig.view().phase, rig.places()), (Phase::Racing, vec![(2, Some(1)), (1, None)]));
    assert_eq!((rig.board(1).can_win, rig.board(1).idle_in_ms), (true, None));
    let pacer = rig.board(2);
    let last = *playbacks(&rig.news)[0].moves.last().unwrap();
    assert_eq!(
        (pacer.playback, last.left, last.at_ms),
        (Some(wire::PlaybackKind::Pacer), 0, pacer.result.unwrap().time_ms)
    );
    assert_eq!(rig.send(9, json!({"type": "join", "role": "spectator"}))["type"], "playbacks");

    rig.advance(1, rig.view().minimum.unwrap(), 5000);
    assert_eq!((rig.view().phase, rig.places()), (Phase::Results, vec![(2, Some(1)), (1, Some(2))]));
    assert_eq!(rig.view().best_runs[0].name.as_str(), "Player 1");
    rig.event(1, Event::Closed);
    rig.wait(60_000);
    assert_eq!(rig.view().host, Some(PlayerId(1)));
}

#[test]
fn a_progress_only_race_withholds_a_pacers_pegs_too() {
    let mut rig = Rig::lobby(json!({"progress_only": true}), 1);
    rig.send(1, json!({"type": "add_pacer", "level": "casual"}));
    rig.start();
    assert_eq!(playbacks(&rig.news).len(), 1);
    let told = json!(rig.news).to_string();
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
        json!(rig.view().pacers.iter().map(|pacer| &pacer.name).collect::<Vec<_>>()),
        json!(["Beginner bot", "Beginner bot 3", "Beginner bot 4"])
    );
}

#[test]
fn a_challenge_is_the_same_puzzle_and_is_stored_only_when_shared() {
    let mut first = Rig::racing(json!({"disks": 6, "layout": "scramble"}), 1);
    let minimum = first.view().minimum.unwrap();
    first.advance(1, minimum, 300);
    let mut rig = practice_against(Ghost::of_stored(&first.stored_races[0], PlayerId(1)).unwrap());
    assert_eq!((rig.view().start, rig.board(2).result), (first.view().start, first.board(1).result));

    assert_eq!(rig.send(1, json!({"type": "share"}))["code"], "no_result");
    rig.advance(1, minimum, 200);
    assert_eq!((rig.places(), rig.stored_races.len()), (vec![(1, Some(1)), (2, Some(2))], 0));
    assert_eq!(rig.send(1, json!({"type": "share"}))["race_id"], json!(rig.stored_races[0].summary.id));
    assert_eq!(rig.disk, "");

    rig.send(1, json!({"type": "settings", "disks": 3}));
    rig.send(1, json!({"type": "start"}));
    assert_eq!(rig.places(), [(1, None)]);
}

#[test]
fn a_devices_ghost_must_be_a_whole_legal_run() {
    let ghost = |start: Value, moves: Value| {
        Ghost::of_device(&serde_json::from_value(json!({"start": start, "moves": moves})).unwrap())
    };
    let step = |from: u8, to: u8, at_ms: u32| json!({"from": from, "to": to, "at_ms": at_ms});
    let nearly = json!([[2], [1], [3]]);
    let rig = practice_against(ghost(nearly.clone(), json!([step(0, 2, 0), step(1, 2, 900)])).unwrap());
    assert_eq!((rig.board(2).result.unwrap().time_ms, rig.view().minimum), (900, Some(2)));
    for (start, moves) in [
        (nearly.clone(), json!([step(0, 2, 0)])),
        (nearly, json!([step(0, 1, 0)])),
        (json!([[1], [], []]), json!([step(0, 2, 0)])),
        (json!([[], [], [3, 2, 1]]), json!([])),
    ] {
        assert_eq!(ghost(start, moves).unwrap_err().code, ErrorCode::BadSettings);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    /// The claims run at another pace than the server sees, so many results are not the device's time.
    #[test]
    fn replaying_a_stored_run_gives_its_stored_result(
        disks in 3..=6u8,
        layout in "classic|scramble",
        detours in prop::collection::vec((0..3u8, 0..3u8), 0..60),
        (claimed_gap_ms, real_gap_ms) in (0..900u32, 0..900u32),
    ) {
        let mut rig = Rig::racing(json!({"disks": disks, "layout": layout}), 1);
        let mut detours = detours.into_iter();
        while rig.view().phase == Phase::Racing {
            let board = rig.board(1);
            let (from, to) = best(board.pegs.unwrap().into());
            let (from, to) = detours.next().unwrap_or((from.into(), to.into()));
            rig.wait(real_gap_ms);
            let (n, at_ms) = (board.moves + 1, board.moves * claimed_gap_ms);
            rig.send(1, json!({"type": "move", "race": 1, "n": n, "from": from, "to": to, "at_ms": at_ms}));
        }
        let mut stored = rig.stored_races[0].clone();
        stored.tracks = serde_json::from_str::<Vec<(PlayerId, Track)>>(&serde_json::to_string(&stored.tracks)?)?;

        let result = rig.board(1).result.unwrap();
        let again = practice_against(Ghost::of_stored(&stored, PlayerId(1)).unwrap()).board(2).result.unwrap();
        prop_assert_eq!((again.moves, again.rating, again.time_ms), (result.moves, result.rating, result.time_ms));
        let wasted: u32 = stored.replay().runs[0].analysis.mistakes.iter().map(|mistake| mistake.waste).sum();
        prop_assert_eq!(wasted, result.moves - result.minimum);
    }
}
