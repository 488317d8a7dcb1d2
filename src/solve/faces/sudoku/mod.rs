//! Sudoku: a vector engine for the contest's size, and deduction for every size.

mod boxes;
mod sixteen;
#[cfg(test)]
pub(crate) mod tally;

use fearless_simd::{Level, dispatch};

use crate::puzzle::{BareGrid, Puzzle, Turns};
use crate::solve::search::outcome::Plan;
pub(crate) use boxes::deduce;
use sixteen::Solution;

/// Writes the best solution of each grid that has one. The `solutions` start as `None`.
// Inlined, the engine would be compiled again for every caller and back end.
#[inline(never)]
fn solve_each(simd: Level, grids: &[BareGrid], turns: Turns, solutions: &mut [Option<Solution>]) {
    dispatch!(simd, simd => sixteen::solve_each(simd, grids, turns, solutions));
}

/// The fewest moves for each grid, or `None` if it has no solution.
#[cfg(feature = "system")]
pub(crate) fn contest_pars(
    simd: Level,
    grids: &[BareGrid],
    turns: Turns,
) -> impl Iterator<Item = Option<u64>> + use<> {
    let mut solutions = vec![None; grids.len()];
    solve_each(simd, grids, turns, &mut solutions);
    solutions.into_iter().map(|solution| Some(solution?.length.into()))
}

/// The best solution, if this is a solvable 16×16 grid whose boxes all turn alone.
fn contest_solution(simd: Level, puzzle: &Puzzle) -> Option<Solution> {
    let mut solution = [None];
    solve_each(simd, &[puzzle.bare_grid()?], puzzle.turns(), &mut solution);
    solution[0]
}

#[inline]
pub(crate) fn contest_par(simd: Level, puzzle: &Puzzle) -> Option<u64> {
    contest_solution(simd, puzzle).map(|solution| solution.length.into())
}

pub(crate) fn contest_plan(simd: Level, puzzle: &Puzzle) -> Option<Plan> {
    let solution = contest_solution(simd, puzzle)?;
    Some(Plan::from_tiles(puzzle, (0..16).map(|place| (place, solution.amount(place)))))
}
