//! Random starting positions.

use super::Position;
use hanoi_race_protocol::{Disks, Peg};
use rand::{Rng, RngExt};

/// Spread over at least two pegs, and at least three quarters of the classic distance from the goal.
pub fn scramble(disks: Disks, rng: &mut impl Rng) -> Position {
    // About four positions in ten qualify, so this ends after a few draws.
    loop {
        let position = Position::arranged(disks, |_| Peg::ALL[rng.random_range(0..3)]);
        let pegs_used = Peg::ALL.into_iter().filter_map(|peg| position.top(peg)).count();
        if pegs_used >= 2 && 4 * position.left() >= 3 * disks.classic_minimum() {
            return position;
        }
    }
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
