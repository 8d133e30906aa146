//! The shipped nginx configuration, in real nginx, with TLS and under `/hanoi/`.

use futures::future::join_all;
use hanoi_race_tests::{Client, Daemon, Site, free_address};
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::process::Command;
use std::sync::Arc;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio_rustls::rustls::pki_types::{CertificateDer, pem::PemObject};
use tokio_rustls::rustls::{ClientConfig, RootCertStore};
use tokio_rustls::{TlsConnector, client::TlsStream};

const PUBLIC_URL: &str = "https://example.com/hanoi/";
/// A third of nginx's default, so that two of the server's pings are enough to outlast it.
const IDLE_LIMIT: &str = "proxy_read_timeout 20s;";

struct Front {
    _site: Site,
    nginx: Daemon,
}

impl Front {
    /// Changes only what an operator would: ports, the certificate's folder and the server's address.
    async fn start() -> Self {
        let site = Site::single(&["--public-url", PUBLIC_URL, "--trusted-proxy", "127.0.0.1"]).await;
        let nginx = Daemon::start(|address, folder| {
            let certify = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=example.com \
                           -addext subjectAltName=DNS:example.com -addext basicConstraints=critical,CA:FALSE";
            assert!(Command::new("openssl").args(certify.split_whitespace()).current_dir(folder).output().unwrap().status.success());
            let shipped = include_str!("../../docs/examples/nginx.conf")
                .replace("listen 443", &format!("listen {address}"))
                .replace("listen 80", &format!("listen {}", free_address()))
                .replace("/etc/letsencrypt/live/example.com", folder.to_str().unwrap())
                .replace("server 127.0.0.1:8080", &format!("server {}", site.address()));
            let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};")).concat();
            let whole = format!("daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {IDLE_LIMIT} {scratch}\n{shipped} }}");
            std::fs::write(folder.join("nginx.conf"), whole).unwrap();
            let mut nginx = Command::new("nginx");
            nginx.args(["-e", "stderr", "-c", "nginx.conf", "-p"]).arg(folder);
            nginx
        })
        .await;
        Self { _site: site, nginx }
    }

    /// From 127.0.0.`client`.
    async fn connect(&self, client: u8) -> TlsStream<TcpStream> {
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(SocketAddr::from(([127, 0, 0, client], 0))).unwrap();
        let mut roots = RootCertStore::empty();
        roots.add(CertificateDer::from_pem_file(self.nginx.folder.path().join("fullchain.pem")).unwrap()).unwrap();
        #[expect(deprecated, reason = "ring is the provider that the server already builds")]
        let config = ClientConfig::builder();
        let tls = TlsConnector::from(Arc::new(config.with_root_certificates(roots).with_no_client_auth()));
        tls.connect("example.com".try_into().unwrap(), socket.connect(self.nginx.address).await.unwrap()).await.unwrap()
    }

    /// The status and the body. Every request also claims to come from somewhere else.
    async fn ask(&self, client: u8, request: &str) -> (u16, String) {
        let (mut stream, mut answer, claim) = (self.connect(client).await, String::new(), rand::random::<u8>());
        let request = format!("{request} HTTP/1.0\r\nHost: example.com\r\nX-Forwarded-For: 203.0.113.{claim}\r\n\r\n");
        stream.write_all(request.as_bytes()).await.unwrap();
        stream.read_to_string(&mut answer).await.unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.into())
    }

    async fn host(&self) -> Client {
        let room: Value = serde_json::from_str(&self.ask(2, "POST /hanoi/api/rooms").await.1).unwrap();
        let url = format!("wss://example.com/hanoi/ws/{}", room["code"].as_str().unwrap());
        let socket = Client::over(self.connect(2).await, &url, &[("origin", "https://example.com")]).await.unwrap();
        socket.joined(json!({"type": "join", "name": "Ana"})).await
    }
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn page_links_and_socket_work_and_a_quiet_lobby_outlives_the_idle_limit() {
    let front = Front::start().await;
    let mut ana = front.host().await;
    let (status, page) = front.ask(2, &format!("GET /hanoi/r/{}", ana.room["code"].as_str().unwrap())).await;
    assert!(status == 200 && page.contains(r#"<base href="/hanoi/">"#), "{page}");
    let script = page.split('"').find(|part| part.ends_with(".js")).unwrap().trim_start_matches("./");
    assert_eq!(front.ask(2, &format!("GET /hanoi/{script}")).await.0, 200);
    let server: Value = serde_json::from_str(&front.ask(2, "GET /hanoi/api/server").await.1).unwrap();
    assert_eq!((&server["public_url"], &server["lan_url"]), (&json!(PUBLIC_URL), &json!(null)));

    ana.pinged().await;
    ana.pinged().await;
    ana.send(json!({"type": "start"})).await;
    ana.phase("racing").await;
    ana.solve(0).await;
}

#[tokio::test]
#[ignore = "needs nginx"]
async fn limits_fall_on_the_clients_address_and_not_the_proxys() {
    let front = Front::start().await;
    let mut refused = false;
    for _ in 0..30 {
        refused |= join_all((0..10).map(|_| front.ask(3, "GET /hanoi/api/rooms/22222222")))
            .await
            .iter()
            .any(|answer| answer.0 == 429);
    }
    assert!(refused);
    assert_eq!(front.ask(4, "GET /hanoi/api/rooms/22222222").await.0, 404);
}
