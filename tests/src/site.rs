//! A running Hanoi Race, as its users reach it.

use crate::{Client, Daemon, Node, binary, eventually, token};
use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicUsize, Ordering};
use tempfile::TempDir;

pub struct Site {
    pub nodes: Vec<Node>,
    /// For a cluster, PostgreSQL and Redis.
    pub services: Vec<Daemon>,
    pub folder: TempDir,
    turn: AtomicUsize,
    http: reqwest::Client,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Self {
        let response = request.timeout(crate::PATIENCE).send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        Self { status, headers, body: response.bytes().await.unwrap().into() }
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.body).unwrap()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap_or_else(|_| panic!("{}: {}", self.status, self.text()))
    }

    /// The status and the error's code.
    pub fn refusal(&self) -> (u16, String) {
        (self.status, self.json()["code"].as_str().unwrap_or_default().into())
    }
}

impl Site {
    /// One server, or three nodes if `HANOI_TEST_CLUSTER` is set.
    pub async fn start() -> Self {
        if std::env::var_os("HANOI_TEST_CLUSTER").is_some() {
            Self::cluster(&[]).await
        } else {
            Self::single(&[]).await
        }
    }

    pub async fn single(flags: &[&str]) -> Self {
        Self::in_folder(TempDir::new().unwrap(), &[], flags).await
    }

    pub async fn cluster(flags: &[&str]) -> Self {
        Self::cluster_on(Daemon::postgres().await, flags).await
    }

    pub async fn cluster_on(postgres: Daemon, flags: &[&str]) -> Self {
        let redis = Daemon::redis().await;
        let (database_url, redis_url) = (postgres.postgres_url(), format!("redis://{}", redis.address));
        let own = [binary().to_str().unwrap(), "--database-url", &database_url, "--redis-url", &redis_url];
        let command = Vec::from_iter([&own, flags].concat().into_iter().map(String::from));
        let nodes = futures::future::join_all((0..3).map(|_| Node::start(command.clone()))).await;
        let site = Self::of(nodes, vec![postgres, redis], TempDir::new().unwrap());
        site.wait_until_ready().await;
        site
    }

    /// `wrapper` is a command that goes on to run the binary, such as a shell that first sets a limit.
    pub async fn in_folder(folder: TempDir, wrapper: &[&str], flags: &[&str]) -> Self {
        let own = [binary().to_str().unwrap(), "--data-dir", folder.path().to_str().unwrap()];
        let node = Node::start([wrapper, &own, flags].concat().into_iter().map(String::from).collect()).await;
        Self::of(vec![node], Vec::new(), folder)
    }

    fn of(nodes: Vec<Node>, services: Vec<Daemon>, folder: TempDir) -> Self {
        let http = reqwest::Client::builder().no_proxy().pool_max_idle_per_host(0).build().unwrap();
        Self { nodes, services, folder, turn: AtomicUsize::new(0), http }
    }

    /// Each call gives the next node, as a round-robin balancer would.
    pub fn address(&self) -> SocketAddr {
        self.nodes[self.turn.fetch_add(1, Ordering::Relaxed) % self.nodes.len()].address
    }

    pub fn addresses(&self) -> Vec<SocketAddr> {
        self.nodes.iter().map(|node| node.address).collect()
    }

    pub async fn wait_until_ready(&self) {
        for node in &self.nodes {
            let ask = || Answer::to(self.http.get(format!("http://{}/readyz", node.address)));
            eventually("readiness", async || (ask().await.status == 200).then_some(())).await;
        }
    }

    /// Keeps it down for longer than any lease or heartbeat.
    pub async fn restart_service(&mut self, index: usize) {
        self.services[index].stop();
        tokio::time::sleep(std::time::Duration::from_secs(3)).await;
        self.services[index].start_again().await;
    }

    pub async fn crash_and_restart(&mut self) {
        for node in &mut self.nodes {
            node.kill().await;
        }
        for node in &mut self.nodes {
            node.start_again().await;
        }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.http.request(method, format!("http://{}{path}", self.address()))
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post_room(&self, body: impl ToString) -> Answer {
        Answer::to(self.request(Method::POST, "/api/rooms").body(body.to_string())).await
    }

    pub async fn post_run(&self, body: impl ToString) -> Answer {
        Answer::to(self.request(Method::POST, "/api/runs").body(body.to_string())).await
    }

    /// The play code and the watch code.
    pub async fn create(&self, settings: Value) -> (String, String) {
        let answer = self.post_room(settings).await;
        assert_eq!(answer.status, 201, "{}", answer.text());
        let text = |field: &str| answer.json()[field].as_str().unwrap().to_owned();
        (text("code"), text("watch_code"))
    }

    pub async fn connect(&self, code: &str) -> Client {
        Client::connect(self.address(), code, &[]).await.unwrap()
    }

    /// The same name takes the same seat again.
    pub async fn player(&self, code: &str, name: &str) -> Client {
        let secret = token(name.bytes().take(16).map(|byte| format!("{byte:x}")).collect::<String>());
        self.connect(code).await.joined(json!({"type": "join", "name": name, "role": "player", "token": secret})).await
    }

    pub async fn spectator(&self, code: &str) -> Client {
        self.connect(code).await.joined(json!({"type": "join", "role": "spectator"})).await
    }

    /// A new room in its first race. The first player is the host.
    pub async fn race<const N: usize>(&self, settings: Value, names: [&str; N]) -> (String, [Client; N]) {
        let (code, _) = self.create(settings).await;
        let mut players = Vec::new();
        for name in names {
            players.push(self.player(&code, name).await);
        }
        players[0].send(json!({"type": "start"})).await;
        // Together, since a client that is not being read answers no pings.
        futures::future::join_all(players.iter_mut().map(|player| player.phase("racing"))).await;
        (code, players.try_into().ok().unwrap())
    }
}
