//! A room's whole stay in this server's memory: finding out who runs it, running or relaying it, and seeing off its
//! readers.

use super::audience::Audience;
use super::handle::{Farewell, Inbox};
use super::outlet::Outlet;
use super::parcel::Down;
use super::relay_task::relay;
use super::room_task::RoomTask;
use super::{Registry, now};
use crate::cluster::{Cluster, Link};
use crate::metrics::METRICS;
use crate::room::{Room, State};
use crate::store::{Claim, Epoch};
use hanoi_race_protocol::{Code, ErrorCode};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::{Instant, sleep_until, timeout};

/// An owner that does not answer this quickly may be dead, so the room is claimed again.
const ANSWER_TIME: Duration = Duration::from_millis(500);
const CLAIM_PAUSE: Duration = Duration::from_millis(100);
/// Past a dead owner's lease, and short of the time that a socket has to join.
const PLACING_TIME: Duration = Duration::from_secs(8);

enum Place {
    Here(Box<Room>, Epoch),
    Elsewhere(Box<Link>),
}

/// The steps around the room's own loop are boxed, so that an idle room does not keep their memory.
pub async fn reside(
    registry: Arc<Registry>,
    watch_code: Code,
    created: Option<Box<State>>,
    mut inbox: Inbox,
    farewell: Farewell,
) {
    METRICS.rooms.inc();
    let mut audience = Audience::default();
    match Box::pin(place(&registry, &watch_code, created)).await {
        Ok(Place::Here(room, epoch)) => {
            let code = room.state().code.clone();
            registry.play_codes.insert(code.clone(), watch_code.clone());
            RoomTask::new(room, epoch, &mut inbox, &mut audience, &registry).run().await;
            registry.play_codes.remove(&code);
            if let Some(cluster) = registry.cluster.as_ref().filter(|_| !registry.is_stopping()) {
                let _claimed_on_the_next_visit =
                    Box::pin(registry.store.release(&watch_code, &cluster.node, epoch)).await;
            }
        }
        Ok(Place::Elsewhere(link)) => {
            Box::pin(relay(*link, &mut inbox, &mut audience.here, &watch_code, &registry)).await
        }
        Err(code) => farewell.set(code),
    }

    inbox.close();
    registry.forget_if_closed(&watch_code);
    while let Some(mail) = inbox.recv().await {
        audience.here.sort(*mail);
    }
    audience.here.refuse_all(farewell.code().into(), Outlet::refuse_and_close);
    METRICS.rooms.dec();
}

async fn place(registry: &Registry, watch_code: &Code, created: Option<Box<State>>) -> Result<Place, ErrorCode> {
    let (state, epoch) = match (created, &registry.cluster) {
        (Some(state), cluster) => {
            if let Some(cluster) = cluster {
                registry.store.announce(&state, &cluster.node).await?;
            }
            return Ok(Place::Here(Room::create(*state, now(), rand::make_rng()).into(), Epoch::default()));
        }
        (None, None) => registry.store.room(watch_code).await?,
        (None, Some(cluster)) => {
            return timeout(PLACING_TIME, claim_or_call(registry, cluster, watch_code))
                .await
                .unwrap_or(Err(ErrorCode::Restarting));
        }
    };
    Ok(loaded(state, epoch))
}

async fn claim_or_call(registry: &Registry, cluster: &Cluster, watch_code: &Code) -> Result<Place, ErrorCode> {
    while !registry.is_stopping() {
        let began = Instant::now();
        match registry.store.claim(watch_code, &cluster.node).await? {
            Claim::Won(state, epoch) => return Ok(loaded(*state, epoch)),
            Claim::Held(Some(owner)) => {
                let mut link = cluster.call(&owner, watch_code);
                if let Ok(Some(Down::Accepted)) = timeout(ANSWER_TIME, link.receiver.next()).await {
                    return Ok(Place::Elsewhere(link.into()));
                }
            }
            Claim::Held(None) => {}
        }
        sleep_until(began + CLAIM_PAUSE).await;
    }
    Err(ErrorCode::Restarting)
}

fn loaded(state: State, epoch: Epoch) -> Place {
    Place::Here(Room::load(state, now(), rand::make_rng()).into(), epoch)
}
