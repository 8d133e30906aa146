//! One process of the real binary.

use crate::PATIENCE;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::LazyLock;
use tempfile::NamedTempFile;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};

/// Cargo builds another package's binary only when asked, so this asks, unless `HANOI_BINARY` names one.
pub fn binary() -> &'static Path {
    static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
        std::env::var_os("HANOI_BINARY").map(PathBuf::from).unwrap_or_else(|| {
            // With the tests' own features, no library is compiled twice.
            let profile = if cfg!(debug_assertions) { "--tests" } else { "--release" };
            let mut cargo = std::process::Command::new(env!("CARGO"));
            // Cargo set these for this package. ring's build script watches them, and would be rerun with all above it.
            for (name, _) in std::env::vars_os() {
                if ["CARGO_MANIFEST_", "CARGO_PKG_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
                    cargo.env_remove(name);
                }
            }
            assert!(cargo.args(["build", "--quiet", "--workspace", "--bins", profile]).status().unwrap().success());
            let in_deps = std::env::current_exe().unwrap();
            in_deps.ancestors().nth(2).unwrap().join(format!("hanoi-race{}", std::env::consts::EXE_SUFFIX))
        })
    });
    &BUILT
}

pub struct Node {
    pub address: SocketAddr,
    /// The program and its arguments, all but `--listen`.
    command: Vec<String>,
    child: Child,
    log: NamedTempFile,
}

impl Node {
    pub async fn start(command: Vec<String>) -> Self {
        let log = NamedTempFile::new().unwrap();
        let started = spawn(&command, "127.0.0.1:0", &log).await;
        let (child, address) =
            started.unwrap_or_else(|| panic!("no start: {}", std::fs::read_to_string(log.path()).unwrap()));
        Self { address, command, child, log }
    }

    /// SIGKILL, on Unix.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// On the same port, which another test's outgoing connection may hold for a moment.
    pub async fn start_again(&mut self) {
        let listen = self.address.to_string();
        self.child = crate::eventually("the port", async || spawn(&self.command, &listen, &self.log).await).await.0;
    }

    pub fn pid(&self) -> u32 {
        self.child.id().unwrap()
    }

    pub fn is_running(&self) -> bool {
        self.child.id().is_some()
    }

    /// Unix only.
    pub fn signal(&self, name: &str) {
        signal(self.pid(), name);
    }

    pub async fn exit_status(&mut self) -> ExitStatus {
        tokio::time::timeout(PATIENCE, self.child.wait()).await.expect("the server does not exit").unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }
}

/// Every test also checks that nothing it did caused a panic.
impl Drop for Node {
    fn drop(&mut self) {
        let log = self.log();
        if std::thread::panicking() {
            eprintln!("log of {}:\n{log}", self.address);
        } else {
            assert!(!log.contains("panicked"), "{log}");
        }
    }
}

pub fn signal(pid: u32, name: &str) {
    assert!(std::process::Command::new("sh").args(["-c", &format!("kill -{name} {pid}")]).status().unwrap().success());
}

async fn spawn(command: &[String], listen: &str, log: &NamedTempFile) -> Option<(Child, SocketAddr)> {
    let mut child = Command::new(&command[0])
        .args(&command[1..])
        .args(["--listen", listen])
        .stdout(Stdio::piped())
        .stderr(log.as_file().try_clone().unwrap())
        .kill_on_drop(true)
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let url = tokio::time::timeout(PATIENCE, lines.next_line()).await.unwrap().unwrap()?;
    Some((child, url.strip_prefix("http://").unwrap().parse().unwrap()))
}
