//! A second opinion on each pipe, from the whole tile.
//!
//! Probes look at a narrow strip, where a glow, a frame or a neighbour's pipe can mislead them. A tile that looks
//! much more like the tiles of another piece than like those of its own is that piece.

use super::kinds::{Examples, Kinds};
use super::piece::{CROSS, pieces};
use super::tiles::SIDES;

/// Another piece casts doubt if it is nearer than this share of the square distance from the tile's own.
const NEARER: f32 = 0.7;

/// Below this share, the nearer piece is taken with no doubt.
const MUCH_NEARER: f32 = 0.35;

/// How far a doubt moves a lean. That turns only those that the probes were not sure of.
const NUDGE: f32 = 0.7;

/// A tile that is so many times further from a piece than tiles usually are from theirs is like none.
const AS_USUAL: f32 = 2.5;

/// Each correction makes the means purer.
const ROUNDS: usize = 2;

/// There is a lean for each side of each tile.
pub fn correct(examples: &Examples, leans: &mut [f32]) {
    let probed = leans.to_vec();
    for _ in 0..ROUNDS {
        let values = pieces(leans);
        let kinds = Kinds::of(examples, &values);
        let usual = kinds.disorder().exp();
        for (tile, &read) in values.iter().enumerate() {
            let Some((piece, pull)) = opinion(&kinds, tile, read, usual) else { continue };
            for side in 0..SIDES {
                let is_open = (piece >> side) & 1 == 1;
                let pull = if is_open { pull } else { -pull };
                let index = tile * SIDES + side;
                leans[index] = (probed[index] + pull).clamp(-1.0, 1.0);
            }
        }
        if pieces(leans) == values {
            break;
        }
    }
}

/// The piece that a tile looks like, and how far that moves its leans.
fn opinion(kinds: &Kinds, tile: usize, read: u8, usual: f32) -> Option<(u8, f32)> {
    const ALL_THE_WAY: f32 = 2.0;
    let own = kinds.distance(tile, read)?;
    let others = (0..=CROSS).filter(|&piece| piece != read);
    let distances = others.filter_map(|piece| Some((piece, kinds.distance(tile, piece)?)));
    let (piece, other) = distances.min_by(|one, other| one.1.total_cmp(&other.1))?;
    if own < MUCH_NEARER * other {
        Some((read, ALL_THE_WAY))
    } else if other > NEARER * own {
        None
    } else if other < MUCH_NEARER * own && other < AS_USUAL * usual {
        Some((piece, ALL_THE_WAY))
    } else {
        (other < AS_USUAL * usual).then_some((piece, NUDGE))
    }
}
