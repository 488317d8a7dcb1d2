//! How far a board gives way to deduction alone, without a single trial.

use super::network::Network;
use crate::puzzle::{PipeRule, Pipes, Place, Puzzle};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{Deduction, Options};

/// Where plain deduction ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Plain {
    /// Every tile has one turn left.
    Settled,
    /// These tiles have several.
    Stuck(Vec<Place>),
    Contradiction,
}

/// Holds the locked tiles, and rules out turns as `rule` does until no more can be.
///
/// A joint revises only the tiles beside it, though it can rule out a turn at the far end of its piece.
/// So the open tiles are swept until nothing changes, and the end does not depend on their order.
pub(crate) fn deduce_plainly(
    puzzle: &Puzzle,
    pipes: &Pipes,
    rule: PipeRule,
    budget: &Budget,
) -> Result<Plain, Halt> {
    let mut network = Network::new(puzzle.board(), pipes, rule, budget)?;
    let mut open: Vec<Place> = puzzle.board().tiles().collect();
    for &place in &open {
        budget.spend(1)?;
        if !network.narrow(place, first_options(puzzle, pipes, place)) {
            return Ok(Plain::Contradiction);
        }
    }
    let mut last_count = None;
    while network.settle_all(&open)? {
        open.retain(|&place| network.options(place).is_open());
        if open.is_empty() {
            return Ok(Plain::Settled);
        }
        let turns_left: usize =
            open.iter().map(|&place| network.options(place).iter().count()).sum();
        if last_count.replace(turns_left) == Some(turns_left) {
            return Ok(Plain::Stuck(open));
        }
    }
    Ok(Plain::Contradiction)
}

/// The turns that a tile has by itself. On a wrapping board one tile wide, it has to fit its own far side.
fn first_options(puzzle: &Puzzle, pipes: &Pipes, place: Place) -> Options {
    let (polygon, openings) = (puzzle.board().polygon(place), pipes.openings[place]);
    let meets_itself = |side| pipes.across(puzzle.board(), place, side) == Some(place);
    let is_at_odds = |&turn: &u16| {
        let turned = polygon.turned(openings, turn);
        pipes.wrap && turned.iter().any(|side| meets_itself(side) && !turned.has(side.opposite()))
    };
    let turns = if puzzle.is_locked(place) { 1 } else { puzzle.period(place) };
    (0..turns).filter(is_at_odds).fold(Options::all(turns), Options::without)
}
