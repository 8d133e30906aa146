//! What waits for the store, what does not, and what a crash leaves.

use super::*;

#[test]
fn a_result_waits_for_its_save_while_rivals_move_on() {
    let mut rig = Rig::racing(json!({"disks": 3}), 3);
    rig.advance(1, 6, 100);
    rig.advance(3, 6, 100);
    rig.disk_hangs = true;
    rig.advance(1, 1, 100);
    rig.advance(3, 1, 100);
    rig.advance(2, 3, 1000);
    assert_eq!([1, 2, 3].map(|id| rig.board(id).moves), [6, 3, 6]);

    rig.disk_hangs = false;
    rig.settle();
    assert_eq!(rig.board(1).moves, 7);
    let result = rig.board(3).result.unwrap();
    assert_eq!((result.time_ms, result.marks), (600, vec![]), "waiting in line costs no time");
}

#[test]
fn a_seat_is_not_announced_before_it_is_saved() {
    let mut rig = Rig::lobby(json!({}), 1);
    rig.news.clear();
    rig.disk_hangs = true;
    assert_eq!(rig.join(2), Value::Null);
    assert_eq!(rig.event(3, Event::Peek(rig.room.state.code.clone())), Value::Null);
    assert_eq!(rig.news, []);
    rig.disk_hangs = false;
    rig.settle();
    assert_eq!((&rig.reply_to(2)["you"], &rig.reply_to(3)["type"]), (&json!(2), &json!("room")));
}

#[test]
fn a_failed_save_is_tried_again() {
    let mut rig = Rig::racing(json!({"disks": 3}), 1);
    rig.advance(1, 6, 100);
    rig.disk_hangs = true;
    rig.advance(1, 1, 100);
    rig.unanswered = None;
    rig.room.saved(false, rig.now);
    assert!(rig.room.is_stuck());
    rig.wait(1000);
    assert!(rig.unanswered.as_ref().unwrap().finished.is_some());
    rig.disk_hangs = false;
    rig.settle();
    assert_eq!((rig.room.is_stuck(), rig.board(1).moves), (false, 7));
}

#[test]
fn running_boards_are_checkpointed_and_their_clocks_run_through_an_outage() {
    let mut rig = Rig::racing(json!({}), 1);
    rig.advance(1, 3, 100);
    rig.wait(5500);
    rig.crash_for(10_000);
    let welcome = rig.rejoin(2, 1);
    assert_eq!(welcome["moves"].as_array().unwrap().len(), 3);
    assert_eq!(welcome["room"]["boards"][0]["running_ms"], 15_700);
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
    assert_eq!(rig.board(1).result.unwrap().time_ms, 600);
}

#[test]
fn a_start_just_after_the_time_limit_still_leaves_the_race_stored_and_told() {
    let mut rig = Rig::racing(json!({}), 1);
    rig.now = rig.now + 600_000;
    rig.send(1, json!({"type": "start"}));
    assert_eq!((rig.stored_races.len(), rig.view().race), (1, 2));
    assert!(rig.news.iter().any(|told| matches!(told, ServerMessage::Room { room } if room.phase == Phase::Results)));
}

#[test]
fn a_void_reaches_the_stored_race_even_with_a_rematch_right_behind_it() {
    let mut rig = Rig::racing(json!({"disks": 3}), 1);
    rig.advance(1, 7, 100);
    rig.together(
        [(1, ClientMessage::Void { id: PlayerId(1), voided: true }), (1, ClientMessage::Start)]
            .map(|(conn, message)| (conn, Event::Message(message))),
    );
    assert_eq!(rig.stored_races.last().unwrap().summary.standings[0].place, None);
}

#[test]
fn replies_that_wait_for_a_save_never_carry_a_code_that_replaced_theirs() {
    let mut rig = Rig::lobby(json!({}), 1);
    let (old, new) = (rig.room.state.code.clone(), Code::parse("NNNNNNNN").unwrap());
    let join = |join: Value| Event::Join(serde_json::from_value(join).unwrap(), old.clone());
    rig.together([
        (2, Event::Peek(old.clone())),
        (3, join(json!({"role": "spectator"}))),
        (4, join(json!({"name": "Eve"}))),
        (1, Event::Message(ClientMessage::Remove { id: PlayerId(2) })),
        (1, Event::NewCode(new)),
    ]);
    assert_eq!(
        [&rig.reply_to(2)["code"], &rig.reply_to(3)["room"]["code"], &rig.reply_to(4)["code"]],
        ["room_not_found", "WWWWWWWWWW", "removed"]
    );
    assert!(rig.replies.iter().all(|(_, reply)| !json!(reply).to_string().contains("NNNNNNNN")));
}

#[test]
fn a_welcome_that_is_slow_to_come_is_not_held_against_a_player() {
    let mut rig = Rig::racing(json!({"disks": 3}), 2);
    rig.advance(1, 6, 100);
    rig.disk_hangs = true;
    rig.send(2, json!({"type": "give_up"}));
    rig.rejoin(3, 1);
    rig.wait(3000);
    rig.disk_hangs = false;
    rig.settle();
    rig.advance(3, 1, 100);
    assert_eq!(rig.board(1).result.unwrap().time_ms, 600);
}

#[test]
fn an_audiences_heartbeats_do_not_pile_up_behind_a_hanging_disk() {
    let mut rig = Rig::lobby(json!({}), 1);
    rig.send(9, json!({"type": "join", "role": "spectator"}));
    rig.disk_hangs = true;
    rig.join(2);
    (0..20_000).for_each(|_| drop(rig.event(9, Event::Message(ClientMessage::Ping))));
    assert!(!rig.room.is_backed_up());
}
