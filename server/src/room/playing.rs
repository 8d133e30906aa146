//! What any player may do.

use super::race::Race;
use super::reply::Reply;
use super::run::{Outcome, Run};
use super::{ConnId, Room, Time};
use crate::puzzle::explain_best_move;
use hanoi_race_protocol::{ClientMessage, ErrorCode, Hint, Move, PlayerId, Problem, Reaction, Reason, ServerMessage};

impl Room {
    pub(super) fn play(&mut self, conn: ConnId, id: PlayerId, next: &Move, at: Time) {
        let race = self.state.race.as_mut().ok_or(Reason::NotRacing);
        match race.and_then(|race| race.play(id, next, at)) {
            Ok(None) => {}
            Ok(Some(run)) if run.is_open() => {
                self.checkpoint_soon(at);
                if self.state.race.as_ref().is_some_and(Race::has_result) {
                    self.review_race(at);
                }
            }
            Ok(Some(run)) => {
                if run.result().is_none() {
                    self.gate.reply(conn, Reply::problem(ErrorCode::TooManyMoves));
                }
                self.commit();
                self.review(at);
            }
            Err(reason) => {
                let board = self.own_board(id, at);
                self.gate.reply(conn, Reply::Message(ServerMessage::Rejected { n: next.n, reason, board }));
            }
        }
    }

    pub(super) fn heard(&mut self, id: PlayerId, at: Time) {
        if let Ok(run) = self.open_run(id) {
            run.clock.heard(at);
        }
    }

    pub(super) fn react(&mut self, reaction: Reaction) -> Result<(), Problem> {
        if !self.state.options.reactions {
            return Err(ErrorCode::ReactionsOff.into());
        }
        let count = self.reactions.entry(reaction).or_default();
        *count = count.wrapping_add(1);
        Ok(())
    }

    pub(super) fn command(
        &mut self,
        conn: ConnId,
        id: PlayerId,
        message: ClientMessage,
        at: Time,
    ) -> Result<(), Problem> {
        self.heard(id, at);
        match message {
            ClientMessage::Hint => return self.hint(conn, id),
            ClientMessage::Share => return self.share(conn),
            ClientMessage::GiveUp => self.open_run(id)?.outcome = Some(Outcome::GaveUp),
            ClientMessage::Rename { id: other, name } => self.rename(id, other.unwrap_or(id), &name)?,
            ClientMessage::SitOut => self.sit_out(id)?,
            ClientMessage::SitIn => {
                let seat = self.state.seats.get(id)?;
                seat.name.as_ref().ok_or(ErrorCode::NameMissing)?;
                seat.sitting_out = false;
                self.enter_race(id, at);
            }
            ClientMessage::Leave => drop(self.vacate(id, ErrorCode::Left)?),
            message => self.host_command(id, message, at)?,
        }
        self.commit();
        self.review(at);
        Ok(())
    }

    fn open_run(&mut self, id: PlayerId) -> Result<&mut Run, ErrorCode> {
        let run = self.state.open_race().and_then(|race| race.run_mut(id));
        run.filter(|run| run.is_open()).ok_or(ErrorCode::NotRacing)
    }

    /// A run that has begun is given up, not erased, so that sitting out is no way to restart a clock.
    fn sit_out(&mut self, id: PlayerId) -> Result<(), ErrorCode> {
        self.state.seats.get(id)?.sitting_out = true;
        match self.open_run(id) {
            Ok(run) if run.track.moves() > 0 => run.outcome = Some(Outcome::GaveUp),
            Ok(_) => self.state.race.iter_mut().for_each(|race| race.withdraw(id)),
            Err(_) => {}
        }
        Ok(())
    }

    fn check_practice(&self) -> Result<(), ErrorCode> {
        if self.state.practice { Ok(()) } else { Err(ErrorCode::PracticeOnly) }
    }

    fn share(&mut self, conn: ConnId) -> Result<(), Problem> {
        self.check_practice()?;
        let race_id = self.state.race.as_ref().filter(|race| race.is_over()).ok_or(ErrorCode::NoResult)?.id.clone();
        self.commit_results();
        self.gate.reply(conn, Reply::Message(ServerMessage::Shared { race_id }));
        Ok(())
    }

    fn hint(&mut self, conn: ConnId, id: PlayerId) -> Result<(), Problem> {
        self.check_practice()?;
        let race = self.state.races_started;
        let run = self.open_run(id)?;
        let (best, why) = explain_best_move(run.track.position()).ok_or(ErrorCode::NotRacing)?;
        run.assisted = true;
        let hint = Hint { race, n: run.track.moves() + 1, disk: best.disk, from: best.from, to: best.to, why };
        self.gate.reply(conn, Reply::Message(ServerMessage::Hint(hint)));
        Ok(())
    }
}
