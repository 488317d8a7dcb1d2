//! What it costs to turn a tile to each of its looks.

use crate::puzzle::{Place, Puzzle, Side};
use crate::solve::faces::path::plumbing::Plumbing;
use crate::solve::search::deduction::Options;
use crate::solve::search::goal::Target;
use crate::solve::search::outcome::Plan;

#[derive(Clone, Copy, Default)]
struct Price {
    /// The cheapest clockwise steps that give the look.
    amount: u16,
    moves: u32,
}

pub(super) struct TurnPrices<'a> {
    puzzle: &'a Puzzle,
    periods: &'a [u16],
    /// By a tile's period, and then by its turn.
    table: [[Price; Side::COUNT]; Side::COUNT + 1],
}

impl<'a> TurnPrices<'a> {
    pub fn new(puzzle: &'a Puzzle, plumbing: &'a Plumbing) -> Self {
        let positions = puzzle.positions();
        let price = |amount| Price { amount, moves: puzzle.turns().cost(amount, positions) };
        let mut table = [[Price::default(); Side::COUNT]; Side::COUNT + 1];
        for period in 1..=Side::COUNT as u16 {
            for amount in 0..period {
                let same_look = Target { amount, period }.amounts(positions).map(price);
                let cheapest = same_look.min_by_key(|price| price.moves).unwrap_or_default();
                table[usize::from(period)][usize::from(amount)] = cheapest;
            }
        }
        Self { puzzle, periods: &plumbing.periods, table }
    }

    fn price(&self, place: Place, turn: u16) -> Price {
        self.table[usize::from(self.periods[place])][usize::from(turn)]
    }

    fn cheapest(&self, place: Place, turns: Options) -> Price {
        if turns.has(0) {
            return Price::default();
        }
        let prices = turns.iter().map(|turn| self.price(place, turn));
        prices.min_by_key(|price| price.moves).unwrap_or_default()
    }

    pub fn cheapest_turn(&self, place: Place, turns: Options) -> u16 {
        self.cheapest(place, turns).amount % self.periods[place]
    }

    /// The moves that `turn` takes beyond the cheapest of `turns`.
    pub fn surcharge(&self, place: Place, turn: u16, turns: Options) -> u32 {
        self.price(place, turn).moves - self.cheapest(place, turns).moves
    }

    /// The moves that bring each tile to the cheapest of its options.
    pub fn total(&self, options: &[Options]) -> u64 {
        let moves = |(place, &turns)| u64::from(self.cheapest(place, turns).moves);
        options.iter().enumerate().map(moves).sum()
    }

    pub fn plan(&self, options: &[Options]) -> Plan {
        let amount = |(place, &turns)| (place, self.cheapest(place, turns).amount);
        Plan::from_tiles(self.puzzle, options.iter().enumerate().map(amount))
    }
}
