//! The best next move, with its reason in words.

use super::{Position, Transfer};

const COUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// None once solved. The reason gives the aim, then the nearest step towards it.
pub fn explain_best_move(position: Position) -> Option<(Transfer, String)> {
    let plan: Vec<_> = position.plan().collect();
    let best = *plan.last()?;
    let why = match plan[..] {
        [.., next, _] if plan.len() > 2 => format!(
            "{} {} disk {} must reach the {} peg, so disk {} goes to the {} first.",
            clearing(plan[0]),
            if plan.len() == 3 { "For that," } else { "Follow that down to the small disks:" },
            next.disk,
            next.to.name(),
            best.disk,
            best.to.name()
        ),
        [aim, _] if best.disk + 1 == aim.disk => clearing(aim),
        [aim, _] => format!("{} Disk {} is next.", clearing(aim), best.disk),
        _ => format!("Nothing is in the way of disk {}, so it goes to the {} peg.", best.disk, best.to.name()),
    };
    Some((best, why))
}

fn clearing(Transfer { disk, from, to }: Transfer) -> String {
    let smaller = match disk {
        ..=2 => "disk 1 goes".into(),
        _ => format!("the {} smaller disks go", COUNTS[usize::from(disk) - 3]),
    };
    format!("Disk {disk} must reach the {} peg, so {smaller} to the {}.", to.name(), from.spare(to).name())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn why(pegs: &str) -> Option<String> {
        explain_best_move(serde_json::from_str(pegs).unwrap()).map(|(_, why)| why)
    }

    #[test]
    fn reasons_follow_the_plan() {
        assert_eq!(
            why("[[4,3,2,1],[],[]]").unwrap(),
            "Disk 4 must reach the right peg, so the three smaller disks go to the middle. \
             Follow that down to the small disks: disk 2 must reach the right peg, so disk 1 goes to the middle first."
        );
        assert_eq!(
            why("[[3],[2],[1]]").unwrap(),
            "Disk 3 must reach the right peg, so the two smaller disks go to the middle. Disk 1 is next."
        );
        assert_eq!(why("[[],[2,1],[3]]").unwrap(), "Disk 2 must reach the right peg, so disk 1 goes to the left.");
        assert_eq!(why("[[3],[2,1],[]]").unwrap(), "Nothing is in the way of disk 3, so it goes to the right peg.");
        assert_eq!(why("[[],[],[3,2,1]]"), None);
    }
}
