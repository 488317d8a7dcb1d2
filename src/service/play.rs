//! A game by hand: where it stands, and whether it can still be won.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::host::Seconds;
use super::request::{Call, Request};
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

impl Request for Play {
    type Reply = Standing;

    fn answer(self, _: Call) -> Result<Standing, Failure> {
        let puzzle = self.puzzle.read()?;
        let moves = self.moves.read(&puzzle)?;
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
}

/// The reply is true only with a proof.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct IsDeadEnd {
    puzzle: PuzzleText,
    moves: MovesText,
    seconds: Seconds,
}

impl Request for IsDeadEnd {
    type Reply = bool;

    fn answer(self, call: Call) -> Result<bool, Failure> {
        let puzzle = self.puzzle.read()?;
        let now = puzzle.replay(self.moves.read(&puzzle)?)?.to_puzzle();
        Ok(call.host.solver(self.seconds).count(&now).status() == Status::Unsolvable)
    }
}
