//! The part of a room that is saved. Its serde form is the storage format, which a stored fixture pins.

use super::playback::Ghost;
use super::race::Race;
use super::seats::{Seats, TokenHash};
use super::{Time, tally::Tally};
use hanoi_race_protocol::{Code, CreateRoom, Options, Pacer, Phase, PlayerId, Settings};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub code: Code,
    /// Never changes, so it also identifies the room.
    pub watch_code: Code,
    /// Replaced play codes, newest first. They admit only seats, which may have been away at the time.
    pub(super) former_codes: Vec<Code>,
    pub(super) settings: Settings,
    pub(super) options: Options,
    pub(super) seats: Seats,
    pub(super) pacers: Vec<Pacer>,
    pub(super) races_started: u32,
    /// The current or latest race.
    pub(super) race: Option<Race>,
    pub(super) tally: Tally,
    pub(super) saved_at: Time,
    /// Saved on the way out, so nothing happened after it.
    pub(super) complete: bool,
    #[serde(skip)]
    pub practice: bool,
    #[serde(skip)]
    pub(super) ghost: Option<(PlayerId, Ghost)>,
}

impl State {
    pub fn new(code: Code, watch_code: Code, request: &CreateRoom, now: Time) -> Self {
        let mut seats = Seats::default();
        seats.owner = request.token.as_ref().map(|token| seats.add(TokenHash::of(token), now));
        Self {
            code,
            watch_code,
            former_codes: Vec::new(),
            settings: Settings::default().with(request.settings),
            options: Options::default(),
            seats,
            pacers: Vec::new(),
            races_started: 0,
            race: None,
            tally: Tally::default(),
            saved_at: now,
            complete: true,
            practice: request.practice,
            ghost: None,
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a state's keys are strings and integers")
    }

    /// For the operator, on request.
    pub fn forget_race(&mut self, id: &str) {
        self.race.take_if(|race| race.id.0 == id);
        self.tally.best_runs.retain(|best| best.race_id.0 != id);
    }

    pub fn codes(&self) -> impl Iterator<Item = &Code> {
        [&self.watch_code, &self.code].into_iter().chain(&self.former_codes)
    }

    pub fn phase(&self) -> Phase {
        self.race.as_ref().map_or(Phase::Lobby, Race::phase)
    }

    /// Practice never counts, since nothing but its player can end it.
    pub fn is_racing(&self) -> bool {
        !self.practice && matches!(self.phase(), Phase::Countdown | Phase::Racing)
    }

    pub(super) fn open_race(&mut self) -> Option<&mut Race> {
        self.race.as_mut().filter(|race| !race.is_over())
    }

    /// Moves the latest race into the tally.
    pub(super) fn retire_race(&mut self) {
        if let Some(race) = self.race.take() {
            self.tally.add(&race, &race.standings());
            self.tally.scores.retain(|&id, _| self.seats.all.iter().any(|seat| seat.id == id));
        }
    }
}
