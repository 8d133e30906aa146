//! Going behind the server's back, to its SQLite file.

use sqlx::sqlite::{SqliteConnectOptions, SqliteConnection};
use sqlx::{AssertSqlSafe, Connection};
use std::path::Path;

pub async fn database(folder: &Path) -> SqliteConnection {
    let options = SqliteConnectOptions::new().filename(folder.join("hanoi-race.db")).create_if_missing(true);
    SqliteConnection::connect_with(&options).await.unwrap()
}

pub async fn tamper(folder: &Path, sql: &str) {
    let mut connection = database(folder).await;
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}
