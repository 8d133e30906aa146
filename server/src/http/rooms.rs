//! Creating rooms and looking them up.

use super::client::Client;
use super::refusal::Refusal;
use super::request::{Segment, read_body};
use super::{App, State};
use crate::lan::lan_url;
use crate::live::RoomHandle;
use crate::puzzle::rating_limits;
use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use hanoi_race_protocol::{Code, CreateRoom, CreatedRoom, Disks, ErrorCode, Player, Problem, Room, Score, ServerInfo};
use std::cmp::Reverse;

const MOST_BODY_BYTES: usize = 128 * 1024;

impl App {
    /// Every look-up by code comes through here, so that every wrong guess is counted.
    pub(super) async fn find_room(&self, client: &Client, typed: &str) -> Result<(RoomHandle, Code), ErrorCode> {
        self.limits.try_code(client.ip)?;
        let found = match Code::parse(typed) {
            Some(code) => self.registry.find(&code).await.map(|room| (room, code)),
            None => Err(ErrorCode::RoomNotFound),
        };
        if matches!(found, Err(ErrorCode::RoomNotFound)) {
            self.limits.note_wrong_code(client.ip);
        }
        found
    }

    pub(super) async fn peek_room(&self, client: &Client, typed: &str) -> Result<Box<Room>, Problem> {
        let (room, code) = self.find_room(client, typed).await?;
        room.peek(code).await
    }
}

pub async fn create(app: State, client: Client, body: Body) -> Result<(StatusCode, Json<CreatedRoom>), Refusal> {
    client.check_origin()?;
    let request = match read_body(body, MOST_BODY_BYTES).await?.trim_ascii() {
        [] => CreateRoom::default(),
        json => serde_json::from_slice(json).map_err(|cause| Problem::because(ErrorCode::BadSettings, cause))?,
    };
    if request.practice {
        return Err(ErrorCode::PracticeMoved.into());
    }
    app.limits.create_room(client.ip)?;
    Ok((StatusCode::CREATED, Json(app.registry.create(&request).await?)))
}

pub async fn one(app: State, client: Client, Segment(typed): Segment) -> Result<Json<Box<Room>>, Refusal> {
    Ok(Json(app.peek_room(&client, &typed).await?))
}

pub async fn scores(app: State, client: Client, Segment(typed): Segment) -> Result<Json<Vec<Score>>, Refusal> {
    let Room { players, absent, .. } = *app.peek_room(&client, &typed).await?;
    let present = players.into_iter().map(|Player { id, name, wins, points, .. }| Score { id, name, wins, points });
    let mut scores: Vec<_> = present.chain(absent.into_iter().map(|absentee| absentee.score)).collect();
    scores.sort_by_key(|score| (Reverse((score.points, score.wins)), score.id));
    Ok(Json(scores))
}

pub async fn server_info(app: State, client: Client) -> Json<ServerInfo> {
    Json(ServerInfo {
        version: env!("CARGO_PKG_VERSION").into(),
        build: hanoi_race_web::BUILD.into(),
        lan_url: client.is_on_this_machine().then(|| lan_url(app.listening)).flatten(),
        public_url: app.public_url.as_ref().map(ToString::to_string),
        ratings: Disks::all().map(rating_limits).collect(),
    })
}
