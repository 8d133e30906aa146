//! Opening the database, and saying plainly why it cannot be opened.

use super::{Retention, Store, writer};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyPool, ConnectOptions, Executor, SqlSafeStr};
use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const MIGRATIONS: [(&str, &str); 1] = [("rooms and races", include_str!("../../migrations/1_rooms_and_races.sql"))];
/// In WAL mode only FULL survives power loss.
const PRAGMAS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216";
const READERS: u32 = 4;
const CONNECT_TIME: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot use the data folder {0}: {1}. Choose another with --data-dir.")]
    Folder(PathBuf, std::io::Error),
    #[error("another hanoi-race is using the data folder {0}. Stop it, or choose another with --data-dir.")]
    InUse(PathBuf),
    #[error("{0} was written by a newer hanoi-race. Run that version or a later one, or restore an older backup.")]
    Newer(String),
    #[error("cannot open {0}: {1}. If it is damaged, restore a backup, or move it away to start afresh.")]
    Unreadable(String, String),
}

impl Store {
    pub async fn open(folder: &Path, retention: Retention) -> Result<Self, OpenError> {
        let lock = lock_folder(folder)?;
        let file = std::path::absolute(folder.join("hanoi-race.db"))
            .map_err(|error| OpenError::Folder(folder.into(), error))?;
        let name = file.display().to_string();
        // SQLite would take an emptied file for a new one, and the loss would go unnoticed.
        if file.metadata().is_ok_and(|found| found.len() == 0) {
            return Err(OpenError::Unreadable(name, "the file is empty".into()));
        }
        let url = SqliteConnectOptions::new().filename(&file).create_if_missing(true).to_url_lossy();
        let unreadable = |error: sqlx::Error| OpenError::Unreadable(name.clone(), error.to_string());
        let writer = connect(url.as_str(), 1).await.map_err(unreadable)?;
        migrator().run(&writer).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer(name.clone()),
            error => OpenError::Unreadable(name.clone(), error.to_string()),
        })?;
        let readers = connect(url.as_str(), READERS).await.map_err(unreadable)?;
        Ok(Self { readers, saves: writer::spawn(writer.clone()), writer, retention, _lock: Arc::new(lock) })
    }
}

fn lock_folder(folder: &Path) -> Result<File, OpenError> {
    let unusable = |error| OpenError::Folder(folder.into(), error);
    let mut builder = DirBuilder::new();
    // The database holds codes and names, which are no business of the machine's other users.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable)?;
    let lock = File::create(folder.join("hanoi-race.lock")).map_err(unusable)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(unusable(error)),
    }
}

/// Connections are opened once and kept, so that the store still works when the process runs out of files.
async fn connect(url: &str, connections: u32) -> sqlx::Result<AnyPool> {
    sqlx::any::install_default_drivers();
    AnyPoolOptions::new()
        .min_connections(connections)
        .max_connections(connections)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
        .acquire_timeout(CONNECT_TIME)
        .after_connect(|connection, _| Box::pin(async { connection.execute(PRAGMAS).await.map(drop) }))
        .connect(url)
        .await
}

fn migrator() -> Migrator {
    let migration = |(version, (about, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, about.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
