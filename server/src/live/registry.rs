//! The rooms that are in memory. It creates them, loads them on demand, and lets them go.

use super::handle::{Mail, RoomHandle};
use super::now;
use super::readers::Readers;
use super::room_task::{RoomTask, turn_away};
use crate::room::{Ghost, Room, State};
use crate::store::Store;
use dashmap::{DashMap, Entry};
use hanoi_race_protocol::{Code, CreateRoom, CreatedRoom, Door, ErrorCode, Problem};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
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
    play_codes: DashMap<Code, Code>,
    pub(super) store: Store,
    pub(super) limits: RoomLimits,
    tasks: TaskTracker,
    stopping: AtomicBool,
}

impl Registry {
    pub fn new(store: Store, limits: RoomLimits) -> Arc<Self> {
        let (rooms, play_codes, tasks, stopping) = Default::default();
        Arc::new(Self { rooms, play_codes, store, limits, tasks, stopping })
    }

    /// Answers once the room is saved.
    pub async fn create(self: &Arc<Self>, request: &CreateRoom) -> Result<CreatedRoom, Problem> {
        if self.rooms.len() >= self.limits.most_in_memory {
            return Err(ErrorCode::ServerFull.into());
        }
        let (code, watch_code) = (self.unused_code(Door::Play).await?, self.unused_code(Door::Watch).await?);
        let mut state = State::new(code.clone(), watch_code.clone(), request, now());
        request.pacers.iter().try_for_each(|&level| state.add_pacer(level))?;
        if let Some(ghost) = self.ghost(request).await? {
            state.haunt(ghost);
        }
        self.handle(&watch_code, Some(state))?.peek(code.clone()).await?;
        Ok(CreatedRoom { code, watch_code })
    }

    async fn ghost(&self, request: &CreateRoom) -> Result<Option<Ghost>, Problem> {
        Ok(Some(match (&request.challenge, &request.ghost) {
            (None, None) => return Ok(None),
            _ if !request.practice => return Err(ErrorCode::PracticeOnly.into()),
            (Some(challenge), _) => Ghost::of_stored(&self.store.race(&challenge.race_id.0).await?, challenge.id)?,
            (None, Some(kept)) => Ghost::of_device(kept)?,
        }))
    }

    /// The room that has, or once had, this code.
    pub async fn find(self: &Arc<Self>, code: &Code) -> Result<RoomHandle, ErrorCode> {
        let watch_code = self.play_codes.get(code).map_or_else(|| code.clone(), |known| known.clone());
        if let Some(handle) = self.rooms.get(&watch_code).map(|handle| handle.clone()) {
            return Ok(handle);
        }
        let watch_code = self.store.resolve(code).await?.ok_or(ErrorCode::RoomNotFound)?;
        self.handle(&watch_code, None)
    }

    /// Loads the rooms that were racing when the server last stopped, so that those races end even if nobody returns.
    pub async fn resume_races(self: &Arc<Self>) -> Result<(), ErrorCode> {
        self.store.racing_rooms().await?.iter().try_for_each(|watch_code| self.handle(watch_code, None).map(drop))
    }

    /// Saves every room and tells its readers to reconnect.
    pub async fn stop(&self) {
        self.stopping.store(true, Ordering::SeqCst);
        let handles: Vec<_> = self.rooms.iter().map(|handle| handle.clone()).collect();
        futures::future::join_all(handles.iter().map(|handle| handle.send(Mail::Stop))).await;
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub(super) async fn unused_code(&self, door: Door) -> Result<Code, ErrorCode> {
        loop {
            let code = Code::generate(door, |below| rand::random_range(0..below));
            let in_memory = self.play_codes.contains_key(&code) || self.rooms.contains_key(&code);
            if !in_memory && !self.store.is_code_taken(&code).await? {
                return Ok(code);
            }
        }
    }

    /// Handles are cloned only under the map's lock, so a room that passes this check can get no more mail.
    pub(super) fn release(&self, watch_code: &Code, is_drained: impl FnOnce() -> bool) -> bool {
        self.rooms.remove_if(watch_code, |_, handle| handle.is_only_handle() && is_drained()).is_some()
    }

    /// The task is registered before it reads the store, so a room is never loaded twice or from a stale read.
    fn handle(self: &Arc<Self>, watch_code: &Code, created: Option<State>) -> Result<RoomHandle, ErrorCode> {
        let vacancy = match self.rooms.entry(watch_code.clone()) {
            Entry::Occupied(entry) => return Ok(entry.get().clone()),
            Entry::Vacant(_) if self.stopping.load(Ordering::SeqCst) => return Err(ErrorCode::Restarting),
            Entry::Vacant(vacancy) => vacancy,
        };
        let (handle, mut inbox) = RoomHandle::new();
        let (registry, watch_code, created) = (self.clone(), watch_code.clone(), created.map(Box::new));
        self.tasks.spawn(async move {
            // Boxed, so that an idle room does not keep the memory that loading needed.
            match Box::pin(registry.load(&watch_code, created)).await {
                Ok(room) => {
                    let code = room.state().code.clone();
                    registry.play_codes.insert(code.clone(), watch_code);
                    RoomTask::new(room, inbox, registry.clone()).run().await;
                    registry.play_codes.remove(&code);
                }
                Err(code) => {
                    registry.rooms.remove(&watch_code);
                    Box::pin(turn_away(&mut inbox, &mut Readers::default(), code.into())).await;
                }
            }
        });
        Ok(vacancy.insert(handle).clone())
    }

    async fn load(&self, watch_code: &Code, created: Option<Box<State>>) -> Result<Box<Room>, ErrorCode> {
        Ok(Box::new(match created {
            Some(state) => Room::create(*state, now(), rand::make_rng()),
            None => Room::load(self.store.room(watch_code).await?, now(), rand::make_rng()),
        }))
    }
}
