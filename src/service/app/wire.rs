//! The values that travel in many requests and replies.

use crate::{Format, Move, Puzzle, Scene, Tile};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::service::failure::Failure;

pub fn reply(value: impl Serialize) -> Result<String, Failure> {
    Ok(serde_json::to_string(&value)?)
}

#[derive(Deserialize)]
pub struct PuzzleText(pub String);

impl PuzzleText {
    pub fn read(&self) -> Result<Puzzle, Failure> {
        Ok(self.0.parse()?)
    }
}

pub fn file_text(puzzle: &Puzzle) -> Result<String, Failure> {
    Ok(Format::Toml.case_text(puzzle)?)
}

/// A tile's row and column, from 1.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Coordinates(u32, u32);

impl Coordinates {
    pub fn of(tile: Tile) -> Self {
        Self(tile.row(), tile.column())
    }

    pub fn of_all(tiles: &[Tile]) -> Vec<Self> {
        tiles.iter().copied().map(Self::of).collect()
    }

    pub fn tile(self) -> Tile {
        Tile::new(self.0, self.1)
    }
}

/// Tiles, each with its clockwise steps.
pub fn turns(turned: impl IntoIterator<Item = (Tile, i32)>) -> Vec<(Coordinates, i32)> {
    turned.into_iter().map(|(tile, steps)| (Coordinates::of(tile), steps)).collect()
}

/// Moves, each as the tile or the name that was chosen and its count.
#[derive(Deserialize)]
pub struct Played(Vec<(String, i32)>);

impl Played {
    pub fn moves(&self, puzzle: &Puzzle) -> Result<Vec<Move>, Failure> {
        let mut moves = Vec::new();
        for (handle, steps) in &self.0 {
            moves.extend(puzzle.parse_moves(handle)?.iter().map(|bare| bare.with_steps(*steps)));
        }
        Ok(moves)
    }
}

pub fn scene_json(scene: Scene) -> Result<Box<RawValue>, Failure> {
    let mut json = Vec::new();
    scene.write_json(&mut json)?;
    Ok(RawValue::from_string(String::from_utf8(json)?)?)
}
