//! What only the host may do.

use super::race::Race;
use super::reply::Reply;
use super::run::Outcome;
use super::seats::Seat;
use super::{Reader, Room, Time};
use crate::puzzle::pacer_track;
use hanoi_race_protocol::{ClientMessage, Code, Door, ErrorCode, Mark, OptionsChange, PlaybackKind, PlayerId, Problem};

/// A seat that was away for more replacements than this needs the new link.
const MOST_FORMER_CODES: usize = 8;

impl Room {
    pub(super) fn host_command(&mut self, host: PlayerId, message: ClientMessage, now: Time) -> Result<(), Problem> {
        self.check_host(host)?;
        match message {
            ClientMessage::Start => self.start(now)?,
            ClientMessage::End => {
                self.state.open_race().ok_or(ErrorCode::NotRacing)?.end(now);
                self.commit_phase();
            }
            ClientMessage::Settings(change) => {
                self.check_between_races()?;
                self.state.settings = self.state.settings.with(change);
                // A ghost belongs to its own puzzle.
                self.state.ghost.take_if(|(_, ghost)| ghost.settings != self.state.settings);
            }
            ClientMessage::AddPacer { level } => self.state.add_pacer(level)?,
            ClientMessage::Remove { id } if self.state.pacers.iter().any(|pacer| pacer.id == id) => {
                self.state.pacers.retain(|pacer| pacer.id != id);
            }
            ClientMessage::Options(change) => self.change_options(host, change)?,
            ClientMessage::Remove { id } => {
                self.check_not_owner(id)?;
                let token = self.vacate(id, ErrorCode::Removed)?;
                self.state.seats.refuse(token);
            }
            ClientMessage::Void { id, voided } => self.void(id, voided)?,
            ClientMessage::HandOver { id } => {
                let seats = &mut self.state.seats;
                seats.get(id)?.conn.ok_or(ErrorCode::PlayerAway)?;
                *if seats.owner == Some(host) { &mut seats.owner } else { &mut seats.stand_in } = Some(id);
            }
            ClientMessage::GiveSeat { id, to } => self.give_seat(id, to, now)?,
            ClientMessage::NewGroup => self.new_group(host)?,
            _ => return Err(ErrorCode::BadMessage.into()),
        }
        Ok(())
    }

    pub(super) fn replace_code(&mut self, host: PlayerId, code: Code) -> Result<(), Problem> {
        self.check_host(host)?;
        if self.state.practice {
            return Err(Problem::because(ErrorCode::BadMessage, "practice has no code to share"));
        }
        let former = std::mem::replace(&mut self.state.code, code);
        self.state.former_codes.insert(0, former);
        self.state.former_codes.truncate(MOST_FORMER_CODES);
        for (&conn, reader) in &mut self.readers {
            if let Reader::Spectator(door @ Door::Play) = reader {
                *door = Door::Watch;
                self.gate.reply(conn, Reply::Room);
            }
        }
        self.gate.codes_changed = true;
        self.commit();
        Ok(())
    }

    pub(super) fn check_host(&self, id: PlayerId) -> Result<(), ErrorCode> {
        if self.state.seats.host() == Some(id) { Ok(()) } else { Err(ErrorCode::NotHost) }
    }

    fn check_between_races(&self) -> Result<(), ErrorCode> {
        if self.state.is_racing() { Err(ErrorCode::RaceUnderWay) } else { Ok(()) }
    }

    /// The owner gets the room back on return, so a stand-in cannot touch that seat.
    fn check_not_owner(&self, id: PlayerId) -> Result<(), ErrorCode> {
        if self.state.seats.owner == Some(id) { Err(ErrorCode::HostSeat) } else { Ok(()) }
    }

    fn start(&mut self, now: Time) -> Result<(), ErrorCode> {
        self.check_between_races()?;
        let state = &mut self.state;
        let entrants: Vec<_> = state.seats.all.iter().filter_map(Seat::entrant).collect();
        if entrants.is_empty() {
            return Err(ErrorCode::NobodyToRace);
        }
        state.retire_race();
        state.races_started += 1;
        let mut race = Race::new(state.races_started, state.settings, state.practice, now, &mut self.rng);
        if let Some((id, ghost)) = &state.ghost {
            race.start = ghost.track.start();
            race.enter_playback(*id, ghost.name.clone(), PlaybackKind::Ghost, &ghost.track, ghost.assisted);
        }
        entrants.into_iter().for_each(|(id, name)| race.enter(id, name, now));
        for pacer in &state.pacers {
            let track = pacer_track(race.start, pacer.level, &mut self.rng);
            race.enter_playback(pacer.id, pacer.name.clone(), PlaybackKind::Pacer, &track, false);
        }
        state.race = Some(race);
        self.commit_phase();
        Ok(())
    }

    fn change_options(&mut self, host: PlayerId, change: OptionsChange) -> Result<(), ErrorCode> {
        // From a stand-in, it would hand the room back to an owner who may never return.
        if change.keep_host.is_some() && self.state.seats.owner != Some(host) {
            return Err(ErrorCode::HostSeat);
        }
        let before = self.state.options;
        self.state.options = before.with(change);
        if self.state.options.generated_names == before.generated_names { Ok(()) } else { self.swap_names() }
    }

    fn void(&mut self, id: PlayerId, voided: bool) -> Result<(), ErrorCode> {
        let outcome = self.state.race.as_mut().and_then(|race| race.run_mut(id)?.outcome.as_mut());
        let Some(Outcome::Finished(result)) = outcome else { return Err(ErrorCode::NoResult) };
        result.marks.retain(|&mark| mark != Mark::Voided);
        result.marks.extend(voided.then_some(Mark::Voided));
        self.commit_amendment();
        Ok(())
    }

    /// The newcomer's token now holds the old seat, and the lost device's token is refused.
    fn give_seat(&mut self, id: PlayerId, to: PlayerId, now: Time) -> Result<(), Problem> {
        self.check_not_owner(id)?;
        self.check_not_owner(to)?;
        let seats = &mut self.state.seats;
        if seats.get(id)?.conn.is_some() {
            return Err(ErrorCode::SeatInUse.into());
        }
        let newcomer = seats.get(to)?;
        let (conn, tab) = (newcomer.conn.take().ok_or(ErrorCode::PlayerAway)?, newcomer.tab);
        let token = self.vacate(to, ErrorCode::Left)?;
        let lost_token = std::mem::replace(&mut self.state.seats.get(id)?.token, token);
        self.state.seats.refuse(lost_token);
        self.occupy(id, conn, tab, None, now)
    }

    fn new_group(&mut self, host: PlayerId) -> Result<(), ErrorCode> {
        self.check_between_races()?;
        let stays = [Some(host), self.state.seats.owner];
        let others: Vec<_> =
            self.state.seats.all.iter().map(|seat| seat.id).filter(|&id| !stays.contains(&Some(id))).collect();
        for id in others {
            self.vacate(id, ErrorCode::NewGroup)?;
        }
        self.state.retire_race();
        self.state.tally.scores.clear();
        self.state.options.locked = false;
        self.commit_phase();
        Ok(())
    }
}
