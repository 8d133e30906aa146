//! Links between nodes, over a bus that may lose messages.
//!
//! A link delivers in order or breaks. Envelopes from one node to another are numbered, and a gap or a silence breaks
//! every link between the two. Nothing is resent: clients repair a break by reconnecting, as they do any other.

use crate::store::NodeId;
use bytes::Bytes;
use hanoi_race_protocol::Code;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use tokio::sync::{Notify, mpsc};
use tokio::time::Instant;

/// Three missed heartbeats.
pub const SILENCE: Duration = Duration::from_millis(1500);
/// Every restart of a node leaves a peer behind. If one that is forgotten does return, its numbers may show a gap,
/// which costs one more try at a link.
const FORGET_AFTER: Duration = Duration::from_secs(600);
/// A link whose reader falls this far behind breaks, so that it never holds the others up.
const MOST_UNREAD: usize = 65_536;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LinkId(u64);

#[derive(Serialize, Deserialize)]
pub struct Envelope {
    from: NodeId,
    number: u64,
    signals: Vec<(LinkId, Signal)>,
}

#[derive(Serialize, Deserialize)]
enum Signal {
    Open(Code),
    Data(Bytes),
    Close,
}

pub struct Link {
    pub sender: LinkSender,
    pub receiver: LinkReceiver,
}

/// Dropping it closes the link.
pub struct LinkSender {
    pub id: LinkId,
    peer: NodeId,
    links: Arc<Links>,
}

pub struct LinkReceiver(mpsc::Receiver<Bytes>);

pub struct Call {
    pub watch_code: Code,
    pub link: Link,
}

pub struct Links {
    node: NodeId,
    peers: Mutex<HashMap<NodeId, Peer>>,
    calls: mpsc::UnboundedSender<Call>,
    pub has_mail: Notify,
}

#[derive(Default)]
struct Peer {
    links: HashMap<LinkId, mpsc::Sender<Bytes>>,
    outbox: Vec<(LinkId, Signal)>,
    sent: u64,
    received: u64,
    heard_at: Option<Instant>,
}

impl Peer {
    fn break_links(&mut self) {
        self.outbox.extend(self.links.drain().map(|(id, _)| (id, Signal::Close)));
    }
}

impl Links {
    pub fn new(node: NodeId) -> (Arc<Self>, mpsc::UnboundedReceiver<Call>) {
        let (calls, incoming) = mpsc::unbounded_channel();
        // A node's heartbeats to itself show whether its subscription works.
        let peers = Mutex::new(HashMap::from([(node.clone(), Peer::default())]));
        (Arc::new(Self { node, peers, calls, has_mail: Notify::new() }), incoming)
    }

    pub fn call(self: &Arc<Self>, owner: &NodeId, watch_code: &Code) -> Link {
        let id = LinkId(rand::random());
        let link = self.attach(self.lock().entry(owner.clone()).or_default(), owner, id);
        link.sender.signal(Signal::Open(watch_code.clone()));
        link
    }

    pub fn receive(self: &Arc<Self>, Envelope { from, number, signals }: Envelope) {
        let mut calls = Vec::new();
        let mut peers = self.lock();
        let peer = peers.entry(from.clone()).or_default();
        if std::mem::replace(&mut peer.received, number) + 1 != number {
            peer.break_links();
        }
        peer.heard_at = Some(Instant::now());
        for (id, signal) in signals {
            match signal {
                Signal::Open(watch_code) => calls.push(Call { watch_code, link: self.attach(peer, &from, id) }),
                Signal::Close => drop(peer.links.remove(&id)),
                Signal::Data(data) => {
                    if peer.links.get(&id).is_none_or(|link| link.try_send(data).is_err()) {
                        peer.links.remove(&id);
                        peer.outbox.push((id, Signal::Close));
                    }
                }
            }
        }
        if !peer.outbox.is_empty() {
            self.has_mail.notify_one();
        }
        // A call that nobody takes is dropped, which needs the lock.
        drop(peers);
        calls.into_iter().for_each(|call| drop(self.calls.send(call)));
    }

    /// Silent peers lose their links, and in the end are forgotten.
    pub fn review_peers(&self, now: Instant) {
        self.lock().retain(|id, peer| {
            let silence = peer.heard_at.map_or(Duration::ZERO, |at| now.duration_since(at));
            if silence > SILENCE {
                peer.break_links();
            }
            silence < FORGET_AFTER || *id == self.node
        });
    }

