//! The servers under test, each started afresh.

use crate::Result;
use crate::dialect::Dialect;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

const PEERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/bench/peers");

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Server {
    HanoiRace,
    Bun,
    BunTick,
    Colyseus,
    Socketio,
}

pub struct Running {
    pub address: SocketAddr,
    pub child: Child,
    _data: TempDir,
}

pub fn install_peers() -> Result<()> {
    let is_installed = std::fs::exists(format!("{PEERS}/node_modules/.bin/bun"))?
        || Command::new("npm").args(["ci", "--no-audit", "--no-fund"]).current_dir(PEERS).status()?.success();
    is_installed.then_some(()).ok_or("cannot install the peers".into())
}

impl Server {
    pub fn dialect(self) -> Dialect {
        match self {
            Self::Colyseus => Dialect::Colyseus,
            Self::Socketio => Dialect::Socketio,
            _ => Dialect::Wire,
        }
    }

    pub fn start(self, cores: &str) -> Result<Running> {
        let data = TempDir::new()?;
        let mut command = Command::new("taskset");
        command.args(["-c", cores]).current_dir(PEERS).env("NODE_ENV", "production").env("DO_NOT_TRACK", "1");
        match self {
            Self::HanoiRace => {
                command.arg(hanoi_race_tests::binary()).args(["--no-address-limits", "--data-dir"]).arg(data.path())
            }
            Self::Bun => command.args(["node_modules/.bin/bun", "bun-server.js"]),
            Self::BunTick => command.args(["node_modules/.bin/bun", "bun-server.js", "--tick", "50"]),
            Self::Colyseus => command.args(["node_modules/.bin/node", "colyseus.js"]),
            Self::Socketio => command.args(["node_modules/.bin/node", "socketio.js"]),
        };
        let mut child = command.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn()?;
        let mut url = String::new();
        BufReader::new(child.stdout.as_mut().ok_or("no output")?).read_line(&mut url)?;
        Ok(Running { address: url.trim().trim_start_matches("http://").parse()?, child, _data: data })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).expect("the server does not stop");
    }
}
