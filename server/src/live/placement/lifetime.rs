//! A room's whole stay in this server's memory: finding out who runs it, running or relaying it, and seeing off its
//! readers.

use super::Registry;
use crate::cluster::{Cluster, Link};
use crate::game::Game;
use crate::live::fanout::Audience;
use crate::live::handle::{CloseReason, Inbox};
use crate::live::relay_messages::Down;
use crate::live::relay_task::relay;
use crate::live::room_task::{RoomTask, Source};
use crate::live::socket::SocketWriter;
use crate::metrics::METRICS;
use crate::store::Claim;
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
    Here(Source),
    Elsewhere(Box<Link>),
}

/// The steps around the room's own loop are boxed, so that an idle room does not keep their memory.
pub async fn keep_in_memory(
    registry: Arc<Registry>,
    watch_code: Code,
    created: Option<Box<Game>>,
    mut inbox: Inbox,
    close_reason: CloseReason,
) {
    METRICS.rooms.inc();
    let mut audience = Audience::default();
    match Box::pin(place(&registry, &watch_code, created)).await {
        Ok(Place::Here(source)) => {
            let mut task = RoomTask::new(source, &watch_code, &mut inbox, &mut audience, &registry);
            let (code, epoch) = (task.code().clone(), task.epoch());
            registry.play_codes.insert(code.clone(), watch_code.clone());
            task.run().await;
            registry.play_codes.remove(&code);
            if let Some(cluster) = registry.cluster.as_ref().filter(|_| !registry.is_stopping()) {
                let _claimed_on_the_next_visit =
                    Box::pin(registry.store.release(&watch_code, &cluster.node, epoch)).await;
            }
        }
        Ok(Place::Elsewhere(link)) => {
            Box::pin(relay(*link, &mut inbox, &mut audience.here, &watch_code, &registry)).await
        }
        Err(code) => close_reason.set(code),
    }

    inbox.close();
    registry.forget_if_closed(&watch_code);
    while let Some(mail) = inbox.recv().await {
        audience.here.sort(*mail);
    }
    audience.here.refuse_all(close_reason.code().into(), SocketWriter::refuse_and_close);
    METRICS.rooms.dec();
}

async fn place(registry: &Registry, watch_code: &Code, created: Option<Box<Game>>) -> Result<Place, ErrorCode> {
    match (created, &registry.cluster) {
        (Some(game), cluster) => {
            if let Some(cluster) = cluster {
                registry.store.announce(&game, &cluster.node).await?;
            }
            Ok(Place::Here(Source::Created(game)))
        }
        (None, None) => {
            let (snapshot, epoch) = registry.store.room(watch_code).await?;
            Ok(Place::Here(Source::Stored(snapshot.into(), epoch)))
        }
        (None, Some(cluster)) => timeout(PLACING_TIME, claim_or_call(registry, cluster, watch_code))
            .await
            .unwrap_or(Err(ErrorCode::Restarting)),
    }
}

async fn claim_or_call(registry: &Registry, cluster: &Cluster, watch_code: &Code) -> Result<Place, ErrorCode> {
    while !registry.is_stopping() {
        let began = Instant::now();
        match registry.store.claim(watch_code, &cluster.node).await? {
            Claim::Won(snapshot, epoch) => return Ok(Place::Here(Source::Stored(snapshot, epoch))),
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
