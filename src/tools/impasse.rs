//! Why no moves solve a board from where a player stands, and the way back.

use std::fmt;

use super::analyze::can_take_back_every_move;
use super::replay::after_first;
use crate::puzzle::{Answer, Limit, Move, Puzzle, counted};
use crate::solve::{Budget, Engines};

/// How a player came to a board that is proven unsolvable. It displays as advice for them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Impasse {
    /// The puzzle was unsolvable before any move, as this answer says.
    FromTheStart(Answer),
    /// The puzzle is solvable, but not after these moves.
    #[non_exhaustive]
    DeadEnd {
        /// The board is proven solvable once so many single moves are taken back.
        undo: u64,
        /// The limit that came before the proof that fewer will not do.
        limit: Option<Limit>,
    },
    /// This limit came before it was known which of the two it is.
    Unexplained(Limit),
}

impl Impasse {
    /// The limit that left something open.
    pub fn limit(&self) -> Option<Limit> {
        match *self {
            Self::FromTheStart(_) => None,
            Self::DeadEnd { limit, .. } => limit,
            Self::Unexplained(limit) => Some(limit),
        }
    }

    /// How many single moves to take back, at a dead end.
    pub fn undo(&self) -> Option<u64> {
        match *self {
            Self::DeadEnd { undo, .. } => Some(undo),
            Self::FromTheStart(_) | Self::Unexplained(_) => None,
        }
    }
}

/// `played` are `count` single moves, and `rest` is the proof that nothing solves the board after them.
///
/// Every board before a solvable one is solvable, so the last of them can be found by halving. Most dead
/// ends are fresh, so the search first goes back by 1, 2, 4 and so on.
pub(super) fn impasse(
    engines: &mut Engines,
    budget: &Budget,
    puzzle: &Puzzle,
    (played, count): (&[Move], u64),
    rest: &Answer,
) -> Impasse {
    if count == 0 || can_take_back_every_move(puzzle) {
        return Impasse::FromTheStart(rest.clone());
    }
    let (mut too_few, mut enough) = (0, None);
    loop {
        let undo = match enough {
            None => (2 * too_few).clamp(1, count),
            Some(undo) if undo == too_few + 1 => return Impasse::DeadEnd { undo, limit: None },
            Some(undo) => too_few.midpoint(undo),
        };
        let earlier = after_first(puzzle, played, count - undo, budget);
        let limit = match earlier.map(|earlier| engines.count(&earlier, budget)) {
            Ok(answer) if answer.length().is_some() => {
                enough = Some(undo);
                None
            }
            Ok(answer) if answer.limit().is_some() => answer.limit(),
            Ok(answer) if undo == count => return Impasse::FromTheStart(answer),
            Ok(_) => {
                too_few = undo;
                None
            }
            Err(limit) => Some(limit),
        };
        match (limit, enough) {
            (None, _) => {}
            (Some(_), Some(undo)) => return Impasse::DeadEnd { undo, limit },
            (Some(limit), None) => return Impasse::Unexplained(limit),
        }
    }
}

/// The wording may change.
impl fmt::Display for Impasse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FromTheStart(answer) => answer.fmt(f),
            Self::DeadEnd { undo, limit } => {
                let moves = counted(*undo, "move");
                write!(f, "A dead end: no moves solve it from here. Undo {moves} to get out, or start again.")?;
                if limit.is_some() {
                    f.write_str(" Fewer may do: the search ended before that was known.")?;
                }
                Ok(())
            }
            Self::Unexplained(_) => f.write_str(
                "No moves solve it from here. The search ended before it was known how far to undo, \
                 or whether that helps.",
            ),
        }
    }
}
