//! All that the app shows of a puzzle.

use serde::Serialize;
use serde_json::value::RawValue;
use turnwise::{Puzzle, Scene, Tile, printable};

use super::form::Form;
use super::wire::{Coordinates, scene_json};
use crate::failure::Failure;

#[derive(Serialize)]
pub struct View {
    text: String,
    title: Option<String>,
    rules: String,
    warnings: Vec<String>,
    form: Form,
    scene: Box<RawValue>,
}

impl View {
    pub fn of(puzzle: &Puzzle, text: String) -> Result<Self, Failure> {
        Ok(Self {
            text,
            title: puzzle.title().map(printable),
            rules: puzzle.rules(),
            warnings: puzzle.warnings().iter().map(ToString::to_string).collect(),
            form: Form::of(&puzzle.to_draft())?,
            scene: scene_json(Scene::new(puzzle))?,
        })
    }
}

pub fn with_solution(
    puzzle: &Puzzle,
    moves: &str,
    wrong: &[Coordinates],
) -> Result<Box<RawValue>, Failure> {
    let moves = puzzle.parse_moves(moves)?;
    let wrong: Vec<Tile> = wrong.iter().map(|at| at.tile()).collect();
    scene_json(Scene::new(puzzle).with_moves(&moves).with_wrong_tiles(&wrong))
}
