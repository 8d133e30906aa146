//! What the server prints when it is ready.

use crate::lan::lan_url;
use crate::store::Location;
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::io::{self, IsTerminal, Write};
use std::net::SocketAddr;
use url::Url;

/// The first line is the bare address, for programs that start the server.
pub fn print(
    listening: SocketAddr,
    data: &Location,
    public_url: Option<&Url>,
    metrics: Option<SocketAddr>,
) -> io::Result<()> {
    let mut banner = match listening.ip().is_unspecified() {
        true => format!("http://localhost:{}\n", listening.port()),
        false => format!("http://{listening}\n"),
    };
    banner += &format!("Hanoi Race is running. Open the link above to create a room; Ctrl+C stops it.\nData: {data}\n");
    if let Some(address) = metrics {
        banner += &format!("Metrics: http://{address}/metrics\n");
    }
    if let Some(url) = public_url {
        banner += &format!("Public address: {url}\n");
    } else if let Some(url) = lan_url(listening) {
        banner += &format!("Friends on the same network: {url}\n{}", qr_code(&url));
    }
    io::stdout().write_all(banner.as_bytes())
}

fn qr_code(url: &str) -> String {
    // Black on white whatever the terminal's theme, since some cameras cannot read the inverse.
    let (black_on_white, reset) = if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let picture = QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    picture.lines().map(|line| format!("{black_on_white}{line}{reset}\n")).collect()
}
