//! Which row and which column of its box every symbol is in.

use fearless_simd::{mask16x16, prelude::*, u16x16};

use super::cells::Cells;

/// The four rows, or the four columns, of every box. Two sets of symbols tell them apart.
///
/// ```text
///   line    0  1  2  3
///   outer   ●  ·  ·  ●     stays as it is under a half turn
///   front   ●  ●  ·  ·     becomes its complement
/// ```
#[derive(Clone, Copy)]
pub(super) struct Lines<S: Simd> {
    pub outer: u16x16<S>,
    pub front: u16x16<S>,
}

impl<S: Simd> Lines<S> {
    #[inline(always)]
    fn reversed(self) -> Self {
        Self { outer: self.outer, front: !self.front }
    }

    #[inline(always)]
    fn select(mask: mask16x16<S>, yes: Self, no: Self) -> Self {
        Self { outer: mask.select(yes.outer, no.outer), front: mask.select(yes.front, no.front) }
    }
}

/// A grid whose boxes each hold every symbol.
#[derive(Clone, Copy)]
pub(super) struct Grid<S: Simd> {
    pub rows: Lines<S>,
    pub columns: Lines<S>,
}

impl<S: Simd> Grid<S> {
    /// `None` if a box repeats a symbol.
    #[inline(always)]
    pub fn of(simd: S, cells: &[u8; 256]) -> Option<Self> {
        let [left_0, right_0] = Cells::of_row(simd, cells, 0);
        let [left_1, right_1] = Cells::of_row(simd, cells, 1);
        let [left_2, right_2] = Cells::of_row(simd, cells, 2);
        let [left_3, right_3] = Cells::of_row(simd, cells, 3);
        let (top_left, top_right) = (left_0 | left_1, right_0 | right_1);
        let outer = (left_0 | right_0 | left_3 | right_3).symbols();
        let rows = Lines { outer, front: (top_left | top_right).symbols() };

        let [first, second] = (top_left | left_2 | left_3).by_column();
        let [third, last] = (top_right | right_2 | right_3).by_column();
        let columns = Lines { outer: first | last, front: first | second };

        let has_every_symbol = (columns.front | third | last).simd_eq(u16::MAX).all_true();
        has_every_symbol.then_some(Self { rows, columns })
    }

    /// The grid after a clockwise quarter turn of some boxes.
    #[inline(always)]
    pub fn turned(self, is_turned: mask16x16<S>) -> Self {
        let rows = Lines::select(is_turned, self.columns, self.rows);
        let columns = Lines::select(is_turned, self.rows.reversed(), self.columns);
        Self { rows, columns }
    }
}
