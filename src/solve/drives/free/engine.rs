//! The way to a goal that is given outright: each tile takes its own cheapest turn.

use crate::puzzle::{Handle, Place, Puzzle, Reason, Turns};
use crate::solve::budget::Halt;
use crate::solve::search::drive::{DriveEngine, Endings};
use crate::solve::search::goal::{Goal, Target};
use crate::solve::search::outcome::{NO_CUTOFF, Outcome, Plan};

pub(crate) struct Free<'a>(pub &'a Puzzle);

impl Free<'_> {
    /// The cheapest signed count that takes a wrong tile to `target`.
    fn steps_to(&self, place: Place, target: Target) -> Result<i32, Reason> {
        let Self(puzzle) = self;
        let (turns, positions) = (puzzle.turns(), puzzle.positions());
        if puzzle.is_locked(place) {
            return Err(Reason::LockedAndWrong(place));
        }
        let Some(dials) = puzzle.face().stops() else {
            let cheapest =
                target.amounts(positions).min_by_key(|&amount| turns.cost(amount, positions));
            return Ok(turns.steps_for(cheapest.unwrap_or(target.amount), positions));
        };
        // Between end stops there is just one way.
        let end = (dials.start[place] + target.amount) % positions;
        let steps = i32::from(end) - i32::from(dials.start[place]);
        if turns.allows(steps) { Ok(steps) } else { Err(Reason::PastItsGoal(place)) }
    }

    /// How many values a dial can come to.
    fn values_in_reach(&self, place: Place) -> u16 {
        let Self(puzzle) = self;
        match (puzzle.face().stops(), puzzle.turns()) {
            _ if puzzle.is_locked(place) => 1,
            (Some(dials), Turns::Clockwise) => dials.positions - dials.start[place],
            (Some(dials), Turns::Counterclockwise) => dials.start[place] + 1,
            _ => puzzle.positions(),
        }
    }
}

impl DriveEngine for Free<'_> {
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt> {
        Ok(self.reach(goal, NO_CUTOFF).into_plan().map(|plan| plan.length))
    }

    fn reach(&mut self, goal: &Goal, _cutoff: u64) -> Outcome {
        let mut plan = Plan::default();
        for (place, &target) in goal.iter().enumerate().filter(|(_, target)| !target.is_met_by(0)) {
            let steps = match self.steps_to(place, target) {
                Ok(steps) => steps,
                Err(reason) => return Outcome::Unsolvable(reason),
            };
            plan.length += u64::from(self.0.turns().moves_in(steps));
            plan.steps.push((Handle::Tile(place), steps));
        }
        Outcome::Optimal(plan)
    }

    fn endings(&mut self, _goal: &Goal, free: &[Place]) -> Result<Option<Endings>, Halt> {
        let mut values = free.iter().map(|&place| u64::from(self.values_in_reach(place)));
        let movable = free.iter().copied().filter(|&place| self.values_in_reach(place) > 1);
        Ok(Some(Endings {
            count: values.try_fold(1, u64::checked_mul),
            movable: movable.collect(),
        }))
    }

    fn why_never_same(&mut self) -> Option<Reason> {
        let dials = self.0.face().dials()?;
        let (&first, others) = self.0.locked().split_first()?;
        let other = others.iter().find(|&&other| dials.start[other] != dials.start[first])?;
        Some(Reason::LockedApart([first, *other]))
    }
}
