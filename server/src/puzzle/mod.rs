//! The Tower of Hanoi itself: positions, rules, distance and rating. Pure, and unaware of rooms.

mod hint;
mod position;
mod rating;
mod scramble;
mod track;

pub use hint::explain_best_move;
pub use position::{Position, Transfer};
pub use rating::{rate, rating_limits};
pub use scramble::scramble;
pub use track::Track;
