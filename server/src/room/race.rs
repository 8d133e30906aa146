//! One race: its runs, and its way from countdown to an end that always comes.

use super::outlook::{Field, Outlook};
use super::run::Run;
use super::{Time, earliest};
use crate::puzzle::{Position, scramble};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use hanoi_race_protocol::{Layout, Move, Name, Phase, PlayerId, RaceId, Reason, Settings};
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

const COUNTDOWN_MS: u32 = 3000;
/// After a restart, even a race that is out of time waits this long for moves made during the outage.
const RESEND_GRACE_MS: u32 = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Race {
    pub id: RaceId,
    pub number: u32,
    pub settings: Settings,
    pub start: Position,
    pub stage: Stage,
    /// The end of the countdown.
    pub begins_at: Time,
    pub limit_at: Option<Time>,
    pub runs: Vec<Run>,
    /// A live player's.
    first_finish: Option<Time>,
    /// Counts the changes to boards, so that a reader can ask for those since.
    #[serde(skip)]
    pub revision: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Countdown,
    Racing,
    Ended(Time),
}

impl Race {
    /// Practice has no countdown and no time limit.
    pub fn new(number: u32, settings: Settings, practice: bool, now: Time, rng: &mut impl Rng) -> Self {
        let begins_at = if practice { now } else { now + COUNTDOWN_MS };
        Self {
            id: RaceId(BASE64_URL_SAFE_NO_PAD.encode(rng.random::<[u8; 15]>())),
            number,
            settings,
            start: match settings.layout {
                Layout::Classic => Position::classic(settings.disks),
                Layout::Scramble => scramble(settings.disks, rng),
            },
            stage: if practice { Stage::Racing } else { Stage::Countdown },
            begins_at,
            limit_at: (!practice).then(|| begins_at + settings.time_limit_ms()),
            runs: Vec::new(),
            first_finish: None,
            revision: 0,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Countdown => Phase::Countdown,
            Stage::Racing => Phase::Racing,
            Stage::Ended(_) => Phase::Results,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Ended(_))
    }

    pub fn accepts_moves(&self, race: u32, at: Time) -> bool {
        race == self.number && self.stage == Stage::Racing && self.limit_at.is_none_or(|limit| at < limit)
    }

    pub fn run(&self, id: PlayerId) -> Option<&Run> {
        self.runs.iter().find(|run| run.id == id)
    }

    pub fn run_mut(&mut self, id: PlayerId) -> Option<&mut Run> {
        self.runs.iter_mut().find(|run| run.id == id)
    }

    pub fn enter(&mut self, id: PlayerId, name: Name, now: Time) {
        self.runs.push(Run::new(id, name, self.start, now.max(self.begins_at)));
    }

    /// Takes an unfinished run out of the race. A result stays.
    pub fn withdraw(&mut self, id: PlayerId) {
        self.runs.retain(|run| run.id != id || run.result().is_some());
    }

    /// A repeat is no error, and gives None.
    pub fn play(&mut self, id: PlayerId, next: &Move, at: Time) -> Result<Option<&Run>, Reason> {
        let accepted = self.accepts_moves(next.race, at);
        let run = self.runs.iter_mut().find(|run| run.id == id && next.race == self.number).ok_or(Reason::NotRacing)?;
        run.clock.heard(at);
        if (1..=run.track.moves()).contains(&next.n) {
            return Ok(None);
        }
        if !accepted {
            return Err(Reason::NotRacing);
        }
        run.play(next, at, self.begins_at)?;
        self.revision += 1;
        run.revision = self.revision;
        if run.result().is_some() {
            self.first_finish.get_or_insert(at);
        }
        Ok(Some(run))
    }

    /// Until there is a result, an ordinary move changes nothing that `review` looks at.
    pub fn has_result(&self) -> bool {
        self.runs.iter().any(|run| run.result().is_some())
    }

    pub fn end(&mut self, now: Time) {
        self.stage = Stage::Ended(now);
        self.runs.iter_mut().for_each(|run| run.outlook = Outlook::default());
    }

    /// Applies whatever time has changed, and says when to look again.
    pub fn review(&mut self, now: Time) -> Option<Time> {
        match self.stage {
            Stage::Countdown if now < self.begins_at => return Some(self.begins_at),
            Stage::Ended(_) => return None,
            _ => self.stage = Stage::Racing,
        }
        let next_change = self.review_outlooks(now);
        let holds_open = |run: &Run| run.is_open() && run.outlook.idle_at.is_none_or(|idle| now < idle);
        if !self.runs.iter().any(holds_open) || !self.accepts_moves(self.number, now) {
            self.end(now);
            return None;
        }
        earliest([next_change, self.limit_at])
    }

    fn review_outlooks(&mut self, now: Time) -> Option<Time> {
        let field = Field {
            first_finish: self.first_finish,
            rank_by: self.settings.rank_by,
            race_began: self.begins_at,
            leader: self.leader().map(|(rank, result)| (rank, result.time_ms)),
        };
        earliest(self.runs.iter_mut().map(|run| {
            let (outlook, changes_at) = if run.is_open() { field.assess(run, now) } else { Default::default() };
            if outlook != std::mem::replace(&mut run.outlook, outlook) {
                self.revision += 1;
                run.revision = self.revision;
            }
            changes_at
        }))
    }

    /// After a load: timers for absence start afresh, while the clocks have run on.
    pub fn resume(&mut self, now: Time, crashed: bool) {
        self.limit_at = self.limit_at.map(|limit| limit.max(now + RESEND_GRACE_MS));
        for run in &mut self.runs {
            run.active_at = now;
            if crashed && now > self.begins_at {
                run.clock.survived_crash();
            }
        }
    }
}
