//! Clocks, standings, and the ways a race ends.

use super::*;
use wire::{EndedBy, Mark, Rating};

fn three(rank_by: &str, players: u64) -> Rig {
    Rig::racing(json!({"disks": 3, "rank_by": rank_by}), players)
}

/// Player 1 is slow and perfect, player 2 quick with a wasted move.
fn tortoise_and_hare(rank_by: &str) -> Rig {
    let mut rig = three(rank_by, 2);
    rig.advance(1, 7, 500);
    rig.step(2, 0, wrong_way);
    rig.advance(2, 7, 100);
    rig
}

#[test]
fn the_rooms_way_of_ranking_decides() {
    assert_eq!(tortoise_and_hare("time").places(), [(2, Some(1)), (1, Some(2))]);
    let mut rig = tortoise_and_hare("moves");
    assert_eq!(rig.places(), [(1, Some(1)), (2, Some(2))]);
    assert_eq!(json!(rig.board(2).result), json!({"time_ms": 700, "moves": 8, "minimum": 7, "rating": "excellent"}));
}

#[test]
fn the_other_measure_breaks_a_tie_and_equal_on_both_shares_the_place() {
    let mut rig = three("time", 6);
    rig.step(1, 0, wrong_way);
    rig.advance(1, 7, 600);
    rig.advance(2, 7, 700);
    rig.advance(3, 7, 700);
    rig.advance(4, 1, 100);
    rig.advance(5, 4, 100);
    rig.send(1, json!({"type": "end"}));
    assert_eq!(rig.view().ended_by, Some(EndedBy::Host));
    assert_eq!(rig.places(), [(2, Some(1)), (3, Some(1)), (1, Some(3)), (5, None), (4, None), (6, None)]);
}

#[test]
fn over_forty_moves_a_second_ranks_last_but_a_burst_does_not() {
    let mut rig = three("time", 3);
    rig.advance(1, 7, 29);
    rig.advance(2, 6, 0);
    rig.advance(2, 1, 175);
    rig.advance(3, 7, 1000);
    assert_eq!(rig.places(), [(2, Some(1)), (3, Some(2)), (1, Some(3))]);
    assert_eq!(rig.board(1).result.unwrap().marks, [Mark::MachineSpeed]);
}

#[test]
fn a_wrong_move_shows_in_progress_and_in_the_best_rating() {
    let mut rig = three("time", 1);
    rig.step(1, 0, wrong_way);
    let board = rig.board(1);
    assert_eq!((board.moves, board.left, board.best_rating), (1, 7, Rating::Excellent));
}

#[test]
fn a_split_compares_clocks_at_the_same_distance() {
    let mut rig = three("time", 2);
    rig.advance(1, 5, 1000);
    rig.wait(20_000);
    rig.advance(2, 3, 700);
    assert_eq!(json!(rig.board(2).split), json!({"id": 1, "ms": -600}));
}

#[test]
fn a_rival_can_win_until_their_own_clock_passes_the_leaders() {
    let mut rig = three("time", 3);
    rig.advance(1, 7, 1000);
    rig.advance(2, 1, 0);
    rig.wait(5999);
    assert_eq!([2, 3].map(|id| rig.board(id).can_win), [true, true]);
    rig.wait(2);
    assert_eq!([2, 3].map(|id| rig.board(id).can_win), [false, true]);
    rig.close(2);
    assert!(rig.board(2).can_win, "someone who is away may have finished already");
}

#[test]
fn by_moves_a_wasted_move_ends_the_hope_of_beating_a_perfect_run() {
    let mut rig = three("moves", 2);
    rig.advance(1, 7, 1000);
    assert!(rig.board(2).can_win);
    rig.step(2, 0, wrong_way);
    assert!(!rig.board(2).can_win);
}

#[test]
fn an_idle_player_is_warned_and_stops_holding_the_race_after_ninety_seconds() {
    let mut rig = three("time", 2);
    rig.advance(1, 7, 100);
    rig.advance(2, 1, 0);
    rig.wait(70_000);
    assert_eq!(rig.board(2).idle_in_ms, Some(20_000));
    rig.advance(2, 1, 19_000);
    assert_eq!(rig.board(2).idle_in_ms, None);
    rig.wait(89_999);
    assert_eq!(rig.view().phase, Phase::Racing);
    rig.wait(1);
    assert_eq!(rig.view().ended_by, Some(EndedBy::Idle));
}

