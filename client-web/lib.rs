//! The built web page, embedded by `build.rs`.

/// A file that the page needs. Under `/assets/`, its name holds a hash of its content.
pub struct Asset {
    pub path: &'static str,
    pub media_type: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

pub const INDEX_HTML: &str = include_str!(concat!(env!("PAGE_DIST"), "/index.html"));

/// Changes whenever the page does.
pub const BUILD: &str = env!("PAGE_BUILD");

pub static ASSETS: &[Asset] = &include!(concat!(env!("OUT_DIR"), "/assets.rs"));
