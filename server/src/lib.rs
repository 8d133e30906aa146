//! The Hanoi Race server.
//!
//! Imports point one way: `http → live → delivery → game → results → race → puzzle`, with `store` and `cluster`
//! between `live` and `delivery`. From `delivery` down there is no I/O, and time is an argument.

mod allowance;
mod banner;
mod cluster;
mod delivery;
mod flags;
mod game;
mod http;
mod lan;
mod live;
mod metrics;
mod operate;
mod puzzle;
mod race;
mod results;
mod serve;
mod store;
#[cfg(test)]
mod tests;
mod time;

pub use flags::Flags;

use tracing_subscriber::{filter::Targets, fmt, prelude::*};

/// Serves, or carries out an operator's command. An error is one line that says what to do.
pub fn run(flags: Flags) -> Result<(), Box<dyn std::error::Error>> {
    start_logging(&flags);
    let location = flags.location()?;
    live::runtime()?.block_on(async {
        match &flags.command {
            Some(command) => {
                operate::perform(command, &location, flags.retention()).await.map(|done| println!("{done}"))
            }
            None => serve::serve(flags, location).await,
        }
    })
}

fn start_logging(flags: &Flags) {
    // Libraries' own debug logs would show whole messages, and the tokens in them.
    let own_only = Targets::new().with_target("hanoi_race", flags.log);
    let layer = fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let layer = if flags.log_json { layer.json().flatten_event(true).boxed() } else { layer.boxed() };
    tracing_subscriber::registry().with(layer).with(own_only).init();
}
