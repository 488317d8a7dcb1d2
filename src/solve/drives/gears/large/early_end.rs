//! Why the search of a board ends before every part has its solution.

use crate::puzzle::Reason;
use crate::solve::budget::Halt;

#[derive(Debug)]
pub(super) enum EarlyEnd {
    Halt(Halt),
    NothingBelowCutoff,
    Unsolvable(Reason),
}

impl From<Halt> for EarlyEnd {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Whether a search ran out of memory, which ends only that search. Any other early end is passed on.
pub(super) fn is_out_of_memory(result: Result<(), EarlyEnd>) -> Result<bool, EarlyEnd> {
    match result {
        Ok(()) => Ok(false),
        Err(EarlyEnd::Halt(Halt::MEMORY)) => Ok(true),
        Err(end) => Err(end),
    }
}
