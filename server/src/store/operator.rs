//! The operator's changes, made from another process while servers run: copying and deleting.

use super::expiry::delete_unused_codes;
use super::{Store, ask, decode};
use futures::TryStreamExt;
use hanoi_race_protocol::{Code, ErrorCode};
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Connection, Executor, Row, query, query_as, query_scalar};

/// Small enough that a running server's saves get their turn.
const ROWS_PER_COMMIT: usize = 200;
/// The tables worth keeping, with the columns to copy. Every format has them, and nobody owns a copied room.
const TABLES: [(&str, &str); 3] = [
    ("rooms", "watch_code, used_at, racing, epoch, state"),
    ("codes", "code, watch_code"),
    ("races", "id, watch_code, number, ended_at, summary, tracks"),
];

pub struct Count {
    pub rooms: u64,
    pub races: u64,
}

impl Store {
    pub async fn copy_to(&self, target: &Store) -> sqlx::Result<Count> {
        target.add_from(&mut *self.readers.acquire().await?).await
    }

    /// Adds what this store lacks, as of one moment in `source`. What it already has is left as it is.
    pub async fn add_from(&self, source: &mut AnyConnection) -> sqlx::Result<Count> {
        let mut snapshot = source.begin().await?;
        if snapshot.backend_name() == "PostgreSQL" {
            let setup =
                "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SET LOCAL idle_in_transaction_session_timeout = 0";
            snapshot.execute(setup).await?;
        }
        let mut added = [0; TABLES.len()];
        for ((table, columns), added) in TABLES.into_iter().zip(&mut added) {
            let rows = query(AssertSqlSafe(format!("SELECT {columns} FROM {table}"))).fetch(&mut *snapshot);
            let mut chunks = rows.try_chunks(ROWS_PER_COMMIT);
            while let Some(rows) = chunks.try_next().await.map_err(|cut_short| cut_short.1)? {
                *added += self.insert(table, columns, &rows).await?;
            }
        }
        note_change(&mut *self.writer.acquire().await?).await?;
        Ok(Count { rooms: added[0], races: added[2] })
    }

    /// Makes SQLite's main file whole. Closing does so too, but says nothing if it fails.
    pub async fn fold_log(&self) -> sqlx::Result<()> {
        self.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await.map(drop)
    }

    async fn insert(&self, table: &str, columns: &str, rows: &[AnyRow]) -> sqlx::Result<u64> {
        let mut places = (1..).map(|place| format!("${place}"));
        let tuples: Vec<_> =
            rows.iter().map(|row| Vec::from_iter(places.by_ref().take(row.len())).join(", ")).collect();
        let sql = format!("INSERT INTO {table} ({columns}) VALUES ({}) ON CONFLICT DO NOTHING", tuples.join("), ("));
        let mut insert = query(AssertSqlSafe(sql));
        for (row, column) in rows.iter().flat_map(|row| row.columns().iter().map(move |column| (row, column))) {
            insert = match column.type_info().kind() {
                AnyTypeInfoKind::Text => insert.bind(row.try_get::<String, _>(column.ordinal())?),
                _ => insert.bind(row.try_get::<i64, _>(column.ordinal())?),
            };
        }
        Ok(insert.execute(&self.writer).await?.rows_affected())
    }

    /// Deletes the room, unless it has expired already, and its races.
    pub async fn delete_room(&self, code: &Code) -> sqlx::Result<Count> {
        let known = query_scalar("SELECT watch_code FROM codes WHERE code = $1").bind(code.as_str());
        let watch_code: String = known.fetch_optional(&self.readers).await?.unwrap_or_else(|| code.to_string());
        let mut transaction = self.writer.begin().await?;
        let mut delete = async |sql: &'static str| {
            query(sql).bind(&watch_code).execute(&mut *transaction).await.map(|done| done.rows_affected())
        };
        let rooms = delete("DELETE FROM rooms WHERE watch_code = $1").await?;
        let races = delete("DELETE FROM races WHERE watch_code = $1").await?;
        delete_unused_codes(&mut transaction, &watch_code).await?;
        note_change(&mut transaction).await?;
        transaction.commit().await?;
        Ok(Count { rooms, races })
    }

    /// Deletes the race, also from its room's results, scores and best runs. Says whether there was one.
    pub async fn delete_race(&self, id: &str) -> sqlx::Result<bool> {
        let mut transaction = self.writer.begin().await?;
        // Locks the room's row first, and makes whoever runs the room load it again.
        let sql = "UPDATE rooms SET epoch = epoch + 1, owner = NULL
                   WHERE watch_code IN (SELECT watch_code FROM races WHERE id = $1) AND state <> '' RETURNING state, epoch";
        let rooms = query_as(sql).bind(id).fetch_all(&mut *transaction).await?;
        let delete = query_as("DELETE FROM races WHERE id = $1 RETURNING watch_code, summary").bind(id);
        let Some::<(String, String)>((watch_code, summary)) = delete.fetch_all(&mut *transaction).await?.pop() else {
            return Ok(false);
        };
        for (mut snapshot, _) in rooms.into_iter().flat_map(decode::room) {
            snapshot.game.results.forget(id, serde_json::from_str(&summary).ok().as_ref());
            let update = query("UPDATE rooms SET state = $2 WHERE watch_code = $1").bind(&watch_code);
            update.bind(snapshot.to_json()).execute(&mut *transaction).await?;
        }
        delete_unused_codes(&mut transaction, &watch_code).await?;
        note_change(&mut transaction).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// Grows with each of the changes above.
    pub async fn operator_changes(&self) -> Result<i64, ErrorCode> {
        ask(query_scalar("SELECT total FROM amendments").fetch_one(&self.readers)).await
    }
}

async fn note_change(connection: &mut AnyConnection) -> sqlx::Result<()> {
    connection.execute("UPDATE amendments SET total = total + 1").await.map(drop)
}
