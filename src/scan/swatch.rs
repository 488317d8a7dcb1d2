//! The two looks of a game's lights. A picture does not tell which of them wins, so a person has to.

use std::fmt;

use super::colour::Colour;
use super::model::tile_at;
use super::read::{Reading, Tiles, lights};
use crate::puzzle::{Puzzle, Tile};

/// One of the two looks of a light in a picture, whatever the game calls on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// Of a light's value in a [`Reading`].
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

/// One for each shade that the tiles of `board` show, the darker first.
pub fn swatches(tiles: &Tiles, reading: &Reading, board: &Puzzle) -> Vec<Swatch> {
    let tile = |index: usize| tile_at(index, tiles.columns);
    let swatch = |shade: Shade| {
        let on_board = (0..tiles.count).filter(|&index| board.piece(tile(index)).is_some());
        let alike: Vec<usize> =
            on_board.filter(|&index| Shade::of(reading.values[index]) == shade).collect();
        let example = *alike.iter().min_by_key(|&&index| reading.is_doubtful[index])?;
        let mean = Colour::mean(alike.iter().map(|&index| lights::colour_of(tiles, index)));
        let colour = mean.0.map(|channel| channel.round() as u8);
        Some(Swatch { shade, colour, count: alike.len(), example: tile(example) })
    };
    Shade::ALL.into_iter().filter_map(swatch).collect()
}
