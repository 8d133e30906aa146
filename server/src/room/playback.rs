//! Ghosts and pacers: whole runs that enter a race already finished, having gone through the same engine.

use super::race::{Race, Stage};
use super::run::Run;
use super::{FinishedRace, State};
use crate::puzzle::{Position, Track};
use hanoi_race_protocol::{
    ErrorCode, Layout, Mark, Move, Name, OwnGhost, Pacer, PacerLevel, Playback, PlaybackKind, PlaybackMove, PlayerId,
    Problem, ServerMessage, Settings,
};

/// Kept low, because every reader is sent every pacer's whole run.
const MOST_PACERS: usize = 4;

/// A run to race against in practice. It fixes the puzzle.
#[derive(Clone, Debug)]
pub struct Ghost {
    pub name: Name,
    pub settings: Settings,
    pub track: Track,
    pub assisted: bool,
}

impl Ghost {
    pub fn of_stored(race: &FinishedRace, id: PlayerId) -> Result<Self, ErrorCode> {
        let standing = race.summary.standing(id).ok_or(ErrorCode::NoResult)?;
        let (result, (_, track)) =
            standing.result.as_ref().zip(race.timed_tracks().find(|(own, _)| *own == id)).ok_or(ErrorCode::NoResult)?;
        let settings = race.summary.settings.category();
        Ok(Self { name: standing.name.clone(), settings, track, assisted: result.marks.contains(&Mark::Assisted) })
    }

    pub fn of_device(ghost: &OwnGhost) -> Result<Self, Problem> {
        let unusable = |why| Problem::because(ErrorCode::BadSettings, why);
        let start = Position::from(ghost.start);
        let disks = start.disks().ok_or_else(|| unusable("the ghost must have 3 to 10 disks"))?;
        let mut track = Track::new(start);
        for &step in &ghost.moves {
            let is_legal = track.position().left() > 0 && track.play(step).is_ok();
            is_legal.then_some(()).ok_or_else(|| unusable("the ghost makes an illegal move"))?;
        }
        if track.moves() == 0 || track.position().left() > 0 {
            return Err(unusable("the ghost does not finish"));
        }
        let layout = if start == Position::classic(disks) { Layout::Classic } else { Layout::Scramble };
        let settings = Settings { disks, layout, ..Settings::default() };
        Ok(Self { name: Name::parse("Previous best")?, settings, track, assisted: false })
    }
}

impl State {
    pub fn haunt(&mut self, ghost: Ghost) {
        self.settings = ghost.settings;
        self.ghost = Some((self.seats.next_id(), ghost));
    }

    pub fn add_pacer(&mut self, level: PacerLevel) -> Result<(), Problem> {
        if self.pacers.len() >= MOST_PACERS {
            return Err(ErrorCode::TooManyPacers.into());
        }
        let name = Name::parse(&format!("{level:?} bot"))?.apart_from(self.pacers.iter().map(|pacer| &pacer.name));
        self.pacers.push(Pacer { id: self.seats.next_id(), name, level });
        Ok(())
    }
}

impl Race {
    pub fn enter_playback(&mut self, id: PlayerId, name: Name, kind: PlaybackKind, track: &Track, assisted: bool) {
        let mut run = Run { playback: Some(kind), assisted, ..Run::new(id, name, self.start, self.begins_at) };
        let played = (1..).zip(track.steps()).try_for_each(|(n, step)| {
            let next = Move { race: self.number, n, from: step.from, to: step.to, at_ms: Some(step.at_ms) };
            run.play(&next, self.begins_at + step.at_ms, self.begins_at)
        });
        self.runs.extend(played.ok().map(|()| run));
    }

    /// None until the countdown ends, or if every racer is live.
    pub fn playbacks(&self) -> Option<ServerMessage> {
        let shows_pegs = !self.settings.progress_only;
        let playback = |run: &Run| {
            let moves = run.track.walk().map(|(_, step, after)| PlaybackMove {
                from: shows_pegs.then_some(step.from),
                to: shows_pegs.then_some(step.to),
                at_ms: step.at_ms,
                left: after.left(),
            });
            Playback { id: run.id, moves: moves.collect() }
        };
        let shown = self.runs.iter().filter(|run| run.playback.is_some() && self.stage == Stage::Racing);
        let runs: Vec<_> = shown.map(playback).collect();
        (!runs.is_empty()).then_some(ServerMessage::Playbacks { race: self.number, runs })
    }
}
