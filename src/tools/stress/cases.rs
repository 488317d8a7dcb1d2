//! The cases that a contestant's program is tried on.

use chacha20::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::contest::Contest;
use super::pipe_board::PipeBoard;
use super::sawtooth::{Ink, Piece, Sawtooth, TILES, neighbour};
use crate::puzzle::{Answer, Face, Position, Puzzle, Side, Sides, Turns};
use crate::solve::{Limits, Solver};
use crate::tools::generate::{GenerateError, Generator, Kind};

/// A small gear board has at most so many pairs of teeth.
pub const MOST_SMALL_PAIRS: usize = 4;

/// The sides of the boards of pipes in turn. The last has about as many tiles as the judge allows.
const PIPE_SIDES: [usize; 9] = [2, 3, 4, 5, 6, 8, 12, 20, 44];

/// One case of a Luogu problem in so many is spoilt, so that it probably has no solution.
const SPOILT_ONE_IN: u64 = 4;

/// A puzzle with its proven answer.
#[derive(Clone)]
pub struct Case {
    pub puzzle: Puzzle,
    pub answer: Answer,
}

/// A case as its contest has it.
pub enum Subject {
    Sudoku,
    Gears(Sawtooth),
    Pipes(PipeBoard),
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

    /// The case with this number, from 1.
    fn numbered(&mut self, number: u64, is_tricky: bool) -> Result<Case, GenerateError> {
        let generator = match self.contest {
            Contest::Hdu6341 => Generator::new(Kind::Sudoku),
            Contest::Zoj3814 => Generator::new(Kind::Gears).noise(),
            Contest::Luogu8549 => {
                // Nine cases of each size in turn, which is a cycle of the tricky ones.
                let order = 2 + ((number - 1) / 9 % 3) as u32;
                Generator::new(Kind::Sudoku).size(order, order).turns(Turns::Counterclockwise)
            }
            Contest::Luogu4003 => {
                let side = PIPE_SIDES[(number - 1) as usize % PIPE_SIDES.len()];
                return Ok(self.pipes((side, side + 1), number.is_multiple_of(SPOILT_ONE_IN)));
            }
        };
        let generator = if is_tricky { generator.tricky() } else { generator };
        let (puzzle, _) = generator.seed(self.seed).case(number, &mut self.solver)?;
        Ok(self.solve(puzzle))
    }

    /// Well mixed, as most of a judge's cases are.
    pub fn plain(&mut self) -> Result<Case, GenerateError> {
        self.plain_cases += 1;
        self.numbered(self.plain_cases, false)
    }

    pub fn tricky(&mut self) -> Result<Case, GenerateError> {
        self.tricky_cases += 1;
        let number = self.tricky_cases;
        let case = self.numbered(number, true)?;
        let is_spoilt = self.contest == Contest::Luogu8549 && number.is_multiple_of(SPOILT_ONE_IN);
        Ok(if is_spoilt { self.spoilt(case, number / SPOILT_ONE_IN) } else { case })
    }

    /// With few teeth, few turned boxes, or few pipes.
    pub fn small(&mut self) -> Result<Case, GenerateError> {
        let puzzle = match self.contest {
            Contest::Zoj3814 => self.small_gears(),
            Contest::Hdu6341 | Contest::Luogu8549 => {
                let solved = self.plain()?.solved();
                let boxes = self.random.random_range(1..=2);
                self.with_turned_boxes(&solved, boxes)
            }
            Contest::Luogu4003 => {
                let size = (self.random.random_range(1..=3), self.random.random_range(1..=3));
                let is_spoilt = self.random.random_bool(0.4);
                return Ok(self.pipes(size, is_spoilt));
            }
        };
        Ok(self.solve(puzzle))
    }

    /// To spoil it, a straight is turned, or else a tile becomes any other.
    fn pipes(&mut self, size: (usize, usize), is_spoilt: bool) -> Case {
        let random = &mut self.random;
        let mut board = PipeBoard::random(size, random.random_range(1..=4), random);
        if is_spoilt {
            let straight = board.solved.iter().position(|sides| sides.period() == 2);
            match straight.filter(|_| random.random()) {
                Some(place) => board.solved[place] = board.solved[place].turned(1),
                None => {
                    board.solved[random.random_range(0..size.0 * size.1)] =
                        Sides(random.random_range(0..16))
                }
            }
        }
        self.solve(board.puzzle())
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
    pub fn subject(&self) -> Subject {
        if let Some(pipes) = self.puzzle.face().pipes() {
            return Subject::Pipes(PipeBoard::of(&self.puzzle, pipes, self.turns_of_answer()));
        }
        Sawtooth::of(&self.puzzle).map_or(Subject::Sudoku, Subject::Gears)
    }

    /// For each tile, its clockwise turns in the answer. All are 0 if there is none.
    pub fn turns_of_answer(&self) -> Vec<u16> {
        let start = self.puzzle.start();
        start.end_of(&self.answer).unwrap_or(start).turned
    }

    fn solved(&self) -> Puzzle {
        Position::new(&self.puzzle, self.turns_of_answer()).to_puzzle()
    }
}
