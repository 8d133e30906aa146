//! Runs that were played in the page alone, and their ghosts.

use super::*;
use crate::race::Record;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{SeedableRng, rngs::StdRng};

fn post(run: Value, challenged: Option<&Record>) -> Result<Record, wire::Problem> {
    Record::of_posted(&serde_json::from_value(run).unwrap(), challenged, 0, &mut StdRng::seed_from_u64(1))
}

fn steps(moves: &[(u8, u8, u32)]) -> Value {
    moves.iter().map(|(from, to, at_ms)| json!({"from": from, "to": to, "at_ms": at_ms})).collect()
}

#[test]
fn a_run_must_be_whole_and_legal_and_the_refusal_says_where_it_is_not() {
    let nearly = json!([[2], [1], [3]]);
    let to_and_fro: Vec<_> = [(1, 0, 0), (0, 1, 0)].into_iter().cycle().take(10_001).collect();
    for (start, moves, cause) in [
        (&nearly, &[(0, 2, 0)][..], "the run does not finish"),
        (&nearly, &[(0, 1, 0)], "move 1 of the run is illegal"),
        (&nearly, &[(0, 2, 5), (1, 2, 9)], "must be at 0 ms"),
        (&nearly, &[(1, 0, 0), (0, 1, 9), (0, 2, 8)], "move 3 of the run is earlier"),
        (&nearly, &[(0, 2, 0), (1, 2, 9), (2, 1, 9)], "move 3 of the run comes after the finish"),
        (&nearly, &to_and_fro, "more than 10000 moves"),
        (&json!([[1], [], []]), &[(0, 2, 0)], "3 to 10 disks"),
        (&json!([[], [], [3, 2, 1]]), &[], "does not finish"),
    ] {
        let problem = post(json!({"name": "Ana", "start": start, "moves": steps(moves)}), None).unwrap_err();
        assert!(problem.code == wire::ErrorCode::BadRun && problem.message.contains(cause), "{problem:?}");
    }
}

#[test]
fn a_finish_with_help_ranks_after_one_without_and_before_machine_speed() {
    let first = |assisted: bool, ghost_ms| {
        let [moves, ghost] = [900, ghost_ms].map(|ms| steps(&[(0, 2, 0), (1, 2, ms)]));
        let run =
            json!({"name": "Ana", "start": [[2], [1], [3]], "moves": moves, "assisted": assisted, "ghost": ghost});
        post(run, None).unwrap().summary().standings[0].name.to_string()
    };
    assert_eq!([first(false, 2000), first(true, 2000), first(true, 10)], ["Ana", "Previous best", "Ana"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 100, ..Default::default() })]

    /// The claims run at another pace than the server sees, so many results are not the device's time.
    #[test]
    fn a_stored_run_has_its_stored_result_when_it_is_replayed_posted_or_challenged(
        disks in 3..=6u8,
        layout in "classic|scramble",
        detours in prop::collection::vec((0..3u8, 0..3u8), 0..60),
        (claimed_gap_ms, real_gap_ms) in (0..900u32, 0..900u32),
    ) {
        let mut rig = Rig::racing(json!({"disks": disks, "layout": layout}), 1);
        let mut detours = detours.into_iter();
        while rig.game().race.is_some() {
            let board = rig.board(1);
            let (from, to) = best(board.pegs.unwrap().into());
            let (from, to) = detours.next().unwrap_or((from.into(), to.into()));
            rig.wait(real_gap_ms);
            let (n, at_ms) = (board.moves + 1, board.moves * claimed_gap_ms);
            rig.send(1, json!({"type": "move", "race": 1, "n": n, "from": from, "to": to, "at_ms": at_ms}));
        }
        let (stored, result) = (rig.io.disk.record(1), rig.board(1).result.unwrap());
        let replay = stored.replay();
        let wasted: u32 = replay.runs[0].analysis.mistakes.iter().map(|mistake| mistake.waste).sum();
        prop_assert_eq!(wasted, result.moves - result.minimum);

        let challenge = json!({"race_id": stored.id, "id": 1});
        let run = json!({"name": "Ben", "start": replay.start, "moves": replay.runs[0].moves, "challenge": challenge});
        let standings = post(run, Some(&stored)).unwrap().summary().standings;
        prop_assert_eq!(standings.len(), 2);
        for again in standings.into_iter().map(|standing| standing.result.unwrap()) {
            prop_assert_eq!((again.moves, again.rating, again.time_ms), (result.moves, result.rating, result.time_ms));
        }
    }
}
