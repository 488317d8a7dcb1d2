//! A game by hand: where it stands, whether it can still be won, and a hint.

use std::collections::BTreeMap;

use crate::{Game, Puzzle, Solver, Status};
use serde::Serialize;

use super::search::limits;
use super::wire::{Coordinates, Played, turns};
use crate::service::failure::Failure;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    moves: u64,
    is_solved: bool,
    /// All steps since the start, whole turns included, so that a change shows which way it went.
    turned: Vec<(Coordinates, i32)>,
    route: Vec<Coordinates>,
}

pub fn standing(puzzle: &Puzzle, played: &Played) -> Result<Standing, Failure> {
    let (mut game, mut turned) = (Game::new(puzzle.clone()), BTreeMap::new());
    for next in played.moves(puzzle)? {
        for &(tile, steps) in game.play(&next)? {
            *turned.entry(tile).or_default() += steps;
        }
    }
    Ok(Standing {
        moves: game.moves_played(),
        is_solved: game.is_solved(),
        turned: turns(turned),
        route: Coordinates::of_all(&game.route()),
    })
}

/// True only with a proof.
pub fn is_dead_end(puzzle: &Puzzle, played: &Played, seconds: f64) -> Result<bool, Failure> {
    let now = puzzle.replay(played.moves(puzzle)?)?.to_puzzle();
    Ok(Solver::with_limits(limits(seconds)?).count(&now).status() == Status::Unsolvable)
}

/// One move, and none of those after it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    words: String,
    is_proven: bool,
    tile: Option<Coordinates>,
    astray: Vec<Coordinates>,
}

pub fn hint(puzzle: &Puzzle, played: &Played, seconds: f64) -> Result<Hint, Failure> {
    let hint = Solver::with_limits(limits(seconds)?).hint(puzzle, &played.moves(puzzle)?)?;
    let next = hint.rest.grouped_moves().first();
    let is_to_blame = hint.mistake.as_ref().is_some_and(|mistake| mistake.lasting.is_some());
    Ok(Hint {
        words: next.map_or_else(|| hint.rest.to_string(), |next| hint.now.instruction(next) + "."),
        is_proven: hint.rest.limit().is_none(),
        tile: next.and_then(|next| next.tile()).map(Coordinates::of),
        astray: Coordinates::of_all(
            hint.astray.as_deref().filter(|_| is_to_blame).unwrap_or_default(),
        ),
    })
}
