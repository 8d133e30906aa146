//! Starting the server's parts, and stopping them in the right order.

use crate::allowance::Allowance;
use crate::cluster::Cluster;
use crate::http::{self, App, Limits, Proxies, Replays};
use crate::live::{Registry, RoomLimits};
use crate::store::{Location, OpenError, Store, lock_folder};
use crate::{Flags, banner, metrics};
use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::TcpListener;
use tokio_util::task::TaskTracker;

/// Files that WebSockets must leave free, for HTTP requests and the database.
const SPARE_FILES: usize = 512;
const STOP_TIME: Duration = Duration::from_secs(5);

/// Serves until the process is told to stop.
pub async fn serve(flags: Flags, location: Location) -> Result<(), Box<dyn Error>> {
    let stop_signal = stop_signal()?;
    let files = rlimit::increase_nofile_limit(u64::MAX)?.try_into().unwrap_or(usize::MAX);
    let listener = listen(flags.listen, "--listen")?;
    let metrics_listener = flags.metrics_listen.map(|address| listen(address, "--metrics-listen")).transpose()?;

    let _folder_lock = match &location {
        Location::Sqlite(file) => file.parent().map(lock_folder).transpose()?,
        Location::Postgres(_) => None,
    };
    let store = Store::open(&location, flags.retention()).await?;
    let cluster = match (&location, &flags.redis_url) {
        (Location::Postgres(_), Some(url)) => Some(Arc::new(Cluster::join(store.clone(), url).await?)),
        (Location::Postgres(_), None) => {
            return Err("--database-url needs --redis-url, through which nodes reach each other.".into());
        }
        _ => None,
    };
    let room_limits = RoomLimits { most_in_memory: flags.max_rooms, idle_ms: flags.room_idle_seconds * 1000 };
    let registry = Registry::new(store.clone(), cluster, room_limits, Allowance::new(!flags.no_address_limits));
    registry.resume_races().await.map_err(|_| OpenError::at(&location, "its rooms cannot be read"))?;
    registry.start_upkeep();

    let most_sockets = flags.max_sockets.min(files - SPARE_FILES.min(files / 4));
    let app = Arc::new(App {
        registry,
        store,
        replays: Replays::default(),
        limits: Limits::new(most_sockets, !flags.no_address_limits),
        proxies: Proxies(flags.trusted_proxy),
        public_url: flags.public_url,
        sockets: TaskTracker::new(),
        listening: listener.local_addr()?,
    });
    let metrics_address = metrics_listener.as_ref().map(TcpListener::local_addr).transpose()?;
    if let Some(listener) = metrics_listener {
        tokio::spawn(http::accept_forever(listener, metrics::routes(), app.clone()));
    }
    // Nobody may be reading, as under a service manager, and that is no reason to stop.
    let _unread = banner::print(app.listening, &location, app.public_url.as_ref(), metrics_address);
    tracing::info!(listening = %app.listening, metrics = metrics_address.map(tracing::field::display), most_sockets, "serving");

    let accepting = tokio::spawn(http::accept_forever(listener, http::routes(app.clone()), app.clone()));
    tokio::select! {
        () = app.store.clone().sweep_forever() => {}
        () = app.limits.forget_forever(&app.registry.allowance) => {}
        () = stop_signal => tracing::info!("stopping"),
    }
    accepting.abort();
    if tokio::time::timeout(STOP_TIME, stop(&app)).await.is_err() {
        tracing::warn!("stopped without a last save; clients resend their moves after the restart");
    }
    Ok(())
}

async fn stop(app: &App) {
    app.registry.stop().await;
    app.sockets.close();
    app.sockets.wait().await;
    app.store.close().await;
}

fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener, String> {
    let port = address.port();
    http::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            let other = SocketAddr::new(address.ip(), port ^ 1);
            format!("port {port} is in use. Stop what is using it, or choose another, such as {flag} {other}.")
        }
        _ => format!("cannot listen on {address}: {error}. Choose another address with {flag}."),
    })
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
