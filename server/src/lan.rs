//! The address at which others on the same network reach this server.

use std::net::{IpAddr, SocketAddr};

/// Interfaces of containers, virtual machines and VPNs, which a friend's phone cannot reach.
const VIRTUAL_PREFIXES: [&str; 11] =
    ["br-", "bridge", "docker", "tailscale", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg"];

/// Looked up on each call, since a laptop changes networks.
pub fn lan_url(listening: SocketAddr) -> Option<String> {
    let ip = if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().ok()?;
        best_address(
            interfaces.iter().filter(|found| found.is_oper_up()).map(|found| (found.name.as_str(), found.ip())),
        )?
    } else {
        listening.ip()
    };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, listening.port())))
}

fn best_address<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Option<IpAddr> {
    let candidates = interfaces.filter_map(|(name, ip)| match ip {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => {
            let is_virtual = VIRTUAL_PREFIXES.iter().any(|prefix| name.to_lowercase().starts_with(prefix));
            Some(((is_virtual, !ip.is_private(), ip.octets()[0] != 192), ip))
        }
        _ => None,
    });
    candidates.min_by_key(|&(unlikeliness, _)| unlikeliness).map(|(_, ip)| ip.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(interfaces: &[(&str, &str)]) -> Option<String> {
        best_address(interfaces.iter().map(|(name, ip)| (*name, ip.parse().unwrap()))).map(|ip| ip.to_string())
    }

    #[test]
    fn the_real_network_wins_over_virtual_ones() {
        let laptop =
            [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("vEthernet (WSL)", "192.168.80.1"), ("en0", "10.0.0.7")];
        assert_eq!(best(&laptop).unwrap(), "10.0.0.7");
        assert_eq!(best(&[("lo", "127.0.0.1"), ("en0", "169.254.3.3"), ("en0", "fe80::1")]), None);
    }
}
