//! The command line. Every flag has an environment variable.

use crate::store::{Location, Retention};
use clap::builder::BoolishValueParser;
use clap::{Arg, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser};
use ipnet::IpNet;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use tracing::level_filters::LevelFilter;
use url::Url;

/// Race friends at the Tower of Hanoi. Serves the game and its page on one port.
#[derive(Parser)]
#[command(name = "hanoi-race", version)]
pub struct Flags {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// Address and port to serve on; a port alone means all interfaces
    #[arg(long, env = "HANOI_LISTEN", value_name = "ADDRESS", default_value = "0.0.0.0:8080", value_parser = address)]
    pub listen: SocketAddr,

    /// Folder for the database [default: the platform's data folder]
    #[arg(long, global = true, env = "HANOI_DATA_DIR", value_name = "FOLDER")]
    pub data_dir: Option<PathBuf>,

    /// The address that people use, if a proxy serves it; it may have a sub-path
    #[arg(long, env = "HANOI_PUBLIC_URL", value_name = "URL", value_parser = public_url)]
    pub public_url: Option<Url>,

    /// Keep the data in PostgreSQL, as one node of a cluster
    #[arg(long, global = true, env = "HANOI_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    pub database_url: Option<String>,

    /// The Redis or Valkey server through which a cluster's nodes reach each other
    #[arg(long, env = "HANOI_REDIS_URL", value_name = "URL", hide_env_values = true)]
    pub redis_url: Option<String>,

    /// Serve Prometheus metrics at /metrics on this address [default: off]
    #[arg(long, env = "HANOI_METRICS_LISTEN", value_name = "ADDRESS", value_parser = address)]
    pub metrics_listen: Option<SocketAddr>,

    /// Proxies whose X-Forwarded-For and X-Forwarded-Host are believed: addresses or networks, with commas
    #[arg(long, env = "HANOI_TRUSTED_PROXY", value_name = "NETWORK", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,

    /// Lift the limits on each client address, for load tests
    #[arg(long, env = "HANOI_NO_ADDRESS_LIMITS", value_parser = BoolishValueParser::new())]
    pub no_address_limits: bool,

    /// Most WebSockets in all; the open-file limit may lower it
    #[arg(long, env = "HANOI_MAX_SOCKETS", value_name = "COUNT", default_value_t = 100_000)]
    pub max_sockets: usize,

    /// Most rooms in memory before new ones are refused
    #[arg(long, env = "HANOI_MAX_ROOMS", value_name = "COUNT", default_value_t = 50_000)]
    pub max_rooms: usize,

    /// How long an unused room stays in memory
    #[arg(long, env = "HANOI_ROOM_IDLE_SECONDS", value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..=86_400))]
    pub room_idle_seconds: u32,

    /// How long a room's link works after its last use; at least 2
    #[arg(long, env = "HANOI_KEEP_ROOMS_DAYS", value_name = "DAYS", default_value_t = 30, value_parser = value_parser!(u32).range(2..))]
    pub keep_rooms_days: u32,

    /// Delete finished races after this long [default: keep them]
    #[arg(long, env = "HANOI_KEEP_RACES_DAYS", value_name = "DAYS", value_parser = value_parser!(u32).range(1..))]
    pub keep_races_days: Option<u32>,

    /// How much to log on standard error: off, error, warn, info or debug
    #[arg(long, env = "HANOI_LOG", value_name = "LEVEL", default_value = "warn")]
    pub log: LevelFilter,

    /// Log one JSON object a line
    #[arg(long, env = "HANOI_LOG_JSON", value_parser = BoolishValueParser::new())]
    pub log_json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// Copy all rooms and races into a new file
    Backup { file: PathBuf },
    /// Add the missing rooms and races from a backup, or from another data folder
    Restore { source: PathBuf },
    /// Delete a room and its races, by either of its codes or links
    DeleteRoom { code: String },
    /// Delete one race, by its id or link
    DeleteRace {
        #[arg(allow_hyphen_values = true)]
        id: String,
    },
}

impl Flags {
    /// An empty variable counts as unset, since that is how compose files and service units leave one out.
    pub fn read() -> Result<Self, clap::Error> {
        let is_empty = |arg: &Arg| arg.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
        let command = Self::command().mut_args(|arg| if is_empty(&arg) { arg.env(None) } else { arg });
        Self::from_arg_matches(&command.try_get_matches()?)
    }

    /// The URL is checked here, because clap's error would repeat it, password and all.
    pub(crate) fn location(&self) -> Result<Location, &'static str> {
        if let Some(text) = &self.database_url {
            let url = Url::parse(text.trim()).ok().filter(|url| ["postgres", "postgresql"].contains(&url.scheme()));
            return url
                .map(Location::Postgres)
                .ok_or("--database-url must look like postgres://user:password@host/database.");
        }
        if self.redis_url.is_some() {
            return Err("--redis-url needs --database-url, the PostgreSQL database that the nodes share.");
        }
        let platforms = || Some(directories::BaseDirs::new()?.data_local_dir().join("hanoi-race"));
        let folder = self
            .data_dir
            .clone()
            .or_else(platforms)
            .ok_or("this user has no home folder. Choose one with --data-dir.")?;
        Ok(Location::in_folder(&folder))
    }

    pub(crate) fn retention(&self) -> Retention {
        Retention { room_days: self.keep_rooms_days, race_days: self.keep_races_days }
    }
}

/// Ends in a slash, so that links can be joined to it.
fn public_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(&format!("{}/", text.trim().trim_end_matches('/'))).ok();
    let is_plain = |url: &Url| ["http", "https"].contains(&url.scheme()) && url.query().or(url.fragment()).is_none();
    url.filter(is_plain).ok_or("give an address such as https://example.com/hanoi/")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim().to_lowercase().replace("localhost", "127.0.0.1");
    let port_alone = text.strip_prefix(':').unwrap_or(&text).parse().map(|port: u16| SocketAddr::from(([0; 4], port)));
    port_alone.or_else(|_| text.parse()).or(Err("give a port, or an address and port such as 127.0.0.1:8080"))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let single = text.trim().parse::<IpAddr>().map(IpNet::from);
    single
        .or_else(|_| text.trim().parse())
        .or(Err("give an address such as 127.0.0.1, or a network such as 10.0.0.0/8"))
}
