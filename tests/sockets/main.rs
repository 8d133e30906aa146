//! Black-box tests: the real binary, real sockets and a real database. Each file is named for a behaviour.

mod bad_input;
mod command;
mod crashes;
mod fair_clocks;
mod hosting;
mod limits;
mod links;
mod racing;
mod replays;
mod storage;
mod watching;
