//! Solved sudokus.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::error::GenerateError;
use super::kind::Flavour;
use super::scramble::Scrambler;
use crate::puzzle::{Board, Face, Parts, Puzzle, Sudoku, Symbols};

/// A nearly symmetric grid is stirred at most so many times.
const FEW_STIRS: usize = 4;

pub(super) fn solved(
    scrambler: &mut Scrambler,
    board: Board,
    flavour: Flavour,
    unique: bool,
) -> Result<Puzzle, GenerateError> {
    for _ in 0..200 {
        let random = &mut scrambler.random;
        let grid = match flavour {
            Flavour::Symmetric => grid(board.rows, 0, random),
            Flavour::NearlySymmetric => nearly_patterned(board.rows, random),
            Flavour::Plain | Flavour::Dense => grid(board.rows, 24 * board.places(), random),
        };
        let puzzle = Puzzle::new(Parts::new(board.clone(), Face::Sudoku(grid)))?;
        if !unique || scrambler.ambiguous_tiles(&puzzle)?.is_empty() {
            return Ok(puzzle);
        }
    }
    Err(GenerateError::NotMet("each of 200 grids of this size had several solutions".into()))
}

/// Unstirred, the grid is patterned: all boxes have the same row sets and column sets, in an order
/// that lets many sets of boxes be half-turned. Stirring takes that away.
pub(crate) fn grid(order: usize, stirs: usize, random: &mut impl Rng) -> Sudoku {
    let mut sudoku = patterned(order, false, random);
    for _ in 0..stirs {
        let first = random.random_range(0..order);
        let second = (first + random.random_range(1..order)) % order;
        stir(&mut sudoku.cells, order, [first, second], random);
    }
    sudoku
}

/// A crossed pattern is solved with every box a quarter turn on, too.
fn patterned(order: usize, is_crossed: bool, random: &mut impl Rng) -> Sudoku {
    let width = order * order;
    let mut names: Vec<u8> = (0..width).map(|symbol| symbol as u8).collect();
    names.shuffle(random);
    let mix = |inner: usize, outer: usize| match order.is_power_of_two() {
        true => inner ^ outer,
        false => (inner + outer) % order,
    };
    let symbol = |cell: usize| {
        let (row, column) = (cell / width, cell % width);
        let (band, stack) = (row / order, column / order);
        let shifts = if is_crossed { [mix(band, stack); 2] } else { [stack, band] };
        names[mix(row % order, shifts[0]) * order + mix(column % order, shifts[1])]
    };
    let cells = (0..width * width).map(symbol).collect();
    let symbols = match order {
        4 => Symbols::Hexadecimal,
        _ => Symbols::Listed((1..=width).map(|number| number.to_string()).collect()),
    };
    Sudoku { order, cells, symbols }
}

/// Stirred only on two lines of a box that a half turn swaps. On all others, a quarter turn of every box still fits.
fn nearly_patterned(order: usize, random: &mut impl Rng) -> Sudoku {
    let mut sudoku = patterned(order, true, random);
    let line = random.random_range(0..order / 2);
    for _ in 0..random.random_range(0..=FEW_STIRS) {
        stir(&mut sudoku.cells, order, [line, order - 1 - line], random);
    }
    sudoku
}

/// Swaps two cells across a pair of lines that share their boxes, and then each cell that this
/// duplicates, until both lines are whole again.
fn stir(cells: &mut [u8], order: usize, lines: [usize; 2], random: &mut impl Rng) {
    let width = order * order;
    let (across, along) = if random.random() { (width, 1) } else { (1, width) };
    let group = random.random_range(0..order) * order;
    let [one, other] = lines.map(|line| (group + line) * across);

    let mut found_at = [0; 256];
    (0..width).for_each(|at| found_at[usize::from(cells[one + at * along])] = at);
    let start = random.random_range(0..width);
    let mut at = start;
    loop {
        cells.swap(one + at * along, other + at * along);
        at = found_at[usize::from(cells[one + at * along])];
        if at == start {
            return;
        }
    }
}
