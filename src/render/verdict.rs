//! An answer in a sentence.

use std::fmt;

use crate::puzzle::{Answer, counted, printable};

/// What was found and proven, in one sentence for a person. The wording may change.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |count: u64| counted(count, "move");
        match (self.length, self.limit) {
            (None, None) => {
                let reason = printable(self.plain_reason().unwrap_or("no moves solve this board"));
                write!(f, "Unsolvable: {reason}.")?;
                self.slips().map_or(Ok(()), |slips| write!(f, "\n{}", slips.advice))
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
