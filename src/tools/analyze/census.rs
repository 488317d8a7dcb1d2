//! The count of a puzzle's solutions, and the tiles in which they differ.

use crate::puzzle::{Place, Puzzle};

/// Counting stops here, where solutions have to be found one by one.
pub(super) const MOST_LISTED: u64 = 10_000;

/// A number of solutions. `None` stands for more than 64 bits can hold.
pub(super) type Count = Option<u64>;

/// The reachable solved boards that look different. A sudoku and its half-turned twin are one.
///
/// Only what is proven goes in, so a census that is cut short anywhere says nothing false.
pub(super) struct Census {
    /// One solution, by the steps of each place, that the others are compared with.
    pub known: Vec<u16>,
    /// The fewest steps after which each place looks the same.
    pub periods: Vec<u16>,
    count: u64,
    pub is_exact: bool,
    is_ambiguous: Vec<bool>,
}

impl Census {
    pub fn new(puzzle: &Puzzle, known: &[u16]) -> Self {
        Self {
            known: known.to_vec(),
            periods: (0..known.len()).map(|place| puzzle.period(place)).collect(),
            count: 0,
            is_exact: true,
            is_ambiguous: vec![false; known.len()],
        }
    }

    pub fn add(&mut self, solutions: Count) {
        let sum = solutions.and_then(|more| more.checked_add(self.count));
        self.is_exact &= sum.is_some();
        self.count = sum.unwrap_or(u64::MAX);
    }

    /// The solutions that were added.
    pub fn counted(&self) -> u64 {
        self.count
    }

    /// Those, or as many as the known solution and an ambiguous tile prove.
    pub fn at_least(&self) -> u64 {
        self.count.max(1 + u64::from(self.is_ambiguous.contains(&true)))
    }

    /// The least turn that makes a place look as it does in the known solution.
    pub fn known_turn(&self, place: Place) -> u16 {
        self.known[place] % self.periods[place]
    }

    /// Notes that some solution turns `place` by so many steps.
    pub fn note(&mut self, place: Place, steps: u16) {
        self.is_ambiguous[place] |= steps % self.periods[place] != self.known_turn(place);
    }

    pub fn mark_ambiguous(&mut self, place: Place) {
        self.is_ambiguous[place] = true;
    }

    pub fn is_ambiguous(&self, place: Place) -> bool {
        self.is_ambiguous[place]
    }
}
