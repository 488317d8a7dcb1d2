//! A game by hand: where it stands, and whether it can still be won.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::request::{Call, OfPosition};
use super::wire::{Coordinates, MovesText, PuzzleText, turns};
use crate::puzzle::{Game, Status};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Play {
    puzzle: PuzzleText,
    moves: MovesText,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    moves: u64,
    is_solved: bool,
    /// All steps since the start, whole turns included, so that a change shows which way it went.
    turned: Vec<(Coordinates, i32)>,
    route: Vec<Coordinates>,
}

pub fn play(request: Play, _: Call) -> Result<Standing, Failure> {
    let puzzle = request.puzzle.read()?;
    let moves = request.moves.read(&puzzle)?;
    let (mut game, mut turned) = (Game::new(puzzle), BTreeMap::new());
    for next in &moves {
        for &(tile, steps) in game.play(next)? {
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

/// The reply is true only with a proof.
pub fn is_dead_end(request: OfPosition, call: Call) -> Result<bool, Failure> {
    let puzzle = request.puzzle.read()?;
    let now = puzzle.replay(request.moves.read(&puzzle)?)?.to_puzzle();
    Ok(call.host.solver(request.seconds).count(&now).status() == Status::Unsolvable)
}
