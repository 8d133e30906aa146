//! Friendly names, for rooms that hand them out.

use hanoi_race_protocol::Name;
use rand::{Rng, RngExt};

/// No colours and nothing about looks or wits, so that no name can be used to tease.
const MOODS: [&str; 24] = [
    "Bold", "Brave", "Breezy", "Bright", "Calm", "Cheery", "Cosmic", "Curious", "Daring", "Eager", "Gentle", "Jolly",
    "Keen", "Lively", "Lucky", "Merry", "Mighty", "Nimble", "Plucky", "Snappy", "Steady", "Sunny", "Swift", "Zesty",
];
const ANIMALS: [&str; 24] = [
    "Badger", "Bison", "Crane", "Dolphin", "Falcon", "Finch", "Gecko", "Heron", "Ibis", "Koala", "Lemur", "Llama",
    "Lynx", "Marten", "Orca", "Otter", "Owl", "Panda", "Penguin", "Puffin", "Robin", "Tiger", "Toucan", "Wombat",
];

pub fn nickname(rng: &mut impl Rng) -> Name {
    let [mood, animal] = [MOODS, ANIMALS].map(|words| words[rng.random_range(0..words.len())]);
    Name::parse(&format!("{mood} {animal}")).expect("two short words make a valid name")
}
