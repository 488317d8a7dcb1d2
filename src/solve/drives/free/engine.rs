//! The way to a goal that is given outright: each tile takes its own cheapest turn.

use crate::puzzle::{Place, Puzzle, Reason};
use crate::solve::budget::Halt;
use crate::solve::search::drive::{DriveEngine, Endings};
use crate::solve::search::goal::{Goal, Target};
use crate::solve::search::outcome::{NO_CUTOFF, Outcome, Plan};

pub(crate) struct Free<'a>(pub &'a Puzzle);

impl Free<'_> {
    /// The cheapest amount that meets `target`, unless the tile is locked away from it.
    fn cheapest(&self, place: Place, target: Target) -> Option<u16> {
        let Self(puzzle) = self;
        if target.is_met_by(0) {
            return Some(0);
        }
        if puzzle.is_locked(place) {
            return None;
        }
        let positions = puzzle.positions();
        target.amounts(positions).min_by_key(|&amount| puzzle.turns().cost(amount, positions))
    }
}

impl DriveEngine for Free<'_> {
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt> {
        Ok(self.reach(goal, NO_CUTOFF).into_plan().map(|plan| plan.length))
    }

    fn reach(&mut self, goal: &Goal, _cutoff: u64) -> Outcome {
        let mut amounts = Vec::with_capacity(goal.len());
        for (place, &target) in goal.iter().enumerate() {
            match self.cheapest(place, target) {
                Some(amount) => amounts.push((place, amount)),
                None => return Outcome::Unsolvable(Reason::LockedAndWrong(place)),
            }
        }
        Outcome::Optimal(Plan::from_tiles(self.0, amounts.into_iter()))
    }

    fn endings(&mut self, _goal: &Goal, free: &[Place]) -> Result<Option<Endings>, Halt> {
        let values = |place| if self.0.is_locked(place) { 1 } else { self.0.positions() };
        Ok(Some(Endings::independent(free, values)))
    }

    fn why_never_same(&mut self) -> Option<Reason> {
        let dials = self.0.face().dials()?;
        let (&first, others) = self.0.locked().split_first()?;
        let other = others.iter().find(|&&other| dials.start[other] != dials.start[first])?;
        Some(Reason::LockedApart([first, *other]))
    }
}
