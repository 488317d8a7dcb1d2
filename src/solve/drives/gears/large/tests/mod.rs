//! Each piece of the search alone.

mod boards;
mod cores;
mod large_blocks;
mod pruning;
mod small_parts;
mod stopping;
mod truth;
mod wide_parts;
