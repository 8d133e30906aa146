//! A loopback TCP proxy that behaves like a poor mobile link.

use rand::{RngExt, SeedableRng, rngs::StdRng};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// Delays each direction by 200 ± 100 ms, in order. It ends with its test's runtime.
#[derive(Clone)]
pub struct Proxy {
    pub address: SocketAddr,
    weather: Arc<Mutex<Weather>>,
}

struct Weather {
    rng: StdRng,
    stalled_until: Instant,
    /// Connections opened before this moment are dead, and neither end is told.
    dropped_until: Instant,
}

impl Proxy {
    pub async fn start(server: SocketAddr, seed: u64) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let weather =
            Weather { rng: StdRng::seed_from_u64(seed), stalled_until: Instant::now(), dropped_until: Instant::now() };
        let proxy = Self { address: listener.local_addr().unwrap(), weather: Arc::new(Mutex::new(weather)) };
        let shared = proxy.clone();
        tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let far = TcpStream::connect(server).await.unwrap();
                near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
                let ((from_near, to_near), (from_far, to_far)) = (near.into_split(), far.into_split());
                tokio::spawn(shared.clone().carry(from_near, to_far));
                tokio::spawn(shared.clone().carry(from_far, to_near));
            }
        });
        proxy
    }

    /// Holds everything back for a while, and then delivers it.
    pub fn stall(&self, seconds: u64) {
        self.weather.lock().unwrap().stalled_until = Instant::now() + Duration::from_secs(seconds);
    }

    /// Loses everything for a while. Only connections opened afterwards work.
    pub fn drop_for(&self, seconds: u64) {
        self.weather.lock().unwrap().dropped_until = Instant::now() + Duration::from_secs(seconds);
    }

    async fn carry(self, mut from: OwnedReadHalf, mut to: OwnedWriteHalf) {
        let opened = Instant::now();
        let (queue, mut on_the_way) = mpsc::unbounded_channel();
        let take = async {
            let (queue, mut buffer) = (queue, [0; 16_384]);
            while let Ok(length @ 1..) = from.read(&mut buffer).await {
                let delay = Duration::from_millis(self.weather.lock().unwrap().rng.random_range(100..=300));
                queue.send((Instant::now() + delay, buffer[..length].to_vec())).unwrap();
            }
        };
        let deliver = async {
            while let Some((due, bytes)) = on_the_way.recv().await {
                sleep_until(due).await;
                let stalled_until = self.weather.lock().unwrap().stalled_until;
                sleep_until(stalled_until).await;
                if opened < self.weather.lock().unwrap().dropped_until {
                    std::future::pending::<()>().await;
                }
                let _peer_is_gone = to.write_all(&bytes).await;
            }
        };
        tokio::join!(take, deliver);
    }
}
