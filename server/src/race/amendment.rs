//! The host's corrections. They are the same for a race under way and for a record.

use super::Run;
use hanoi_race_protocol::{Name, NameKind, PlayerId, RankBy};
use serde::{Deserialize, Serialize};

/// A change to one player's run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Amendment {
    pub id: PlayerId,
    pub change: Change,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Void(bool),
    Remove,
    Rename(Name),
    /// The run becomes another player's. If they have one too, the better counts.
    Merge {
        into: PlayerId,
        name: Name,
    },
}

impl Amendment {
    /// Says whether the player was in the race.
    pub(super) fn apply(&self, runs: &mut Vec<Run>, rank_by: RankBy) -> bool {
        let position = |id| runs.iter().position(|run| run.id == id);
        let Some(own) = position(self.id) else { return false };
        match &self.change {
            Change::Void(is_void) => runs[own].set_void(*is_void),
            Change::Remove => {
                runs[own].give_up();
                runs[own].set_void(true);
                runs[own].name = NameKind::Removed.into();
            }
            Change::Rename(name) => runs[own].name = name.clone(),
            Change::Merge { into, name } => {
                let merit = |index: usize| {
                    let (run, rank) = (&runs[index], runs[index].rank(rank_by));
                    (rank.is_none(), rank, !run.is_open(), run.left())
                };
                let worse = position(*into).map(|other| if merit(own) < merit(other) { other } else { own });
                (runs[own].id, runs[own].name) = (*into, name.clone());
                if let Some(worse) = worse {
                    runs.remove(worse);
                }
            }
        }
        true
    }
}

impl Run {
    pub fn is_removed(&self) -> bool {
        self.name == NameKind::Removed.into()
    }
}
