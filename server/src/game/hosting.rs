//! Running the room: its set-up, its code, its host and its group.

use super::event::set;
use super::{Event, Game, Outcome, Role, RoomOptions};
use crate::time::Time;
use hanoi_race_protocol::{
    ClientMessage, Code, ErrorCode, Name, NameKind, OptionsChange, Pacer, PacerLevel, PlayerId, SettingsChange,
};
use rand::Rng;

/// Kept low, because every reader is sent every pacer's whole run.
const MOST_PACERS: usize = 4;
/// A seat that was away for more replacements than this needs the new link.
const MOST_FORMER_CODES: usize = 8;

impl Game {
    pub(super) fn change_settings(&mut self, change: SettingsChange) -> Outcome {
        self.check_between_races()?;
        let settings = self.settings.with(change);
        Ok(set(&mut self.settings, settings, Event::SetupChanged))
    }

    pub(super) fn change_options(
        &mut self,
        by: PlayerId,
        change: OptionsChange,
        now: Time,
        rng: &mut impl Rng,
    ) -> Outcome {
        let before = self.options;
        let options = RoomOptions {
            locked: change.locked.unwrap_or(before.locked),
            generated_names: change.generated_names.unwrap_or(before.generated_names),
            reactions: change.reactions.unwrap_or(before.reactions),
        };
        let keep_host = change.keep_host.or(self.roles.keep_host);
        let mut events = set(&mut self.options, options, Event::SetupChanged);
        events.extend(set(&mut self.roles.keep_host, keep_host, Event::SetupChanged));
        if options.generated_names != before.generated_names {
            events.extend(self.swap_names(by, now, rng)?);
        }
        Ok(events)
    }

    pub(super) fn is_pacer(&self, id: PlayerId) -> bool {
        self.pacers.iter().any(|pacer| pacer.id == id)
    }

    pub(super) fn add_pacer(&mut self, level: PacerLevel) -> Outcome {
        if self.pacers.len() >= MOST_PACERS {
            return Err(ErrorCode::TooManyPacers.into());
        }
        let name = Name::from(NameKind::Computer { level }).apart_from(self.pacers.iter().map(|pacer| &pacer.name));
        self.pacers.push(Pacer { id: self.seats.next_id(), name, level });
        Ok(vec![Event::SetupChanged])
    }

    /// Only for an `id` that `is_pacer`, so it always changes something.
    pub(super) fn remove_pacer(&mut self, id: PlayerId) -> Outcome {
        self.pacers.retain(|pacer| pacer.id != id);
        Ok(vec![Event::SetupChanged])
    }

    pub(super) fn hand_over(&mut self, id: PlayerId) -> Outcome {
        if !self.seats.get(id)?.is_present() {
            return Err(ErrorCode::PlayerAway.into());
        }
        Ok(set(&mut self.roles.host, Some(id), Event::HostChanged))
    }

    pub(super) fn new_group(&mut self) -> Outcome {
        self.check_between_races()?;
        let others: Vec<_> = self.seats.iter().map(|seat| seat.id).filter(|&id| self.role(id) < Role::Host).collect();
        self.seats.all.retain(|seat| !others.contains(&seat.id));
        self.results.start_group(self.races_started + 1);
        self.options.locked = false;
        let lost = others.into_iter().map(|id| Event::SeatLost(id, ErrorCode::NewGroup));
        Ok(lost.chain([Event::GroupStarted]).collect())
    }

    /// `code` must be one that no room has.
    pub fn replace_code(&mut self, by: PlayerId, code: Code) -> Outcome {
        self.authorize(by, &ClientMessage::NewCode)?;
        self.former_codes.insert(0, std::mem::replace(&mut self.code, code));
        self.former_codes.truncate(MOST_FORMER_CODES);
        Ok(vec![Event::CodeReplaced])
    }
}
