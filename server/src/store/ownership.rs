//! Which node of a cluster runs which room. Only PostgreSQL runs these, and only its clock times the leases.

use super::expiry::calendar_ms;
use super::writer::add_codes;
use super::{Epoch, Store, ask, decode};
use crate::delivery::Snapshot;
use crate::game::Game;
use hanoi_race_protocol::{Code, ErrorCode};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_as, query_scalar};

macro_rules! now_ms {
    () => {
        "(extract(epoch FROM clock_timestamp()) * 1000)::bigint"
    };
}

macro_rules! has_no_live_owner {
    () => {
        concat!("NOT EXISTS (SELECT FROM nodes WHERE id = owner AND alive_until > ", now_ms!(), ")")
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NodeId(pub String);

pub enum Claim {
    Won(Box<Snapshot>, Epoch),
    /// None if its owner has just let it go.
    Held(Option<NodeId>),
}

impl Store {
    /// Says whether the lease had run out.
    pub async fn renew_lease(&self, node: &NodeId, lease_ms: u32) -> Result<bool, ErrorCode> {
        let sql = concat!(
            "INSERT INTO nodes (id, alive_until) VALUES ($1, ",
            now_ms!(),
            " + $2)
             ON CONFLICT (id) DO UPDATE SET alive_until = excluded.alive_until
             RETURNING NOT EXISTS (SELECT FROM nodes WHERE id = $1 AND alive_until > ",
            now_ms!(),
            ")"
        );
        ask(query_scalar(sql).bind(&node.0).bind(i64::from(lease_ms)).fetch_one(&self.leases)).await
    }

    /// Lets others claim this node's rooms at once, and clears away nodes that died without saying so.
    pub async fn end_lease(&self, node: &NodeId) -> Result<(), ErrorCode> {
        let sql = concat!("DELETE FROM nodes WHERE id = $1 OR alive_until < ", now_ms!());
        ask(query(sql).bind(&node.0).execute(&self.leases)).await.map(drop)
    }

    /// Makes a new room known to the other nodes before its first save.
    pub async fn announce(&self, game: &Game, node: &NodeId) -> Result<(), ErrorCode> {
        let sql = "INSERT INTO rooms (watch_code, used_at, owner, racing, epoch, state) VALUES ($1, $2, $3, 0, 0, '')";
        let room = query(sql).bind(game.watch_code.as_str()).bind(calendar_ms()).bind(&node.0);
        ask(async {
            let mut transaction = self.readers.begin().await?;
            room.execute(&mut *transaction).await?;
            add_codes(&mut transaction, &game.watch_code, &Vec::from_iter(game.codes().cloned())).await?;
            transaction.commit().await
        })
        .await
    }

    pub async fn claim(&self, watch_code: &Code, node: &NodeId) -> Result<Claim, ErrorCode> {
        let sql = concat!(
            "UPDATE rooms SET owner = $2, epoch = epoch + 1 WHERE watch_code = $1 AND (owner = $2 OR ",
            has_no_live_owner!(),
            ") RETURNING state, epoch"
        );
        if let Some(row) =
            ask(query_as(sql).bind(watch_code.as_str()).bind(&node.0).fetch_optional(&self.readers)).await?
        {
            return decode::room(row).map(|(snapshot, epoch)| Claim::Won(snapshot.into(), epoch));
        }
        let owner = query_scalar("SELECT owner FROM rooms WHERE watch_code = $1").bind(watch_code.as_str());
        let owner: Option<String> = ask(owner.fetch_optional(&self.readers)).await?.ok_or(ErrorCode::RoomNotFound)?;
        Ok(Claim::Held(owner.map(NodeId)))
    }

    /// Lets the next node that needs this room run it.
    pub async fn release(&self, watch_code: &Code, node: &NodeId, Epoch(epoch): Epoch) -> Result<(), ErrorCode> {
        let sql = "UPDATE rooms SET owner = NULL WHERE watch_code = $1 AND owner = $2 AND epoch = $3";
        ask(query(sql).bind(watch_code.as_str()).bind(&node.0).bind(epoch).execute(&self.readers)).await.map(drop)
    }

    pub async fn orphaned_rooms(&self) -> Result<Vec<Code>, ErrorCode> {
        self.watch_codes(concat!("SELECT watch_code FROM rooms WHERE racing = 1 AND ", has_no_live_owner!())).await
    }
}
