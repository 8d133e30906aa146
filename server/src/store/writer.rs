//! The one writer. Whatever arrives while a commit is on its way to the disk goes into the next one together.

use super::Store;
use crate::room::{FinishedRace, Save};
use hanoi_race_protocol::Code;
use sqlx::{AnyConnection, AnyPool, query};
use tokio::sync::{mpsc, oneshot};

const MOST_PER_COMMIT: usize = 512;

/// Gives `Ok` once the save is on the disk, and an error if it failed.
pub type Saving = oneshot::Receiver<()>;
pub type Request = (Save, oneshot::Sender<()>);

impl Store {
    pub fn save(&self, save: Save) -> Saving {
        let (done, saving) = oneshot::channel();
        let _reported_by_dropping_done = self.saves.send((save, done));
        saving
    }
}

/// The queue needs no bound of its own, since each room has at most one save in it.
pub fn spawn(pool: AnyPool) -> mpsc::UnboundedSender<Request> {
    let (sender, mut queue) = mpsc::unbounded_channel::<Request>();
    tokio::spawn(async move {
        let mut batch = Vec::new();
        let mut is_failing = false;
        while queue.recv_many(&mut batch, MOST_PER_COMMIT).await > 0 {
            let outcome = commit(&pool, &batch).await;
            match (&outcome, std::mem::replace(&mut is_failing, outcome.is_err())) {
                (Err(error), false) => {
                    tracing::error!(%error, "cannot save; seats and results wait until the database works")
                }
                (Ok(()), true) => tracing::warn!("saving works again"),
                _ => {}
            }
            for (_, done) in batch.drain(..).filter(|_| !is_failing) {
                let _room_is_gone = done.send(());
            }
        }
    });
    sender
}

async fn commit(pool: &AnyPool, batch: &[Request]) -> sqlx::Result<()> {
    let mut transaction = pool.begin().await?;
    for (save, _) in batch {
        if let Some(state) = &save.state {
            write_room(&mut transaction, save, state).await?;
        }
        if let Some(codes) = &save.codes {
            write_codes(&mut transaction, &save.watch_code, codes).await?;
        }
        if let Some(race) = &save.finished {
            write_race(&mut transaction, &save.watch_code, race).await?;
        }
    }
    transaction.commit().await
}

async fn write_room(connection: &mut AnyConnection, save: &Save, state: &str) -> sqlx::Result<()> {
    query(
        "INSERT INTO rooms (watch_code, used_at, racing, state) VALUES ($1, $2, $3, $4)
         ON CONFLICT (watch_code) DO UPDATE SET used_at = $2, racing = $3, state = $4",
    )
    .bind(save.watch_code.as_str())
    .bind(super::expiry::calendar_ms())
    .bind(i64::from(save.racing))
    .bind(state)
    .execute(connection)
    .await
    .map(drop)
}

async fn write_codes(connection: &mut AnyConnection, watch_code: &Code, codes: &[Code]) -> sqlx::Result<()> {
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
