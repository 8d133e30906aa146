//! The page, with a title and description that chat apps show for its link.

use super::client::Client;
use super::refusal::Refusal;
use super::{App, State};
use axum::http::{StatusCode, Uri, request::Parts};
use axum::response::{Html, IntoResponse, Redirect, Response};
use hanoi_race_protocol::{Door, ErrorCode, Layout, PastRace, PlayerId, RankBy, Room, RunResult, Settings};
use hanoi_race_web::{BUILD, INDEX_HTML};
use html_escape::encode_quoted_attribute as escape;

const PRODUCT: &str = "Hanoi Race";

struct Preview {
    title: String,
    description: String,
}

/// A bad link gets the page too, with the status that says so, and the page explains.
pub async fn serve(app: State, client: Client, request: Parts) -> Response {
    let segments: Vec<_> = request.uri.path().split('/').filter(|segment| !segment.is_empty()).collect();
    let (status, Preview { title, description }) = match preview(&app, &client, &segments).await {
        Ok(preview) => (StatusCode::OK, preview),
        Err(refusal) => (refusal.status(), Preview { title: PRODUCT.into(), description: refusal.0.message }),
    };
    // A code is read through any punctuation, and may be typed in characters that are all escaped.
    let is_room = matches!(segments[..], ["r" | "w", _]);
    if let Some(tidy) = without_stray_ending(&request.uri).filter(|_| !is_room) {
        return Redirect::temporary(&tidy).into_response();
    }
    let (title, description) = (escape(&title), escape(&description));
    let robots = if matches!(segments[..], [] | ["learn" | "practice"]) { "index" } else { "noindex" };
    let head = format!(
        r#"<meta name="description" content="{description}"><meta property="og:title" content="{title}">
<meta property="og:description" content="{description}"><meta property="og:site_name" content="{PRODUCT}">
<meta property="og:type" content="website"><meta name="robots" content="{robots}"><meta name="build" content="{BUILD}">"#
    );
    let base = format!(r#"<base href="{}">"#, escape(app.base_path(&client, &request)));
    let page = INDEX_HTML.replacen(r#"<base href="/">"#, &base, 1).replacen(
        "<title>Hanoi Race</title>",
        &format!("<title>{title}</title>"),
        1,
    );
    (status, Html(page.replacen("<!--head-->", &head, 1))).into_response()
}

/// Chat apps leave the punctuation around a link on its end. This gives the address without it, relative to that one.
fn without_stray_ending(uri: &Uri) -> Option<String> {
    let last = uri.path_and_query()?.as_str().strip_prefix(uri.path().rsplit_once('/')?.0)?;
    let mut tidy = last;
    loop {
        let escape = tidy.len().checked_sub(3).filter(|&at| tidy.as_bytes()[at] == b'%');
        let is_stray = |character: char| !character.is_ascii_alphanumeric() && !"-_/".contains(character);
        match escape.map(|at| &tidy[..at]).or(tidy.strip_suffix(is_stray)) {
            Some(shorter) => tidy = shorter,
            None => return (tidy != last).then(|| format!(".{tidy}")),
        }
    }
}

async fn preview(app: &App, client: &Client, segments: &[&str]) -> Result<Preview, Refusal> {
    let fixed = |title: &str, description: &str| Preview { title: title.into(), description: description.into() };
    Ok(match segments {
        [] | ["room"] => fixed(
            PRODUCT,
            "Race your friends at the Tower of Hanoi. Share a link and play: no account, nothing to install.",
        ),
        ["practice"] => {
            fixed("Practice · Hanoi Race", "Solve the Tower of Hanoi against the clock, with hints if you want them.")
        }
        ["learn"] => fixed(
            "Learn · Hanoi Race",
            "The rules of the Tower of Hanoi, a method that is always perfect, and why it works.",
        ),
        ["r" | "w", code] | ["r" | "w", code, _] => {
            let typed = percent_encoding::percent_decode_str(code).decode_utf8_lossy();
            of_room(&*app.peek_room(client, &typed).await?)
        }
        ["races", id] => of_race(&app.store.summary(id).await?),
        ["races", id, "challenge", run] => {
            of_challenge(&app.store.summary(id).await?, run).ok_or(ErrorCode::NotFound)?
        }
        _ => return Err(ErrorCode::NotFound.into()),
    })
}

fn of_room(room: &Room) -> Preview {
    let host = room.players.iter().find(|player| Some(player.id) == room.host);
    let whose = host.map_or_else(|| "a".into(), |host| format!("{}’s", host.name));
    let (verb, invitation) = match room.code.door() {
        Door::Play => ("Join", "Type a name and race: no account needed."),
        Door::Watch => ("Watch", "See every board live."),
    };
    Preview {
        title: format!("{verb} {whose} Hanoi Race"),
        description: format!("{}. {invitation}", puzzle(room.settings)),
    }
}

fn of_race(race: &PastRace) -> Preview {
    let winner = race.standings.first().filter(|first| first.place.is_some());
    let verb = if race.standings.len() > 1 { "won" } else { "finished" };
    let title = match winner.and_then(|winner| Some((&winner.name, winner.result.as_ref()?))) {
        Some((name, result)) => format!("{name} {verb} in {}", feat(result)),
        None => "A race that nobody finished".into(),
    };
    Preview {
        title: format!("{title} · {PRODUCT}"),
        description: format!("{}. Watch the replay.", puzzle(race.settings)),
    }
}

fn of_challenge(race: &PastRace, run: &str) -> Option<Preview> {
    let standing = race.standing(PlayerId(run.parse().ok()?))?;
    Some(Preview {
        title: format!("Can you beat {}’s {}? · {PRODUCT}", standing.name, feat(standing.result.as_ref()?)),
        description: format!("{}. Their run starts on your first move.", puzzle(race.settings)),
    })
}

fn feat(result: &RunResult) -> String {
    format!("{}.{:02} s and {} moves", result.time_ms / 1000, result.time_ms % 1000 / 10, result.moves)
}

fn puzzle(settings: Settings) -> String {
    let layout = if settings.layout == Layout::Scramble { " scrambled" } else { "" };
    let win = if settings.rank_by == RankBy::Time { "fastest time" } else { "fewest moves" };
    format!("Tower of Hanoi with {}{layout} disks, won by the {win}", settings.disks.count())
}
