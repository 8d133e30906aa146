//! Names that the server made up, as codes from which a page can say them in its own language.

use crate::{PacerLevel, is_default};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NameCode {
    #[serde(flatten)]
    pub kind: NameKind,
    /// Tells it from others of the same name, from 2 up.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(optional))]
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NameKind {
    Computer { level: PacerLevel },
    Nickname { mood: Mood, animal: Animal },
    PreviousBest,
    Removed,
}

/// In English.
impl fmt::Display for NameCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            NameKind::Computer { level } => write!(formatter, "{level:?} bot"),
            NameKind::Nickname { mood, animal } => write!(formatter, "{mood:?} {animal:?}"),
            NameKind::PreviousBest => formatter.write_str("Previous best"),
            NameKind::Removed => formatter.write_str("Removed player"),
        }?;
        self.number.map_or(Ok(()), |number| write!(formatter, " {number}"))
    }
}

macro_rules! words {
    ($kind:ident: $($word:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[cfg_attr(test, derive(ts_rs::TS))]
        pub enum $kind {
            $($word,)*
        }

        impl $kind {
            pub const ALL: &[Self] = &[$(Self::$word,)*];
        }
    };
}

// No colours and nothing about looks or wits, so that no name can be used to tease.
words! {
    Mood: Bold Brave Breezy Bright Calm Cheery Cosmic Curious Daring Eager Gentle Jolly
    Keen Lively Lucky Merry Mighty Nimble Plucky Snappy Steady Sunny Swift Zesty
}

words! {
    Animal: Badger Bison Crane Dolphin Falcon Finch Gecko Heron Ibis Koala Lemur Llama
    Lynx Marten Orca Otter Owl Panda Penguin Puffin Robin Tiger Toucan Wombat
}
