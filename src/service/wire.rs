//! The values that travel in many requests and replies.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::render::Scene;
use crate::service::failure::Failure;
use crate::{Format, Move, Puzzle, Tile};

/// A puzzle in any format.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleText(pub String);

impl PuzzleText {
    pub fn read(&self) -> Result<Puzzle, Failure> {
        Ok(self.0.parse()?)
    }
}

pub fn file_text(puzzle: &Puzzle) -> Result<String, Failure> {
    Ok(Format::Toml.case_text(puzzle)?)
}

/// A puzzle file's JSON, as part of a reply.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "PuzzleFile"))]
pub struct PuzzleJson(Box<RawValue>);

impl PuzzleJson {
    pub fn of(puzzle: &Puzzle, has_arrays: bool) -> Result<Self, Failure> {
        Self::from_text(&json_text(puzzle, has_arrays)?)
    }

    pub fn from_text(text: &str) -> Result<Self, Failure> {
        Ok(Self(RawValue::from_string(text.to_owned())?))
    }
}

pub fn json_text(puzzle: &Puzzle, has_arrays: bool) -> Result<String, Failure> {
    let text = Format::Json.case_text(puzzle)?;
    Ok(if has_arrays { puzzle.to_json_arrays() } else { text })
}

/// A tile's row and column, from 1.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// Moves as `check` takes them.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MovesText(String);

impl MovesText {
    pub fn read(&self, puzzle: &Puzzle) -> Result<Vec<Move>, Failure> {
        Ok(puzzle.parse_moves(&self.0)?)
    }
}

/// What the player is given to draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Scene"))]
pub struct SceneJson(Box<RawValue>);

impl SceneJson {
    pub fn of(scene: Scene) -> Result<Self, Failure> {
        let mut json = Vec::new();
        scene.write_json(&mut json)?;
        Ok(Self(RawValue::from_string(String::from_utf8(json)?)?))
    }
}
