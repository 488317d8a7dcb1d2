//! What an engine hands back.

use crate::puzzle::{Handle, Place, Puzzle, Reason};
use crate::solve::budget::Halt;

/// A cutoff that lets every solution through.
pub(crate) const NO_CUTOFF: u64 = u64::MAX;

/// A solution in the engines' terms.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub length: u64,
    /// Each with its signed count of clockwise steps. Left empty if only the length was asked for.
    pub steps: Vec<(Handle, i32)>,
}

impl Plan {
    /// The plan for moves that commute: each handle comes to its amount of clockwise steps.
    pub fn from_amounts(puzzle: &Puzzle, amounts: impl Iterator<Item = (Handle, u16)>) -> Self {
        let count =
            |(handle, amount)| (handle, puzzle.turns().steps_for(amount, puzzle.positions()));
        let mut steps: Vec<_> = amounts.filter(|&(_, amount)| amount != 0).map(count).collect();
        steps.sort_unstable();
        let length =
            steps.iter().map(|&(_, count)| u64::from(puzzle.turns().moves_in(count))).sum();
        Self { length, steps }
    }

    /// The plan for tiles that turn alone, each to its amount of clockwise steps.
    pub fn from_tiles(puzzle: &Puzzle, amounts: impl Iterator<Item = (Place, u16)>) -> Self {
        Self::from_amounts(puzzle, amounts.map(|(place, amount)| (Handle::Tile(place), amount)))
    }

    /// The plan of these single moves.
    pub fn from_steps(steps: Vec<(Handle, i32)>) -> Self {
        Self { length: steps.len() as u64, steps }
    }
}

/// How a search for the shortest solution ended. All but a halt are proofs.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    Optimal(Plan),
    Unsolvable(Reason),
    /// There may be solutions, but none is shorter than the cutoff that the engine was given.
    NothingBelowCutoff,
    Halted {
        best: Option<Plan>,
        lower_bound: u64,
        halt: Halt,
    },
}

impl Outcome {
    /// A halt that comes after the bound has met the solution is none.
    pub fn halted(best: Option<Plan>, lower_bound: u64, halt: Halt) -> Self {
        match best {
            Some(plan) if plan.length <= lower_bound => Self::Optimal(plan),
            best => Self::Halted { best, lower_bound, halt },
        }
    }

    /// The best solution that was found.
    pub fn into_plan(self) -> Option<Plan> {
        match self {
            Self::Optimal(plan) => Some(plan),
            Self::Halted { best, .. } => best,
            Self::Unsolvable(_) | Self::NothingBelowCutoff => None,
        }
    }

    /// Whether there is a solution, unless a halt left that open.
    pub fn into_verdict(self) -> Result<bool, Halt> {
        if let Self::Halted { best: None, halt, .. } = self {
            return Err(halt);
        }
        Ok(self.into_plan().is_some())
    }

    pub fn halt(&self) -> Option<Halt> {
        match self {
            Self::Halted { halt, .. } => Some(*halt),
            _ => None,
        }
    }
}

impl From<Halt> for Outcome {
    fn from(halt: Halt) -> Self {
        Self::Halted { best: None, lower_bound: 0, halt }
    }
}

/// Whether the moves are wanted, or only their number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Detail {
    Count,
    Moves,
}
