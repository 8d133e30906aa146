//! Opening the database, and saying plainly why it cannot be opened.

use super::{QUERY_TIME, Retention, Store, writer};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, SqlSafeStr};
use std::fmt;
use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use url::Url;

const MIGRATIONS: [(&str, &str); 2] = [
    ("rooms and races", include_str!("../../migrations/1_rooms_and_races.sql")),
    ("codes outlive rooms", include_str!("../../migrations/2_codes_outlive_rooms.sql")),
];
/// In WAL mode only FULL survives power loss, and on macOS only with `fullfsync`. The system caches the file, so SQLite
/// needs little cache of its own.
const SQLITE_SETUP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
                            PRAGMA journal_size_limit = 16777216; PRAGMA cache_size = -256";
/// A node that freezes inside a transaction must not keep its rooms' rows locked against its successor.
const POSTGRES_SETUP: &str = "SET idle_in_transaction_session_timeout = 2000; SET client_min_messages = error";
pub const DATABASE_FILE: &str = "hanoi-race.db";
const READERS: u32 = 4;

#[derive(Clone)]
pub enum Location {
    Sqlite(PathBuf),
    Postgres(Url),
}

impl Location {
    pub fn in_folder(folder: &Path) -> Self {
        Self::Sqlite(folder.join(DATABASE_FILE))
    }
}

/// Leaves out the password, and the options that may hold one.
impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sqlite(file) => file.display().fmt(formatter),
            Self::Postgres(url) => {
                write!(formatter, "PostgreSQL at {}", &url[url::Position::BeforeHost..url::Position::AfterPath])
            }
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot use the data folder {0}: {1}. Choose another with --data-dir.")]
    Folder(PathBuf, std::io::Error),
    #[error("another hanoi-race is using the data folder {0}. Stop it, or choose another with --data-dir.")]
    InUse(PathBuf),
    #[error("{0} was written by a newer hanoi-race. Run that version or a later one, or restore an older backup.")]
    Newer(String),
    #[error(
        "cannot open {0}: {1}. Check that the disk has space. If the file is damaged, move it away and restore a backup."
    )]
    Unreadable(String, String),
    #[error("cannot read {0} as a backup: {1}.")]
    NoBackup(String, String),
    #[error("cannot upgrade {0}: {1}. Nothing was changed, so the earlier version still opens it.")]
    Upgrade(String, String),
    #[error("cannot use {0}: {1}. Check --database-url, and that its user owns the database.")]
    Unreachable(String, String),
}

impl OpenError {
    pub fn at(location: &Location, cause: impl ToString) -> Self {
        let kind = if matches!(location, Location::Sqlite(_)) { Self::Unreadable } else { Self::Unreachable };
        kind(location.to_string(), cause.to_string())
    }
}

impl Store {
    pub async fn open(location: &Location, retention: Retention) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let (url, setup) = match location {
            Location::Postgres(url) => (url.clone(), POSTGRES_SETUP),
            Location::Sqlite(file) => (
                std::path::absolute(file)
                    .map(|file| sqlite_url(&file, "mode=rwc"))
                    .map_err(|error| OpenError::at(location, error))?,
                SQLITE_SETUP,
            ),
        };
        migrate(&url, setup).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => OpenError::Newer(location.to_string()),
            MigrateError::ExecuteMigration(cause, 2..) => OpenError::Upgrade(location.to_string(), plain(cause)),
            MigrateError::Execute(cause) => OpenError::at(location, plain(cause)),
            error => OpenError::at(location, error),
        })?;
        let pool = async |size| connect(&url, setup, size).await.map_err(|error| OpenError::at(location, error));
        let (readers, writer, is_failing) = (pool(READERS).await?, pool(1).await?, Arc::default());
        let leases = if matches!(location, Location::Postgres(_)) { pool(1).await? } else { readers.clone() };
        Ok(Self {
            leases,
            readers,
            saves: writer::spawn(writer.clone(), Arc::clone(&is_failing)),
            writer,
            is_failing,
            retention,
        })
    }
}

