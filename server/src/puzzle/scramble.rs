//! Random starting positions.

use super::Position;
use hanoi_race_protocol::{Disks, Peg};
use rand::{Rng, RngExt};

/// A scramble is at least this share of the classic distance from the goal.
pub(super) const LEAST_PERCENT: u32 = 75;

pub fn scramble(disks: Disks, rng: &mut impl Rng) -> Position {
    // About four positions in ten qualify, so this ends after a few draws.
    loop {
        let position = Position::arranged(disks, |_| Peg::ALL[rng.random_range(0..3)]);
        if is_scramble(position, disks) {
            return position;
        }
    }
}

pub(super) fn is_scramble(position: Position, disks: Disks) -> bool {
    let pegs_used = Peg::ALL.into_iter().filter_map(|peg| position.top(peg)).count();
    pegs_used >= 2 && 100 * position.left() >= LEAST_PERCENT * disks.classic_minimum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::position::tests::distances;
    use rand::{SeedableRng, rngs::StdRng};
    use std::collections::HashSet;

    #[test]
    fn scrambles_are_varied_spread_and_far_by_search() {
        let mut rng = StdRng::seed_from_u64(1);
        for (count, nearest) in [(3, 6), (4, 12), (5, 24), (6, 48), (7, 96), (8, 192)] {
            let disks = Disks::new(count).unwrap();
            let distances = distances(disks);
            let drawn: HashSet<_> = (0..300).map(|_| scramble(disks, &mut rng)).collect();
            assert!(drawn.len() >= 10);
            for position in drawn {
                assert_eq!(position.left(), distances[&position]);
                assert!(distances[&position] >= nearest);
                assert!(position.pegs().masks.iter().filter(|&&mask| mask != 0).count() >= 2);
            }
        }
    }
}
