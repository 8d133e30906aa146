//! One race: its runs, their clocks, and its way from the countdown to an end that always comes. It ends in a `Record`.

mod amendment;
mod clock;
mod posted;
mod prospects;
mod record;
mod run;
mod standings;

pub use amendment::{Amendment, Change};
pub use record::Record;
pub use run::Run;
pub use standings::{Rank, standings};

use crate::puzzle::{Position, Track, pacer_track, scramble};
use crate::time::{Time, earliest};
use hanoi_race_protocol::{EndedBy, Layout, Move, Name, Pacer, PlaybackKind, PlayerId, RaceId, Reason, Settings};
use prospects::{Finishers, IDLE_MS, Prospects};
use rand::Rng;
use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};

const COUNTDOWN_MS: u32 = 3000;
/// After an outage, even a race that is out of time waits this long for the moves that were made during it.
pub const RESEND_MS: u32 = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    pub id: RaceId,
    pub number: u32,
    pub settings: Settings,
    pub start: Position,
    /// The end of the countdown.
    pub begins_at: Time,
    pub has_begun: bool,
    pub limit_at: Time,
    /// In the order they entered.
    pub runs: Vec<Run>,
}

/// What time, or a change to the runs, has done to a race.
#[derive(Default)]
pub struct Review {
    pub has_just_begun: bool,
    /// The runs whose prospects changed.
    pub changed: Vec<PlayerId>,
    pub ended_by: Option<EndedBy>,
    /// When to look again, unless the race is over.
    pub next_at: Option<Time>,
}

impl Race {
    pub fn new(number: u32, settings: Settings, now: Time, rng: &mut impl Rng) -> Self {
        let start = match settings.layout {
            Layout::Classic => Position::classic(settings.disks),
            Layout::Scramble => scramble(settings.disks, rng),
        };
        let begins_at = now + COUNTDOWN_MS;
        let limit_at = begins_at + settings.time_limit_ms();
        Self { id: new_id(rng), number, settings, start, begins_at, has_begun: false, limit_at, runs: Vec::new() }
    }

    pub fn run(&self, id: PlayerId) -> Option<&Run> {
        self.runs.iter().find(|run| run.id == id)
    }

    pub fn open_run(&mut self, id: PlayerId) -> Option<&mut Run> {
        self.runs.iter_mut().find(|run| run.id == id && run.is_open())
    }

    pub fn enter(&mut self, id: PlayerId, name: Name, now: Time) {
        self.runs.push(Run { active_at: now.max(self.begins_at), ..Run::new(id, name, Track::new(self.start)) });
    }

    /// A pacer enters with its whole run, which the time limit cuts short like anyone's.
    pub fn enter_pacer(&mut self, pacer: &Pacer, rng: &mut impl Rng) {
        let track = pacer_track(self.start, pacer.level, rng).before(self.settings.time_limit_ms());
        let run = Run::replayed(pacer.id, pacer.name.clone(), track, false);
        self.runs.push(Run { playback: Some(PlaybackKind::Pacer), ..run });
    }

    /// As if the player had never entered.
    pub fn withdraw(&mut self, id: PlayerId) {
        self.runs.retain(|run| run.id != id);
    }

    pub fn play(&mut self, id: PlayerId, next: &Move, at: Time) -> Result<&Run, Reason> {
        let (is_in_time, begins_at) = (self.takes(next, at), self.begins_at);
        let run = self.open_run(id).filter(|_| is_in_time).ok_or(Reason::NotRacing)?;
        run.play(next, at, begins_at)?;
        Ok(run)
    }

    /// Whether `play` would accept this move and leave the run open.
    pub fn goes_on_after(&self, id: PlayerId, next: &Move, at: Time) -> bool {
        self.takes(next, at) && self.run(id).is_some_and(|run| run.goes_on_after(next))
    }

    /// Until there is a result, a move changes nobody's prospects.
    pub fn has_result(&self) -> bool {
        self.runs.iter().any(|run| run.result().is_some())
    }

    pub fn amend(&mut self, amendment: &Amendment, now: Time) {
        amendment.apply(&mut self.runs, self.settings.rank_by);
        // A result that counts again is a new finish, so that the idle get their whole warning.
        if let Change::Void(false) = amendment.change {
            self.runs.iter_mut().filter(|run| run.id == amendment.id).for_each(|run| run.active_at = now);
        }
    }

    pub fn review(&mut self, now: Time, is_present: impl Fn(PlayerId) -> bool) -> Review {
        if !self.has_begun && now < self.begins_at {
            return Review { next_at: Some(self.begins_at), ..Review::default() };
        }
        let has_just_begun = !std::mem::replace(&mut self.has_begun, true);
        let (finishers, mut changed) = (Finishers::of(self), Vec::new());
        let next_change = earliest(self.runs.iter_mut().map(|run| {
            let assess = || finishers.assess(run, is_present(run.id), now);
            let (prospects, changes_at) = run.is_open().then(assess).unwrap_or_default();
            if std::mem::replace(&mut run.prospects, prospects) != prospects {
                changed.push(run.id);
            }
            changes_at
        }));
        let holds_open = |run: &Run| run.is_open() && run.prospects.idle_at.is_none_or(|idle| now < idle);
        let ended_by = match now < self.limit_at {
            _ if !self.runs.iter().any(Run::is_open) => Some(EndedBy::Everyone),
            false => Some(EndedBy::TimeLimit),
            true => (!self.runs.iter().any(holds_open)).then_some(EndedBy::Idle),
        };
        Review {
            has_just_begun,
            changed,
            ended_by,
            next_at: earliest([next_change, Some(self.limit_at)]).filter(|_| ended_by.is_none()),
        }
    }

    /// No deadline ends the race before `time`.
    pub fn wait_until(&mut self, time: Time) {
        self.limit_at = self.limit_at.max(time);
        for run in self.runs.iter_mut().filter(|run| run.is_open()) {
            run.active_at = run.active_at.max(time - IDLE_MS);
        }
    }

    /// After an outage nobody counts as idle, while the clocks have run on.
    pub fn resume(&mut self, now: Time, may_have_lost_moves: bool) {
        for run in &mut self.runs {
            run.active_at = now.max(self.begins_at);
            if may_have_lost_moves && now > self.begins_at {
                run.clock.survived_crash();
            }
        }
        self.wait_until(now + RESEND_MS);
    }

    pub fn end(self, ended_by: EndedBy, ended_at: u64) -> Record {
        let Self { id, number, settings, start, mut runs, .. } = self;
        runs.iter_mut().for_each(|run| run.prospects = Prospects::default());
        Record { id, number, ended_at, ended_by: Some(ended_by), settings, start, runs }
    }

    fn takes(&self, next: &Move, at: Time) -> bool {
        next.race == self.number && self.has_begun && at < self.limit_at
    }
}

/// Letters and digits only, since chat apps take a last `-` or `_` for punctuation, and leave it off the link.
fn new_id(rng: &mut impl Rng) -> RaceId {
    RaceId(Alphanumeric.sample_string(rng, 20))
}