/// Opens a backup or a data folder's database, of this or an earlier format, without writing to it or beside it.
pub async fn open_backup(file: &Path) -> Result<AnyConnection, OpenError> {
    let unreadable = |cause| OpenError::NoBackup(file.display().to_string(), plain(cause));
    // With no log beside it, SQLite would have to make one, unless it is told that nobody else has the file open.
    let has_log = file.canonicalize().is_ok_and(|file| {
        let mut log = file.into_os_string();
        log.push("-wal");
        Path::new(&log).exists()
    });
    let path = std::path::absolute(file).map_err(|error| unreadable(error.into()))?;
    let url = sqlite_url(&path, if has_log { "mode=ro" } else { "mode=ro&immutable=true" });
    let mut connection = AnyConnection::connect(url.as_str()).await.map_err(unreadable)?;
    let newest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut connection);
    let format: i64 = newest.await.map_err(unreadable)?;
    if format > MIGRATIONS.len() as i64 { Err(OpenError::Newer(file.display().to_string())) } else { Ok(connection) }
}

/// The database's own words, without the driver's.
fn plain(error: sqlx::Error) -> String {
    error.as_database_error().map_or_else(|| error.to_string(), |cause| cause.message().into())
}

/// Makes the folder, and keeps a second server out of it for as long as the file is open.
pub fn lock_folder(folder: &Path) -> Result<File, OpenError> {
    let unusable = |error| OpenError::Folder(folder.into(), error);
    let mut builder = DirBuilder::new();
    // The database holds codes and names, which are no business of the machine's other users.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(unusable)?;
    let lock = File::create(folder.join("hanoi-race.lock")).map_err(unusable)?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse(folder.into()),
        TryLockError::Error(error) => unusable(error),
    })?;
    // SQLite would take an emptied file for a new one, and the loss would go unnoticed.
    match Location::in_folder(folder) {
        ref location @ Location::Sqlite(ref file) if file.metadata().is_ok_and(|found| found.len() == 0) => {
            Err(OpenError::at(location, "the file is empty"))
        }
        _ => Ok(lock),
    }
}

/// sqlx's own conversion panics on a Windows path, and misreads one that has a percent sign.
fn sqlite_url(file: &Path, options: &str) -> Url {
    let path = percent_encode(file.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    Url::parse(&format!("sqlite:{path}?{options}")).expect("letters, digits and escapes make a valid URL")
}

/// Each migration is one transaction. They run on a connection of their own, since a pool would retry and then report a time-out instead of the cause.
async fn migrate(url: &Url, setup: &'static str) -> Result<(), MigrateError> {
    let mut connection = super::in_time(AnyConnection::connect(url.as_str())).await?;
    connection.execute(setup).await?;
    let migration = |(version, (about, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, about.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(&mut connection).await?;
    Ok(connection.close().await?)
}

/// Connections are opened once and kept, so that the store still works when the process runs out of files.
async fn connect(url: &Url, setup: &'static str, size: u32) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .min_connections(size)
        .max_connections(size)
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(setup == POSTGRES_SETUP)
        .acquire_timeout(QUERY_TIME)
        .after_connect(move |connection, _| Box::pin(async move { connection.execute(setup).await.map(drop) }))
        .connect(url.as_str())
        .await
}

#[cfg(test)]
mod tests {
    use super::*;
    use sqlx::sqlite::SqliteConnectOptions;

    #[test]
    fn any_path_reaches_sqlite_unchanged() {
        for path in [r"C:\Users\Zoë\hanoi-race.db", "/srv/a%20b ?#/hanoi-race.db"].map(Path::new) {
            assert_eq!(
                sqlite_url(path, "mode=ro").as_str().parse::<SqliteConnectOptions>().unwrap().get_filename(),
                path
            );
        }
    }
}
