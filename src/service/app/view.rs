//! All that the app shows of a puzzle.

use crate::{Puzzle, Scene, Tile, printable};
use serde::Serialize;
use serde_json::value::RawValue;

use super::edit::Edit;
use super::form::Form;
use super::wire::{Coordinates, file_text, scene_json};
use crate::service::failure::Failure;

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

/// A puzzle as an edit would leave it.
#[derive(Serialize)]
pub struct Edited {
    #[serde(flatten)]
    view: View,
    /// What would go with the edit. The app asks before it takes over one that has any.
    losses: Vec<String>,
}

impl Edited {
    pub fn of(puzzle: &Puzzle, edit: &Edit) -> Result<Self, Failure> {
        let edited = edit.clone().apply_to(puzzle)?;
        let losses = edit.losses(puzzle, &edited).iter().map(ToString::to_string).collect();
        Ok(Self { view: View::of(&edited, file_text(&edited)?)?, losses })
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
