//! All that the app shows of a puzzle.

use serde::{Deserialize, Serialize};

use super::edit::Edit;
use super::failure::Failure;
use super::form::Form;
use super::request::Call;
use super::wire::{Coordinates, MovesText, PuzzleText, SceneJson, file_text};
use crate::puzzle::printable;
use crate::render::{Notes, Scene};
use crate::{Puzzle, Tile, Warning};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    text: String,
    title: Option<String>,
    notes: Notes,
    /// What to do to make a move.
    prompt: String,
    rules: String,
    warnings: Vec<String>,
    form: Form,
    scene: SceneJson,
}

impl View {
    pub fn of(puzzle: &Puzzle, text: String) -> Result<Self, Failure> {
        Ok(Self {
            text,
            title: puzzle.title().map(printable),
            notes: Notes::of(puzzle),
            prompt: puzzle.prompt(),
            rules: puzzle.rules(),
            warnings: puzzle.warnings().iter().map(Warning::for_player).collect(),
            form: Form::of(puzzle)?,
            scene: SceneJson::of(Scene::new(puzzle))?,
        })
    }
}

/// A puzzle as an edit would leave it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edited {
    #[serde(flatten)]
    view: View,
    /// What would go with the edit. The app asks before it takes over one that has any.
    losses: Vec<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Show {
    puzzle: PuzzleText,
}

pub fn show(request: Show, _: Call) -> Result<View, Failure> {
    View::of(&request.puzzle.read()?, request.puzzle.0)
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    puzzle: PuzzleText,
    edit: Edit,
}

pub fn change(request: Change, _: Call) -> Result<Edited, Failure> {
    let puzzle = request.puzzle.read()?;
    let edited = request.edit.clone().apply_to(&puzzle)?;
    let losses = request.edit.losses(&puzzle, &edited).iter().map(ToString::to_string).collect();
    Ok(Edited { view: View::of(&edited, file_text(&edited)?)?, losses })
}

/// A board with moves to play, and tiles to mark as at fault.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Follow {
    puzzle: PuzzleText,
    moves: MovesText,
    wrong: Vec<Coordinates>,
}

pub fn follow(request: Follow, _: Call) -> Result<SceneJson, Failure> {
    let puzzle = request.puzzle.read()?;
    let moves = request.moves.read(&puzzle)?;
    let wrong: Vec<Tile> = request.wrong.iter().map(|at| at.tile()).collect();
    SceneJson::of(Scene::new(&puzzle).with_moves(&moves).with_wrong_tiles(&wrong))
}
