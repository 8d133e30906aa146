//! The legal moves made from a starting position, each with its time, and their compact stored form.

use super::Position;
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use hanoi_race_protocol::{Peg, Reason, Step};
use serde::{Deserialize, Serialize, Serializer, ser::Error as _};

/// Over five times what earns Fair with ten disks. It bounds a run's memory and the burst that resends it.
pub const MOST_MOVES: u32 = 10_000;
/// Quick experts reach about 12.
pub(super) const MACHINE_MOVES_PER_SECOND: u64 = 40;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Packed")]
pub struct Track {
    start: Position,
    position: Position,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry {
    from: Peg,
    to: Peg,
    at_ms: u32,
    /// The least `left` so far. It never grows, so a split is a binary search.
    nearest: u16,
}

impl Track {
    pub fn new(start: Position) -> Self {
        Self { start, position: start, entries: Vec::new() }
    }

    /// Times start at 0 and never decrease, whatever the step claims.
    pub fn play(&mut self, Step { from, to, at_ms }: Step) -> Result<(), Reason> {
        self.position = self.position.after(from, to)?;
        let at_ms = self.entries.last().map_or(0, |latest| latest.at_ms.max(at_ms));
        let nearest = self.nearest().min(self.position.left()) as u16;
        self.entries.push(Entry { from, to, at_ms, nearest });
        Ok(())
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn moves(&self) -> u32 {
        self.entries.len() as u32
    }

    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.entries.iter().map(|&Entry { from, to, at_ms, .. }| Step { from, to, at_ms })
    }

    /// Each step, between the positions before and after it.
    pub fn walk(&self) -> impl Iterator<Item = (Position, Step, Position)> {
        self.steps().scan(self.start, |position, step| {
            let after = position.after(step.from, step.to).ok()?;
            Some((std::mem::replace(position, after), step, after))
        })
    }

    /// The same moves at the pace that ends at `total_ms`. Moves that all claim 0 are spread evenly.
    pub fn stretched_to(&self, total_ms: u32) -> Self {
        let mut stretched = self.clone();
        for (index, entry) in (0..).zip(&mut stretched.entries) {
            let (part, whole) = match self.latest_ms() {
                Some(0) | None => (index, (self.moves() - 1).max(1)),
                Some(latest_ms) => (entry.at_ms, latest_ms),
            };
            entry.at_ms = (u64::from(total_ms) * u64::from(part) / u64::from(whole)) as u32;
        }
        stretched
    }

    /// The moves that were made before `end_ms`.
    pub fn before(&self, end_ms: u32) -> Self {
        let count = self.entries.partition_point(|entry| entry.at_ms < end_ms);
        let position = self.walk().take(count).last().map_or(self.start, |(.., after)| after);
        Self { start: self.start, position, entries: self.entries[..count].to_vec() }
    }

    /// Whether these moves in this time are beyond any hand.
    pub fn is_machine_speed(&self, time_ms: u32) -> bool {
        1000 * u64::from(self.moves()) > MACHINE_MOVES_PER_SECOND * u64::from(time_ms)
    }

    pub fn latest_ms(&self) -> Option<u32> {
        self.entries.last().map(|entry| entry.at_ms)
    }

    /// The closest that this track has come to the goal.
    pub fn nearest(&self) -> u32 {
        self.entries.last().map_or_else(|| self.start.left(), |entry| entry.nearest.into())
    }

    /// When this track first came within `left` moves of the goal.
    pub fn reached_ms(&self, left: u32) -> Option<u32> {
        let first = self.entries.partition_point(|entry| u32::from(entry.nearest) > left);
        self.entries.get(first).map(|entry| entry.at_ms)
    }
}

/// Each move is the varint `6 × gap in ms + index in PAIRS`, two bytes at human pace, and the whole is base64.
#[derive(Serialize, Deserialize)]
struct Packed {
    start: Position,
    moves: String,
}

const PAIRS: [(Peg, Peg); 6] = {
    use Peg::*;
    [(Left, Middle), (Left, Right), (Middle, Left), (Middle, Right), (Right, Left), (Right, Middle)]
};

impl Serialize for Track {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut before = 0;
        let pack = |step: Step| {
            let gap = step.at_ms - std::mem::replace(&mut before, step.at_ms);
            6 * u64::from(gap) + PAIRS.iter().take_while(|&&pair| pair != (step.from, step.to)).count() as u64
        };
        let bytes = postcard::to_stdvec(&self.steps().map(pack).collect::<Vec<_>>()).map_err(S::Error::custom)?;
        Packed { start: self.start, moves: BASE64_STANDARD_NO_PAD.encode(bytes) }.serialize(serializer)
    }
}

/// Plays every move again, so a damaged track is an error and never a wrong board.
impl TryFrom<Packed> for Track {
    type Error = Box<dyn std::error::Error>;

    fn try_from(packed: Packed) -> Result<Self, Self::Error> {
        let mut track = Self::new(packed.start);
        for number in postcard::from_bytes::<Vec<u64>>(&BASE64_STANDARD_NO_PAD.decode(packed.moves)?)? {
            let (from, to) = PAIRS[(number % 6) as usize];
            let at_ms = u32::try_from(u64::from(track.latest_ms().unwrap_or(0)) + number / 6)?;
            track.play(Step { from, to, at_ms }).map_err(|reason| format!("an illegal move: {reason:?}"))?;
        }
        Ok(track)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hanoi_race_protocol::Disks;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    fn track(moves: impl IntoIterator<Item = (usize, u32)>) -> Track {
        let mut track = Track::new(Position::classic(Disks::default()));
        for (pair, at_ms) in moves {
            let (from, to) = PAIRS[pair];
            let _illegal = track.play(Step { from, to, at_ms });
        }
        track
    }

    #[test]
    fn times_start_at_zero_and_never_decrease() {
        let times: Vec<_> = track([(0, 70), (1, 500), (3, 400)]).steps().map(|step| step.at_ms).collect();
        assert_eq!(times, [0, 500, 500]);
    }

    #[test]
    fn a_distance_counts_as_reached_the_first_time() {
        let there_back_and_on = track([(0, 0), (1, 100), (4, 200), (1, 300), (3, 400)]);
        assert_eq!(
            [14, 13, 12, 11].map(|left| there_back_and_on.reached_ms(left)),
            [Some(0), Some(100), Some(400), None]
        );
    }

    #[test]
    fn the_stored_form_is_fixed() {
        let stored = serde_json::to_string(&track([(0, 0), (1, 200), (3, 450)])).unwrap();
        assert_eq!(stored, r#"{"start":[[4,3,2,1],[],[]],"moves":"AwCxCd8L"}"#);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn storing_changes_nothing(moves in prop::collection::vec((0..6usize, any::<u32>()), 0..300)) {
            let track = track(moves);
            prop_assert_eq!(serde_json::from_str::<Track>(&serde_json::to_string(&track)?)?, track);
        }
    }
}
