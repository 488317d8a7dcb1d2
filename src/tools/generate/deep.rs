//! Boards of 3×3 gears that need more than three moves a tile, where programs like to cap their search.
//!
//! Random boards hardly ever do. These were found by changing one tile's teeth at a time, for as long as
//! the greatest distance did not fall.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::puzzle::{Drive, InvalidPuzzle, Position, Puzzle, Sides};

/// The teeth of the solved board, as the bits of [`Sides`], and the clockwise steps from there to the start.
const DEEP_BOARDS: [([u8; 9], [u16; 9]); 3] = [
    ([0, 0, 8, 0, 8, 1, 12, 4, 6], [1, 1, 1, 1, 1, 2, 1, 1, 1]),
    ([8, 0, 9, 2, 0, 6, 14, 0, 2], [1, 1, 1, 1, 1, 2, 1, 1, 1]),
    ([8, 3, 0, 8, 2, 0, 4, 10, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1]),
];

/// A solved picture, with the teeth and the start of such a board.
pub(super) fn deepened(solved: &Puzzle, random: &mut impl Rng) -> Result<Puzzle, InvalidPuzzle> {
    let (teeth, steps) = DEEP_BOARDS.choose(random).unwrap_or(&DEEP_BOARDS[0]);
    let toothed = solved.changed(|parts| parts.drive = Drive::Gears(teeth.map(Sides).to_vec()))?;
    Ok(Position::new(&toothed, steps.to_vec()).to_puzzle())
}
