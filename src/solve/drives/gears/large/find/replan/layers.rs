//! What a cluster sees of a plan, with its units numbered from 0. Nothing here depends on the part's size.
//!
//! A cluster's *state* has two bits of height for each unit, and a *subset* one bit for each.

use super::prices::{Price, STEP};
use crate::solve::drives::gears::gear::Spin;

/// In a cluster that may have no fault, and in one that may.
pub(super) const MOST_UNITS: usize = 5;
pub(super) const MOST_LAX_UNITS: usize = 3;

pub(super) type ClusterState = usize;
pub(super) type Subset = u8;

/// A bit for each piece of a layer.
pub(super) type Pieces = u16;

/// A turn of units beside the cluster, in one spin. They fall into one or more *pieces* that hold together.
#[derive(Clone, Copy, Default)]
pub(super) struct Layer {
    pub spin: Spin,
    pub pieces: u32,
    /// The pieces that have no gear to drive this spin, and the highest price of that.
    pub undriven: Pieces,
    pub wrong_spin: Price,
    /// For each unit of the cluster, at each height.
    pub contacts: [[Contact; 4]; MOST_UNITS],
}

impl Layer {
    /// If the cluster joins these pieces into so many unions. Every route pays for one step here, so that is left out.
    #[inline]
    pub fn price_if_joined(&self, unions: usize, joined: Pieces) -> Price {
        if self.pieces == 1 {
            return Price::from(self.undriven & !joined) * self.wrong_spin;
        }
        let steps = unions as u32 + self.pieces - joined.count_ones();
        (steps as Price - 1) * STEP
            + (self.undriven & !joined).count_ones() as Price * self.wrong_spin
    }
}

/// What a unit of the cluster meshes with outside.
#[derive(Clone, Copy, Default)]
pub(super) struct Contact {
    pub pieces: Pieces,
    /// For leaving behind what stands still, and for being left behind by what turns.
    pub if_it_turns: Price,
    pub if_it_stays: Price,
}

/// Two neighbours within the cluster.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub ends: [usize; 2],
    /// For 4 × the first's height + the second's: the price of a slip, or 0 where they do not mesh.
    pub prices: [Price; 16],
}

#[derive(Default)]
pub(super) struct View {
    pub units: usize,
    pub start: ClusterState,
    pub allows_faults: bool,
    pub ties: Vec<Tie>,
    /// For each unit, a bit for each height at which it may end.
    pub goals: [u8; MOST_UNITS],
    /// The units that can drive each spin, and what it costs each to start one that none can.
    pub drivers: [Subset; 2],
    pub wrong_spins: [Price; MOST_UNITS],
    /// The last turns nothing, and stands for the end of the span.
    pub layers: Vec<Layer>,
}

impl View {
    pub fn states(&self) -> usize {
        1 << (2 * self.units)
    }

    #[inline]
    pub fn all(&self) -> Subset {
        (1 << self.units) - 1
    }

    #[inline]
    pub fn can_drive(&self, subset: Subset, spin: Spin) -> bool {
        subset & self.drivers[usize::from(spin)] != 0
    }

    pub fn is_goal(&self, state: ClusterState) -> bool {
        (0..self.units).all(|unit| (self.goals[unit] >> height_in(state, unit)) & 1 == 1)
    }
}

#[inline]
pub(super) fn height_in(state: ClusterState, unit: usize) -> usize {
    (state >> (2 * unit)) & 0b11
}
