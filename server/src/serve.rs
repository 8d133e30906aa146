//! Starting the server's parts, and stopping them in the right order.

use crate::http::{self, App, Limits, Proxies, Replays};
use crate::live::{Registry, RoomLimits};
use crate::store::{OpenError, Retention, Store};
use crate::{Flags, banner};
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio_util::task::TaskTracker;

/// Files that WebSockets must leave free, for HTTP requests and the database.
const SPARE_FILES: usize = 512;
const STOP_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {} is in use. Stop what is using it, or choose another, such as --listen {}.", .0.port(), .0.port().saturating_add(1))]
    PortInUse(SocketAddr),
    #[error("cannot listen on {0}: {1}. Choose another address with --listen.")]
    Listen(SocketAddr, io::Error),
    #[error("this user has no home folder. Choose a folder for the database with --data-dir.")]
    NoDataFolder,
    #[error(transparent)]
    Store(#[from] OpenError),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Serves until the process is told to stop.
pub async fn run(flags: Flags) -> Result<(), StartError> {
    start_logging(&flags);
    let stop_signal = stop_signal()?;
    let files = rlimit::increase_nofile_limit(u64::MAX)?.try_into().unwrap_or(usize::MAX);
    let listener = http::bind(flags.listen).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => StartError::PortInUse(flags.listen),
        _ => StartError::Listen(flags.listen, error),
    })?;
    let listening = listener.local_addr()?;

    let default_folder = || Some(directories::BaseDirs::new()?.data_local_dir().join("hanoi-race"));
    let folder = flags.data_dir.or_else(default_folder).ok_or(StartError::NoDataFolder)?;
    let store =
        Store::open(&folder, Retention { room_days: flags.keep_rooms_days, race_days: flags.keep_races_days }).await?;
    let room_limits = RoomLimits { most_in_memory: flags.max_rooms, idle_ms: flags.room_idle_seconds * 1000 };
    let registry = Registry::new(store.clone(), room_limits);
    registry
        .resume_races()
        .await
        .map_err(|_| OpenError::Unreadable(folder.display().to_string(), "its rooms cannot be read".into()))?;

    let most_sockets = flags.max_sockets.min(files - SPARE_FILES.min(files / 4));
    let app = Arc::new(App {
        registry,
        store,
        replays: Replays::default(),
        limits: Limits::new(most_sockets, !flags.no_address_limits),
        proxies: Proxies(flags.trusted_proxy),
        sockets: TaskTracker::new(),
        listening,
    });
    // Nobody may be reading, as under a service manager, and that is no reason to stop.
    let _unread = banner::print(listening, &folder.display().to_string());
    tracing::info!(%listening, most_sockets, "serving");
    tokio::select! {
        () = http::accept_forever(listener, app.clone()) => {}
        () = app.store.clone().sweep_forever() => {}
        () = app.limits.forget_forever() => {}
        () = stop_signal => tracing::info!("stopping"),
    }

    let stopping = async {
        app.registry.stop().await;
        app.sockets.close();
        app.sockets.wait().await;
        app.store.close().await;
    };
    if tokio::time::timeout(STOP_TIME, stopping).await.is_err() {
        tracing::warn!("stopped without a last save; clients resend their moves after the restart");
    }
    Ok(())
}

fn start_logging(flags: &Flags) {
    use tracing_subscriber::{filter::Targets, fmt, prelude::*};
    // Libraries' own debug logs would show whole messages, and the tokens in them.
    let targets = Targets::new().with_target("hanoi_race", flags.log);
    let (plain, json) = (!flags.log_json, flags.log_json);
    tracing_subscriber::registry()
        .with(targets)
        .with(plain.then(|| fmt::layer().with_writer(io::stderr).log_internal_errors(false)))
        .with(json.then(|| fmt::layer().json().flatten_event(true).with_writer(io::stderr).log_internal_errors(false)))
        .init();
}

/// Listens from the call on, so that a signal just after the banner is not missed.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
