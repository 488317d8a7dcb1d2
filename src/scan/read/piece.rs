//! A piece of pipe as a bit for each open side, clockwise from the left.

use super::tiles::SIDES;

pub const CROSS: u8 = 0b1111;

/// Clockwise, by so many quarters.
pub fn turned(piece: u8, quarters: usize) -> u8 {
    ((piece << quarters) | (piece >> (SIDES - quarters))) & CROSS
}

/// From a lean for each side of each tile.
pub fn pieces(leans: &[f32]) -> Vec<u8> {
    leans.chunks(SIDES).map(openings).collect()
}

/// From a lean for each side.
pub fn openings(leans: &[f32]) -> u8 {
    (0..SIDES).filter(|&side| leans[side] > 0.0).map(|side| 1 << side).sum()
}
