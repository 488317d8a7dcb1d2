//! The search as the finder sees it: a first repair, and then attempts at shortening.

use super::negotiation::Negotiation;
use super::units::Units;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::part::{Part, Path};

/// So many of the router's nodes count as one state of work.
const NODES_PER_STATE: usize = 32;

/// The search on one part, which goes on where it left off.
pub trait Replanner: Send {
    /// Works for about so many states, or until it has a first solution.
    fn run(&mut self, effort: u64, budget: &Budget) -> Result<(), Halt>;

    fn length(&self) -> Option<usize>;

    fn solution(&self, part: &Part) -> Option<Path>;

    /// Goes on from this solution.
    fn adopt(&mut self, part: &Part, path: &Path);
}

/// `None` if the part has too many units, or one that is right at no height.
pub fn replanner(part: &Part, seed: u64) -> Option<Box<dyn Replanner>> {
    let units = Units::of(part);
    if units.all.iter().any(|unit| unit.goals == 0) {
        return None;
    }
    Some(match units.len().div_ceil(64) {
        ..=1 => Box::new(Negotiation::<1>::new(units, seed)),
        2 => Box::new(Negotiation::<2>::new(units, seed)),
        3..=6 => Box::new(Negotiation::<6>::new(units, seed)),
        7..=16 => Box::new(Negotiation::<16>::new(units, seed)),
        _ => return None,
    })
}

impl<const WORDS: usize> Replanner for Negotiation<WORDS> {
    fn run(&mut self, effort: u64, budget: &Budget) -> Result<(), Halt> {
        let (was_solved, mut spent) = (self.is_solved, 0);
        while spent < effort && self.is_solved == was_solved {
            if was_solved {
                self.try_shortening();
            } else {
                self.is_solved = !self.go_on_repairing();
            }
            let states = (1 + std::mem::take(&mut self.nodes) / NODES_PER_STATE) as u64;
            spent += states;
            budget.spend(states)?;
        }
        Ok(())
    }

    fn length(&self) -> Option<usize> {
        self.is_solved.then_some(self.plan.len())
    }

    fn solution(&self, part: &Part) -> Option<Path> {
        self.is_solved.then(|| self.rules.path_of(part, &self.plan))
    }

    fn adopt(&mut self, part: &Part, path: &Path) {
        (self.plan, self.is_solved) = (self.rules.plan_of(part, path), true);
    }
}
