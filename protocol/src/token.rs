//! The secret that holds a seat.

use serde::{Deserialize, Serialize};
use std::fmt;

/// 32 to 64 URL-safe characters.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token(String);

impl Token {
    /// `pick(n)` must give an unpredictable number below `n`.
    pub fn generate(mut pick: impl FnMut(usize) -> usize) -> Self {
        Self((0..32).map(|_| char::from(b'a' + pick(26) as u8)).collect())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url_safe = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~".contains(&byte));
        (url_safe && (32..=64).contains(&text.len()))
            .then_some(Self(text))
            .ok_or("a token is 32 to 64 letters, digits, dashes or underscores")
    }
}

/// Keeps tokens out of logs, whatever is printed.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token(..)")
    }
}
