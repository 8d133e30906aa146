//! Why a run took as long as it did.

use super::Track;
use hanoi_race_protocol::{Analysis, Cause, DiskSplit, Disks, Mistake, Pause, Peg, RankBy};
use std::cmp::Reverse;

/// A wait is a pause when it is this many times the run's usual gap, and long enough to notice.
const PAUSE_FACTOR: u32 = 3;
const SHORTEST_PAUSE_MS: u32 = 500;
const PAUSES_SHOWN: usize = 3;

pub fn analyse(track: &Track, rank_by: RankBy) -> Analysis {
    let times: Vec<_> = track.steps().map(|step| step.at_ms).collect();
    let mut pauses: Vec<_> = (2..).zip(times.windows(2)).map(|(n, pair)| Pause { n, ms: pair[1] - pair[0] }).collect();
    pauses.sort_by_key(|pause| Reverse(pause.ms));
    let usual_ms = pauses.get(pauses.len() / 2).map_or(0, |median| median.ms);
    pauses.retain(|pause| pause.ms >= usual_ms.saturating_mul(PAUSE_FACTOR).max(SHORTEST_PAUSE_MS));

    let mistakes = mistakes(track);
    let cause = cause(track, &mistakes, &pauses, usual_ms, rank_by);
    pauses.truncate(PAUSES_SHOWN);
    let per_second = |ms: u32| (100_000.0 * track.moves() as f32 / ms as f32).round() / 100.0;
    let moves_per_second = track.latest_ms().filter(|&ms| ms > 0).map(per_second);
    Analysis { cause, verdict: in_english(cause), mistakes, pauses, splits: splits(track), moves_per_second }
}

fn mistakes(track: &Track) -> Vec<Mistake> {
    let judged = (1..).zip(track.walk()).filter_map(|(n, (before, _, after))| {
        let (waste, best) = (after.left() + 1 - before.left(), before.best_move()?);
        (waste > 0).then_some(Mistake { n, waste, disk: best.disk, from: best.from, to: best.to })
    });
    judged.collect()
}

/// A disk is in its final place when it and all larger ones stand on the goal. Its last move put it there.
fn splits(track: &Track) -> Vec<DiskSplit> {
    let mut last_moves = [None; Disks::MOST as usize];
    for (n, (before, step, _)) in (1..).zip(track.walk()) {
        if let Some(disk) = before.top(step.from) {
            last_moves[usize::from(disk) - 1] =
                (step.to == Peg::GOAL).then_some(DiskSplit { disk, n, at_ms: step.at_ms });
        }
    }
    let largest_astray = track.position().plan().next().map_or(0, |transfer| transfer.disk);
    last_moves[largest_astray.into()..].iter().rev().flatten().copied().collect()
}

fn cause(track: &Track, mistakes: &[Mistake], pauses: &[Pause], usual_ms: u32, rank_by: RankBy) -> Cause {
    let wasted: u32 = mistakes.iter().map(|mistake| mistake.waste).sum();
    let wasted_ms = u64::from(wasted) * u64::from(usual_ms);
    let paused_ms: u64 = pauses.iter().map(|pause| u64::from(pause.ms - usual_ms)).sum();
    match (mistakes.first(), pauses.first(), track.position().left()) {
        _ if track.moves() == 0 => Cause::NoMove,
        (Some(first), ..) if rank_by == RankBy::Moves || wasted_ms >= paused_ms => {
            Cause::WrongTurns { wasted, ms: wasted_ms, n: first.n }
        }
        (_, Some(longest), _) => Cause::Pauses { ms: paused_ms, n: longest.n },
        (.., 0) => Cause::Pace,
        (.., left) => Cause::Stopped { left },
    }
}

