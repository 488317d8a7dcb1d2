//! What each option of each tile costs.

use crate::puzzle::{Place, Puzzle, Shape};
use crate::solve::search::goal::Target;
use crate::solve::search::outcome::Plan;
use crate::solve::search::tie_break::TieBreak;

/// A value for each turn of a sudoku's box, or of a pipe.
pub(super) type ByTurn<T> = [T; Shape::MOST_SIDES];

/// A turn for each of some tiles.
pub(crate) type Picks = Vec<(Place, u16)>;

pub(super) struct OptionPrices<'a> {
    puzzle: &'a Puzzle,
    tie_break: TieBreak,
    /// For each place and option, the cheapest amount that gives the tile that look.
    amounts: Vec<ByTurn<u16>>,
    /// The moves that those amounts take, weighted to break ties.
    pub costs: Vec<ByTurn<u64>>,
}

impl<'a> OptionPrices<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (places, positions) = (puzzle.board().places(), puzzle.positions());
        let tie_break = TieBreak::new(places, positions);
        let moves_for = |amount: u16| puzzle.turns().cost(amount, positions);
        let mut amounts = Vec::with_capacity(places);
        let mut costs = Vec::with_capacity(places);
        for place in 0..places {
            let period = puzzle.period(place);
            let cheapest: ByTurn<u16> = std::array::from_fn(|turn| {
                let turn = turn as u16;
                let same_look = Target { amount: turn % period, period }.amounts(positions);
                same_look.min_by_key(|&amount| moves_for(amount)).unwrap_or(turn)
            });
            let weight = tie_break.weight(place);
            amounts.push(cheapest);
            costs.push(cheapest.map(|amount| u64::from(moves_for(amount)) * weight));
        }
        Self { puzzle, tie_break, amounts, costs }
    }

    /// The number of moves in a sum of costs.
    pub fn length(&self, cost: u64) -> u64 {
        self.tie_break.length(cost)
    }

    /// The number of moves in the [`plan`](Self::plan) for these turns.
    pub fn length_of(&self, turns: &[u16]) -> u64 {
        let amount = |place: Place| self.amounts[place][usize::from(turns[place])];
        let moves = |place| self.puzzle.turns().cost(amount(place), self.puzzle.positions());
        self.puzzle.board().tiles().map(|place| u64::from(moves(place))).sum()
    }

    /// The moves that give each place its turn.
    pub fn plan(&self, turns: &[u16]) -> Plan {
        let amount = |place: Place| (place, self.amounts[place][usize::from(turns[place])]);
        Plan::from_tiles(self.puzzle, self.puzzle.board().tiles().map(amount))
    }
}