#[test]
fn a_long_planner_is_left_alone_until_someone_finishes_and_then_still_warned() {
    let mut rig = three("time", 2);
    rig.wait(300_000);
    rig.advance(1, 7, 100);
    assert_eq!((rig.view().phase, rig.board(2).idle_in_ms), (Phase::Racing, Some(20_000)));
    rig.wait(20_000);
    assert_eq!(rig.view().phase, Phase::Results);
}

#[test]
fn the_time_limit_ends_a_race_that_nobody_finishes() {
    let mut rig = three("time", 1);
    rig.wait(599_999);
    assert_eq!(rig.view().time_left_ms, Some(1));
    rig.wait(1);
    assert_eq!((rig.view().ended_by, rig.places()), (Some(EndedBy::TimeLimit), vec![(1, None)]));
}

#[test]
fn a_race_ends_when_the_last_player_gives_up() {
    let mut rig = three("time", 2);
    rig.advance(1, 7, 100);
    rig.send(2, json!({"type": "give_up"}));
    assert_eq!((rig.view().ended_by, rig.board(2).gave_up), (Some(EndedBy::Everyone), true));
    assert_eq!(rig.step(2, 0, best)["reason"], "not_racing");
}

#[test]
fn a_run_ends_at_ten_thousand_moves() {
    let mut rig = three("time", 1);
    let to_and_fro = |position: Position| match position.top(wire::Peg::Middle) {
        Some(_) => (wire::Peg::Middle, wire::Peg::Left),
        None => (wire::Peg::Left, wire::Peg::Middle),
    };
    (1..10_000).for_each(|_| assert_eq!(rig.step(1, 0, to_and_fro), Value::Null));
    assert_eq!(rig.step(1, 0, to_and_fro)["code"], "too_many_moves");
    assert_eq!(rig.view().phase, Phase::Results);
}

#[test]
fn a_scramble_shows_nothing_before_the_countdown_ends() {
    let mut rig = Rig::lobby(json!({"disks": 7, "layout": "scramble"}), 1);
    rig.send(1, json!({"type": "start"}));
    let probe = rig.send(1, json!({"type": "move", "race": 1, "n": 1, "from": 1, "to": 2}));
    assert_eq!(
        (&probe["reason"], &probe["board"]["pegs"]),
        (&json!("not_racing"), &json!([[7, 6, 5, 4, 3, 2, 1], [], []]))
    );
    let secret = rig.view();
    assert_eq!((secret.start, secret.minimum, secret.boards, secret.standings), (None, None, vec![], vec![]));

    rig.wait(3000);
    let minimum = rig.view().minimum.unwrap();
    assert!((96..=127).contains(&minimum));
    rig.advance(1, minimum, 100);
    assert_eq!(rig.board(1).result.map(|result| (result.minimum, result.rating)), Some((minimum, Rating::Perfect)));
}

#[test]
fn a_void_result_hurries_nobody_and_is_no_time_to_beat() {
    let mut rig = three("time", 2);
    rig.advance(2, 7, 100);
    rig.send(1, json!({"type": "void", "id": 2, "voided": true}));
    rig.wait(300_000);
    assert_eq!((rig.view().phase, rig.board(1).can_win, rig.board(1).idle_in_ms), (Phase::Racing, false, None));
    rig.send(1, json!({"type": "void", "id": 2, "voided": false}));
    assert_eq!((rig.board(1).can_win, rig.board(1).idle_in_ms), (true, Some(20_000)));
}

#[test]
fn a_stall_over_the_last_move_leaves_the_devices_time() {
    let mut rig = three("time", 1);
    rig.advance(1, 6, 300);
    rig.wait(3000);
    rig.advance(1, 1, 300);
    assert_eq!(rig.board(1).result.map(|result| (result.time_ms, result.marks)), Some((1800, vec![Mark::DeviceTimed])));
}

#[test]
fn thinking_between_pings_is_no_silence() {
    let mut rig = three("time", 1);
    rig.advance(1, 6, 300);
    for _ in 0..10 {
        rig.wait(400);
        rig.send(1, json!({"type": "ping"}));
    }
    rig.advance(1, 1, 300);
    assert_eq!(rig.board(1).result.map(|result| (result.time_ms, result.device_ms)), Some((5000, Some(1800))));
}
