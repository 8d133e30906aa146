//! Made-up runs that hesitate and err as a person of some level would.

use super::{Position, Track};
use hanoi_race_protocol::{PacerLevel, Peg, Step};
use rand::{Rng, RngExt};

struct Habits {
    usual_gap_ms: f64,
    /// The chance of trying two pegs at random, which is a legal wrong move about one time in five.
    guess: f64,
    /// The chance of stopping to think. It always does after moving a large disk, where the pattern restarts.
    hesitation: f64,
}

fn habits(level: PacerLevel) -> Habits {
    let (usual_gap_ms, guess, hesitation) = match level {
        PacerLevel::Beginner => (1700.0, 0.4, 0.15),
        PacerLevel::Casual => (950.0, 0.2, 0.08),
        PacerLevel::Skilled => (480.0, 0.07, 0.04),
        PacerLevel::Expert => (220.0, 0.01, 0.01),
    };
    Habits { usual_gap_ms, guess, hesitation }
}

pub fn pacer_track(start: Position, level: PacerLevel, rng: &mut impl Rng) -> Track {
    let Habits { usual_gap_ms, guess, hesitation } = habits(level);
    // Good days and bad days, so that a rematch is not a foregone conclusion.
    let form = rng.random_range(0.85..1.15);
    let mut track = Track::new(start);
    let mut at_ms = 0;
    while let Some(best) = track.position().best_move() {
        let any_peg = |rng: &mut dyn Rng| Peg::ALL[rng.random_range(0..3)];
        let (from, to) = if rng.random_bool(guess) { (any_peg(rng), any_peg(rng)) } else { (best.from, best.to) };
        if track.play(Step { from, to, at_ms }).is_ok() {
            let thinks = best.disk > 3 || rng.random_bool(hesitation);
            let gaps = if thinks { rng.random_range(1.8..3.5) } else { rng.random_range(0.7..1.3) };
            at_ms += (usual_gap_ms * form * gaps) as u32;
        }
    }
    track
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanoi_race_protocol::Disks;
    use rand::{SeedableRng, rngs::StdRng};

    #[test]
    fn each_level_is_quicker_and_tidier_than_the_last() {
        let mut rng = StdRng::seed_from_u64(1);
        let levels = [PacerLevel::Beginner, PacerLevel::Casual, PacerLevel::Skilled, PacerLevel::Expert];
        let means = levels.map(|level| {
            let tracks: Vec<_> =
                (0..100).map(|_| pacer_track(Position::classic(Disks::new(5).unwrap()), level, &mut rng)).collect();
            assert!(tracks.iter().all(|track| track.position().left() == 0));
            let mean = |of: fn(&Track) -> u32| tracks.iter().map(of).sum::<u32>() / 100;
            (mean(|track| track.latest_ms().unwrap()), mean(Track::moves))
        });
        assert!(means.is_sorted_by(|worse, better| worse.0 > better.0 && worse.1 >= better.1), "{means:?}");
        assert!(means[0].1 > 36 && means[3].1 == 31, "{means:?}");
    }
}
