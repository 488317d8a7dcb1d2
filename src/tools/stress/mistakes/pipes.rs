//! The usual mistakes in Luogu P4003. Each is another puzzle, which the solver takes as it is.

use super::Found;
use crate::puzzle::{Status, Turns};
use crate::solve::{Limits, Solver};
use crate::tools::stress::cases::Case;

const MOST_WORK: u64 = 1 << 22;

#[derive(Clone, Copy)]
pub enum Mistake {
    StraightsTurn,
    OnlyClockwise,
    OnlyCounterclockwise,
    CountsTiles,
}

impl Mistake {
    pub const ALL: &[Self] =
        &[Self::StraightsTurn, Self::OnlyClockwise, Self::OnlyCounterclockwise, Self::CountsTiles];

    pub fn words(self) -> &'static str {
        match self {
            Self::StraightsTurn => "lets a straight pipe turn",
            Self::OnlyClockwise | Self::OnlyCounterclockwise => {
                "turns a pipe in only one direction"
            }
            Self::CountsTiles => "counts a half turn as one move",
        }
    }

    pub(super) fn answer(self, case: &Case) -> Found {
        let mistaken = case.puzzle.changed(|parts| match self {
            Self::StraightsTurn => parts.locked.clear(),
            Self::OnlyClockwise => parts.turns = Turns::Clockwise,
            Self::OnlyCounterclockwise => parts.turns = Turns::Counterclockwise,
            Self::CountsTiles => parts.turns = Turns::Any,
        });
        let Ok(mistaken) = mistaken else { return Found::Unknown };
        let answer =
            Solver::with_limits(Limits::new().time(None).work(Some(MOST_WORK))).count(&mistaken);
        match answer.par() {
            Some(par) => Found::Moves(par),
            None if answer.status() == Status::Unsolvable => Found::NoSolution,
            None => Found::Unknown,
        }
    }
}
