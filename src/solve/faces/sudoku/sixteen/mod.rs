//! The 16×16 sudoku, solved on all its boxes at once and with next to no search.
//!
//! A turn is a *quarter* (0 or 1) plus a *half* (0 or 2), and the two are found apart.
//!
//! 1. No half turn changes which symbols are in a box's outer rows, and in a solved band each
//!    symbol is in exactly two outer rows. That leaves a band about one choice of quarters in 16.
//! 2. Half-turning both boxes of a pair changes nothing between them. So with the quarters fixed,
//!    a pair needs equal halves, unequal halves, or nothing. These are its *ties*.
//! 3. The ties split the boxes into components, and each takes the cheaper of its two ways.
//!
//! In the first two steps, a vector holds a set of symbols for each box of one grid:
//!
//! ```text
//!       band 0          band 1                band 3
//!   [ 0  1  2  3 |  4  5  6  7 |   …   | 12 13 14 15 ]
//! ```
//!
//! The third needs only a bit for each box, so there a vector holds a set of boxes for each of
//! sixteen *candidates*: a grid with one choice of quarters.

mod candidates;
mod cells;
mod halves;
mod lanes;
mod lines;
mod quarters;
mod solution;
mod ties;

pub(super) use candidates::solve_each;
pub(super) use solution::Solution;
