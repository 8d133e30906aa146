//! Connections arriving and leaving: who gets which seat, and who only watches.

use super::reply::Reply;
use super::seats::{MOST_PLAYERS, TokenHash};
use super::{ConnId, Reader, Room, Time};
use hanoi_race_protocol::{Code, Door, ErrorCode, Join, PlayerId, Problem, Role, Token};
use rand::RngExt;

impl Room {
    pub(super) fn join(&mut self, conn: ConnId, join: Join, code: &Code, now: Time) -> Result<(), Problem> {
        let door = self.door(code);
        if door == Some(Door::Watch) {
            if join.role == Some(Role::Player) {
                return Err(ErrorCode::WatchOnly.into());
            }
            self.admit_spectator(conn, Door::Watch);
            return Ok(());
        }
        let hash = join.token.as_ref().map(TokenHash::of);
        let known = hash.as_ref().map(|hash| self.state.seats.holder(hash)).transpose()?.flatten();
        let (id, token) = match known {
            Some(id) => (self.reclaim_seat(id, &join)?, join.token),
            None if door.is_none() => return Err(ErrorCode::RoomNotFound.into()),
            None if join.role == Some(Role::Spectator) => {
                self.admit_spectator(conn, Door::Play);
                return Ok(());
            }
            None => self.new_seat(&join, now).map(|(id, token)| (id, Some(token)))?,
        };
        self.occupy(id, conn, join.tab, token, now)
    }

    fn admit_spectator(&mut self, conn: ConnId, door: Door) {
        self.readers.insert(conn, Reader::Spectator(door));
        self.watching += 1;
        self.gate.reply(conn, Reply::Welcome(None));
    }

    fn new_seat(&mut self, join: &Join, now: Time) -> Result<(PlayerId, Token), Problem> {
        let wanted_old_seat = join.resume || join.name.is_none() && join.role.is_none();
        if join.token.is_some() && wanted_old_seat {
            return Err(ErrorCode::UnknownToken.into());
        }
        if self.state.options.locked {
            return Err(ErrorCode::RoomLocked.into());
        }
        if self.state.practice && !self.state.seats.all.is_empty() {
            return Err(ErrorCode::RoomFull.into());
        }
        self.state.seats.check_space()?;
        let name = self.first_name(join.name.as_deref())?;
        let token = join.token.clone().unwrap_or_else(|| Token::generate(|below| self.rng.random_range(0..below)));
        let id = self.state.seats.add(TokenHash::of(&token), now);
        self.name_seat(id, name)?;
        Ok((id, token))
    }

    fn reclaim_seat(&mut self, id: PlayerId, join: &Join) -> Result<PlayerId, Problem> {
        let seat = self.state.seats.get(id)?;
        if join.resume && seat.tab != join.tab {
            return Err(ErrorCode::Replaced.into());
        }
        let wants_to_race = join.role.map_or(join.name.is_some() || self.state.practice, |role| role == Role::Player);
        let name = match seat.name.clone() {
            None if wants_to_race => Some(self.first_name(join.name.as_deref())?),
            // Its name may have been taken while it was out of sight.
            name => name.filter(|_| seat.dormant),
        };
        if let Some(name) = name {
            self.name_seat(id, name)?;
        }
        Ok(id)
    }

    /// Puts `conn` in the seat, in place of any connection that held it.
    pub(super) fn occupy(
        &mut self,
        id: PlayerId,
        conn: ConnId,
        tab: Option<u32>,
        token: Option<Token>,
        now: Time,
    ) -> Result<(), Problem> {
        let seat = self.state.seats.get(id)?;
        let older = seat.conn.replace(conn);
        let is_new_tab = std::mem::replace(&mut seat.tab, tab) != tab;
        (seat.absent_since, seat.dormant) = (None, false);
        self.dismiss(older, ErrorCode::Replaced);
        self.readers.insert(conn, Reader::Seat(id));
        if is_new_tab {
            self.commit();
        }
        self.enter_race(id, now);
        self.rejoined(id, now);
        self.gate.reply(conn, Reply::Welcome(token));
        self.presence_changed(now);
        Ok(())
    }

    pub(super) fn rejoined(&mut self, id: PlayerId, now: Time) {
        if let Some(run) = self.state.open_race().and_then(|race| race.run_mut(id)) {
            run.connected = true;
            run.clock.rejoined(now);
        }
    }

    /// Enters a seat into the race under way, if it is fit to race and not in it yet.
    pub(super) fn enter_race(&mut self, id: PlayerId, now: Time) {
        let entrant = self.state.seats.get(id).ok().and_then(|seat| seat.entrant());
        let Some(((id, name), race)) = entrant.zip(self.state.open_race()) else { return };
        // Results stay when their players leave, so the seats' cap alone would not bound a race.
        if race.run(id).is_none() && race.runs.len() < 2 * MOST_PLAYERS {
            race.enter(id, name, now);
            self.commit();
        }
    }

    /// Takes a seat away for good.
    pub(super) fn vacate(&mut self, id: PlayerId, why: ErrorCode) -> Result<TokenHash, ErrorCode> {
        let seat = self.state.seats.take(id)?;
        self.dismiss(seat.conn, why);
        if let Some(race) = self.state.open_race() {
            race.withdraw(id);
        }
        self.commit();
        Ok(seat.token)
    }

    fn dismiss(&mut self, conn: Option<ConnId>, why: ErrorCode) {
        if let Some(conn) = conn {
            self.readers.insert(conn, Reader::Dismissed);
            self.gate.reply(conn, Reply::problem(why));
        }
    }

    pub(super) fn disconnect(&mut self, conn: ConnId, now: Time) {
        match self.readers.remove(&conn) {
            Some(Reader::Spectator(_)) => self.watching -= 1,
            Some(Reader::Seat(id)) => {
                if let Ok(seat) = self.state.seats.get(id) {
                    (seat.conn, seat.absent_since) = (None, Some(now));
                }
                if let Some(run) = self.state.race.as_mut().and_then(|race| race.run_mut(id)) {
                    run.connected = false;
                }
                self.presence_changed(now);
            }
            Some(Reader::Dismissed) | None => {}
        }
    }

    fn presence_changed(&mut self, now: Time) {
        self.revision += 1;
        self.checkpoint_soon(now);
        self.review(now);
    }
}
