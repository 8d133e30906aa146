//! Where a process's time went: in the kernel or outside it, and on which thread.

use crate::Result;
use std::collections::HashMap;
use std::ffi::OsString;

/// Clock ticks outside and inside the kernel, by thread.
pub struct Threads(HashMap<OsString, [f64; 2]>);

impl Threads {
    pub fn of(pid: u32) -> Result<Self> {
        let mut ticks = HashMap::new();
        for thread in std::fs::read_dir(format!("/proc/{pid}/task"))?.flatten() {
            let Ok(stat) = std::fs::read_to_string(thread.path().join("stat")) else { continue };
            let after_name: Vec<_> = stat.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
            ticks.insert(thread.file_name(), [after_name[11].parse()?, after_name[12].parse()?]);
        }
        Ok(Self(ticks))
    }

    /// The kernel's and the busiest thread's percentages of the time spent since `before`.
    pub fn shares_since(&self, before: &Self) -> [f64; 2] {
        let (mut all, mut in_kernel, mut busiest) = (0.0, 0.0, 0.0);
        for (thread, [user, kernel]) in &self.0 {
            let [user_before, kernel_before] = before.0.get(thread).copied().unwrap_or_default();
            let spent = user + kernel - user_before - kernel_before;
            all += spent;
            in_kernel += kernel - kernel_before;
            busiest = spent.max(busiest);
        }
        [in_kernel, busiest].map(|part| 100.0 * part / all)
    }
}
