//! The two looks of a game's lights. A picture does not tell which of them wins, so a person has to.

use std::fmt;

use crate::puzzle::Tile;

/// One of the two looks of a light in a picture, whatever the game calls on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Shade {
    /// The darker of the two.
    Dark,
    /// The brighter of the two.
    Bright,
}

impl Shade {
    /// Both, the darker first.
    pub const ALL: [Self; 2] = [Self::Dark, Self::Bright];

    /// `dark` or `bright`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Bright => "bright",
        }
    }

    /// The shade of this [`name`](Self::name), in any case.
    pub fn find(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shade| shade.name().eq_ignore_ascii_case(name))
    }

    /// Of a light's value in a reading.
    pub(super) fn of(value: u8) -> Self {
        if value == 0 { Self::Dark } else { Self::Bright }
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// What a person needs to recognise the lights of one shade in their picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swatch {
    /// Where all lights look alike, this is only a guess from their brightness.
    pub shade: Shade,
    /// The mean red, green and blue of these lights.
    pub colour: [u8; 3],
    /// How many there are.
    pub count: usize,
    /// The first of them that is not in doubt.
    pub example: Tile,
}
