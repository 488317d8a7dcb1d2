//! Polishing a solution that cannot be proven yet, by large-neighbourhood search: one neighbourhood
//! of tiles after another is solved afresh, while all the rest are held as they are.
//!
//! A pass cuts the board in two again and again, so that one half is held once for all the
//! neighbourhoods in the other. The cuts are random, so that no pair of tiles is always parted.

use chacha20::ChaCha8Rng;
use rand::RngExt;

use super::patches::Minimiser;
use crate::puzzle::{Board, Place};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::Options;

/// The work that a neighbourhood may take, for each of its tiles.
const WORK_PER_TILE: u64 = 1 << 11;

/// The search ends after this many passes in a row have brought nothing.
const MOST_IDLE_PASSES: u32 = 4;

pub(super) struct NeighbourhoodSearch<'a> {
    pub minimiser: Minimiser<'a>,
    pub board: &'a Board,
    /// The solution: a turn for each place.
    pub turns: &'a mut [u16],
    /// The size of a neighbourhood.
    pub most_tiles: usize,
    pub random: &'a mut ChaCha8Rng,
    pub budget: &'a Budget<'a>,
}

impl NeighbourhoodSearch<'_> {
    /// Gives `on_gain` the solution after each pass that has improved it.
    pub fn run(&mut self, on_gain: impl Fn(&[u16])) -> Result<(), Halt> {
        let is_open = |&place: &Place| self.minimiser.deduction.options(place).is_open();
        let mut open: Vec<Place> = self.board.tiles().filter(is_open).collect();
        let mut idle_passes = 0;
        while idle_passes < MOST_IDLE_PASSES {
            let before = self.minimiser.cost(&open, self.turns);
            self.improve(&mut open, false)?;
            let after = self.minimiser.cost(&open, self.turns);
            if after < before {
                idle_passes = 0;
                on_gain(self.turns);
            } else {
                idle_passes += 1;
            }
        }
        Ok(())
    }

    /// Cuts the tiles in two somewhere in their middle third, by rows and by columns in turn, and
    /// improves each side with the other held.
    fn improve(&mut self, tiles: &mut [Place], by_column: bool) -> Result<(), Halt> {
        self.budget.spend(tiles.len() as u64)?;
        if tiles.len() <= self.most_tiles {
            return self.solve_afresh(tiles);
        }
        tiles.sort_unstable_by_key(|&at| (by_column.then(|| self.board.coordinates(at).1), at));
        let cut = self.random.random_range(tiles.len() / 3..=2 * tiles.len() / 3);
        let (first, second) = tiles.split_at_mut(cut);
        self.improve_holding(first, second, !by_column)?;
        self.improve_holding(second, first, !by_column)
    }

    fn improve_holding(
        &mut self,
        tiles: &mut [Place],
        held: &[Place],
        by_column: bool,
    ) -> Result<(), Halt> {
        let deduction = &mut *self.minimiser.deduction;
        let mark = deduction.mark();
        let holds = held.iter().all(|&at| deduction.narrow(at, Options::only(self.turns[at])));
        let ending = if holds { self.improve(tiles, by_column) } else { Ok(()) };
        self.minimiser.deduction.undo(mark);
        ending
    }

    /// A neighbourhood that takes too much work stays as it is.
    fn solve_afresh(&mut self, tiles: &[Place]) -> Result<(), Halt> {
        let effort = WORK_PER_TILE * tiles.len() as u64;
        let cutoff = self.minimiser.cost(tiles, self.turns);
        let cheaper = self.budget.attempt(effort, || self.minimiser.settle(tiles, cutoff))?;
        if let Some((_, picks)) = cheaper.flatten() {
            for (place, turn) in picks {
                self.turns[place] = turn;
            }
        }
        Ok(())
    }
}
