//! Times everything but the steady race, each at its usual size and at ten times that, on loopback and on all cores.
//!
//! Name some tasks to run only those. `cluster` needs PostgreSQL and Redis on the PATH, and `churn` takes ten minutes.

mod arrivals;
mod cluster;
mod history;

use futures::{StreamExt, stream};
use hanoi_race_tests::Site;
use hanoi_race_tests::usage::{cpu_time, resident_kib};
use std::time::{Duration, Instant};

const UNLIMITED: &[&str] = &["--no-address-limits"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted =
        |task: &str| named.iter().any(|name| name == task) || named.is_empty() && !["cluster", "churn"].contains(&task);
    println!("| Task | Time | Server CPU | Server memory |\n|---|---|---|---|");
    for scale in [1, 10] {
        if is_wanted("create") {
            arrivals::create_rooms(1000 * scale).await;
        }
        if is_wanted("arrive") {
            // Ten times would pass the open-file limit of most machines.
            arrivals::spectators(3000 * scale.min(5)).await;
        }
        if is_wanted("reconnect") {
            arrivals::reconnect(300 * scale).await;
        }
        if is_wanted("finish") {
            history::finish_together(scale).await;
        }
        if is_wanted("replay") {
            history::replay(if scale == 1 { (40, 7) } else { (100, 9) }).await;
        }
        if is_wanted("post") {
            history::post_runs(if scale == 1 { 5 } else { 10 }).await;
        }
        if is_wanted("amend") {
            history::amend(if scale == 1 { 20 } else { 2000 }).await;
        }
        if is_wanted("archive") {
            history::archive(100_000 * scale).await;
        }
    }
    if is_wanted("cluster") {
        cluster::costs().await;
    }
    if is_wanted("churn") {
        arrivals::churn().await;
    }
}

/// Prints a row: how long `task` took, and what it cost the site's first node.
async fn timed<T>(label: &str, site: &Site, task: impl Future<Output = T>) -> T {
    let (pid, began) = (site.nodes[0].pid(), Instant::now());
    let cpu_before = cpu_time(pid);
    let outcome = task.await;
    report(label, began.elapsed(), cpu_time(pid) - cpu_before, pid);
    outcome
}

fn report(label: &str, time: Duration, cpu: Duration, pid: u32) {
    println!("| {label} | {time:.2?} | {cpu:.2?} | {:.0} MiB |", resident_kib(pid) / 1024.0);
}

/// Runs `each` for every index below `count`, `at_once` at a time, and gives the outcomes in order.
async fn many<T>(count: usize, at_once: usize, each: impl AsyncFn(usize) -> T) -> Vec<T> {
    stream::iter(0..count).map(|index| each(index)).buffered(at_once).collect().await
}
