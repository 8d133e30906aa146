//! Black-box tests: the real binary, real sockets and a real database. Each file is named for a behaviour.

mod bad_input;
#[cfg(unix)]
mod cluster;
mod command;
mod crashes;
mod database;
mod example_bot;
mod fair_clocks;
mod hosting;
mod limits;
mod links;
#[cfg(target_os = "linux")]
mod nginx;
mod operating;
mod racing;
mod replays;
mod scores;
mod storage;
mod upgrading;
mod watching;
