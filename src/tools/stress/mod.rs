//! What it takes to find the bug in a contestant's program: cases to try, simpler forms of one that fails, and the
//! usual mistakes to hold its answers against.

mod cases;
mod clues;
mod contest;
mod mistakes;
mod pipe_board;
mod sawtooth;
mod shrink;

pub(crate) use cases::{Case, Supply};
pub(crate) use clues::{about_symmetry, about_the_answer, goal_board};
pub(crate) use contest::Contest;
pub(crate) use mistakes::{Observation, likely_mistakes};
pub(crate) use shrink::{is_lighter, is_small, next_simpler};
