//! Pegs, disks, and a position as the wire shows it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

/// One of the three pegs: 0, 1 or 2 from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "0 | 1 | 2"))]
pub enum Peg {
    Left,
    Middle,
    Right,
}

impl Peg {
    pub const ALL: [Self; 3] = [Self::Left, Self::Middle, Self::Right];
    pub const GOAL: Self = Self::Right;

    /// The peg that is neither this one nor `other`.
    pub fn spare(self, other: Self) -> Self {
        Self::ALL[(6 - self as usize - other as usize) % 3]
    }
}

impl TryFrom<u8> for Peg {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(index)).copied().ok_or("a peg is 0, 1 or 2")
    }
}

impl From<Peg> for u8 {
    fn from(peg: Peg) -> Self {
        peg as u8
    }
}

/// How many disks a puzzle has: 3 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "Value")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Disks(u8);

impl Disks {
    pub const FEWEST: u8 = 3;
    pub const MOST: u8 = 10;

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FEWEST..=Self::MOST).map(Self)
    }

    pub fn new(count: u8) -> Option<Self> {
        Self::all().find(|disks| disks.0 == count)
    }

    pub fn count(self) -> u8 {
        self.0
    }

    /// The fewest moves from the classic start.
    pub fn classic_minimum(self) -> u32 {
        (1 << self.0) - 1
    }
}

impl Default for Disks {
    fn default() -> Self {
        Self(4)
    }
}

/// Takes any JSON, so that -1, 4.5 and "four" all get the sentence that names the range.
impl TryFrom<Value> for Disks {
    type Error = &'static str;

    fn try_from(count: Value) -> Result<Self, Self::Error> {
        Self::all().find(|disks| count == f64::from(disks.0)).ok_or("disks must be a whole number from 3 to 10")
    }
}

/// The disks on each peg, bottom first. Disk 1 is the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "[number[], number[], number[]]"))]
pub struct Pegs {
    /// Bit `d - 1` is set on the peg that holds disk `d`.
    pub masks: [u16; 3],
}

struct Stack(u16);

impl Serialize for Stack {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((1..=Disks::MOST).rev().filter(|disk| self.0 >> (disk - 1) & 1 == 1))
    }
}

impl Serialize for Pegs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.masks.map(Stack).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pegs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stacks = <[Vec<u8>; 3]>::deserialize(deserializer)?;
        let count = stacks.iter().map(Vec::len).sum::<usize>();
        let each_disk_once = count <= usize::from(Disks::MOST)
            && (1..=count as u8).all(|disk| stacks.iter().any(|stack| stack.contains(&disk)));
        if !each_disk_once || !stacks.iter().all(|stack| stack.is_sorted_by(|below, above| below > above)) {
            return Err(D::Error::custom("pegs must hold each disk once, larger below smaller"));
        }
        Ok(Self { masks: stacks.map(|stack| stack.iter().map(|disk| 1 << (disk - 1)).sum()) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pegs_are_listed_bottom_first() {
        let pegs = Pegs { masks: [0b1100, 0, 0b0011] };
        assert_eq!(serde_json::to_string(&pegs).unwrap(), "[[4,3],[],[2,1]]");
        assert_eq!(serde_json::from_str::<Pegs>("[[4,3],[],[2,1]]").unwrap(), pegs);
    }

    #[test]
    fn impossible_positions_are_refused() {
        for text in ["[[1,2],[],[3]]", "[[3,1],[1],[]]", "[[3,2],[],[0]]", "[[200],[],[]]", "[[1],[]]"] {
            assert!(serde_json::from_str::<Pegs>(text).is_err(), "{text}");
        }
    }
}
