//! The Tower of Hanoi itself: positions, rules, distance and rating. Pure, and unaware of rooms.

mod analysis;
#[cfg(test)]
mod generated;
mod pacer;
mod position;
mod rating;
mod scramble;
mod track;

pub use analysis::analyse;
pub use pacer::pacer_track;
pub use position::Position;
pub use rating::{rate, rating_limits};
pub use scramble::scramble;
pub use track::{MOST_MOVES, Track};
