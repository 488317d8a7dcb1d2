//! The abstraction behind every table: a *block* of a few gears, while those outside do whatever
//! suits it.
//!
//! An *exit* is a side of the block with a gear beyond it. Seen from the block, a move turns one
//! meshed group, or several whose toothed exits the gears outside could join. A group with a toothed
//! exit may be driven from outside, and so may take either spin. Every real move looks like one of
//! these, so no real way is shorter than the table's.
//!
//! An abstract state is an *index*, laid out like a state, with two bits for each of the block's
//! gears in the order of their *positions* in it.

mod distances;
mod exits;
mod graph;
mod moves;

pub(super) use distances::{UNREACHABLE, distances};
pub(super) use exits::{Block, Reach};
pub(super) use graph::{LANES, Lanes};
pub(super) use moves::Label;
