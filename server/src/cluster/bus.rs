//! Envelopes over Redis or Valkey pub/sub, with one channel for each node.

use super::Cluster;
use super::links::{SILENCE, encode};
use crate::store::NodeId;
use futures::StreamExt;
use redis::aio::MultiplexedConnection;
use redis::io::tcp::TcpSettings;
use redis::{AsyncConnectionConfig, Client, IntoConnectionInfo, RedisResult};
use std::convert::Infallible;
use std::error::Error;
use std::sync::atomic::Ordering;
use std::time::Duration;
use tokio::time::{Instant, MissedTickBehavior, interval, sleep, timeout};

const HEARTBEAT: Duration = Duration::from_millis(500);
const RECONNECT_PAUSE: Duration = Duration::from_millis(100);

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// The library leaves Nagle's algorithm on, which can hold the tail of a large batch back for an acknowledgement.
pub fn client(url: &str) -> RedisResult<Client> {
    Client::open(url.into_connection_info()?.set_tcp_settings(TcpSettings::default().set_nodelay(true)))
}

fn channel(node: &NodeId) -> String {
    format!("hanoi-race:{}", node.0)
}

impl Cluster {
    /// Whatever piles up during one round trip goes out together in the next.
    pub async fn publish_forever(&self) {
        let mut connection = None;
        let mut heartbeat = interval(HEARTBEAT);
        heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            let is_heartbeat = tokio::select! {
                biased;
                _ = heartbeat.tick() => true,
                () = self.links.has_mail.notified() => false,
            };
            if is_heartbeat {
                self.links.review_peers(Instant::now());
            }
            let envelopes = self.links.take_envelopes(is_heartbeat);
            let mut pipeline = redis::pipe();
            for (peer, envelope) in &envelopes {
                pipeline.publish(channel(peer), encode(envelope));
            }
            let receivers = timeout(SILENCE, self.publish(&mut connection, &pipeline)).await.ok().and_then(Result::ok);
            for (index, (peer, _)) in envelopes.iter().enumerate() {
                if receivers.as_ref().is_none_or(|counts| counts.get(index) == Some(&0)) {
                    self.links.give_up_on(peer);
                }
            }
        }
    }

    /// Keeps the connection only if it worked. The caller sets the deadline, in place of the library's 500 ms.
    async fn publish(&self, kept: &mut Option<MultiplexedConnection>, pipeline: &redis::Pipeline) -> Result<Vec<u32>> {
        if pipeline.is_empty() {
            return Ok(Vec::new());
        }
        let mut connection = match kept.take() {
            Some(connection) => connection,
            None => {
                let config = AsyncConnectionConfig::new().set_response_timeout(None);
                self.redis.get_multiplexed_async_connection_with_config(&config).await?
            }
        };
        let receivers = pipeline.query_async(&mut connection).await?;
        *kept = Some(connection);
        Ok(receivers)
    }

    pub async fn subscribe_forever(&self) {
        let mut was_lost = false;
        loop {
            let Err(error) = self.subscribe(was_lost).await;
            was_lost = true;
            if self.is_subscribed.swap(false, Ordering::Relaxed) {
                tracing::warn!(%error, "lost the connection to Redis; reconnecting");
            }
            sleep(RECONNECT_PAUSE).await;
        }
    }

    async fn subscribe(&self, was_lost: bool) -> Result<Infallible> {
        let mut subscription = timeout(SILENCE, self.redis.get_async_pubsub()).await??;
        timeout(SILENCE, subscription.subscribe(channel(&self.node))).await??;
        self.is_subscribed.store(true, Ordering::Relaxed);
        if was_lost {
            tracing::warn!("Redis is back");
        }
        let mut messages = subscription.into_on_message();
        loop {
            let message = timeout(SILENCE, messages.next()).await?.ok_or("the server closed it")?;
            self.links.receive(rmp_serde::from_slice(message.get_payload_bytes())?);
        }
    }
}
