//! The rating of a run, from its moves alone.

use hanoi_race_protocol::{Disks, Rating, RatingLimits};

/// Each rating reaches up to this percentage of the minimum.
pub(super) const SCALE: [(Rating, u32); 4] =
    [(Rating::Perfect, 100), (Rating::Excellent, 115), (Rating::Good, 135), (Rating::Fair, 180)];

fn most_moves(minimum: u32, percent: u32) -> u32 {
    minimum * percent / 100
}

pub fn rate(moves: u32, minimum: u32) -> Rating {
    let earned = SCALE.into_iter().find(|&(_, percent)| moves <= most_moves(minimum, percent));
    earned.map_or(Rating::KeepTrying, |(rating, _)| rating)
}

pub fn rating_limits(disks: Disks) -> RatingLimits {
    let [perfect, excellent, good, fair] = SCALE.map(|(_, percent)| most_moves(disks.classic_minimum(), percent));
    RatingLimits { disks, perfect, excellent, good, fair }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Rating::*;

    #[test]
    fn both_sides_of_every_boundary() {
        let table = [
            (3, [7, 8, 9, 12]),
            (4, [15, 17, 20, 27]),
            (5, [31, 35, 41, 55]),
            (6, [63, 72, 85, 113]),
            (7, [127, 146, 171, 228]),
        ];
        for (count, limits @ [perfect, excellent, good, fair]) in table {
            assert_eq!(limits.map(|moves| rate(moves, perfect)), [Perfect, Excellent, Good, Fair]);
            assert_eq!(limits.map(|moves| rate(moves + 1, perfect)), [Excellent, Good, Fair, KeepTrying]);
            let disks = Disks::new(count).unwrap();
            assert_eq!(rating_limits(disks), RatingLimits { disks, perfect, excellent, good, fair });
        }
    }
}
