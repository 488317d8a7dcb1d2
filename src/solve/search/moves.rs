//! What the tools ask of a drive's moves, over positions that a [`Space`](super::space::Space) has numbered.

use crate::solve::budget::Halt;

/// The positions one step after a position. A move of several steps passes through positions that
/// single steps reach, so those are enough to tell what can be reached.
pub(crate) trait Forwards {
    /// The most that one position can have.
    fn most_successors(&self) -> usize;

    /// `values` has the digits of the position `index`.
    fn add_successors(&self, index: usize, values: &[u16], found: &mut Vec<usize>);
}

/// The positions one move before a position.
pub(crate) trait Backwards {
    /// Adds them to `found`, which has a bit for each position. It may add `index` itself too.
    fn add_predecessors(&mut self, index: usize, found: &mut [u64]) -> Result<(), Halt>;
}

/// Changing this many digits counts as one state of work.
pub(crate) const DIGITS_PER_STATE: usize = 256;
