//! One run of one workload against one server.

use crate::servers::Server;
use crate::swarm::Swarm;
use crate::threads::Threads;
use crate::{Result, puzzle};
use hanoi_race_tests::usage::{cpu_time, resident_kib};
use std::time::{Duration, Instant};

const JOIN_LIMIT: Duration = Duration::from_secs(180);
/// Unmeasured racing first, for JIT compilers.
const WARM_UP: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug)]
pub struct Workload {
    pub rooms: usize,
    pub players: usize,
    pub spectators: usize,
    /// Moves a second by each player. With 0, the rooms stay in their lobbies.
    pub rate: u32,
    /// Spectators of one more room, whose delays are not counted.
    pub crowd_beside: usize,
}

pub const COLUMNS: [&str; 11] = [
    "CPU µs/move",
    "rivals' p50 ms",
    "rivals' p99 ms",
    "spectators' p99 ms",
    "KiB/socket",
    "moves/s",
    "frames/move",
    "server %",
    "of that, kernel %",
    "busiest thread %",
    "load %",
];
pub const RIVALS_P99: usize = 2;
pub const MOVES_PER_SECOND: usize = 5;

/// In the order of `COLUMNS`. A figure that does not apply is not finite.
pub type Figures = [f64; COLUMNS.len()];

/// Fails unless every board shown was right, and every reader ended with every board's last state.
pub fn measure(server: Server, workload: Workload, seconds: u64, cores: &str, seed: u64) -> Result<Figures> {
    let Workload { rooms, players, spectators, rate, crowd_beside } = workload;
    let running = server.start(cores)?;
    let pid = running.child.id();
    let resident_before = resident_kib(pid);
    let mut swarm = Swarm::new(running.address, server.dialect(), seed)?;
    let deadline = Instant::now() + JOIN_LIMIT;
    (0..rooms).try_for_each(|_| swarm.add_room(players, spectators, deadline))?;
    if crowd_beside > 0 {
        swarm.add_room(8, crowd_beside, deadline)?;
    }
    swarm.timed_rooms = rooms;
    if rate > 0 {
        swarm.start()?;
    }
    let mut window = |span: Duration| -> Result<_> {
        let (began, server_before, own_before) = (Instant::now(), cpu_time(pid), cpu_time(std::process::id()));
        match Duration::from_secs(1).checked_div(rate) {
            Some(gap) => swarm.race(span, gap)?,
            None => swarm.listen_until(began + span)?,
        }
        let spent = [began.elapsed(), cpu_time(pid) - server_before, cpu_time(std::process::id()) - own_before];
        Ok((spent.map(|time| time.as_secs_f64()), std::mem::take(&mut swarm.tally)))
    };
    window(WARM_UP)?;
    // A quick pace must not run out of puzzle.
    let longest =
        (puzzle::MOVES as u64 * 9 / 10).checked_div(rate.into()).map_or(u64::MAX, |all| all - WARM_UP.as_secs());
    let threads_before = Threads::of(pid)?;
    let ([wall, server_cpu, own_cpu], mut tally) = window(Duration::from_secs(seconds.min(longest)))?;
    let [in_kernel, busiest_thread] = Threads::of(pid)?.shares_since(&threads_before);

    let (moves, sockets) = (tally.moves as f64, rooms * (players + spectators) + crowd_beside);
    tally.rival_us.sort_unstable();
    tally.spectator_us.sort_unstable();
    Ok([
        server_cpu * 1e6 / moves,
        percentile_ms(&tally.rival_us, 50),
        percentile_ms(&tally.rival_us, 99),
        percentile_ms(&tally.spectator_us, 99),
        (resident_kib(pid) - resident_before) / sockets as f64,
        moves / wall,
        tally.frames as f64 / moves,
        100.0 * server_cpu / wall,
        in_kernel,
        busiest_thread,
        100.0 * own_cpu / wall,
    ])
}

fn percentile_ms(sorted_us: &[u32], percent: usize) -> f64 {
    sorted_us.get(sorted_us.len() * percent / 100).map_or(f64::NAN, |&us| f64::from(us) / 1e3)
}
