//! Players' names: any script and emoji, but always visible, short and on one line.

use crate::{ErrorCode, NameCode, NameKind, Problem, is_default};
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, GraphemeExtend};
use serde::{Deserialize, Serialize};
use std::fmt;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Holds 24 flags or conjuncts, and stops towers of accents.
const MOST_BYTES: usize = 256;
/// Draws nothing, though Unicode classes it as a symbol.
const BRAILLE_BLANK: char = '\u{2800}';

/// On the wire, its fields stand among those of whatever bears the name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Name {
    #[serde(rename = "name")]
    text: String,
    /// Set if the server made the name up.
    #[serde(rename = "name_code", default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    code: Option<NameCode>,
}

impl From<NameKind> for Name {
    fn from(kind: NameKind) -> Self {
        Self::of_code(NameCode { kind, number: None })
    }
}

impl Name {
    /// Counted as a reader would: a family emoji or a letter with its accents is one.
    pub const MOST_CHARACTERS: usize = 24;

    pub fn parse(typed: &str) -> Result<Self, Problem> {
        let plain: String = typed.chars().filter(|&character| !is_disruptive(character)).nfc().collect();
        let words = plain.split(|character: char| character.is_whitespace() || character == BRAILLE_BLANK);
        let name = words.filter(|word| word.chars().any(is_visible)).collect::<Vec<_>>().join(" ");
        if name.is_empty() {
            Err(ErrorCode::NameMissing.into())
        } else if name.len() > MOST_BYTES || name.graphemes(true).count() > Self::MOST_CHARACTERS {
            Err(ErrorCode::NameTooLong.into())
        } else {
            Ok(Self { text: name, code: None })
        }
    }

    /// This name, or the first of "Ana 2", "Ana 3" and so on that looks like none of `taken`.
    pub fn apart_from<'a>(self, taken: impl Iterator<Item = &'a Name>) -> Self {
        let taken: std::collections::HashSet<_> = taken.map(Self::look).collect();
        let mut candidate = self.clone();
        let mut number = 1;
        while taken.contains(&candidate.look()) {
            number += 1;
            candidate = match self.code {
                Some(code) => Self::of_code(NameCode { number: Some(number), ..code }),
                None => Self { text: format!("{self} {number}"), code: None },
            };
        }
        candidate
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }

    fn of_code(code: NameCode) -> Self {
        Self { text: code.to_string(), code: Some(code) }
    }

    /// Equal for names that differ only in case, width or invisible characters.
    fn look(&self) -> String {
        self.text.nfkc().filter(|&character| !is_ignorable(character)).flat_map(char::to_lowercase).collect()
    }
}

/// Would garble the text around the name. Joiners and variation selectors stay, since scripts and emoji need them.
fn is_disruptive(character: char) -> bool {
    character.is_control() && !character.is_whitespace()
        || matches!(character, '\u{200b}' | '\u{feff}')
        || CodePointSetData::new::<BidiControl>().contains(character)
}

fn is_ignorable(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
}

fn is_visible(character: char) -> bool {
    !is_ignorable(character) && !CodePointSetData::new::<GraphemeExtend>().contains(character)
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        Name::parse(typed).unwrap()
    }

    #[test]
    fn real_names_are_kept_as_typed() {
        for typed in ["Ana", "Zoë O'Neil", "李小龍", "محمد", "می\u{200c}نا", "श्रीनिवास", "👩‍👩‍👧‍👦", "❤️", "<b>=1+1</b>"]
        {
            assert_eq!(name(typed).as_str(), typed);
        }
    }

    #[test]
    fn spacing_and_controls_are_tidied() {
        assert_eq!(name("\u{feff}  Ana\t\n Mari\u{301}a\u{a0}").as_str(), "Ana María");
        assert_eq!(name("\u{202e}An\0a\u{2066}").as_str(), "Ana");
    }

    #[test]
    fn invisible_names_are_missing() {
        for typed in ["", "  ", "\u{200b}\u{200d}", "\u{3164}", "\u{2800}", "\u{fe0f}", "\u{301}", "\u{115f} \u{ad}"] {
            assert_eq!(Name::parse(typed).unwrap_err().code, ErrorCode::NameMissing, "{typed:?}");
        }
    }

    #[test]
    fn length_is_counted_as_a_reader_would() {
        assert!(Name::parse(&"🇧🇷".repeat(24)).is_ok());
        for typed in ["a".repeat(25), format!("a{}", "\u{301}".repeat(200))] {
            assert_eq!(Name::parse(&typed).unwrap_err().code, ErrorCode::NameTooLong);
        }
    }

    #[test]
    fn twins_are_told_apart() {
        let taken = [name("Ana"), name("ana 2")];
        assert_eq!(name("Ａ\u{200d}NA").apart_from(taken.iter()).as_str(), "Ａ\u{200d}NA 3");
        assert_eq!(name("Anna").apart_from(taken.iter()).as_str(), "Anna");
    }

    #[test]
    fn a_made_up_name_has_its_code_beside_the_english() {
        let first = Name::from(NameKind::Computer { level: crate::PacerLevel::Casual });
        assert_eq!(
            serde_json::json!(first.clone().apart_from([first].iter())),
            serde_json::json!({"name": "Casual bot 2", "name_code": {"kind": "computer", "level": "casual", "number": 2}})
        );
    }
}
