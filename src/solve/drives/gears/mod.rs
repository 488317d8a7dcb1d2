//! Gears: a table-driven search for boards up to 3×3, and an anytime search for all the rest.

mod gear;
mod gear_id;
mod heartbeat;
mod large;
mod moves;
mod part;
mod small;
mod split;
mod state;

use fearless_simd::Level;

use crate::puzzle::{Puzzle, Reason};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::drive::DriveEngine;
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::{Detail, Outcome};
use large::Wanted;
pub(crate) use moves::{Groups, Rewind, take_back};
pub(crate) use small::SmallSearch;

pub(crate) struct Gears<'a> {
    pub puzzle: &'a Puzzle,
    pub simd: Level,
    pub small: &'a mut SmallSearch,
    pub detail: Detail,
    pub budget: &'a Budget<'a>,
}

impl DriveEngine for Gears<'_> {
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt> {
        if !small::fits(self.puzzle) {
            return large::quick_bound(self.puzzle, goal, self.budget);
        }
        let plan = self.small.solve(self.simd, self.puzzle, goal, Detail::Count, self.budget)?;
        Ok(plan.map(|plan| plan.length))
    }

    fn reach(&mut self, goal: &Goal, cutoff: u64) -> Outcome {
        self.search(goal, Wanted::Shortest { cutoff }).unwrap_or_else(Outcome::from)
    }

    fn can_reach(&mut self, goal: &Goal) -> Result<bool, Halt> {
        self.search(goal, Wanted::AnySolution)?.into_verdict()
    }
}

impl Gears<'_> {
    fn search(&mut self, goal: &Goal, wanted: Wanted) -> Result<Outcome, Halt> {
        if !small::fits(self.puzzle) {
            return large::solve(self.puzzle, goal, wanted, self.budget);
        }
        let plan = self.small.solve(self.simd, self.puzzle, goal, self.detail, self.budget)?;
        Ok(plan.map_or(Outcome::Unsolvable(Reason::Exhausted), Outcome::Optimal))
    }
}
