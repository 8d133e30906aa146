//! What waits for the store, what does not, and what a crash leaves.

use super::*;
use crate::delivery::Answer;

#[test]
fn a_result_waits_for_its_save_while_rivals_move_on() {
    let mut rig = Rig::racing(json!({"disks": 3}), 3);
    rig.advance(1, 6, 100);
    rig.advance(3, 6, 100);
    rig.io.disk_hangs = true;
    rig.advance(1, 1, 100);
    rig.advance(3, 1, 100);
    rig.advance(2, 3, 1000);
    assert_eq!([1, 2, 3].map(|id| rig.board(id).moves), [6, 3, 6]);

    rig.free_the_disk();
    assert_eq!(rig.board(1).moves, 7);
    let result = rig.board(3).result.unwrap();
    assert_eq!((result.time_ms, result.marks), (600, vec![]), "waiting in line costs no time");
}

#[test]
fn a_seat_is_not_announced_before_it_is_saved() {
    let mut rig = Rig::lobby(json!({}), 1);
    rig.io.news.clear();
    rig.io.disk_hangs = true;
    assert_eq!(rig.join(2), Value::Null);
    assert_eq!(rig.request(3, Request::Peek(rig.game().code.clone())), Value::Null);
    assert_eq!(rig.io.news, []);
    rig.free_the_disk();
    assert_eq!((&rig.reply_to(2)["you"], &rig.reply_to(3)["type"]), (&json!(2), &json!("room")));
}

#[test]
fn a_failed_save_is_tried_again() {
    let mut rig = Rig::racing(json!({"disks": 3}), 1);
    rig.advance(1, 6, 100);
    rig.io.disk_hangs = true;
    rig.advance(1, 1, 100);
    rig.io.unanswered = None;
    rig.driver.answered(Answer::Failed, rig.now, &mut rig.io);
    rig.settle();
    assert!(rig.driver.is_stuck());
    rig.wait(1000);
    assert!(rig.io.unanswered.as_ref().unwrap().records.len() == 1);
    rig.free_the_disk();
    assert_eq!((rig.driver.is_stuck(), rig.board(1).moves), (false, 7));
}

#[test]
fn running_boards_are_checkpointed_and_their_clocks_run_through_an_outage() {
    let mut rig = Rig::racing(json!({}), 1);
    rig.advance(1, 3, 100);
    // The latest that a checkpoint can come, whatever is drawn.
    rig.wait(8000);
    rig.crash_for(10_000);
    let welcome = rig.rejoin(2, 1);
    assert_eq!(welcome["moves"].as_array().unwrap().len(), 3);
    assert_eq!(welcome["room"]["boards"][0]["running_ms"], 18_200);
}

#[test]
fn an_outage_runs_down_no_timer_for_absence() {
    let mut rig = Rig::racing(json!({"disks": 3}), 3);
    rig.advance(3, 7, 100);
    rig.crash_for(3_600_000);
    rig.rejoin(4, 3);
    rig.wait(29_000);
    assert_eq!((rig.view().phase, rig.view().host, rig.board(2).idle_in_ms), (Phase::Racing, Some(PlayerId(1)), None));
}

#[test]
fn a_calendar_that_went_back_across_a_restart_stops_no_clock() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 1);
    rig.send(1, json!({"type": "start"}));
    rig.crash_for(-86_400_000);
    rig.rejoin(2, 1);
    rig.wait(3000);
    rig.advance(2, 7, 100);
    assert_eq!((rig.board(1).result.unwrap().time_ms, rig.io.disk.races[&1].0.ended_at), (600, rig.now.0));
}

#[test]
fn a_start_just_after_the_time_limit_still_leaves_the_race_stored_and_told() {
    let mut rig = Rig::racing(json!({}), 1);
    rig.wait(599_999);
    rig.pause(1);
    rig.send(1, json!({"type": "start"}));
    assert_eq!((rig.io.disk.races.len(), rig.view().race), (1, 2));
    assert!(
        rig.io.news.iter().any(|told| matches!(told, ServerMessage::Room { room } if room.phase == Phase::Results))
    );
}

#[test]
fn a_void_reaches_the_stored_race_even_with_a_rematch_right_behind_it() {
    let mut rig = Rig::racing(json!({"disks": 3}), 1);
    rig.advance(1, 7, 100);
    rig.together(
        [(1, ClientMessage::Void { id: PlayerId(1), voided: true }), (1, ClientMessage::Start)]
            .map(|(conn, message)| (conn, Request::Message(message))),
    );
    assert_eq!(rig.io.disk.races[&1].0.standings[0].place, None);
}

