//! A game by hand: where it stands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::request::Call;
use super::wire::{Coordinates, MovesText, PuzzleText, turns};
use crate::puzzle::Game;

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
    /// Its pipes, each as its place and the sides that it had at the start.
    route: Vec<(usize, u8)>,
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
        route: game
            .position()
            .pipes_on_route()
            .iter()
            .map(|pipe| (pipe.place, pipe.sides.0))
            .collect(),
    })
}
