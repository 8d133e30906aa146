//! A process's CPU time and memory, on Linux.

use nix::{time::ClockId, unistd::Pid};
use std::time::Duration;

/// User plus system time of all threads, to the nanosecond.
pub fn cpu_time(pid: u32) -> Duration {
    ClockId::pid_cpu_clock_id(Pid::from_raw(pid as i32)).and_then(ClockId::now).unwrap().into()
}

pub fn resident_kib(pid: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    status.split("VmRSS:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap()
}
