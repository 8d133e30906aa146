//! The one writer. Whatever arrives while a commit is on its way to the disk goes into the next one together.

use super::expiry::calendar_ms;
use super::{Epoch, NodeId, Store, in_time};
use crate::metrics::METRICS;
use crate::room::{FinishedRace, Save};
use hanoi_race_protocol::Code;
use sqlx::{AnyConnection, AnyPool, query};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use tokio::sync::{mpsc, oneshot};

const MOST_PER_COMMIT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Saved {
    Durably,
    /// The room has passed to another node, or the operator has changed or deleted it.
    NotOurs,
}

/// Gives an error if the commit failed.
pub type Saving = oneshot::Receiver<Saved>;
pub type Request = (Save, Epoch, oneshot::Sender<Saved>);

impl Store {
    pub fn save(&self, save: Save, epoch: Epoch) -> Saving {
        let (done, saving) = oneshot::channel();
        let _reported_by_dropping_done = self.saves.send((save, epoch, done));
        saving
    }
}

/// The queue needs no bound of its own, since each room has at most one save in it.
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
    for (save, epoch, _) in batch {
        outcomes.push(write(&mut transaction, save, *epoch).await?);
    }
    transaction.commit().await?;
    Ok(outcomes)
}

async fn write(connection: &mut AnyConnection, save: &Save, Epoch(epoch): Epoch) -> sqlx::Result<Saved> {
    if let Some(state) = &save.state {
        if save.is_first {
            add_room(connection, &save.watch_code, None).await?;
        }
        let update =
            query("UPDATE rooms SET used_at = $3, racing = $4, state = $5 WHERE watch_code = $1 AND epoch = $2")
                .bind(save.watch_code.as_str())
                .bind(epoch)
                .bind(calendar_ms())
                .bind(i64::from(save.racing))
                .bind(state);
        if update.execute(&mut *connection).await?.rows_affected() == 0 {
            return Ok(Saved::NotOurs);
        }
    }
    if let Some(codes) = &save.codes {
        set_codes(connection, &save.watch_code, codes).await?;
    }
    if let Some(race) = &save.finished {
        write_race(connection, &save.watch_code, race).await?;
    }
    Ok(Saved::Durably)
}

pub async fn add_room(connection: &mut AnyConnection, watch_code: &Code, owner: Option<&NodeId>) -> sqlx::Result<()> {
    query(
        "INSERT INTO rooms (watch_code, used_at, racing, epoch, owner, state) VALUES ($1, $2, 0, 0, $3, '')
         ON CONFLICT DO NOTHING",
    )
    .bind(watch_code.as_str())
    .bind(calendar_ms())
    .bind(owner.map(|node| node.0.clone()))
    .execute(connection)
    .await
    .map(drop)
}

pub async fn set_codes(connection: &mut AnyConnection, watch_code: &Code, codes: &[Code]) -> sqlx::Result<()> {
    query("DELETE FROM codes WHERE watch_code = $1").bind(watch_code.as_str()).execute(&mut *connection).await?;
    for code in codes {
        query("INSERT INTO codes (code, watch_code) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(code.as_str())
            .bind(watch_code.as_str())
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

/// A race is written again when the host voids a result or renames a player.
async fn write_race(connection: &mut AnyConnection, watch_code: &Code, race: &FinishedRace) -> sqlx::Result<()> {
    let unencodable = |error: serde_json::Error| sqlx::Error::Encode(error.into());
    query(
        "INSERT INTO races (id, watch_code, number, ended_at, summary, tracks) VALUES ($1, $2, $3, $4, $5, $6)
         ON CONFLICT (id) DO UPDATE SET summary = $5",
    )
    .bind(&race.summary.id.0)
    .bind(watch_code.as_str())
    .bind(i64::from(race.summary.race))
    .bind(race.summary.ended_at as i64)
    .bind(serde_json::to_string(&race.summary).map_err(unencodable)?)
    .bind(serde_json::to_string(&race.tracks).map_err(unencodable)?)
    .execute(connection)
    .await
    .map(drop)
}
