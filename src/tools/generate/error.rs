//! Why a puzzle could not be generated.

use crate::puzzle::{Answer, InvalidPuzzle, Limit, Puzzle};

/// Why a puzzle could not be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The request contradicts itself, or the puzzle that it is to be like.
    #[error("{0}")]
    Invalid(String),
    /// The request was not met within the work allowed. The message says what was reached.
    #[error("{0}")]
    NotMet(String),
    /// One of the solver's limits came first.
    #[error("the search ended before it found a puzzle{}", highest_par(*reached))]
    #[non_exhaustive]
    Limit {
        /// Which limit it was.
        limit: Limit,
        /// The highest par so far.
        reached: u64,
    },
    /// A limit came before the proof that no start is harder.
    #[error("a harder start may exist")]
    #[non_exhaustive]
    NotProvenHardest {
        /// Which limit it was.
        limit: Limit,
        /// The hardest start that was found, and its answer.
        best: Box<(Puzzle, Answer)>,
    },
}

impl From<InvalidPuzzle> for GenerateError {
    fn from(why: InvalidPuzzle) -> Self {
        Self::Invalid(why.message().to_owned())
    }
}

/// Nothing is reached where no par was asked for.
fn highest_par(reached: u64) -> String {
    match reached {
        0 => String::new(),
        _ => format!("; the highest par that was reached and proven is {reached}"),
    }
}
