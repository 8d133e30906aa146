//! Who a request comes from, and from which site.

use super::App;
use super::limits::Permit;
use axum::extract::FromRequestParts;
use axum::http::{HeaderMap, header, request::Parts};
use hanoi_race_protocol::ErrorCode;
use ipnet::IpNet;
use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

/// The proxies that the operator named.
pub struct Proxies(pub Vec<IpNet>);

impl Proxies {
    fn includes(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&ip))
    }

    /// Each proxy appends the address that it heard from, so the last one that is no proxy is the client's.
    /// Anything before that is the client's own claim.
    fn client_behind(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let hops = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(',')).map(str::trim);
        let mut hops =
            hops.map_while(|hop| hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok());
        let mut client = peer;
        while let Some(hop) = hops.next().filter(|_| self.includes(client)) {
            client = hop.to_canonical();
        }
        client
    }
}

/// The other end of a connection.
#[derive(Clone)]
pub struct Peer {
    ip: IpAddr,
    _permit: Option<Arc<Permit>>,
}

impl Peer {
    /// None if that address has too many connections open. A proxy speaks for many, so it is not counted.
    pub fn admit(ip: IpAddr, app: &App) -> Option<Self> {
        let ip = ip.to_canonical();
        let permit = if app.proxies.includes(ip) { None } else { Some(Arc::new(app.limits.open_request(ip)?)) };
        Some(Self { ip, _permit: permit })
    }
}

pub struct Client {
    pub ip: IpAddr,
    /// The host and port that the client asked for.
    pub host: String,
    origin: Option<String>,
    /// The origin, or the host if there is none, is that of `--public-url`.
    pub came_by_public_url: bool,
    /// Keeps the connection counted while a WebSocket is being admitted or refused.
    _connection: Option<Peer>,
}

impl Client {
    /// Programs send no `Origin`. A browser always does, and only this server's own page may act.
    pub fn check_origin(&self) -> Result<(), ErrorCode> {
        let is_own =
            |origin: &str| origin.split_once("://").is_some_and(|(_, site)| site.eq_ignore_ascii_case(&self.host));
        if self.came_by_public_url || self.origin.as_deref().is_none_or(is_own) {
            Ok(())
        } else {
            Err(ErrorCode::ForeignOrigin)
        }
    }

    /// A tunnel's visitors also come from loopback, but under the tunnel's name.
    pub fn is_on_this_machine(&self) -> bool {
        self.ip.is_loopback()
            && ["localhost:", "127.0.0.1:", "[::1]:", "0.0.0.0:"]
                .iter()
                .any(|local| format!("{}:", self.host).starts_with(local))
    }
}

impl FromRequestParts<Arc<App>> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let connection = request.extensions.get::<Peer>().cloned();
        let peer = connection.as_ref().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip);
        let text =
            |name: &str| request.headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
        let forwarded_host = text("x-forwarded-host").filter(|_| app.proxies.includes(peer));
        let host = forwarded_host.or_else(|| text(header::HOST.as_str())).unwrap_or_default();
        let origin = text(header::ORIGIN.as_str());
        let came_by_public_url = app.public_url.as_ref().is_some_and(|url| match &origin {
            Some(origin) => url.origin().ascii_serialization() == *origin,
            None => url.authority().eq_ignore_ascii_case(&host),
        });
        Ok(Self {
            ip: app.proxies.client_behind(peer, &request.headers),
            host,
            origin,
            came_by_public_url,
            _connection: connection,
        })
    }
}
