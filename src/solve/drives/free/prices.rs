//! What each option of each tile costs.

use std::array::from_fn;

use crate::puzzle::{Place, Puzzle, Side};
use crate::solve::search::goal::Target;
use crate::solve::search::outcome::Plan;
use crate::solve::search::tie_break::TieBreak;

/// A value for each turn of a sudoku's box, or of a pipe.
pub(super) type ByTurn<T> = [T; Side::COUNT];

/// A turn for each of some tiles.
pub(crate) type Picks = Vec<(Place, u16)>;

pub(super) struct OptionPrices<'a> {
    puzzle: &'a Puzzle,
    tie_break: TieBreak,
    /// For each period of a tile and each option, the cheapest amount that gives it that look.
    amounts: [ByTurn<u16>; Side::COUNT + 1],
    periods: Vec<u8>,
    /// For each place, the moves that those amounts take, weighted to break ties.
    pub costs: Vec<ByTurn<u64>>,
}

impl<'a> OptionPrices<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (places, positions) = (puzzle.board().places(), puzzle.positions());
        let tie_break = TieBreak::new(places, positions);
        let moves_for = |amount: u16| puzzle.turns().cost(amount, positions);
        let cheapest = |period: u16, turn: u16| {
            let same_look = Target { amount: turn % period, period }.amounts(positions);
            same_look.min_by_key(|&amount| moves_for(amount)).unwrap_or(turn)
        };
        let amounts = from_fn(|period| from_fn(|turn| cheapest(period.max(1) as u16, turn as u16)));
        let moves =
            amounts.map(|amounts: ByTurn<u16>| amounts.map(|amount| u64::from(moves_for(amount))));

        let periods: Vec<u8> = (0..places).map(|place| puzzle.period(place) as u8).collect();
        let costs_at = |(place, &period): (Place, &u8)| {
            let weight = tie_break.weight(place);
            moves[usize::from(period)].map(|moves| moves * weight)
        };
        let costs = periods.iter().enumerate().map(costs_at).collect();
        Self { puzzle, tie_break, amounts, periods, costs }
    }

    fn amount(&self, place: Place, turns: &[u16]) -> u16 {
        self.amounts[usize::from(self.periods[place])][usize::from(turns[place])]
    }

    /// The number of moves in a sum of costs.
    pub fn length(&self, cost: u64) -> u64 {
        self.tie_break.length(cost)
    }

    /// The number of moves in the [`plan`](Self::plan) for these turns.
    pub fn length_of(&self, turns: &[u16]) -> u64 {
        let moves =
            |place| self.puzzle.turns().cost(self.amount(place, turns), self.puzzle.positions());
        self.puzzle.board().tiles().map(|place| u64::from(moves(place))).sum()
    }

    /// The moves that give each place its turn.
    pub fn plan(&self, turns: &[u16]) -> Plan {
        let amount = |place: Place| (place, self.amount(place, turns));
        Plan::from_tiles(self.puzzle, self.puzzle.board().tiles().map(amount))
    }
}
