//! Pipes: deduction, and the reasons why a board has no solution.

mod network;
mod pieces;
mod plain;
mod separate;
mod shapes;

use crate::puzzle::{Board, Miscount, PipeRule, Pipes, Place, Puzzle, Reason, Shape};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{Deduced, Deduction};
use network::Network;
pub(crate) use plain::{Plain, deduce_plainly};

/// The deduction, or why no way to turn the tiles solves the board.
pub(crate) fn deduce<'a>(
    puzzle: &Puzzle,
    pipes: &Pipes,
    budget: &'a Budget,
) -> Result<Deduced<'a>, Halt> {
    let board = puzzle.board();
    let mut network = Network::new(board, pipes, pipes.rule, budget)?;
    if let Some(place) = board.tiles().find(|&place| network.is_boxed_in(place)) {
        return Ok(Deduced::Unsolvable(Reason::BoxedIn(place)));
    }
    if let Some(count) = miscount(board, pipes) {
        return Ok(Deduced::Unsolvable(Reason::Miscount(count)));
    }
    let tiles: Vec<Place> = board.tiles().collect();
    if network.settle_all(&tiles)? && network.probe(&tiles)? {
        return Ok(Deduced::Open(Box::new(network)));
    }
    Ok(Deduced::Unsolvable(Reason::NoTurnLeft(network.last_contradiction())))
}

fn miscount(board: &Board, pipes: &Pipes) -> Option<Miscount> {
    let mut by_colour = [0, 0];
    for place in board.tiles() {
        let (row, column) = board.coordinates(place);
        by_colour[(row + column) % 2] += pipes.ends(place);
    }
    let [dark, light] = by_colour;
    let openings = dark + light;
    let count = pipes.count();
    let for_a_tree = 2 * count.saturating_sub(1);
    let wraps_evenly = board.rows.is_multiple_of(2) && board.columns.is_multiple_of(2);
    let is_chequered = board.shape == Shape::Square && (!pipes.wrap || wraps_evenly);

    if openings % 2 == 1 {
        Some(Miscount::Odd { openings })
    } else if is_chequered && dark != light {
        Some(Miscount::Chequered { dark, light })
    } else if pipes.rule != PipeRule::Closed && openings < for_a_tree {
        Some(Miscount::TooFewToJoin { openings, pipes: count })
    } else if pipes.rule == PipeRule::Tree && openings > for_a_tree {
        Some(Miscount::TooManyForATree { openings, pipes: count })
    } else {
        None
    }
}
