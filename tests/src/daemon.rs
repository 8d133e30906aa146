//! PostgreSQL, Redis and nginx from the system's packages, each on loopback and in a temporary folder.

use crate::eventually;
use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;

pub struct Daemon {
    pub address: SocketAddr,
    command: Command,
    child: Option<Child>,
    pub folder: TempDir,
}

/// Below the range that outgoing connections draw from, so that it is still free after a restart.
pub fn free_address() -> SocketAddr {
    loop {
        let address = SocketAddr::from(([127, 0, 0, 1], rand::random_range(10_000..30_000)));
        if TcpListener::bind(address).is_ok() {
            return address;
        }
    }
}

impl Daemon {
    /// `command` is given the address to listen on and the folder to work in.
    pub async fn start(command: impl FnOnce(SocketAddr, &Path) -> Command) -> Self {
        let (address, folder) = (free_address(), TempDir::new().unwrap());
        let mut command = command(address, folder.path());
        command.current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null());
        let mut daemon = Self { address, command, child: None, folder };
        daemon.start_again().await;
        daemon
    }

    pub async fn redis() -> Self {
        Self::start(|address, _| {
            let mut redis = Command::new("redis-server");
            redis.args(["--bind", "127.0.0.1", "--port", &address.port().to_string(), "--save", ""]);
            redis
        })
        .await
    }

    pub async fn postgres() -> Self {
        let postgres = Self::start(|address, folder| {
            let init = without_root("initdb", folder)
                .args(["-D", "data", "-U", "hanoi", "-A", "trust", "-E", "UTF8", "--no-sync"])
                .output();
            assert!(init.as_ref().is_ok_and(|done| done.status.success()), "initdb: {init:?}");
            let mut postgres = without_root("postgres", folder);
            postgres.args(["-D", "data", "-h", "127.0.0.1", "-p", &address.port().to_string(), "-k", ""]);
            postgres
        })
        .await;
        let status = postgres.folder.path().join("data/postmaster.pid");
        eventually("PostgreSQL", async || std::fs::read_to_string(&status).ok().filter(|text| text.contains("ready")))
            .await;
        postgres
    }

    pub fn postgres_url(&self) -> String {
        format!("postgres://hanoi@{}/postgres", self.address)
    }

    pub fn pid(&self) -> u32 {
        self.child.as_ref().unwrap().id()
    }

    pub async fn start_again(&mut self) {
        self.child = Some(self.command.spawn().unwrap());
        eventually("a daemon's port", async || tokio::net::TcpStream::connect(self.address).await.ok()).await;
    }

    /// To all three, SIGINT means: drop the clients and stop now.
    pub fn stop(&mut self) {
        if let Some(mut child) = self.child.take() {
            crate::node::signal(child.id(), "INT");
            child.wait().unwrap();
        }
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.stop();
    }
}

/// PostgreSQL refuses to run as root.
fn without_root(program: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder);
    #[cfg(unix)]
    {
        use std::os::unix::{fs::MetadataExt, process::CommandExt};
        const NOBODY: u32 = 65534;
        if [0, NOBODY].contains(&folder.metadata().unwrap().uid()) {
            std::os::unix::fs::chown(folder, Some(NOBODY), Some(NOBODY)).unwrap();
            command.uid(NOBODY).gid(NOBODY);
        }
    }
    command
}
