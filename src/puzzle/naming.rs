//! Tiles as a player calls them.

use super::model::Puzzle;
use super::text::{listed, plural, printable};
use super::tile::Tile;

impl Puzzle {
    /// A tile as a player would call it: `the top wheel`, `cube 3`, `light r2c3` or plain `r2c3`.
    pub fn tile_in_words(&self, tile: Tile) -> String {
        if let Some(name) = self.words().tile_names.get(&tile) {
            return spoken(name);
        }
        match &self.words().tile {
            Some(noun) => format!("{} {}", spoken(noun), self.number_of(tile)),
            None => tile.to_string(),
        }
    }

    /// Tiles as a player would list them: `cubes 1, 2 and 4`. Past a dozen, the rest are counted.
    pub fn tiles_in_words(&self, tiles: &[Tile]) -> String {
        self.list_tiles(tiles, 12)
    }

    pub(crate) fn list_tiles(&self, tiles: &[Tile], most_named: usize) -> String {
        let words = self.words();
        if words.tile.is_none() || !words.tile_names.is_empty() || tiles.len() == 1 {
            let names: Vec<String> = tiles.iter().map(|&tile| self.tile_in_words(tile)).collect();
            return listed(&names, most_named);
        }
        let numbers: Vec<String> = tiles.iter().map(|&tile| self.number_of(tile)).collect();
        format!("{} {}", self.tile_nouns().1, listed(&numbers, most_named))
    }

    /// What follows the word for a tile.
    fn number_of(&self, tile: Tile) -> String {
        match self.size() {
            (1, _) => tile.column().to_string(),
            (_, 1) => tile.row().to_string(),
            _ => tile.to_string(),
        }
    }

    /// What one tile is called, and what several are.
    pub(crate) fn tile_nouns(&self) -> (String, String) {
        let one = spoken(self.words().tile.as_deref().unwrap_or(self.face().tile_noun()));
        let several = plural(&one);
        (one, several)
    }
}

/// A word of the puzzle's, fit to stand in a sentence.
pub(crate) fn spoken(word: &str) -> String {
    printable(word.trim())
}
