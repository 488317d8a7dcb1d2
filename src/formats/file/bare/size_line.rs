//! A line above a grid that states its size.

use crate::formats::file::cell::words;

#[derive(Clone, Copy)]
pub(super) enum SizeLine {
    /// The side of a square, or the length of one row.
    Side(u32),
    /// Rows and columns, in either order.
    Both(u32, u32),
}

impl SizeLine {
    pub fn parse(line: &str) -> Option<Self> {
        let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
        let numbers = line.split(['x', '×', ',', ';']).flat_map(words).take(3).map(number);
        match numbers.collect::<Option<Vec<u32>>>()?[..] {
            [side] => Some(Self::Side(side)),
            [one, other] => Some(Self::Both(one, other)),
            _ => None,
        }
    }

    pub fn fits(self, (rows, columns): (u32, u32)) -> bool {
        match self {
            _ if (rows, columns) == (1, 1) => false,
            Self::Side(side) => columns == side && [side, 1].contains(&rows),
            Self::Both(one, other) => [(one, other), (other, one)].contains(&(rows, columns)),
        }
    }

    /// The shortest such row has four digits.
    pub fn may_be_sudoku_row(self) -> bool {
        matches!(self, Self::Side(1000..))
    }

    /// Whether a grid that could not be read has as many lines as it says.
    pub fn counts(self, lines: usize) -> bool {
        match self {
            Self::Side(side) => side as usize == lines,
            Self::Both(one, other) => [one as usize, other as usize].contains(&lines),
        }
    }
}
