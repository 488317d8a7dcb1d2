//! Every choice of quarters for every grid, gathered so that sixteen get their halves at once.

use fearless_simd::{mask16x16, prelude::*, u16x16};

use super::halves::Ties;
use super::lanes::apart;
use super::lines::Grid;
use super::quarters::Choices;
use super::solution::{Boxes, Solution, lengths};
use super::ties::{Tie, ties};
use crate::puzzle::{BareGrid, Turns};
#[cfg(test)]
use crate::solve::faces::sudoku::tally;
use crate::solve::search::bits::set_bits;

const LANES: usize = 16;

/// Writes the best solution of each grid that has one. The `solutions` start as `None`.
#[inline(always)]
pub(in crate::solve::faces::sudoku) fn solve_each<S: Simd>(
    simd: S,
    grids: &[BareGrid],
    turns: Turns,
    solutions: &mut [Option<Solution>],
) {
    let mut candidates = Candidates::default();
    let mut prepared = [None; LANES];
    // Each step waits for the one before, so two short loops let the processor overlap more grids.
    for (first, group) in (0..).step_by(LANES).zip(grids.chunks(LANES)) {
        for (slot, BareGrid(cells)) in prepared.iter_mut().zip(group) {
            *slot = prepare(simd, cells);
        }
        for (index, &slot) in (first..).zip(&prepared[..group.len()]) {
            let Some((grid, mut choices)) = slot else { continue };
            loop {
                if candidates.count == LANES {
                    candidates.settle(simd, turns, solutions);
                }
                candidates.push(index, grid, choices.is_turned());
                if !choices.advance() {
                    break;
                }
            }
        }
    }
    candidates.settle(simd, turns, solutions);
}

#[inline(always)]
fn prepare<S: Simd>(simd: S, cells: &[u8; 256]) -> Option<(Grid<S>, Choices<S>)> {
    let grid = Grid::of(simd, cells)?;
    Some((grid, Choices::of(grid)))
}

/// Each array has a lane for each candidate.
#[derive(Default)]
struct Candidates {
    count: usize,
    /// The index of its grid.
    grids: [usize; LANES],
    quarters: [Boxes; LANES],
    ties: [[Tie; LANES]; 4],
}

impl Candidates {
    #[inline(always)]
    fn push<S: Simd>(&mut self, index: usize, grid: Grid<S>, is_turned: mask16x16<S>) {
        #[cfg(test)]
        tally::CHOICES.set(tally::CHOICES.get() + 1);
        let lane = self.count;
        self.count += 1;
        self.grids[lane] = index;
        self.quarters[lane] = is_turned.to_bitmask() as Boxes;
        for (lanes, tie) in self.ties.iter_mut().zip(ties(grid.turned(is_turned))) {
            lanes[lane] = tie;
        }
    }

    /// Solves the candidates, keeps those that are their grid's best so far, and makes room for more.
    // Inlined, it would be compiled twice, and take the registers of the loop that calls it.
    #[inline(never)]
    fn settle<S: Simd>(&mut self, simd: S, turns: Turns, solutions: &mut [Option<Solution>]) {
        apart!(simd, self.keep_best(simd, turns, solutions));
        self.count = 0;
    }

    #[inline(always)]
    fn keep_best<S: Simd>(&self, simd: S, turns: Turns, solutions: &mut [Option<Solution>]) {
        let is_used = mask16x16::from_bitmask(simd, (1 << self.count) - 1);
        let quarters = u16x16::simd_from(simd, self.quarters);
        let (halves, is_solved) =
            Ties::new(simd, &self.ties).cheapest_halves(is_used, quarters, turns);
        let lengths = lengths(quarters, halves, turns);

        for lane in set_bits(is_solved.to_bitmask()) {
            let (length, quarters, halves) = (lengths[lane], quarters[lane], halves[lane]);
            let found = Solution { length, quarters, halves };
            let best = &mut solutions[self.grids[lane]];
            if best.is_none_or(|best| found.beats(best, turns)) {
                *best = Some(found);
            }
        }
    }
}
