//! The cases that a contestant's program is tried on.

use chacha20::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::contest::Contest;
use super::sawtooth::{Ink, Piece, Sawtooth, TILES, neighbour};
use crate::puzzle::{Answer, Face, Position, Puzzle, Side, Turns};
use crate::solve::{Limits, Solver};
use crate::tools::generate::{GenerateError, Generator, Kind};

/// A small gear board has at most so many pairs of teeth.
pub const MOST_SMALL_PAIRS: usize = 4;

/// One case of Luogu P8549 in so many is spoilt, so that it probably cannot be restored.
const SPOILT_ONE_IN: u64 = 4;

/// A puzzle with its proven answer.
#[derive(Clone)]
pub struct Case {
    pub puzzle: Puzzle,
    pub answer: Answer,
}

/// Gives new cases for as long as it is asked. They depend only on the seed and on what was asked before.
pub struct Supply {
    contest: Contest,
    seed: u64,
    random: ChaCha8Rng,
    tricky_cases: u64,
    plain_cases: u64,
    /// No case takes long, and none may be left unproven.
    pub solver: Solver,
}

impl Supply {
    pub fn new(contest: Contest, seed: u64) -> Self {
        let random = ChaCha8Rng::seed_from_u64(seed);
        let solver = Solver::with_limits(Limits::new().time(None).threads(1));
        Self { contest, seed, random, tricky_cases: 0, plain_cases: 0, solver }
    }

    pub fn solve(&mut self, puzzle: Puzzle) -> Case {
        Case { answer: self.solver.solve(&puzzle), puzzle }
    }

    fn generator(&self, number: u64) -> Generator {
        let generator = match self.contest {
            Contest::Hdu6341 => Generator::new(Kind::Sudoku),
            Contest::Zoj3814 => Generator::new(Kind::Gears).noise(),
            Contest::Luogu8549 => {
                // Nine cases of each size in turn, which is a cycle of the tricky ones.
                let order = 2 + ((number - 1) / 9 % 3) as u32;
                Generator::new(Kind::Sudoku).size(order, order).turns(Turns::Counterclockwise)
            }
        };
        generator.seed(self.seed)
    }

    /// Well mixed, as most of a judge's cases are.
    pub fn plain(&mut self) -> Result<Case, GenerateError> {
        self.plain_cases += 1;
        let (puzzle, _) =
            self.generator(self.plain_cases).case(self.plain_cases, &mut self.solver)?;
        Ok(self.solve(puzzle))
    }

    pub fn tricky(&mut self) -> Result<Case, GenerateError> {
        self.tricky_cases += 1;
        let number = self.tricky_cases;
        let (puzzle, _) = self.generator(number).tricky().case(number, &mut self.solver)?;
        let case = self.solve(puzzle);
        let is_spoilt = self.contest == Contest::Luogu8549 && number.is_multiple_of(SPOILT_ONE_IN);
        Ok(if is_spoilt { self.spoilt(case, number / SPOILT_ONE_IN) } else { case })
    }

    /// With few teeth, or few turned boxes.
    pub fn small(&mut self) -> Result<Case, GenerateError> {
        let puzzle = match self.contest {
            Contest::Zoj3814 => self.small_gears(),
            Contest::Hdu6341 | Contest::Luogu8549 => {
                let solved = self.plain()?.solved();
                let boxes = self.random.random_range(1..=2);
                self.with_turned_boxes(&solved, boxes)
            }
        };
        Ok(self.solve(puzzle))
    }

    fn with_turned_boxes(&mut self, puzzle: &Puzzle, boxes: usize) -> Puzzle {
        let mut turned = vec![0; puzzle.board().places()];
        for _ in 0..boxes {
            let place = self.random.random_range(0..turned.len());
            turned[place] = self.random.random_range(1..4);
        }
        Position::new(puzzle, turned).to_puzzle()
    }

    /// Each kind of damage leaves the lines or the boxes whole that a careless program would check.
    fn spoilt(&mut self, case: Case, count: u64) -> Case {
        let mut damage = |face: &mut Face| {
            let Face::Sudoku(sudoku) = face else { return };
            let (order, width) = (sudoku.order, sudoku.width());
            let line = self.random.random_range(0..width);
            match count % 3 {
                // Two rows of different bands change places, so only boxes repeat a digit.
                0 => (0..width).for_each(|at| sudoku.cells.swap(at, order * width + at)),
                // Two cells of a box change places, so only two columns do, or only two rows.
                1 => sudoku.cells.swap(line * width, line * width + 1),
                _ => sudoku.cells.swap(line, width + line),
            }
        };
        let Ok(damaged) = case.solved().changed(|parts| damage(&mut parts.face)) else {
            return case;
        };
        let boxes = self.random.random_range(0..=2);
        let puzzle = self.with_turned_boxes(&damaged, boxes);
        self.solve(puzzle)
    }

    /// A few tiles that touch, with teeth that face each other now or after some turns.
    fn small_gears(&mut self) -> Puzzle {
        let random = &mut self.random;
        let mut pieces = [Piece::EMPTY; TILES];
        let mut used = vec![random.random_range(0..TILES)];
        for _ in 0..random.random_range(0..=MOST_SMALL_PAIRS) {
            let tile = used[random.random_range(0..used.len())];
            let ways: Vec<(Side, usize)> = Side::SQUARE
                .into_iter()
                .filter_map(|side| Some((side, neighbour(tile, side)?)))
                .collect();
            let (side, other) = ways[random.random_range(0..ways.len())];
            for (tile, facing) in [(tile, side), (other, side.opposite())] {
                let any_side = Side::SQUARE[random.random_range(0..4)];
                let side = if random.random_bool(0.7) { facing } else { any_side };
                pieces[tile].teeth = pieces[tile].teeth.with(side);
            }
            used.push(other);
        }
        for &tile in &used {
            let shapes = [Ink::ARROW, Ink::ARROW, Ink::ARROW, Ink::BAR, Ink::BLANK];
            let shape = *shapes.choose(random).unwrap_or(&Ink::ARROW);
            pieces[tile] = pieces[tile].showing(shape, random.random_range(0..4));
        }
        Sawtooth(pieces).puzzle()
    }
}

impl Case {
    /// For each tile, its clockwise turns in the answer. All are 0 if there is none.
    pub fn turns_of_answer(&self) -> Vec<u16> {
        let start = self.puzzle.start();
        start.end_of(&self.answer).unwrap_or(start).turned
    }

    fn solved(&self) -> Puzzle {
        Position::new(&self.puzzle, self.turns_of_answer()).to_puzzle()
    }
}
