//! A problem as an HTTP answer.

use crate::metrics::METRICS;
use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hanoi_race_protocol::{ErrorCode, Problem};

pub struct Refusal(pub Problem);

impl<T: Into<Problem>> From<T> for Refusal {
    fn from(problem: T) -> Self {
        Self(problem.into())
    }
}

impl Refusal {
    pub fn status(&self) -> StatusCode {
        use ErrorCode::*;
        match self.0.code {
            NotFound | RoomNotFound | RaceNotFound => StatusCode::NOT_FOUND,
            ForeignOrigin | UnknownToken => StatusCode::FORBIDDEN,
            WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            TooManyRooms | TooManyRaces | TooManySockets | TooManyGuesses => StatusCode::TOO_MANY_REQUESTS,
            ServerFull | Restarting | StorageFailing => StatusCode::SERVICE_UNAVAILABLE,
            DataDamaged | DataNewer => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        METRICS.count_refusal(self.0.code);
        (self.status(), Json(self.0)).into_response()
    }
}
