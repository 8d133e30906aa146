//! The engine: one player's attempt at one race. It judges each move, and alone decides the result.

use super::{Time, clock::Clock, outlook::Outlook};
use crate::puzzle::{Position, Track, rate};
use hanoi_race_protocol::{Mark, Move, Name, PlaybackKind, PlayerId, Reason, RunResult, Step};
use serde::{Deserialize, Serialize};

/// Over five times what earns Fair with ten disks. It bounds a run's memory and the burst that resends it.
pub const MOST_MOVES: u32 = 10_000;
/// Quick experts reach about 12.
const MACHINE_MOVES_PER_SECOND: u64 = 40;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub id: PlayerId,
    /// Kept here, because a result outlives its seat.
    pub name: Name,
    pub track: Track,
    pub clock: Clock,
    pub outcome: Option<Outcome>,
    pub assisted: bool,
    pub playback: Option<PlaybackKind>,
    /// The latest move, or the entry into the race.
    #[serde(skip)]
    pub active_at: Time,
    #[serde(skip)]
    pub connected: bool,
    #[serde(skip)]
    pub outlook: Outlook,
    /// The race's revision when this board last changed.
    #[serde(skip)]
    pub revision: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Finished(RunResult),
    GaveUp,
}

impl Run {
    pub fn new(id: PlayerId, name: Name, start: Position, entered_at: Time) -> Self {
        Self {
            id,
            name,
            track: Track::new(start),
            clock: Clock::default(),
            outcome: None,
            assisted: false,
            playback: None,
            active_at: entered_at,
            connected: true,
            outlook: Outlook::default(),
            revision: 0,
        }
    }

    pub fn is_open(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn left(&self) -> u32 {
        self.track.position().left()
    }

    pub fn result(&self) -> Option<&RunResult> {
        match &self.outcome {
            Some(Outcome::Finished(result)) => Some(result),
            _ => None,
        }
    }

    /// Whether `play` would accept this move and leave the run open.
    pub fn goes_on_after(&self, next: &Move) -> bool {
        self.is_open()
            && next.n == self.track.moves() + 1
            && next.n < MOST_MOVES
            && self.track.position().after(next.from, next.to).is_ok_and(|position| position.left() > 0)
    }

    pub fn play(&mut self, next: &Move, at: Time, race_began: Time) -> Result<(), Reason> {
        if !self.is_open() {
            return Err(Reason::NotRacing);
        }
        if next.n != self.track.moves() + 1 {
            return Err(Reason::OutOfOrder);
        }
        let at_ms = next.at_ms.unwrap_or_else(|| self.clock.seen_ms(at, race_began));
        self.track.play(Step { from: next.from, to: next.to, at_ms })?;
        self.clock.moved(at, next.at_ms.and(self.track.latest_ms()));
        self.active_at = at;
        if self.left() == 0 {
            self.outcome = self.judge(race_began).map(Outcome::Finished);
        } else if next.n == MOST_MOVES {
            self.outcome = Some(Outcome::GaveUp);
        }
        Ok(())
    }

    fn judge(&self, race_began: Time) -> Option<RunResult> {
        let reading = self.clock.read(race_began)?;
        let (moves, minimum) = (self.track.moves(), self.track.start().left());
        let machine_speed = 1000 * u64::from(moves) > MACHINE_MOVES_PER_SECOND * u64::from(reading.time_ms);
        let marks = [
            (Mark::DeviceTimed, reading.device_timed),
            (Mark::MachineSpeed, machine_speed),
            (Mark::Assisted, self.assisted),
        ];
        Some(RunResult {
            time_ms: reading.time_ms,
            moves,
            minimum,
            rating: rate(moves, minimum),
            marks: marks.into_iter().filter_map(|(mark, earned)| earned.then_some(mark)).collect(),
            device_ms: reading.device_ms,
        })
    }
}
