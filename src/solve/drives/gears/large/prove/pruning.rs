//! Which moves the exact search leaves out. There are two rules, and a search keeps to one, since together they could
//! lose every shortest solution.
//!
//! [Stubborn sets](crate::solve::drives::gears::large::stubborn) spare whole states, but where many teeth meet they take in nearly every gear.
//!
//! *Order* spares ways to a state. Two moves *commute* if either can come first, and turns the same group. A move's
//! *rank* is the number of its first gear, and a move is left out if it commutes with the one before and has a higher
//! rank. No state is lost, though only one shortest way to each is stored. Of the moves that end a shortest way to a
//! state, take the one of the lowest rank. If it were left out, it could swap with the move before it, which would then
//! end a shortest way with a lower rank still.

use super::bitboard::Bitboard;
use super::nodes::{NodeId, Nodes};

/// Stubborn sets are the better rule if they leave out at least one in so many moves.
const WORTHWHILE_ONE_IN: usize = 10;

/// About so many states are looked at to choose.
const SAMPLES: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pruning {
    Stubborn,
    /// A part that is too large for a [`Bitboard`] gets stubborn sets all the same.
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
