//! The engine: one racer's attempt at one race. It judges each move, and alone decides the result.

use super::clock::{Clock, Reading};
use super::prospects::Prospects;
use crate::puzzle::{MOST_MOVES, Track, rate};
use crate::time::Time;
use hanoi_race_protocol::{Mark, Move, Name, PlaybackKind, PlayerId, Reason, RunResult, Step};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub id: PlayerId,
    /// Kept here, because a run outlives its seat.
    pub name: Name,
    pub track: Track,
    pub outcome: Option<Ending>,
    pub playback: Option<PlaybackKind>,
    pub clock: Clock,
    /// The latest move, or the entry into the race.
    #[serde(skip)]
    pub(super) active_at: Time,
    #[serde(skip)]
    pub prospects: Prospects,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Finished(RunResult),
    GaveUp,
}

impl Run {
    pub(super) fn new(id: PlayerId, name: Name, track: Track) -> Self {
        let (outcome, playback, clock, active_at, prospects) = Default::default();
        Self { id, name, track, outcome, playback, clock, active_at, prospects }
    }

    /// A run that was not played live, so its own times stand.
    pub(super) fn replayed(id: PlayerId, name: Name, track: Track, is_assisted: bool) -> Self {
        let mut run = Self::new(id, name, track);
        if let Some(time_ms) = run.track.latest_ms().filter(|_| run.left() == 0) {
            run.finish(Reading { time_ms, device_ms: None, is_device_timed: false }, is_assisted);
        }
        run
    }

    /// Whether more moves may come.
    pub fn is_open(&self) -> bool {
        self.outcome.is_none() && self.playback.is_none()
    }

    pub fn gave_up(&self) -> bool {
        self.outcome == Some(Ending::GaveUp)
    }

    pub fn left(&self) -> u32 {
        self.track.position().left()
    }

    /// Also one that is void.
    pub fn result(&self) -> Option<&RunResult> {
        match &self.outcome {
            Some(Ending::Finished(result)) => Some(result),
            _ => None,
        }
    }

    /// The clock at the latest move.
    pub fn time_ms(&self) -> Option<u32> {
        self.clock.time_ms().or(self.track.latest_ms())
    }

    pub fn has_made(&self, next: &Move) -> bool {
        (1..=self.track.moves()).contains(&next.n)
    }

    /// Whether `play` would accept this move and leave the run open.
    pub(super) fn goes_on_after(&self, next: &Move) -> bool {
        self.is_open()
            && next.n == self.track.moves() + 1
            && next.n < MOST_MOVES
            && self.track.position().after(next.from, next.to).is_ok_and(|position| position.left() > 0)
    }

    pub(super) fn play(&mut self, next: &Move, at: Time, race_began: Time) -> Result<(), Reason> {
        if !self.is_open() {
            return Err(Reason::NotRacing);
        }
        if next.n != self.track.moves() + 1 {
            return Err(Reason::OutOfOrder);
        }
        let at_ms = next.at_ms.unwrap_or_else(|| self.clock.seen_ms(at, race_began));
        self.track.play(Step { from: next.from, to: next.to, at_ms })?;
        let reading = self.clock.moved(at, next.at_ms.and(self.track.latest_ms()), race_began);
        self.active_at = at;
        if self.left() == 0 {
            self.finish(reading, false);
        } else if next.n == MOST_MOVES {
            self.give_up();
        }
        Ok(())
    }

    /// A finish stays a finish.
    pub fn give_up(&mut self) {
        self.outcome.get_or_insert(Ending::GaveUp);
    }

    pub(super) fn set_void(&mut self, is_void: bool) {
        if let Some(Ending::Finished(result)) = &mut self.outcome {
            result.marks.retain(|&mark| mark != Mark::Voided);
            result.marks.extend(is_void.then_some(Mark::Voided));
        }
    }

    fn finish(&mut self, Reading { time_ms, device_ms, is_device_timed }: Reading, is_assisted: bool) {
        let (moves, minimum) = (self.track.moves(), self.track.start().left());
        let marks = [
            (Mark::DeviceTimed, is_device_timed),
            (Mark::MachineSpeed, self.track.is_machine_speed(time_ms)),
            (Mark::Assisted, is_assisted),
        ];
        let marks = marks.into_iter().filter_map(|(mark, is_earned)| is_earned.then_some(mark)).collect();
        let rating = rate(moves, minimum);
        self.outcome = Some(Ending::Finished(RunResult { time_ms, moves, minimum, rating, marks, device_ms }));
    }
}
