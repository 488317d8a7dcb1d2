//! A lower bound from a linear program.
//!
//! Every tile, edge and 2×2 window is a *factor*, in which one unit of flow runs from the start to a goal. A *column*
//! is what one move looks like from inside a factor, and *couplings* make factors that overlap agree on how often each
//! look occurs. Any solution gives such a flow, at a cost of its length.
//!
//! The dual puts a price on each coupling. Whatever the prices are, they cancel over the columns of a real move, so
//! the factors' shortest priced ways add up to a bound. [`dual`] looks for good prices in floats, and proves nothing.
//! [`certificate`] works out in integers what they prove.

pub mod certificate;
pub mod couplings;
pub mod dual;
mod entries;
pub mod factors;
mod polish;
pub mod program;