    /// On a heartbeat, every linked peer gets an envelope even if it is empty.
    pub fn take_envelopes(&self, is_heartbeat: bool) -> Vec<(NodeId, Envelope)> {
        let mut envelopes = Vec::new();
        for (id, peer) in self.lock().iter_mut() {
            if !peer.outbox.is_empty() || is_heartbeat && (!peer.links.is_empty() || *id == self.node) {
                peer.sent += 1;
                let signals = std::mem::take(&mut peer.outbox);
                envelopes.push((id.clone(), Envelope { from: self.node.clone(), number: peer.sent, signals }));
            }
        }
        envelopes
    }

    /// An envelope for this peer was certainly lost.
    pub fn give_up_on(&self, peer: &NodeId) {
        self.lock().get_mut(peer).into_iter().for_each(Peer::break_links);
    }

    fn attach(self: &Arc<Self>, peer: &mut Peer, node: &NodeId, id: LinkId) -> Link {
        if peer.links.is_empty() {
            peer.heard_at = Some(Instant::now());
        }
        let (inbound, receiver) = mpsc::channel(MOST_UNREAD);
        peer.links.insert(id, inbound);
        Link { sender: LinkSender { id, peer: node.clone(), links: self.clone() }, receiver: LinkReceiver(receiver) }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<NodeId, Peer>> {
        self.peers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl LinkSender {
    /// Does nothing once the link has broken.
    pub fn send(&self, message: &impl Serialize) {
        self.signal(Signal::Data(encode(message).into()));
    }

    fn signal(&self, signal: Signal) {
        let mut peers = self.links.lock();
        let Some(peer) = peers.get_mut(&self.peer).filter(|peer| peer.links.contains_key(&self.id)) else { return };
        if matches!(signal, Signal::Close) {
            peer.links.remove(&self.id);
        }
        peer.outbox.push((self.id, signal));
        self.links.has_mail.notify_one();
    }
}

impl Drop for LinkSender {
    fn drop(&mut self) {
        self.signal(Signal::Close);
    }
}

impl LinkReceiver {
    /// None once the link has broken. A message from a version that this one cannot read counts as a break.
    pub async fn next<T: DeserializeOwned>(&mut self) -> Option<T> {
        rmp_serde::from_slice(&self.0.recv().await?).ok()
    }
}

/// Fields go by name, so that nodes of neighbouring versions understand each other during an upgrade.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    rmp_serde::to_vec_named(message).expect("writing to memory cannot fail")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_lost_envelope_breaks_the_link_at_both_ends() {
        let owner_id = NodeId("owner".into());
        let ((relay, _), (owner, mut calls)) = (Links::new(NodeId("relay".into())), Links::new(owner_id.clone()));
        let carry = |from: &Links, to: &Arc<Links>| {
            from.take_envelopes(false).into_iter().for_each(|(_, sent)| to.receive(sent))
        };
        let mut near = relay.call(&owner_id, &Code::parse("2222222222").unwrap());
        near.sender.send(&1);
        carry(&relay, &owner);
        near.sender.send(&2);
        relay.take_envelopes(false);
        near.sender.send(&3);
        carry(&relay, &owner);
        carry(&owner, &relay);

        let mut far = calls.recv().await.unwrap().link;
        assert_eq!(
            [far.receiver.next().await, far.receiver.next().await, near.receiver.next().await],
            [Some(1), None, None]
        );
    }

    #[tokio::test]
    async fn a_silent_peer_loses_its_links_and_later_its_place() {
        let (node, _calls) = Links::new(NodeId("relay".into()));
        node.take_envelopes(true).into_iter().for_each(|(_, heartbeat)| node.receive(heartbeat));
        let link = node.call(&NodeId("gone".into()), &Code::parse("2222222222").unwrap());
        node.review_peers(Instant::now() + 2 * SILENCE);
        assert_eq!((link.receiver.0.is_closed(), node.lock().len()), (true, 2));
        node.review_peers(Instant::now() + FORGET_AFTER);
        assert_eq!(Vec::from_iter(node.lock().keys()), [&node.node]);
    }
}
