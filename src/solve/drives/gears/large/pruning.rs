//! Which moves the exact search leaves out. There are two rules, and a search keeps to one, since together they could
//! lose every shortest solution.
//!
//! [Stubborn sets](super::stubborn) spare whole states, but where many teeth meet they take in nearly every gear.
//!
//! *Order* spares ways to a state. Two moves *commute* if either can come first, and turns the same group. Of two that
//! do, the one whose first gear is later in reading order has to come first. No state is lost, even though only one way
//! to each is stored. Of the last moves of all shortest ways to a state, take the one with the earliest first gear. If
//! it were left out, it would commute with a still earlier move before it, and that could then be last.

use super::bitboard::Bitboard;
use super::nodes::{NodeId, Nodes};

/// Stubborn sets are the better rule if they leave out at least one in so many moves.
const WORTHWHILE_ONE_IN: usize = 10;

/// About so many states are looked at to choose.
const SAMPLES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pruning {
    Stubborn,
    /// Only for a part that has a [`Bitboard`].
    Order,
}

impl Pruning {
    /// The rule for a search that will meet states like these.
    pub fn suiting(bitboard: &Bitboard, nodes: &Nodes) -> Self {
        let (mut all, mut stubborn) = (0, 0);
        for id in (0..nodes.len() as NodeId).step_by(nodes.len().div_ceil(SAMPLES)) {
            let pose = bitboard.pose(nodes.state(id));
            bitboard.each_child_in_order(&pose, &pose, |_| all += 1);
            bitboard.each_stubborn_child(&pose, |_| stubborn += 1);
        }
        let left_out = all - stubborn;
        if left_out * WORTHWHILE_ONE_IN >= all { Self::Stubborn } else { Self::Order }
    }
}
