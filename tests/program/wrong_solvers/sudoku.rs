//! HDU 6341 by backtracking over the turns of the sixteen boxes, in reading order.

use std::array::from_fn;

use super::Case;

const BOXES: usize = 16;

/// An answer may be as high as 32.
const SMALL_FIRST_BEST: u32 = 30;

type Digits = [[u8; 4]; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    TurnsBackwards,
    TurnsEitherWay,
    TransposesInsteadOfTurning,
    CountsBoxesNotTurns,
    AtMostTwoTurns,
    FirstBoxFixed,
    LastBoxForgotten,
    FirstSolution,
    GreedyByBands,
    OnlyRows,
    OnlyColumns,
    OnlyFirstLinesOfABox,
    LettersCountFromZero,
    FirstBestTooSmall,
}

pub struct Sudoku {
    lines: Vec<Vec<u8>>,
}

impl Case for Sudoku {
    type Slip = Slip;

    const SLIPS: &[Slip] = &[
        Slip::TurnsBackwards,
        Slip::TurnsEitherWay,
        Slip::TransposesInsteadOfTurning,
        Slip::CountsBoxesNotTurns,
        Slip::AtMostTwoTurns,
        Slip::FirstBoxFixed,
        Slip::LastBoxForgotten,
        Slip::FirstSolution,
        Slip::GreedyByBands,
        Slip::OnlyRows,
        Slip::OnlyColumns,
        Slip::OnlyFirstLinesOfABox,
        Slip::LettersCountFromZero,
        Slip::FirstBestTooSmall,
    ];

    fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Self {
        Self { lines: words.take(16).map(Vec::from).collect() }
    }

    fn solve(&self, slip: Option<Slip>) -> Option<u32> {
        let choices = from_fn(|index| self.choices(index, slip));
        let search = Search { choices, slip };
        let start = Placed::default();
        let solved = match slip {
            Some(Slip::GreedyByBands) => {
                (1..=4).try_fold(start, |placed, bands| search.cheapest(placed, 4 * bands))
            }
            Some(Slip::LastBoxForgotten) => search.cheapest(start, BOXES - 1),
            _ => search.cheapest(start, BOXES),
        };
        let first_best = (slip == Some(Slip::FirstBestTooSmall)).then_some(SMALL_FIRST_BEST);
        solved.map(|placed| placed.cost).into_iter().chain(first_best).min()
    }
}

impl Sudoku {
    /// The ways to set one box, each with its cost.
    fn choices(&self, index: usize, slip: Option<Slip>) -> Vec<(Digits, u32)> {
        let digit = |character: u8| match character {
            b'0'..=b'9' => character - b'0',
            _ if slip == Some(Slip::LettersCountFromZero) => character - b'A',
            _ => character - b'A' + 10,
        };
        let (top, left) = (index / 4 * 4, index % 4 * 4);
        let start = from_fn(|row| from_fn(|column| digit(self.lines[top + row][left + column])));
        let turn = |old: &Digits| {
            Some(from_fn(|row| {
                from_fn(|column| match slip {
                    Some(Slip::TurnsBackwards) => old[column][3 - row],
                    Some(Slip::TransposesInsteadOfTurning) => old[column][row],
                    _ => old[3 - column][row],
                })
            }))
        };
        let costs: &[u32] = match slip {
            Some(Slip::TurnsEitherWay) => &[0, 1, 2, 1],
            Some(Slip::CountsBoxesNotTurns) => &[0, 1, 1, 1],
            Some(Slip::AtMostTwoTurns) => &[0, 1, 2],
            Some(Slip::FirstBoxFixed) if index == 0 => &[0],
            _ => &[0, 1, 2, 3],
        };
        std::iter::successors(Some(start), turn).zip(costs.iter().copied()).collect()
    }
}

/// The first few boxes, set. Each line has a bit for every digit in it.
#[derive(Clone, Copy, Default)]
struct Placed {
    boxes: usize,
    cost: u32,
    rows: [u16; 16],
    columns: [u16; 16],
}

struct Search {
    choices: [Vec<(Digits, u32)>; BOXES],
    slip: Option<Slip>,
}

impl Search {
    /// The cheapest way to go on until so many boxes are set.
    fn cheapest(&self, placed: Placed, boxes: usize) -> Option<Placed> {
        let mut best = None;
        self.descend(placed, boxes, &mut best);
        best
    }

    fn descend(&self, placed: Placed, boxes: usize, best: &mut Option<Placed>) {
        let takes_first = self.slip == Some(Slip::FirstSolution);
        if best.is_some_and(|best| takes_first || best.cost <= placed.cost) {
            return;
        }
        if placed.boxes == boxes {
            *best = Some(placed);
            return;
        }
        for (digits, cost) in &self.choices[placed.boxes] {
            if let Some(next) = self.place(placed, digits, *cost) {
                self.descend(next, boxes, best);
            }
        }
    }

    fn place(&self, mut placed: Placed, digits: &Digits, cost: u32) -> Option<Placed> {
        let (checked_rows, checked_columns) = match self.slip {
            Some(Slip::OnlyRows) => (4, 0),
            Some(Slip::OnlyColumns) => (0, 4),
            Some(Slip::OnlyFirstLinesOfABox) => (1, 1),
            _ => (4, 4),
        };
        let enter = |line: &mut u16, digit: u8| {
            let is_new = *line & (1 << digit) == 0;
            *line |= 1 << digit;
            is_new.then_some(())
        };
        let (top, left) = (placed.boxes / 4 * 4, placed.boxes % 4 * 4);
        for (row, line) in digits.iter().enumerate() {
            for (column, &digit) in line.iter().enumerate() {
                if row < checked_rows {
                    enter(&mut placed.rows[top + row], digit)?;
                }
                if column < checked_columns {
                    enter(&mut placed.columns[left + column], digit)?;
                }
            }
        }
        Some(Placed { boxes: placed.boxes + 1, cost: placed.cost + cost, ..placed })
    }
}
