//! Seats and absence.

use super::*;

#[test]
fn a_host_need_not_race() {
    let mut rig = Rig::new(json!({"token": token(1)}));
    assert_eq!(rig.send(1, json!({"type": "join", "role": "spectator", "token": token(1)}))["you"], 1);
    assert_eq!(rig.send(1, json!({"type": "start"}))["code"], "nobody_to_race");
    rig.join(2);
    rig.start();
    assert_eq!((rig.view().players.len(), rig.places()), (1, vec![(2, None)]));
}

#[test]
fn a_join_repeated_after_a_lost_welcome_takes_one_seat() {
    let mut rig = Rig::lobby(json!({}), 1);
    let again = rig.send(2, json!({"type": "join", "name": "Player 1", "token": token(1)}));
    assert_eq!(again["room"]["players"], json!([{"id": 1, "name": "Player 1", "connected": true}]));
    assert_eq!((rig.view().host, &rig.reply_to(1)["code"]), (Some(PlayerId(1)), &json!("replaced")));
}

#[test]
fn an_older_tab_never_takes_the_seat_back_by_itself() {
    let mut rig = Rig::new(json!({}));
    let join = |tab: u32, resume: bool| json!({"type": "join", "name": "Ana", "token": token(1), "tab": tab, "resume": resume});
    rig.send(1, join(10, false));
    rig.send(2, join(20, false));
    rig.crash_for(100);
    assert_eq!(rig.send(3, join(10, true))["code"], "replaced");
    assert_eq!(rig.send(4, join(20, true))["you"], 1);
    assert_eq!(rig.send(5, join(10, false))["you"], 1);
}

#[test]
fn long_absent_seats_make_way_for_the_next_class_and_can_still_return() {
    let mut rig = Rig::lobby(json!({}), 100);
    assert_eq!(rig.join(101)["code"], "room_full");
    (2..=100).for_each(|conn| rig.close(conn));
    rig.wait(300_000);
    rig.send(101, json!({"type": "join", "name": "Player 2"}));
    let names = rig.rejoin(102, 2)["room"]["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["name"].clone())
        .collect::<Vec<_>>();
    assert_eq!(names, ["Player 1", "Player 2 2", "Player 2"]);
}

#[test]
fn the_creator_gets_back_into_a_full_room() {
    let mut rig = Rig::lobby(json!({}), 1);
    rig.close(1);
    rig.wait(300_000);
    (2..=101).for_each(|conn| drop(rig.join(conn)));
    assert_eq!(rig.rejoin(200, 1)["room"]["host"], 1);
}

#[test]
fn a_race_takes_those_present_at_its_start_and_those_who_arrive() {
    let mut rig = Rig::lobby(json!({"disks": 3}), 3);
    rig.close(2);
    rig.send(3, json!({"type": "sit_out"}));
    rig.start();
    assert_eq!(rig.places(), [(1, None)]);
    rig.advance(1, 6, 1000);
    rig.rejoin(4, 2);
    rig.send(3, json!({"type": "sit_in"}));
    rig.advance(4, 7, 100);
    assert_eq!(rig.places(), [(2, Some(1)), (1, None), (3, None)]);
    assert_eq!(rig.board(2).clock_ms, Some(600));
}

#[test]
fn sitting_out_does_not_restart_a_clock() {
    let mut rig = Rig::racing(json!({}), 2);
    rig.advance(2, 2, 100);
    rig.send(2, json!({"type": "sit_out"}));
    rig.send(2, json!({"type": "sit_in"}));
    assert_eq!((rig.board(2).moves, rig.board(2).gave_up), (2, true));
}

#[test]
fn spectators_cause_no_room_and_their_count_goes_out_once_a_second() {
    let mut rig = Rig::lobby(json!({}), 1);
    rig.io.news.clear();
    for conn in 10..60 {
        rig.send(conn, json!({"type": "join", "role": "spectator"}));
        rig.wait(10);
    }
    rig.close(10);
    rig.wait(500);
    assert_eq!(json!(rig.io.news), json!([{"type": "watching", "count": 1}, {"type": "watching", "count": 49}]));
}
