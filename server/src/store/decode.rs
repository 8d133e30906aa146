//! From stored text to rooms and races. What cannot be read is an error, never an empty room, and is left as it is.
//!
//! The log gets none of serde's messages, which may quote a name or a code.

use super::{Epoch, format_1};
use crate::delivery::{FORMAT, Snapshot};
use crate::race::Record;
use hanoi_race_protocol::{ErrorCode, PastRace};
use serde::Deserialize;
use serde_json::{from_str, from_value};

/// A room that was never saved went with the node that held it.
pub fn room((state, epoch): (String, i64)) -> Result<(Snapshot, Epoch), ErrorCode> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<u32>,
    }

    if state.is_empty() {
        return Err(ErrorCode::RoomNotFound);
    }
    let snapshot = match from_str(&state).map(|header: Header| header.format) {
        Ok(None) => from_str(&state).ok().and_then(|old| from_value(format_1::upgrade(&old)?).ok()),
        Ok(Some(format)) if format > FORMAT => {
            tracing::error!(format, "a room was saved by a newer hanoi-race; run that version or a later one");
            return Err(ErrorCode::DataNewer);
        }
        _ => from_str(&state).ok(),
    };
    snapshot.map(|snapshot| (snapshot, Epoch(epoch))).ok_or_else(|| {
        tracing::error!("a stored room is damaged; it is left as it is");
        ErrorCode::DataDamaged
    })
}

pub fn summary(id: &str, json: &str) -> Result<PastRace, ErrorCode> {
    from_str(json).map_err(|_| damaged_race(id))
}

pub fn record(id: &str, summary: PastRace, tracks: &str) -> Result<Record, ErrorCode> {
    from_str(tracks).ok().and_then(|tracks| Record::from_parts(summary, tracks)).ok_or_else(|| damaged_race(id))
}

fn damaged_race(id: &str) -> ErrorCode {
    tracing::error!(race = id, "a stored race is damaged; delete it with delete-race, then restore a backup");
    ErrorCode::DataDamaged
}
