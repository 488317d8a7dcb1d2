//! An answer in a sentence.

use std::fmt;

use crate::puzzle::{Answer, Slips, counted, printable};

/// What was found and proven, in one sentence for a person. The wording may change.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |count: u64| counted(count, "move");
        match (self.length, self.limit) {
            (None, None) => {
                let proof = printable(self.reason().unwrap_or_default());
                match self.slips() {
                    Some(Slips { advice, .. }) => {
                        write!(
                            f,
                            "Unsolvable: no moves solve this board.\n{advice}\nProof: {proof}."
                        )
                    }
                    None => write!(f, "Unsolvable: {proof}."),
                }
            }
            (Some(0), None) => write!(f, "Already solved: 0 moves."),
            (Some(length), None) => write!(f, "Optimal: {}.", moves(length)),
            (Some(length), Some(_)) => {
                write!(
                    f,
                    "Bounded: {} will do, and it takes at least {}.",
                    moves(length),
                    self.lower_bound
                )
            }
            (None, Some(_)) => {
                write!(
                    f,
                    "Unknown: no solution was found, and any takes at least {}.",
                    moves(self.lower_bound)
                )
            }
        }
    }
}
