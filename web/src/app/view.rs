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
    notes: String,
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
            notes: printable_lines(puzzle.notes().unwrap_or_default()),
            rules: puzzle.rules(),
            warnings: puzzle.warnings().iter().map(ToString::to_string).collect(),
            form: Form::of(&puzzle.to_draft())?,
            scene: scene_json(Scene::new(puzzle))?,
        })
    }
}

fn printable_lines(text: &str) -> String {
    text.trim().lines().map(printable).collect::<Vec<_>>().join("\n")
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
