//! Standings as CSV that a spreadsheet opens correctly, in any locale.

use super::tally::Winnings;
use hanoi_race_protocol::{Layout, Mark, PastRace, PlaybackKind, RankBy, Rating, Standing};
use serde::Serialize;
use std::time::{Duration, UNIX_EPOCH};

/// Without the byte order mark, Excel reads UTF-8 as a legacy code page.
pub const CSV_HEADER: &str =
    "\u{feff}race,ended_utc,disks,layout,rank_by,place,name,time_ms,moves,minimum,rating,left,marks,points\r\n";
/// The end of the year 9999, past which a date cannot be written.
const LAST_SECOND: u64 = 253_402_300_799;

#[derive(Serialize)]
struct Row {
    race: u32,
    ended_utc: String,
    disks: u8,
    layout: Layout,
    rank_by: RankBy,
    place: Option<u32>,
    name: String,
    time_ms: Option<u32>,
    moves: u32,
    minimum: Option<u32>,
    rating: Option<Rating>,
    left: u32,
    marks: String,
    points: u32,
}

pub fn csv_rows(races: &[PastRace]) -> Vec<u8> {
    let mut writer =
        csv::WriterBuilder::new().has_headers(false).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for race in races {
        for standing in &race.standings {
            writer.serialize(row(race, standing)).expect("a row is flat, and memory does not fail");
        }
    }
    writer.into_inner().expect("memory does not fail")
}

fn row(race: &PastRace, standing: &Standing) -> Row {
    let result = standing.result.as_ref();
    let marks = result.iter().flat_map(|result| &result.marks).map(|mark| match mark {
        Mark::DeviceTimed => "device_timed",
        Mark::MachineSpeed => "machine_speed",
        Mark::Assisted => "assisted",
        Mark::Voided => "voided",
    });
    let playback = standing.playback.map(|kind| if kind == PlaybackKind::Ghost { "ghost" } else { "computer" });
    Row {
        race: race.race,
        ended_utc: as_date(race.ended_at),
        disks: race.settings.disks.count(),
        layout: race.settings.layout,
        rank_by: race.settings.rank_by,
        place: standing.place,
        name: as_plain_text(standing.name.as_str()),
        time_ms: result.map(|result| result.time_ms),
        moves: standing.moves,
        minimum: result.map(|result| result.minimum),
        rating: result.map(|result| result.rating),
        left: standing.left,
        marks: marks.chain(standing.gave_up.then_some("gave_up")).chain(playback).collect::<Vec<_>>().join(" "),
        points: Winnings::earned(standing, &race.standings).points,
    }
}

/// Spreadsheets read a date and time only without ISO 8601's letters.
fn as_date(calendar_ms: u64) -> String {
    let moment = UNIX_EPOCH + Duration::from_secs((calendar_ms / 1000).min(LAST_SECOND));
    humantime::format_rfc3339_seconds(moment).to_string().replace('T', " ").replace('Z', "")
}

/// Puts an apostrophe before whatever could be read as a formula, a number or a date. It does so after `;` too, where
/// many locales split cells.
fn as_plain_text(name: &str) -> String {
    let guard = |cell: &str| {
        let is_formula = cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let is_numeric = cell.contains(char::is_numeric) && !cell.replace(['e', 'E'], "").contains(char::is_alphabetic);
        if is_formula || is_numeric { format!("'{cell}") } else { cell.into() }
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_stored_moment_is_a_date() {
        assert_eq!([1_798_898_498_765, u64::MAX].map(super::as_date), ["2027-01-02 14:01:38", "9999-12-31 23:59:59"]);
    }

    #[test]
    fn a_name_that_looks_like_a_number_stays_text() {
        let names = ["1.242", "3/4", "007", "1e5", "Ana 2", "Eve"];
        assert_eq!(names.map(super::as_plain_text), ["'1.242", "'3/4", "'007", "'1e5", "Ana 2", "Eve"]);
    }
}
