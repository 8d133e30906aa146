//! Thousands of seeded races through drops, stalls, reloads, pauses and crashes, on a simulated network, disk and clock.
//! In every other room, people also leave and give every command at random.

mod agenda;
mod checks;
mod commands;
mod device;
mod network;
mod surroundings;
mod world;

use world::World;

const RACES_PER_ROOM: u32 = 5;

/// Faults to plant, to show that the checks can fail.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    StoreAnswersEarly,
    ClaimsAreDropped,
    StallsAreHidden,
    PausesAreHidden,
    EarlierRecordsAreNotWritten,
}

fn simulate(seeds: impl Iterator<Item = u64>, fault: Option<Fault>) {
    seeds.for_each(|seed| World::new(seed, fault).run(RACES_PER_ROOM));
}

#[test]
fn five_thousand_troubled_races_all_end_right() {
    let half = 2500 / u64::from(RACES_PER_ROOM);
    std::thread::scope(|scope| {
        scope.spawn(|| simulate(0..half, None));
        scope.spawn(|| simulate(half..2 * half, None));
    });
}

#[test]
#[should_panic(expected = "told before it was saved")]
fn it_catches_a_store_that_answers_before_it_writes() {
    simulate(0..200, Some(Fault::StoreAnswersEarly));
}

#[test]
#[should_panic(expected = "not the device's time")]
fn it_catches_a_server_that_ignores_the_devices_clock() {
    simulate(0..200, Some(Fault::ClaimsAreDropped));
}

#[test]
#[should_panic(expected = "not the device's time")]
fn it_catches_a_stall_that_is_held_against_a_player() {
    simulate(0..200, Some(Fault::StallsAreHidden));
}

#[test]
#[should_panic(expected = "a finish in time did not count")]
fn it_catches_a_deadline_that_overtakes_unread_sockets() {
    simulate(0..200, Some(Fault::PausesAreHidden));
}

#[test]
#[should_panic(expected = "differ from a recount")]
fn it_catches_scores_that_the_records_do_not_bear_out() {
    simulate(0..400, Some(Fault::EarlierRecordsAreNotWritten));
}
