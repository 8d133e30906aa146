//! A legal arrangement of the disks, the rule for moving one, and the way to the goal.

use hanoi_race_protocol::{Disks, Peg, Pegs, Reason};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position(Pegs);

/// A disk, and where it has to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transfer {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Position {
    pub fn classic(disks: Disks) -> Self {
        Self::arranged(disks, |_| Peg::Left)
    }

    /// Any choice of a peg for each disk is legal, since a peg's disks can stand in one order only.
    pub fn arranged(disks: Disks, mut peg_of: impl FnMut(u8) -> Peg) -> Self {
        let mut masks = [0; 3];
        for disk in 1..=disks.count() {
            masks[peg_of(disk) as usize] |= bit(disk);
        }
        Self(Pegs { masks })
    }

    pub fn pegs(self) -> Pegs {
        self.0
    }

    /// None for a count that no race has.
    pub fn disks(self) -> Option<Disks> {
        Disks::new(self.0.masks.iter().map(|mask| mask.count_ones() as u8).sum())
    }

    pub fn top(self, peg: Peg) -> Option<u8> {
        let mask = self.0.masks[peg as usize];
        (mask != 0).then(|| mask.trailing_zeros() as u8 + 1)
    }

    pub fn after(mut self, from: Peg, to: Peg) -> Result<Self, Reason> {
        if from == to {
            return Err(Reason::SamePeg);
        }
        let disk = self.top(from).ok_or(Reason::EmptyPeg)?;
        if self.top(to).is_some_and(|below| below < disk) {
            return Err(Reason::LargerOnSmaller);
        }
        self.0.masks[from as usize] ^= bit(disk);
        self.0.masks[to as usize] ^= bit(disk);
        Ok(self)
    }

    /// The disks that are in the wrong place, largest first. Each can move only once all smaller ones stand on the
    /// spare peg, which makes that peg their target.
    pub fn plan(self) -> impl Iterator<Item = Transfer> {
        let mut target = Peg::GOAL;
        (1..=Disks::MOST).rev().filter_map(move |disk| {
            let from = Peg::ALL.into_iter().find(|&peg| self.0.masks[peg as usize] & bit(disk) != 0)?;
            let to = target;
            (from != to).then(|| {
                target = from.spare(to);
                Transfer { disk, from, to }
            })
        })
    }

    /// The fewest moves that finish from here: for each transfer, the disk itself and then the tower of smaller ones.
    pub fn left(self) -> u32 {
        self.plan().map(|transfer| u32::from(bit(transfer.disk))).sum()
    }

    /// None once solved.
    pub fn best_move(self) -> Option<Transfer> {
        self.plan().last()
    }
}

impl From<Pegs> for Position {
    fn from(pegs: Pegs) -> Self {
        Self(pegs)
    }
}

fn bit(disk: u8) -> u16 {
    1 << (disk - 1)
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use serde_json::json;
    use std::collections::{HashMap, VecDeque};

    pub fn pairs() -> impl Iterator<Item = (Peg, Peg)> {
        Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to)))
    }

    /// Every position's distance by breadth-first search from the goal, on plain stacks that share no code with
    /// `Position`.
    pub fn distances(disks: Disks) -> HashMap<Position, u32> {
        let goal = [vec![], vec![], (1..=disks.count()).rev().collect::<Vec<u8>>()];
        let mut found = HashMap::from([(goal.clone(), 0)]);
        let mut queue = VecDeque::from([goal]);
        while let Some(stacks) = queue.pop_front() {
            for (from, to) in pairs() {
                let mut next = stacks.clone();
                let Some(disk) = next[from as usize].pop() else { continue };
                let fits = next[to as usize].iter().all(|&below| below > disk);
                next[to as usize].push(disk);
                if fits && !found.contains_key(&next) {
                    found.insert(next.clone(), found[&stacks] + 1);
                    queue.push_back(next);
                }
            }
        }
        found.into_iter().map(|(stacks, far)| (serde_json::from_value(json!(stacks)).unwrap(), far)).collect()
    }

    #[test]
    fn left_and_the_best_move_agree_with_search_up_to_eight_disks() {
        for disks in Disks::all().take_while(|disks| disks.count() <= 8) {
            let distances = distances(disks);
            assert_eq!(distances.len(), 3usize.pow(disks.count().into()));
            for (&position, &distance) in &distances {
                assert_eq!(position.left(), distance, "{position:?}");
                let next = position.best_move().map(|best| distances[&position.after(best.from, best.to).unwrap()]);
                assert_eq!(next, distance.checked_sub(1), "{position:?}");
            }
        }
    }

    #[test]
    fn a_tower_on_the_middle_peg_is_no_finish() {
        assert_eq!(Position::arranged(Disks::default(), |_| Peg::Middle).left(), 15);
    }

    #[test]
    fn illegal_moves_name_their_reason() {
        let position = Position::classic(Disks::default()).after(Peg::Left, Peg::Middle).unwrap();
        assert_eq!(position.after(Peg::Right, Peg::Left), Err(Reason::EmptyPeg));
        assert_eq!(position.after(Peg::Left, Peg::Left), Err(Reason::SamePeg));
        assert_eq!(position.after(Peg::Left, Peg::Middle), Err(Reason::LargerOnSmaller));
    }
}
