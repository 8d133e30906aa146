//! Room codes: made to be read aloud, and accepted however they are typed or pasted.

use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::UnicodeNormalization;

/// Leaves out 0, 1, I, L, O and U, which are mistaken for one another or for V.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTVWXYZ";

/// What a code admits to. The two kinds differ in length, so they can never collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Play,
    Watch,
}

impl Door {
    fn code_length(self) -> usize {
        match self {
            Self::Play => 8,
            Self::Watch => 10,
        }
    }
}

/// A play code of 8 characters, or a watch code of 10.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code(String);

impl Code {
    /// `pick(n)` must give an unpredictable number below `n`.
    pub fn generate(door: Door, mut pick: impl FnMut(usize) -> usize) -> Self {
        Self((0..door.code_length()).map(|_| char::from(ALPHABET[pick(ALPHABET.len())])).collect())
    }

    /// Reads a code in any case or width, with spaces or punctuation, alone, in a link or in a sentence.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.nfkc().collect::<String>().to_ascii_uppercase();
        let typed = match text.rfind("/R/").max(text.rfind("/W/")) {
            Some(at) => text[at + 3..].split(['/', '?', '#']).next()?,
            None => &text,
        };
        Self::read(typed).or_else(|| Self::find_among_words(typed))
    }

    /// It is one word, or two halves. A long word can look like a code, so one with a digit is preferred.
    fn find_among_words(text: &str) -> Option<Self> {
        // Scripts without case may have no spaces either.
        let is_in_word =
            |character: char| character.is_ascii_digit() || character.is_lowercase() || character.is_uppercase();
        let words: Vec<_> = text.split(|character| !is_in_word(character)).filter(|word| !word.is_empty()).collect();
        let halves = words.windows(2).filter(|pair| pair[0].len() == pair[1].len()).map(<[_]>::concat);
        let found = words.iter().map(|&word| word.into()).chain(halves).filter_map(|word: String| Self::read(&word));
        found.max_by_key(|code| code.0.bytes().any(|byte| byte.is_ascii_digit()))
    }

    fn read(typed: &str) -> Option<Self> {
        let code: String = typed.chars().filter(|character| character.is_alphanumeric()).collect();
        let fits_a_door = [Door::Play, Door::Watch].iter().any(|door| door.code_length() == code.len());
        (fits_a_door && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(Self(code))
    }

    pub fn door(&self) -> Door {
        if self.0.len() == Door::Play.code_length() { Door::Play } else { Door::Watch }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        for typed in [
            "K7M2QX9D",
            " k7m2 qx9d\n",
            "k7m2-QX9D",
            "K7M2\u{2013}QX9D.",
            "\u{feff}K7M2\u{a0}QX9D\u{200b}",
            "Ｋ７Ｍ２　ｑｘ９ｄ",
            "Code: K7M2-QX9D",
            "She answered: the code is k7m2 qx9d, at ten!",
            "代码K7M2QX9D。",
            "(see https://example.com/r/K7M2QX9D) and be quick",
            "http://192.168.1.5:8080/r/K7M2QX9D",
            "Race me! https://example.com/hanoi/r/k7m2qx9d/?utm_source=chat#top",
        ] {
            assert_eq!(Code::parse(typed).unwrap().as_str(), "K7M2QX9D", "{typed:?}");
        }
    }

    #[test]
    fn the_length_tells_the_door() {
        assert_eq!(Code::parse("K7M2QX9D").unwrap().door(), Door::Play);
        assert_eq!(Code::parse("example.com/w/K7M2QX9DAB/overlay").unwrap().door(), Door::Watch);
    }

    #[test]
    fn other_text_is_no_code() {
        for typed in ["", "/r/", "K7M2QX9", "K7M2QX9DA", "K7M2QX9O", "K7M2QXé", "K7M2QX9Dд", "https://example.com/"] {
            assert_eq!(Code::parse(typed), None, "{typed:?}");
        }
    }
}
