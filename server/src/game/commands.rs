//! The commands that a seat can give: who may give each, and which rule carries it out.
//!
//! A new command gets a row in `least_role` and in `apply`, and its rule goes beside those of its kind. One that adds
//! to the database also gets a row in `delivery::policy::is_metered`.

use super::{Game, Outcome, Role};
use crate::time::Time;
use hanoi_race_protocol::ClientMessage::{self, *};
use hanoi_race_protocol::{ErrorCode, PlayerId};
use rand::Rng;

fn least_role(by: PlayerId, command: &ClientMessage) -> Role {
    match command {
        Join(_) | Move(_) | Ping | React { .. } | GiveUp | SitOut | SitIn | Leave => Role::Player,
        Rename { id, .. } if id.is_none_or(|id| id == by) => Role::Player,
        // From a stand-in, it would hand the room back to a host who may never return.
        Options(change) if change.keep_host.is_some() => Role::Host,
        Start | End | Settings(_) | AddPacer { .. } | Options(_) => Role::StandIn,
        Rename { .. } | Remove { .. } | Void { .. } => Role::StandIn,
        HandOver { .. } | GiveSeat { .. } | NewGroup | NewCode => Role::Host,
    }
}

impl Game {
    pub fn apply(&mut self, by: PlayerId, command: ClientMessage, now: Time, rng: &mut impl Rng) -> Outcome {
        self.authorize(by, &command)?;
        let events = match command {
            GiveUp => self.give_up(by),
            SitOut => self.sit_out(by),
            SitIn => self.sit_in(by, now),
            Leave => self.leave(by, now),
            Rename { id: Some(id), name } if id != by || self.role(by) >= Role::Host => {
                self.rename_as_host(by, id, &name, now)
            }
            Rename { name, .. } => self.rename_self(by, &name, now),
            Start => self.start(now, rng),
            End => self.end(now),
            Settings(change) => self.change_settings(change),
            Options(change) => self.change_options(by, change, now, rng),
            AddPacer { level } => self.add_pacer(level),
            Remove { id } if self.is_pacer(id) => self.remove_pacer(id),
            Remove { id } => self.remove(by, id, now),
            Void { id, voided } => self.void(by, id, voided, now),
            HandOver { id } => self.hand_over(id),
            GiveSeat { id, to } => self.give_seat(id, to, now),
            NewGroup => self.new_group(),
            // These have methods of their own.
            Join(_) | Move(_) | Ping | React { .. } | NewCode => Err(ErrorCode::BadMessage.into()),
        }?;
        Ok(self.review_if_changed(events, now))
    }

    pub(super) fn authorize(&self, by: PlayerId, command: &ClientMessage) -> Result<(), ErrorCode> {
        let role = self.role(by);
        if role < least_role(by, command) {
            return Err(if role == Role::StandIn { ErrorCode::StandIn } else { ErrorCode::NotHost });
        }
        let (is_above, is_stand_in) = (|id| self.role(id) > role, role == Role::StandIn);
        // Nobody who only stands in may improve their own place.
        let is_rival = |id| self.run(by).is_some() && self.run(id).is_some_and(|run| run.result().is_some());
        match *command {
            Rename { id: Some(id), .. } | Remove { id } if is_above(id) => Err(ErrorCode::HostSeat),
            GiveSeat { id, to } if is_above(id) || is_above(to) => Err(ErrorCode::HostSeat),
            Void { id, .. } if is_stand_in && is_above(id) => Err(ErrorCode::HostSeat),
            Void { id, .. } if is_stand_in && is_rival(id) => Err(ErrorCode::StandIn),
            Remove { id } if is_stand_in && is_rival(id) && !self.is_pacer(id) => Err(ErrorCode::StandIn),
            _ => Ok(()),
        }
    }
}
