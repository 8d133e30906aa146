//! The one writer. Whatever arrives while a commit is on its way to the disk goes into the next one together.

use super::expiry::calendar_ms;
use super::{Epoch, Store, in_time};
use crate::delivery::Save;
use crate::metrics::METRICS;
use crate::race::Record;
use hanoi_race_protocol::{Code, ErrorCode};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, query};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use tokio::sync::{mpsc, oneshot};

const MOST_PER_COMMIT: usize = 256;
/// The row is there already if a cluster's node announced it, or if a commit that seemed to fail did not.
const ADD_ROOM: &str = "INSERT INTO rooms (watch_code, epoch, used_at, racing, state) VALUES ($1, $2, $3, $4, $5)
    ON CONFLICT (watch_code) DO UPDATE SET used_at = $3, racing = $4, state = $5 WHERE rooms.epoch = $2";
const UPDATE_ROOM: &str = "UPDATE rooms SET used_at = $3, racing = $4, state = $5 WHERE watch_code = $1 AND epoch = $2";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saved {
    Durably,
    /// The room has passed to another node, or the operator has changed or deleted it.
    NotOurs,
}

pub enum Write {
    Room(Save, Epoch),
    /// One that belongs to no room.
    Record(Record),
}

pub type Request = (Write, oneshot::Sender<Saved>);

impl Store {
    /// What it gives is an error if the commit failed.
    pub fn save(&self, save: Save, epoch: Epoch) -> oneshot::Receiver<Saved> {
        self.queue(Write::Room(save, epoch))
    }

    pub async fn add_record(&self, record: Record) -> Result<(), ErrorCode> {
        self.queue(Write::Record(record)).await.map(drop).map_err(|_| ErrorCode::StorageFailing)
    }

    fn queue(&self, write: Write) -> oneshot::Receiver<Saved> {
        let (done, saving) = oneshot::channel();
        let _reported_by_dropping_done = self.saves.send((write, done));
        saving
    }
}

/// The queue needs no bound of its own: each room has at most one save in it, and each address has its allowance.
pub fn spawn(pool: AnyPool, is_failing: Arc<AtomicBool>) -> mpsc::UnboundedSender<Request> {
    let (sender, mut queue) = mpsc::unbounded_channel::<Request>();
    tokio::spawn(async move {
        let mut batch = Vec::new();
        while queue.recv_many(&mut batch, MOST_PER_COMMIT).await > 0 {
            let began = Instant::now();
            let outcomes = in_time(commit(&pool, &batch)).await;
            METRICS.save_time.observe(began.elapsed().as_secs_f64());
            match (&outcomes, is_failing.swap(outcomes.is_err(), Ordering::Relaxed)) {
                (Err(error), false) => {
                    tracing::error!(%error, "cannot save; seats and results wait until the database works")
                }
                (Ok(_), true) => tracing::warn!("saving works again"),
                _ => {}
            }
            for ((.., done), outcome) in batch.drain(..).zip(outcomes.unwrap_or_default()) {
                let _room_is_gone = done.send(outcome);
            }
        }
    });
    sender
}

async fn commit(pool: &AnyPool, batch: &[Request]) -> sqlx::Result<Vec<Saved>> {
    let mut transaction = pool.begin().await?;
    let mut outcomes = Vec::new();
    for (write, _) in batch {
        outcomes.push(match write {
            Write::Room(save, epoch) => write_room(&mut transaction, save, *epoch).await?,
            Write::Record(record) => write_record(&mut transaction, "", record).await.map(|()| Saved::Durably)?,
        });
    }
    transaction.commit().await?;
    Ok(outcomes)
}

async fn write_room(connection: &mut AnyConnection, save: &Save, Epoch(epoch): Epoch) -> sqlx::Result<Saved> {
    let room = query(if save.is_first { ADD_ROOM } else { UPDATE_ROOM })
        .bind(save.watch_code.as_str())
        .bind(epoch)
        .bind(calendar_ms())
        .bind(i64::from(save.is_busy))
        .bind(&save.state);
    if room.execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(Saved::NotOurs);
    }
    if let Some(codes) = &save.codes {
        if !save.is_first {
            let clear = query("DELETE FROM codes WHERE watch_code = $1").bind(save.watch_code.as_str());
            clear.execute(&mut *connection).await?;
        }
        add_codes(connection, &save.watch_code, codes).await?;
    }
    for record in &save.records {
        write_record(connection, save.watch_code.as_str(), record).await?;
    }
    Ok(Saved::Durably)
}

/// In one statement, since handing one to the database costs more than running it.
pub async fn add_codes(connection: &mut AnyConnection, watch_code: &Code, codes: &[Code]) -> sqlx::Result<()> {
    let rows: Vec<_> = (2..).take(codes.len()).map(|place| format!("($1, ${place})")).collect();
    let sql = format!("INSERT INTO codes (watch_code, code) VALUES {} ON CONFLICT DO NOTHING", rows.join(", "));
    let insert = query(AssertSqlSafe(sql)).bind(watch_code.as_str());
    codes.iter().fold(insert, |insert, code| insert.bind(code.as_str())).execute(connection).await.map(drop)
}

/// A record is written again when the host amends it.
async fn write_record(connection: &mut AnyConnection, watch_code: &str, record: &Record) -> sqlx::Result<()> {
    let unencodable = |error: serde_json::Error| sqlx::Error::Encode(error.into());
    query(
        "INSERT INTO races (id, watch_code, number, ended_at, summary, tracks) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET summary = $5, tracks = $6",
    )
    .bind(&record.id.0)
    .bind(watch_code)
    .bind(i64::from(record.number))
    .bind(record.ended_at as i64)
    .bind(serde_json::to_string(&record.summary()).map_err(unencodable)?)
    .bind(serde_json::to_string(&record.tracks()).map_err(unencodable)?)
    .execute(connection)
    .await
    .map(drop)
}
