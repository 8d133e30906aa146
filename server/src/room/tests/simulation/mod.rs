//! Thousands of seeded races through drops, repeats, reloads, kicks and crashes, on a simulated network and clock.

mod agenda;
mod checks;
mod network;
mod player;
mod store;
mod world;

use world::{Bug, World};

const RACES_PER_ROOM: u32 = 4;

fn simulate(seed: u64, bug: Option<Bug>) {
    let mut world = World::new(seed, bug);
    (1..=RACES_PER_ROOM).for_each(|race| world.race(race));
}

#[test]
fn ten_thousand_troubled_races_all_end_right() {
    std::thread::scope(|scope| {
        for first in 0..2 {
            scope.spawn(move || {
                (first..10_000 / u64::from(RACES_PER_ROOM)).step_by(2).for_each(|seed| simulate(seed, None))
            });
        }
    });
}

#[test]
#[should_panic(expected = "told before it was saved")]
fn it_catches_a_store_that_answers_before_it_writes() {
    (0..100).for_each(|seed| simulate(seed, Some(Bug::StoreAnswersEarly)));
}

#[test]
#[should_panic(expected = "the wrong result")]
fn it_catches_a_server_that_ignores_the_devices_clock() {
    (0..100).for_each(|seed| simulate(seed, Some(Bug::ClaimsAreDropped)));
}