#[test]
fn replies_that_wait_for_a_save_never_carry_a_code_that_replaced_theirs() {
    let mut rig = Rig::lobby(json!({}), 1);
    let (old, new) = (rig.game().code.clone(), code("NNNNNNNN"));
    let join = |join: Value| Request::Join(serde_json::from_value(join).unwrap(), old.clone(), ADDRESS);
    rig.together([
        (2, Request::Peek(old.clone())),
        (3, join(json!({"role": "spectator"}))),
        (4, join(json!({"name": "Eve"}))),
        (1, Request::Message(ClientMessage::Remove { id: PlayerId(2) })),
        (1, Request::NewCode(new)),
    ]);
    assert_eq!(
        [&rig.reply_to(2)["code"], &rig.reply_to(3)["room"]["code"], &rig.reply_to(4)["code"]],
        ["room_not_found", "WWWWWWWWWW", "removed"]
    );
    assert!(rig.io.replies.iter().all(|(to, reply)| to.0 == 1 || !json!(reply).to_string().contains("NNNNNNNN")));
}

#[test]
fn a_welcome_that_is_slow_to_come_is_not_held_against_a_player() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(1, 6, 100);
    rig.io.disk_hangs = true;
    rig.send(2, json!({"type": "give_up"}));
    rig.rejoin(3, 1);
    rig.wait(3000);
    rig.free_the_disk();
    rig.advance(3, 1, 100);
    assert_eq!(rig.board(1).result.unwrap().time_ms, 600);
}

#[test]
fn an_audiences_heartbeats_do_not_pile_up_behind_a_hanging_disk() {
    let mut rig = Rig::lobby(json!({}), 1);
    rig.send(9, json!({"type": "join", "role": "spectator"}));
    rig.io.disk_hangs = true;
    rig.join(2);
    (0..20_000).for_each(|_| drop(rig.request(9, Request::Message(ClientMessage::Ping))));
    assert!(!rig.driver.is_backed_up());
}

#[test]
fn a_finish_that_waits_behind_a_save_until_after_the_time_limit_counts() {
    let mut rig = Rig::racing(json!({"disks": 3, "time_limit_s": 5}), 3);
    (1..=2).for_each(|conn| rig.advance(conn, 6, 100));
    rig.io.disk_hangs = true;
    (1..=2).for_each(|conn| rig.advance(conn, 1, 100));
    rig.wait(4000);
    rig.answer();
    rig.io.disk_hangs = false;
    rig.send(3, json!({"type": "ping"}));
    rig.wait(30_000);
    assert_eq!((rig.view().phase, rig.places()), (Phase::Results, vec![(1, Some(1)), (2, Some(1)), (3, None)]));
}

#[test]
fn a_finish_that_waited_in_its_socket_through_a_pause_counts_before_any_deadline() {
    // Just over the time limit, well over it, and a night's sleep.
    for pause_ms in [1450, 3000, 8 * 3_600_000] {
        let mut rig = Rig::racing(json!({"disks": 3, "time_limit_s": 5}), 2);
        rig.advance(1, 6, 720);
        rig.pause(pause_ms);
        rig.settle();
        rig.request(1, rig.next_move(1, 100, best));
        assert_eq!(rig.board(1).result.map(|result| result.time_ms), Some(3700), "{pause_ms}");
        rig.wait(30_000);
        assert_eq!(rig.view().phase, Phase::Results);
    }
}

#[test]
fn a_pause_runs_down_nobodys_warning() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(2, 6, 100);
    rig.advance(1, 7, 100);
    rig.pause(200_000);
    rig.settle();
    assert_eq!((rig.view().phase, rig.board(2).idle_in_ms), (Phase::Racing, None));
}

#[test]
fn an_amendment_that_a_crash_cuts_short_is_finished_after_the_restart() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 2);
    (0..6).for_each(|_| rig.race(&[2, 1]));
    rig.io.disk_hangs = true;
    rig.send(1, json!({"type": "rename", "id": 2, "name": "Bea"}));
    rig.answer();
    rig.settle();
    assert!(rig.io.unanswered.as_ref().unwrap().is_busy, "so that the room is loaded at the restart");
    rig.answer();
    assert_eq!([1, 5].map(|race| rig.stored_names(race)[0]), ["Player 2", "Bea"]);
    assert!(!json!(rig.io.news).to_string().contains("Bea"), "nothing is told half-way");
    rig.crash_for(100);
    assert_eq!(rig.stored_names(1)[0], "Bea");
}
