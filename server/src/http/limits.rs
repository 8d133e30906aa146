//! What one address may use, and what all may use together. Three classes of 40 behind one address fit easily.

use crate::allowance::{Allowance, customer};
use crate::live::now;
use crate::time::Time;
use dashmap::DashMap;
use governor::clock::{Clock, DefaultClock};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hanoi_race_protocol::ErrorCode;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const SOCKETS_PER_ADDRESS: u32 = 500;
/// A browser opens up to six connections while it loads a page.
const REQUESTS_PER_ADDRESS: u32 = 1500;
/// Every pupil may open a room of their own in the same minute.
const NEW_ROOMS: Quota = quota(300, 30);
/// At this rate, one address needs years to hit any one of 10,000 rooms.
const WRONG_CODES: Quota = quota(200, 30);
const FORGET_EVERY: Duration = Duration::from_secs(60);

const fn quota(burst: u32, per_minute: u32) -> Quota {
    Quota::per_minute(NonZeroU32::new(per_minute).unwrap()).allow_burst(NonZeroU32::new(burst).unwrap())
}

type Counts = Arc<DashMap<IpAddr, u32>>;

pub struct Limits {
    per_address: bool,
    all_sockets: Arc<Semaphore>,
    sockets: Counts,
    requests: Counts,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    wrong_codes: DefaultKeyedRateLimiter<IpAddr>,
    /// While an address is here even its right codes are refused, or guessing would still get its answer.
    barred_until: DashMap<IpAddr, Time>,
}

/// Counts against its address until dropped.
pub struct Permit {
    counts: Counts,
    key: IpAddr,
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.counts.remove_if_mut(&self.key, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}

impl Limits {
    pub fn new(most_sockets: usize, per_address: bool) -> Self {
        Self {
            per_address,
            all_sockets: Arc::new(Semaphore::new(most_sockets.min(Semaphore::MAX_PERMITS))),
            sockets: Counts::default(),
            requests: Counts::default(),
            new_rooms: RateLimiter::keyed(NEW_ROOMS),
            wrong_codes: RateLimiter::keyed(WRONG_CODES),
            barred_until: DashMap::new(),
        }
    }

    pub fn open_request(&self, ip: IpAddr) -> Option<Permit> {
        self.count(&self.requests, ip, REQUESTS_PER_ADDRESS)
    }

    pub fn open_socket(&self, ip: IpAddr) -> Result<(Permit, OwnedSemaphorePermit), ErrorCode> {
        let own = self.count(&self.sockets, ip, SOCKETS_PER_ADDRESS).ok_or(ErrorCode::TooManySockets)?;
        Ok((own, self.all_sockets.clone().try_acquire_owned().map_err(|_| ErrorCode::ServerFull)?))
    }

    pub fn create_room(&self, ip: IpAddr) -> Result<(), ErrorCode> {
        if self.per_address && self.new_rooms.check_key(&customer(ip)).is_err() {
            Err(ErrorCode::TooManyRooms)
        } else {
            Ok(())
        }
    }

    pub fn try_code(&self, ip: IpAddr) -> Result<(), ErrorCode> {
        let is_barred = self.barred_until.get(&customer(ip)).is_some_and(|until| now() < *until);
        if is_barred { Err(ErrorCode::TooManyGuesses) } else { Ok(()) }
    }

    pub fn note_wrong_code(&self, ip: IpAddr) {
        if self.per_address
            && let Err(refused) = self.wrong_codes.check_key(&customer(ip))
        {
            let wait = refused.wait_time_from(DefaultClock::default().now());
            self.barred_until.insert(customer(ip), now() + wait.as_millis() as u32);
        }
    }

    /// Keeps the tables as small as the set of recent addresses.
    pub async fn forget_forever(&self, allowance: &Allowance) {
        loop {
            tokio::time::sleep(FORGET_EVERY).await;
            self.new_rooms.retain_recent();
            allowance.forget_repaid(now());
            self.wrong_codes.retain_recent();
            self.barred_until.retain(|_, until| now() < *until);
        }
    }

    fn count(&self, counts: &Counts, ip: IpAddr, most: u32) -> Option<Permit> {
        let key = customer(ip);
        let mut count = counts.entry(key).or_default();
        (*count < most || !self.per_address).then(|| {
            *count += 1;
            Permit { counts: counts.clone(), key }
        })
    }
}
