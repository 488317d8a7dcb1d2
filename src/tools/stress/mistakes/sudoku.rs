//! The usual mistakes in a turned sudoku, by backtracking over its boxes in reading order.

use super::Found;
use crate::puzzle::{Place, Sudoku};
use crate::tools::stress::cases::Case;

/// A search with unchecked lines may run long, and gives up after trying so many boxes.
const MOST_TRIES: u32 = 3_000_000;

/// Cells along the largest box of a contest.
const MOST_ORDER: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Mistake {
    OtherDirection,
    EitherDirection,
    CountsBoxes,
    AtMostTwoTurns,
    FirstBoxFixed,
    FirstSolution,
    ColumnsUnchecked,
    RowsUnchecked,
    BoxesUnchecked,
}

impl Mistake {
    pub const ALL: &[Self] = &[
        Self::OtherDirection,
        Self::EitherDirection,
        Self::CountsBoxes,
        Self::AtMostTwoTurns,
        Self::FirstBoxFixed,
        Self::FirstSolution,
        Self::ColumnsUnchecked,
        Self::RowsUnchecked,
        Self::BoxesUnchecked,
    ];

    pub fn words(self) -> &'static str {
        match self {
            Self::OtherDirection => "turns boxes in the other direction",
            Self::EitherDirection => "lets a box turn either way, so that three turns count as one",
            Self::CountsBoxes => "counts the boxes that turn, and not their turns",
            Self::AtMostTwoTurns => "never turns a box three times",
            Self::FirstBoxFixed => "never turns the first box",
            Self::FirstSolution => "stops at the first solution, which need not be the shortest",
            Self::ColumnsUnchecked => "leaves the columns unchecked",
            Self::RowsUnchecked => "leaves the rows unchecked",
            Self::BoxesUnchecked => "leaves the boxes unchecked, though one may repeat a digit",
        }
    }

    pub(super) fn answer(self, Case { puzzle, .. }: &Case) -> Found {
        let Some(sudoku) = puzzle.face().sudoku() else { return Found::Unknown };
        let boxes = 0..sudoku.width();
        if self != Self::BoxesUnchecked && boxes.clone().any(|place| repeats_a_digit(sudoku, place))
        {
            return Found::NoSolution;
        }
        let step = puzzle.turns().bare_step();
        let ways = boxes.map(|place| self.ways_up(sudoku, place, step)).collect();
        let mut search = Search { mistake: self, order: sudoku.order, ways, best: None, tries: 0 };
        search.descend(0, 0, &mut [[0; MOST_ORDER]; MOST_ORDER], [0; MOST_ORDER]);
        match search.best {
            _ if search.tries > MOST_TRIES => Found::Unknown,
            Some(moves) => Found::Moves(moves),
            None => Found::NoSolution,
        }
    }

    /// `step` is the clockwise turn of a right move.
    fn ways_up(self, sudoku: &Sudoku, place: Place, step: i32) -> Vec<WayUp> {
        let step = if self == Self::OtherDirection { -step } else { step };
        let costs: &[u64] = match self {
            Self::EitherDirection => &[0, 1, 2, 1],
            Self::CountsBoxes => &[0, 1, 1, 1],
            Self::AtMostTwoTurns => &[0, 1, 2],
            Self::FirstBoxFixed if place == 0 => &[0],
            _ => &[0, 1, 2, 3],
        };
        let way_up = |(moves, &cost): (i32, &u64)| {
            let mut way = WayUp { cost, rows: [0; MOST_ORDER], columns: [0; MOST_ORDER] };
            for (row, column) in sudoku.box_cells() {
                let digit =
                    1 << sudoku.cell(place, row, column, (step * moves).rem_euclid(4) as u16);
                way.rows[row] |= if self == Self::RowsUnchecked { 0 } else { digit };
                way.columns[column] |= if self == Self::ColumnsUnchecked { 0 } else { digit };
            }
            // A digit that stands twice in one line of the box is missed by its set.
            let is_whole = |lines: Lines| {
                lines.iter().all(|line| [0, sudoku.order].contains(&(line.count_ones() as usize)))
            };
            (is_whole(way.rows) && is_whole(way.columns)).then_some(way)
        };
        (0..).zip(costs).filter_map(way_up).collect()
    }
}

fn repeats_a_digit(sudoku: &Sudoku, place: Place) -> bool {
    let digits = sudoku
        .box_cells()
        .fold(0_u16, |set, (row, column)| set | (1 << sudoku.cell(place, row, column, 0)));
    digits.count_ones() as usize != sudoku.width()
}

/// For each line of a box or a band, a bit for each of its digits.
type Lines = [u16; MOST_ORDER];

#[derive(Clone, Copy)]
struct WayUp {
    cost: u64,
    rows: Lines,
    columns: Lines,
}

struct Search {
    mistake: Mistake,
    order: usize,
    /// For each box.
    ways: Vec<Vec<WayUp>>,
    best: Option<u64>,
    tries: u32,
}

impl Search {
    /// `stacks` and `band` hold the digits of the boxes before `place`.
    fn descend(&mut self, place: Place, cost: u64, stacks: &mut [Lines; MOST_ORDER], band: Lines) {
        let is_beaten = |best| self.mistake == Mistake::FirstSolution || best <= cost;
        if self.best.is_some_and(is_beaten) || self.tries > MOST_TRIES {
            return;
        }
        if place == self.ways.len() {
            self.best = Some(cost);
            return;
        }
        let stack = place % self.order;
        let (band, above) = (if stack == 0 { [0; MOST_ORDER] } else { band }, stacks[stack]);
        for index in 0..self.ways[place].len() {
            self.tries += 1;
            let way = self.ways[place][index];
            if let (Some(rows), Some(columns)) =
                (joined(band, way.rows), joined(above, way.columns))
            {
                stacks[stack] = columns;
                self.descend(place + 1, cost + way.cost, stacks, rows);
                stacks[stack] = above;
            }
        }
    }
}

/// `None` if a digit would stand twice in a line.
fn joined(lines: Lines, more: Lines) -> Option<Lines> {
    let clashes = lines.iter().zip(more).any(|(line, more)| line & more != 0);
    (!clashes).then(|| std::array::from_fn(|at| lines[at] | more[at]))
}
