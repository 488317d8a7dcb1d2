//! The move that a player tries in their game, to find out what it turns.

use serde::{Deserialize, Serialize};

use super::wiring::effect_of;
use crate::service::failure::Failure;
use crate::service::request::Call;
use crate::service::wire::{Coordinates, PuzzleText, turns};
use crate::{Mechanism, Move, Puzzle, Tile, Turns};

/// Asks about one forward step of a tile or a name.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TryHandle {
    puzzle: PuzzleText,
    handle: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Trial {
    /// The tiles that it turns, each with its clockwise steps.
    effect: Vec<(Coordinates, i32)>,
    /// How to make it, in the puzzle's words.
    instruction: String,
}

pub fn try_handle(request: TryHandle, _: Call) -> Result<Trial, Failure> {
    let puzzle = request.puzzle.read()?;
    let effect = effect_of(&puzzle.to_draft(), &request.handle)?;
    let step = match Tile::parse(&request.handle) {
        Some(tile) => Move::new(tile, 1),
        None => Move::named(&request.handle, 1),
    };
    let speaker = unwired(&puzzle, &step).unwrap_or(puzzle);
    Ok(Trial { effect: turns(effect), instruction: speaker.instruction(&step) })
}

/// The puzzle without the wiring that is being entered, so that no mark changes the instruction.
fn unwired(puzzle: &Puzzle, step: &Move) -> Option<Puzzle> {
    // Its moves are told by their pins, which only their wiring gives.
    if puzzle.clock_move(step).is_some() {
        return None;
    }
    let mut draft = puzzle.to_draft();
    draft.mechanism = Mechanism::Free;
    draft.wraps_pattern = false;
    if let Some(name) = step.name() {
        let any_effect = vec![(puzzle.tiles().next()?, 1)];
        draft.mechanism = Mechanism::Named(vec![(name.to_owned(), any_effect)]);
        // A lever among sliders is told by the first that it moves.
        draft.has_stops = false;
    }
    // The step is not that game's usual one, so its way has to be said.
    if draft.turns == Turns::Counterclockwise {
        draft.turns = Turns::Either;
    }
    draft.drop_unused_names();
    draft.build().ok()
}
