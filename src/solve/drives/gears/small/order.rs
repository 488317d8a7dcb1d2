//! The order in which a layer is expanded.
//!
//! The search ends at the first state that joins the two sides, and states that are like the other
//! side's origin do so far more often. Any order gives the same length.

use fearless_simd::{prelude::*, u32x8};

use super::lanes::compress;
use super::state::{ALL_CELLS, CELLS, State, low_plane};
use super::tables::STATE_LANES;

/// A state is near if at most this share of the cells that matter differ from the origin.
const NEAR_PERCENT: u32 = 60;

/// Moves the states that are near `origin` to the front. Only the bits in `cares` matter, and only as
/// many states are moved as `room` holds.
#[inline(always)]
pub(super) fn nearest_first<S: Simd>(
    simd: S,
    layer: &mut [State],
    origin: State,
    cares: State,
    room: &mut [State],
) {
    let most_wrong = low_plane(cares).count_ones() * NEAR_PERCENT / 100;
    let (mut near, mut far) = (0, 0);
    for vector in 0..layer.len().min(room.len()) / STATE_LANES {
        let states = u32x8::from_slice(simd, &layer[STATE_LANES * vector..][..STATE_LANES]);
        let wrong_bits = (states ^ origin) & cares;
        let wrong_cells = (wrong_bits | (wrong_bits >> CELLS as u32)) & State::from(ALL_CELLS);
        let is_near = wrong_cells.count_ones().simd_le(most_wrong);
        near += compress(states, is_near, &mut layer[near..]);
        far += compress(states, !is_near, &mut room[far..]);
    }
    layer[near..][..far].copy_from_slice(&room[..far]);
}
