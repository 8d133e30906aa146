//! The page repeats a few of these rules, so that practice needs no network. This writes its constants, and the
//! vectors that it is tested against. `REGENERATE=1 cargo test` rewrites both.

use super::position::tests::{distances, pairs};
use super::rating::SCALE;
use super::scramble::{LEAST_PERCENT, is_scramble};
use super::track::MACHINE_MOVES_PER_SECOND;
use super::{MOST_MOVES, Position, rate, rating_limits};
use hanoi_race_protocol::{Disks, Name};
use serde_json::{Value, json};

fn assert_current(file: &str, generated: &str) {
    let path = format!("{}/../client-web/src/generated/{file}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("REGENERATE").is_some() {
        std::fs::write(&path, generated).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == generated, "{path} is stale: run `REGENERATE=1 cargo test`");
}

fn positions(disks: Disks) -> Vec<Position> {
    let mut all: Vec<_> = distances(disks).into_keys().collect();
    all.sort_by_key(|position| position.pegs().masks);
    all
}

fn one_a_line(vectors: impl Iterator<Item = Value>) -> String {
    format!("[\n{}\n]", vectors.map(|vector| vector.to_string()).collect::<Vec<_>>().join(",\n"))
}

#[test]
fn the_pages_constants_are_current() {
    let constants = [
        ("FEWEST_DISKS", json!(Disks::FEWEST)),
        ("MOST_DISKS", json!(Disks::MOST)),
        ("MOST_MOVES", json!(MOST_MOVES)),
        ("MOST_NAME_CHARACTERS", json!(Name::MOST_CHARACTERS)),
        ("MACHINE_MOVES_PER_SECOND", json!(MACHINE_MOVES_PER_SECOND)),
        ("RATING_PERCENTS", json!(SCALE)),
        ("SCRAMBLE_LEAST_PERCENT", json!(LEAST_PERCENT)),
    ];
    let line = |(name, value): (&str, Value)| {
        format!("export const {name} = {value}{};\n", if value.is_array() { " as const" } else { "" })
    };
    let heading = "// Generated from the server's rules by `REGENERATE=1 cargo test`.";
    assert_current("constants.ts", &format!("{heading}\n\n{}", constants.map(line).concat()));
}

#[test]
fn the_pages_vectors_are_current() {
    let moves = positions(Disks::new(3).unwrap()).into_iter().flat_map(|position| {
        pairs().map(move |(from, to)| {
            let outcome = position.after(from, to).map_or_else(|reason| json!(reason), |next| json!(next));
            json!({"pegs": position, "from": from, "to": to, "outcome": outcome})
        })
    });
    // Every position of up to four disks, and about twenty of each larger size.
    let plans = Disks::all().flat_map(|disks| {
        let all = positions(disks);
        let stride = if disks.count() <= 4 { 1 } else { all.len() / 20 };
        all.into_iter().step_by(stride).map(move |position| {
            let plan = position.plan().map(|step| json!({"disk": step.disk, "from": step.from, "to": step.to}));
            let (plan, is_scramble) = (Vec::from_iter(plan), is_scramble(position, disks));
            json!({"pegs": position, "left": position.left(), "plan": plan, "is_scramble": is_scramble})
        })
    });
    let ratings = Disks::all().map(rating_limits).flat_map(|limits| {
        let minimum = limits.perfect;
        let edges = [minimum, limits.excellent, limits.good, limits.fair].into_iter().flat_map(|most| [most, most + 1]);
        edges.map(move |moves| json!({"moves": moves, "minimum": minimum, "rating": rate(moves, minimum)}))
    });
    let [moves, plans, ratings] = [one_a_line(moves), one_a_line(plans), one_a_line(ratings)];
    assert_current(
        "vectors.json",
        &format!("{{\"moves\": {moves},\n\"positions\": {plans},\n\"ratings\": {ratings}}}\n"),
    );
}
