//! From a grid's cells to sets of symbols.

use std::ops::BitOr;

use fearless_simd::{prelude::*, u8x16, u8x32, u16x16, u32x4};

use super::lanes::{apart, shuffle};

/// The symbols in some cells of every box, for each of two columns. Half a vector holds eight boxes:
///
/// ```text
///     first column              second column
///   [ 0  1  2  3  4  5  6  7 |  0  1  2  3  4  5  6  7 ]
/// ```
///
/// A byte shuffle turns a symbol into one byte of its set, so the two bytes stay apart until the end.
#[derive(Clone, Copy)]
pub(super) struct Cells<S: Simd> {
    below_eight: u8x32<S>,
    from_eight: u8x32<S>,
}

impl<S: Simd> Cells<S> {
    /// The two left cells and the two right cells in one row of every box.
    #[inline(always)]
    pub fn of_row(simd: S, cells: &[u8; 256], row: usize) -> [Self; 2] {
        const COLUMN_BY_COLUMN: [u8; 16] = [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15];
        let [a, b, c, d] = [0, 4, 8, 12].map(|top| &cells[16 * (top + row)..][..16]);
        let even_bands = u8x16::from_slice(simd, a).combine(u8x16::from_slice(simd, c));
        let odd_bands = u8x16::from_slice(simd, b).combine(u8x16::from_slice(simd, d));
        let even_bands = shuffle(even_bands, COLUMN_BY_COLUMN);
        let odd_bands = shuffle(odd_bands, COLUMN_BY_COLUMN);
        let [left, right] = zip_halves::<S, u32x4<S>>(even_bands, odd_bands);
        [Self::of_symbols(left), Self::of_symbols(right)]
    }

    #[inline(always)]
    fn of_symbols(symbols: u8x32<S>) -> Self {
        const BELOW_EIGHT: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
        const FROM_EIGHT: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128];
        Self {
            below_eight: look_up(BELOW_EIGHT, symbols),
            from_eight: look_up(FROM_EIGHT, symbols),
        }
    }

    /// Each box's symbols in the first column, and those in the second.
    #[inline(always)]
    pub fn by_column(self) -> [u16x16<S>; 2] {
        let [first, second] = zip_halves::<S, u8x16<S>>(self.below_eight, self.from_eight);
        [first.bitcast(), second.bitcast()]
    }

    /// Each box's symbols in either column.
    #[inline(always)]
    pub fn symbols(self) -> u16x16<S> {
        let [first, second] = self.by_column();
        first | second
    }
}

impl<S: Simd> BitOr for Cells<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self {
            below_eight: self.below_eight | other.below_eight,
            from_eight: self.from_eight | other.from_eight,
        }
    }
}

#[inline(always)]
fn look_up<S: Simd>(table: [u8; 16], indices: u8x32<S>) -> u8x32<S> {
    let table = u8x16::simd_from(indices.token(), table);
    apart!(indices.token(), u8x32::block_splat(table).swizzle_dyn_within_blocks(indices))
}

/// Interleaves the lanes of two vectors, seen as a `Half` each, without crossing between their halves.
#[inline(always)]
fn zip_halves<S: Simd, Half: SimdBase<S, ByteVector = u8x16<S>>>(
    a: u8x32<S>,
    b: u8x32<S>,
) -> [u8x32<S>; 2] {
    apart!(a.token(), {
        let ((a_low, a_high), (b_low, b_high)) = (a.split(), b.split());
        let low = Half::from_bytes(a_low).interleave(Half::from_bytes(b_low));
        let high = Half::from_bytes(a_high).interleave(Half::from_bytes(b_high));
        [low.0.to_bytes().combine(high.0.to_bytes()), low.1.to_bytes().combine(high.1.to_bytes())]
    })
}
