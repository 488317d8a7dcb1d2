//! Whether pipes are their own mirror image, which a scrambled board is not.
//!
//! The gaps between lights, or a pattern on each, read as a lattice of pipes that is clean and can be joined.
//! But what each of its tiles shows depends only on where it lies.

use super::piece::turned;

/// Up to this share of the pairs are mirror images by chance.
const BY_CHANCE: f32 = 0.4;

/// From 0 for a scrambled board to 1 for a mirror image, across or down. Pieces are in reading order.
pub fn symmetry(pieces: &[u8], columns: usize) -> f32 {
    const LEFT_AND_RIGHT: u8 = 0b0101;
    let rows = pieces.len() / columns;
    let across = |tile: usize| tile / columns * columns + (columns - 1 - tile % columns);
    let down = |tile: usize| (rows - 1 - tile / columns) * columns + tile % columns;
    let across = share_mirrored(pieces, across, LEFT_AND_RIGHT);
    let down = share_mirrored(pieces, down, turned(LEFT_AND_RIGHT, 1));
    ((across.max(down) - BY_CHANCE) / (1.0 - BY_CHANCE)).max(0.0)
}

/// Of the pairs of opposite tiles that are not both empty. The mirror swaps the two sides in `swapped`.
fn share_mirrored(pieces: &[u8], opposite: impl Fn(usize) -> usize, swapped: u8) -> f32 {
    let (mut pairs, mut mirrored) = (0_usize, 0_usize);
    for tile in (0..pieces.len()).filter(|&tile| tile < opposite(tile)) {
        let (one, other) = (pieces[tile], pieces[opposite(tile)]);
        if one != 0 || other != 0 {
            let image = turned(one & swapped, 2) | (one & !swapped);
            pairs += 1;
            mirrored += usize::from(image == other);
        }
    }
    mirrored as f32 / pairs.max(1) as f32
}
