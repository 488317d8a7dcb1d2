//! Taking swatches from the lights that were read.

use super::colour::Colour;
use super::grid::tile_at;
use super::read::{Reading, Tiles, lights};
use super::swatch::{Shade, Swatch};
use crate::puzzle::Puzzle;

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
