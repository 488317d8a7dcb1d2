//! The 16×16 sudoku, solved on all its boxes at once and with next to no search.
//!
//! A turn is a *quarter* (0 or 1) plus a *half* (0 or 2), and the two are found apart.
//!
//! A vector holds a 16-bit set for each box, in reading order. Four of them are the lines of all
//! boxes, their rows or their columns, and a half turn only takes those in the reverse order.
//!
//! ```text
//!               band 0          band 1                band 3
//!   line 0  [ 0  1  2  3 |  4  5  6  7 |   …   | 12 13 14 15 ]
//!     …
//!   line 3  [ 0  1  2  3 |  4  5  6  7 |   …   | 12 13 14 15 ]
//! ```
//!
//! 1. No half turn changes which symbols are in a box's outer rows, and in a solved band each
//!    symbol is in exactly two outer rows. That leaves a band about one choice of quarters in 16.
//! 2. Half-turning both boxes of a pair changes nothing between them. So with the quarters fixed,
//!    a pair needs equal halves, unequal halves, or nothing. These ties split the boxes into
//!    components, and each component takes the cheaper of its two ways.

mod halves;
mod lanes;
mod lines;
mod quarters;
mod solution;

pub(super) use quarters::solve;
pub(super) use solution::Solution;
