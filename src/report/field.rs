//! The values that a reply can hold. Long lists are borrowed, and turned into text as they go out.

use std::borrow::Cow;
use std::fmt::Display;

use serde::ser::{Serialize, Serializer};

use crate::puzzle::{Move, Tile};

#[derive(Clone, Debug)]
pub(super) enum Field<'a> {
    Null,
    Flag(bool),
    Number(u64),
    Numbers(&'a [u64]),
    Text(Cow<'a, str>),
    Tiles(Cow<'a, [Tile]>),
    Moves(&'a [Move]),
    Document(Box<serde_json::Value>),
}

impl<'a> Field<'a> {
    pub fn shown(value: impl Display) -> Self {
        Self::Text(value.to_string().into())
    }

    pub fn tiles(tiles: impl Into<Cow<'a, [Tile]>>) -> Self {
        Self::Tiles(tiles.into())
    }
}

impl From<bool> for Field<'_> {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

impl From<u64> for Field<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl<'a> From<&'a str> for Field<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for Field<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => serializer.serialize_u64(*number),
            Self::Numbers(numbers) => numbers.serialize(serializer),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Tiles(tiles) => serializer.collect_seq(tiles.iter().map(Tile::to_string)),
            Self::Moves(moves) => serializer.collect_seq(moves.iter().map(Move::to_string)),
            Self::Document(document) => document.serialize(serializer),
        }
    }
}
