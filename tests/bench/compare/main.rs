//! Races the real binary beside its peers, one at a time on loopback, and prints tables of medians.

mod colyseus;
mod dialect;
mod measure;
mod net;
mod puzzle;
mod servers;
mod swarm;
mod threads;

use clap::{Parser, ValueEnum};
use measure::{COLUMNS, Figures, MOVES_PER_SECOND, RIVALS_P99, Workload, measure};
use rustix::thread::{CpuSet, sched_getaffinity, sched_setaffinity};
use servers::Server;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const FRIENDS: Workload = Workload { rooms: 300, players: 4, spectators: 1, rate: 5, crowd_beside: 0 };
/// The rush ends at the first size whose rivals' p99 is above this.
const RUSH_LIMIT_MS: f64 = 150.0;
/// Five sockets each, within a limit of 20,000 open files.
const RUSH_ROOMS: [usize; 11] = [600, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400, 3000, 3900];

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Name {
    Friends,
    Class,
    Stadium,
    Idle,
    Rush,
}

/// Compares Hanoi Race with Bun, Colyseus and Socket.IO. Needs two cores and npm.
#[derive(Parser)]
struct Args {
    /// [default: all]
    workloads: Vec<Name>,
    /// [default: all]
    #[arg(long, value_delimiter = ',')]
    servers: Vec<Server>,
    #[arg(long, default_value_t = 3)]
    runs: u64,
    /// The measured time of each run; idle runs take three times as long, to span two heartbeats
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u64).range(1..=100))]
    seconds: u64,
    /// This and the next four change the workload's shape
    #[arg(long)]
    rooms: Option<u16>,
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=100))]
    players: Option<u8>,
    #[arg(long)]
    spectators: Option<u16>,
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=30))]
    rate: Option<u32>,
    /// Adds one room with this many spectators, and times only the others
    #[arg(long, default_value_t = 0)]
    crowd_beside: u16,
    /// Lets the servers use the load's core too
    #[arg(long)]
    both_cores: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

impl Args {
    fn workload(&self, name: Name) -> Workload {
        let usual = match name {
            Name::Friends | Name::Rush => FRIENDS,
            Name::Class => Workload { rooms: 20, players: 40, spectators: 0, ..FRIENDS },
            Name::Stadium => Workload { rooms: 1, players: 8, spectators: 3000, ..FRIENDS },
            Name::Idle => Workload { rooms: 2500, spectators: 0, rate: 0, ..FRIENDS },
        };
        Workload {
            rooms: self.rooms.map_or(usual.rooms, Into::into),
            players: self.players.map_or(usual.players, Into::into),
            spectators: self.spectators.map_or(usual.spectators, Into::into),
            rate: self.rate.unwrap_or(usual.rate),
            crowd_beside: self.crowd_beside.into(),
        }
    }

    /// Servers take turns, so that a noisy spell does not fall on one of them. None for a server with a failed run.
    fn medians(&self, servers: &[Server], workload: Workload, cores: &str) -> Vec<Option<Figures>> {
        let seconds = if workload.rate == 0 { 3 * self.seconds } else { self.seconds };
        let mut runs = vec![Some(Vec::new()); servers.len()];
        for seed in 1..=self.runs {
            for (&server, done) in servers.iter().zip(&mut runs) {
                let figures = measure(server, workload, seconds, cores, seed)
                    .inspect_err(|error| eprintln!("{server:?}: {error}"));
                *done = done.take().zip(figures.ok()).map(|(earlier, figures)| [earlier, vec![figures]].concat());
            }
        }
        let median = |mut values: Vec<f64>| *values.select_nth_unstable_by(self.runs as usize / 2, f64::total_cmp).1;
        let medians =
            |runs: Vec<Figures>| std::array::from_fn(|column| median(runs.iter().map(|run| run[column]).collect()));
        runs.into_iter().map(|runs| runs.map(medians)).collect()
    }
}

fn main() -> Result<()> {
    let args = Args::parse();
    let servers = if args.servers.is_empty() { Server::value_variants() } else { &args.servers };
    rlimit::increase_nofile_limit(u64::MAX)?;
    servers::install_peers()?;
    hanoi_race_tests::binary();
    let cores = &take_a_core(args.both_cores)?;

    for &name in if args.workloads.is_empty() { Name::value_variants() } else { &args.workloads } {
        let workload = args.workload(name);
        println!(
            "\n{name:?}: {workload:?}\n\n| Server | {} |\n|{}",
            COLUMNS.join(" | "),
            "---|".repeat(COLUMNS.len() + 1)
        );
        if name == Name::Rush {
            rush(&args, servers.into(), workload, cores);
            continue;
        }
        for (server, figures) in servers.iter().zip(args.medians(servers, workload, cores)) {
            print_row(&format!("{server:?}"), figures.ok_or("a run failed")?);
        }
    }
    Ok(())
}

/// A server also drops out when it falls a tenth behind the moves on offer.
fn rush(args: &Args, mut servers: Vec<Server>, workload: Workload, cores: &str) {
    for rooms in RUSH_ROOMS {
        let offered = (rooms * workload.players) as f64 * f64::from(workload.rate);
        let mut medians = args.medians(&servers, Workload { rooms, ..workload }, cores).into_iter();
        servers.retain(|server| {
            let figures =
                medians.next().flatten().inspect(|&figures| print_row(&format!("{server:?}, {rooms} rooms"), figures));
            figures.is_some_and(|figures| {
                figures[RIVALS_P99] <= RUSH_LIMIT_MS && figures[MOVES_PER_SECOND] >= 0.9 * offered
            })
        });
    }
}

/// Pins the load to one core, and gives the servers' cores as `taskset` lists them.
fn take_a_core(is_shared: bool) -> Result<String> {
    let allowed = sched_getaffinity(None)?;
    let mut cores = (0..CpuSet::MAX_CPU).filter(|&core| allowed.is_set(core));
    let (for_servers, for_load) = cores.next().zip(cores.next()).ok_or("two cores are needed")?;
    let mut own = CpuSet::new();
    own.set(for_load);
    sched_setaffinity(None, &own)?;
    Ok(if is_shared { format!("{for_servers},{for_load}") } else { for_servers.to_string() })
}

fn print_row(label: &str, figures: Figures) {
    let cells = figures.map(|value| match value {
        _ if !value.is_finite() => "–".into(),
        100.0.. => format!("{value:.0}"),
        1.0.. => format!("{value:.1}"),
        _ => format!("{value:.2}"),
    });
    println!("| {label} | {} |", cells.join(" | "));
}