/// For programs. The page makes its own sentence.
fn in_english(cause: Cause) -> String {
    let seconds = |ms: u64| format!("{:.1} s", ms as f64 / 1000.0);
    let moves = |count: u32| if count == 1 { "1 move".into() } else { format!("{count} moves") };
    match cause {
        Cause::NoMove => "No move was made.".into(),
        Cause::WrongTurns { wasted, ms, n } => {
            format!("Wrong turns cost the most: {} wasted, about {}, starting at move {n}.", moves(wasted), seconds(ms))
        }
        Cause::Pauses { ms, n } => {
            format!("Pauses cost the most: about {}, with the longest before move {n}.", seconds(ms))
        }
        Cause::Pace => "No wasted move and no long pause: only a quicker pace would beat this.".into(),
        Cause::Stopped { left } => format!("No move was wasted, but the run stopped {} from the goal.", moves(left)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Position;
    use crate::puzzle::position::tests::{distances, pairs};
    use hanoi_race_protocol::Step;

    const PERFECT: &str = "02 01 21 02 10 12 02";

    /// Three disks, 200 ms a move, and `pause_ms` more before move 4.
    fn run(moves: &str, pause_ms: u32) -> Track {
        let mut track = Track::new(Position::classic(Disks::new(3).unwrap()));
        for (index, pegs) in (0..).zip(moves.split_whitespace()) {
            let [from, to] = [0, 1].map(|at| Peg::try_from(pegs.as_bytes()[at] - b'0').unwrap());
            track.play(Step { from, to, at_ms: 200 * index + pause_ms * u32::from(index >= 3) }).unwrap();
        }
        track
    }

    #[test]
    fn every_moves_waste_agrees_with_search() {
        for disks in Disks::all().take_while(|disks| disks.count() <= 6) {
            let distances = distances(disks);
            for (&start, &before) in distances.iter().filter(|(_, distance)| **distance > 0) {
                for (from, to) in pairs() {
                    let mut track = Track::new(start);
                    if track.play(Step { from, to, at_ms: 0 }).is_ok() {
                        let waste = mistakes(&track).first().map_or(0, |mistake| mistake.waste);
                        assert_eq!(waste, distances[&track.position()] + 1 - before);
                        assert!(waste <= 2);
                    }
                }
            }
        }
    }

    #[test]
    fn a_clean_run_has_splits_and_nothing_to_blame() {
        let analysis = analyse(&run(PERFECT, 0), RankBy::Time);
        let splits: Vec<_> = analysis.splits.iter().map(|split| (split.disk, split.n, split.at_ms)).collect();
        assert_eq!(splits, [(3, 4, 600), (2, 6, 1000), (1, 7, 1200)]);
        assert_eq!((analysis.mistakes, analysis.pauses, analysis.moves_per_second), (vec![], vec![], Some(5.83)));
        assert!(analysis.verdict.starts_with("No wasted move"));
    }

    #[test]
    fn the_verdict_blames_what_cost_more() {
        let detour = "01 12 01 21 02 10 12 02";
        let verdict = |pause_ms, rank_by| analyse(&run(detour, pause_ms), rank_by).verdict;
        assert_eq!(
            verdict(0, RankBy::Time),
            "Wrong turns cost the most: 1 move wasted, about 0.2 s, starting at move 1."
        );
        assert_eq!(verdict(3000, RankBy::Time), "Pauses cost the most: about 3.0 s, with the longest before move 4.");
        assert_eq!(analyse(&run(detour, 3000), RankBy::Time).cause, Cause::Pauses { ms: 3000, n: 4 });
        assert!(verdict(3000, RankBy::Moves).starts_with("Wrong turns"));
        let better = Mistake { n: 1, waste: 1, disk: 1, from: Peg::Left, to: Peg::Right };
        assert_eq!(analyse(&run(detour, 0), RankBy::Time).mistakes, [better]);
    }

    #[test]
    fn an_unfinished_run_has_splits_only_for_disks_that_are_home() {
        let analysis = analyse(&run("02 01 21 02 12", 0), RankBy::Time);
        assert_eq!(analysis.splits.iter().map(|split| split.disk).collect::<Vec<_>>(), [3]);
        assert_eq!(
            analyse(&run("02", 0), RankBy::Time).verdict,
            "No move was wasted, but the run stopped 6 moves from the goal."
        );
        assert_eq!(analyse(&run("", 0), RankBy::Time).verdict, "No move was made.");
    }
}
