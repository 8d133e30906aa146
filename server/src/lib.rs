//! The Hanoi Race server. Imports point one way: `http → live → room → puzzle`, with `store` beside `live`.

mod banner;
mod flags;
mod http;
mod lan;
mod live;
pub mod puzzle;
mod room;
mod serve;
mod store;

pub use flags::Flags;
pub use serve::{StartError, run};
