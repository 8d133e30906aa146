//! The rooms that are in memory. It creates them, loads them on demand, and lets them go.

use super::lifetime::keep_in_memory;
use crate::allowance::Allowance;
use crate::cluster::Cluster;
use crate::game::Game;
use crate::live::handle::{Inbox, Mail, RoomHandle};
use crate::live::now;
use crate::store::Store;
use dashmap::{DashMap, Entry};
use hanoi_race_protocol::{Code, CreateRoom, CreatedRoom, Door, ErrorCode, Problem};
use std::sync::Arc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub struct RoomLimits {
    pub most_in_memory: usize,
    /// How long an unused room stays in memory.
    pub idle_ms: u32,
}

pub struct Registry {
    /// By watch code. Guards never leave a method, so none is held across an await.
    rooms: DashMap<Code, RoomHandle>,
    /// The play codes of rooms in memory, to their watch codes.
    pub(super) play_codes: DashMap<Code, Code>,
    pub(in crate::live) store: Store,
    pub(super) cluster: Option<Arc<Cluster>>,
    pub(in crate::live) limits: RoomLimits,
    pub allowance: Allowance,
    tasks: TaskTracker,
    /// Every room has had its last save.
    pub(super) stopped: CancellationToken,
}

impl Registry {
    pub fn new(store: Store, cluster: Option<Arc<Cluster>>, limits: RoomLimits, allowance: Allowance) -> Arc<Self> {
        let (rooms, play_codes, tasks, stopped) = Default::default();
        Arc::new(Self { rooms, play_codes, store, cluster, limits, allowance, tasks, stopped })
    }

    /// Answers once the room is saved.
    pub async fn create(self: &Arc<Self>, request: &CreateRoom) -> Result<CreatedRoom, Problem> {
        if self.rooms.len() >= self.limits.most_in_memory {
            return Err(ErrorCode::ServerFull.into());
        }
        let (code, watch_code) = (self.unused_code(Door::Play).await?, self.unused_code(Door::Watch).await?);
        let game = Game::new(code.clone(), watch_code.clone(), request, now())?;
        self.handle(&watch_code, Some(game))?.peek(code.clone()).await?;
        Ok(CreatedRoom { code, watch_code })
    }

    /// The room that has, or once had, this code.
    pub async fn find(self: &Arc<Self>, code: &Code) -> Result<RoomHandle, ErrorCode> {
        let watch_code = self.play_codes.get(code).map_or_else(|| code.clone(), |known| known.clone());
        if let Some(handle) =
            self.rooms.get(&watch_code).map(|handle| handle.clone()).filter(|handle| !handle.is_closed())
        {
            return Ok(handle);
        }
        let watch_code = self.store.resolve(code).await?.ok_or(ErrorCode::RoomNotFound)?;
        self.handle(&watch_code, None)
    }

    /// Why a balancer should not send clients here, if there is a reason.
    pub fn trouble(&self) -> Option<&'static str> {
        match &self.cluster {
            _ if self.is_stopping() => Some("stopping"),
            _ if !self.store.is_saving() => Some("cannot save to the database"),
            cluster => cluster.as_ref()?.trouble(),
        }
    }

    /// Saves every room and tells its readers to reconnect.
    pub async fn stop(&self) {
        self.tasks.close();
        futures::future::join_all(self.handles().iter().map(|handle| handle.send(Mail::Stop))).await;
        self.tasks.wait().await;
        self.stopped.cancel();
        if let Some(cluster) = &self.cluster {
            let _runs_out_by_itself = self.store.end_lease(&cluster.node).await;
        }
    }

    pub(super) fn is_stopping(&self) -> bool {
        self.tasks.is_closed()
    }

    pub(super) fn handles(&self) -> Vec<RoomHandle> {
        self.rooms.iter().map(|handle| handle.clone()).collect()
    }

    pub(in crate::live) async fn unused_code(&self, door: Door) -> Result<Code, ErrorCode> {
        loop {
            let code = Code::generate(door, |below| rand::random_range(0..below));
            let in_memory = self.play_codes.contains_key(&code) || self.rooms.contains_key(&code);
            if !in_memory && !self.store.is_code_taken(&code).await? {
                return Ok(code);
            }
        }
    }

    /// Handles are cloned only under the map's lock, so a room that passes this check can get no more mail.
    pub(in crate::live) fn release(&self, watch_code: &Code, inbox: &Inbox) -> bool {
        self.rooms.remove_if(watch_code, |_, handle| handle.is_only_handle() && inbox.is_empty()).is_some()
    }

    /// Leaves the entry alone if it is already a successor's.
    pub(super) fn forget_if_closed(&self, watch_code: &Code) {
        self.rooms.remove_if(watch_code, |_, handle| handle.is_closed());
    }

    /// The task is registered before it reads the store, so a room is never loaded twice or from a stale read.
    pub(super) fn handle(self: &Arc<Self>, watch_code: &Code, created: Option<Game>) -> Result<RoomHandle, ErrorCode> {
        match self.rooms.entry(watch_code.clone()) {
            Entry::Occupied(entry) if !entry.get().is_closed() => Ok(entry.get().clone()),
            _ if self.is_stopping() => Err(ErrorCode::Restarting),
            vacant_or_ended => {
                let (handle, inbox, close_reason) = RoomHandle::new();
                self.tasks.spawn(keep_in_memory(
                    self.clone(),
                    watch_code.clone(),
                    created.map(Box::new),
                    inbox,
                    close_reason,
                ));
                Ok(vacant_or_ended.insert(handle).clone())
            }
        }
    }
}
