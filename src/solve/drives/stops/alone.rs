//! Dials that turn alone: each has just one way to its goal.

use crate::puzzle::{Dials, Handle, Place, Puzzle, Reason, Turns};
use crate::solve::budget::Halt;
use crate::solve::drives::free::Free;
use crate::solve::search::drive::{DriveEngine, Endings};
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::{NO_CUTOFF, Outcome, Plan};

pub(crate) struct Alone<'a> {
    pub puzzle: &'a Puzzle,
    pub dials: &'a Dials,
}

impl DriveEngine for Alone<'_> {
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt> {
        Ok(self.reach(goal, NO_CUTOFF).into_plan().map(|plan| plan.length))
    }

    fn reach(&mut self, goal: &Goal, _cutoff: u64) -> Outcome {
        let (turns, mut plan) = (self.puzzle.turns(), Plan::default());
        for (place, target) in goal.iter().enumerate().filter(|(_, target)| !target.is_met_by(0)) {
            let start = self.dials.start[place];
            let end = (start + target.amount) % self.dials.positions;
            let steps = i32::from(end) - i32::from(start);
            if self.puzzle.is_locked(place) {
                return Outcome::Unsolvable(Reason::LockedAndWrong(place));
            }
            if !turns.allows(steps) {
                return Outcome::Unsolvable(Reason::PastItsGoal(place));
            }
            plan.length += u64::from(turns.moves_in(steps));
            plan.steps.push((Handle::Tile(place), steps));
        }
        Outcome::Optimal(plan)
    }

    fn endings(&mut self, _goal: &Goal, free: &[Place]) -> Result<Option<Endings>, Halt> {
        let Dials { start, positions, .. } = self.dials;
        let values = |place: Place| match self.puzzle.turns() {
            _ if self.puzzle.is_locked(place) => 1,
            Turns::Clockwise => positions - start[place],
            Turns::Counterclockwise => start[place] + 1,
            Turns::Either | Turns::Any => *positions,
        };
        Ok(Some(Endings::independent(free, values)))
    }

    fn why_never_same(&mut self) -> Option<Reason> {
        Free(self.puzzle).why_never_same()
    }
}
