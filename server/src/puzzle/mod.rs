//! The Tower of Hanoi itself: positions, rules, distance and rating. Pure, and unaware of rooms.

mod analysis;
mod hint;
mod pacer;
mod position;
mod rating;
mod scramble;
mod track;

pub use analysis::analyse;
pub use hint::explain_best_move;
pub use pacer::pacer_track;
pub use position::{Position, Transfer};
pub use rating::{rate, rating_limits};
pub use scramble::scramble;
pub use track::Track;
