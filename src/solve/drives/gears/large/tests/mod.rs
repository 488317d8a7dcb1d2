//! Each piece of the search alone.

pub(super) mod boards;
mod columns;
mod finder;
mod large_blocks;
mod linear;
mod prover;
mod pruning;
mod small_parts;
mod stopping;
mod truth;
mod wide_parts;
