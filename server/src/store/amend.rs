//! The operator's changes, made from another process while servers run: copying and deleting.

use super::reads::decode_room;
use super::{Store, ask};
use futures::TryStreamExt;
use hanoi_race_protocol::{Code, ErrorCode};
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AnyConnection, AssertSqlSafe, Column, Executor, Row, query, query_as, query_scalar};

/// Small enough that a running server's saves get their turn.
const ROWS_PER_COMMIT: usize = 200;
/// The tables worth keeping, with the columns to copy. Nobody owns a copied room.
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
    /// Adds to `target` what it lacks, as of one moment here. What it already has is left as it is.
    pub async fn copy_to(&self, target: &Store) -> sqlx::Result<Count> {
        let mut snapshot = self.readers.begin().await?;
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
                *added += target.insert(table, columns, &rows).await?;
            }
        }
        note_amendment(&mut *target.writer.acquire().await?).await?;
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

    /// Deletes the room and its races. Gives the number of races, or None if there is no such room.
    pub async fn delete_room(&self, code: &Code) -> sqlx::Result<Option<u64>> {
        let mut transaction = self.writer.begin().await?;
        let sql =
            "DELETE FROM rooms WHERE watch_code IN (SELECT watch_code FROM codes WHERE code = $1) RETURNING watch_code";
        let deleted: Vec<String> = query_scalar(sql).bind(code.as_str()).fetch_all(&mut *transaction).await?;
        let Some(watch_code) = deleted.first() else { return Ok(None) };
        let races =
            query("DELETE FROM races WHERE watch_code = $1").bind(watch_code).execute(&mut *transaction).await?;
        note_amendment(&mut transaction).await?;
        transaction.commit().await?;
        Ok(Some(races.rows_affected()))
    }

    /// Deletes the race, also from its room's results and best runs. Says whether there was one.
    pub async fn delete_race(&self, id: &str) -> sqlx::Result<bool> {
        let mut transaction = self.writer.begin().await?;
        // Locks the room's row first, and makes whoever runs the room load it again.
        let sql = "UPDATE rooms SET epoch = epoch + 1, owner = NULL
                   WHERE watch_code IN (SELECT watch_code FROM races WHERE id = $1) AND state <> '' RETURNING state, epoch";
        let rooms = query_as(sql).bind(id).fetch_all(&mut *transaction).await?;
        for (mut state, _) in rooms.into_iter().flat_map(decode_room) {
            state.forget_race(id);
            let update = query("UPDATE rooms SET state = $2 WHERE watch_code = $1").bind(state.watch_code.as_str());
            update.bind(state.to_json()).execute(&mut *transaction).await?;
        }
        let races = query("DELETE FROM races WHERE id = $1").bind(id).execute(&mut *transaction).await?;
        note_amendment(&mut transaction).await?;
        transaction.commit().await?;
        Ok(races.rows_affected() > 0)
    }

    /// Grows with each of the changes above.
    pub async fn amendments(&self) -> Result<i64, ErrorCode> {
        ask(query_scalar("SELECT total FROM amendments").fetch_one(&self.readers)).await
    }
}

async fn note_amendment(connection: &mut AnyConnection) -> sqlx::Result<()> {
    connection.execute("UPDATE amendments SET total = total + 1").await.map(drop)
}
