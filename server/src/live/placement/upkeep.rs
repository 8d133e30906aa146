//! The registry's background duties: following the operator's changes, and its part in a cluster.

use super::Registry;
use crate::cluster::{Call, Cluster, Link};
use crate::live::handle::{Mail, RoomHandle};
use hanoi_race_protocol::{Code, ErrorCode};
use std::sync::Arc;
use std::time::Duration;
use tokio::time::sleep;

const WATCH_EVERY: Duration = Duration::from_secs(2);

impl Registry {
    /// Loads the rooms that were busy when their server stopped, so that their races end even if nobody returns.
    pub async fn resume_races(self: &Arc<Self>) -> Result<(), ErrorCode> {
        let rooms =
            if self.cluster.is_some() { self.store.orphaned_rooms().await } else { self.store.busy_rooms().await }?;
        rooms.iter().try_for_each(|watch_code| self.handle(watch_code, None).map(drop))
    }

    /// Runs until the server stops. Each duty is a task of its own, so that none waits for another.
    pub fn start_upkeep(self: &Arc<Self>) {
        tokio::spawn(self.clone().watch_store());
        let Some(cluster) = &self.cluster else { return };
        let [publisher, subscriber] = [cluster.clone(), cluster.clone()];
        tokio::spawn(async move { publisher.publish_forever().await });
        tokio::spawn(async move { subscriber.subscribe_forever().await });
        tokio::spawn(self.clone().answer_calls(cluster.clone()));
        let (registry, cluster) = (self.clone(), cluster.clone());
        tokio::spawn(async move {
            registry.stopped.run_until_cancelled(cluster.keep_lease(|| registry.verify_rooms())).await
        });
    }

    async fn watch_store(self: Arc<Self>) {
        let (mut known, mut had_changed) = (None, false);
        while !self.is_stopping() {
            if let Ok(total) = self.store.operator_changes().await {
                let has_changed = known.replace(total).is_some_and(|before| before != total);
                if has_changed {
                    self.verify_rooms();
                }
                // A tick later, when the rooms that the change deposed have left memory.
                if std::mem::replace(&mut had_changed, has_changed) || self.cluster.is_some() {
                    let _logged_by_the_store = self.resume_races().await;
                }
            }
            sleep(WATCH_EVERY).await;
        }
    }

    /// A save shows whether a room is still this server's.
    fn verify_rooms(&self) {
        let handles = self.handles();
        tokio::spawn(
            async move { futures::future::join_all(handles.iter().map(|handle| handle.send(Mail::Verify))).await },
        );
    }

    async fn answer_calls(self: Arc<Self>, cluster: Arc<Cluster>) {
        while let Some(Call { watch_code, link }) = cluster.next_call().await {
            tokio::spawn(self.clone().answer(watch_code, link));
        }
    }

    /// Loads the room if need be, since the database may still name this node as its owner.
    async fn answer(self: Arc<Self>, watch_code: Code, Link { sender, mut receiver }: Link) -> Result<(), ErrorCode> {
        let (room, id): (RoomHandle, _) = (self.handle(&watch_code, None)?, sender.id);
        room.send(Mail::Linked(sender)).await?;
        while let Some(message) = receiver.next().await {
            room.send(Mail::Relayed(id, message)).await?;
        }
        room.send(Mail::Unlinked(id)).await
    }
}
