//! The search as the finder sees it: a plan is repaired, shortened until that stalls, and then begun anew.
//!
//! A short plan of large groups is soon at a local best, which another first plan may beat by far. A long plan has so
//! much to improve that it hardly ever stalls.

use super::negotiation::Negotiation;
use super::plan::Plan;
use super::shortening::Shortener;
use super::units::Units;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::part::{Part, Path};

/// So many of the router's nodes count as one state of work.
const NODES_PER_STATE: usize = 32;

/// Shortening has stalled once the attempts that brought nothing exceed the square of the plan's length over this.
const PATIENCE_DIVISOR: usize = 10;

/// Once there is a solution, a new plan that still has faults after so many rounds gives way to it.
const MOST_ROUNDS_PER_UNIT: usize = 300;

/// The search on one part, which goes on where it left off.
pub trait Replanner: Send {
    /// Works for about so many states, or until it has a first solution.
    fn run(&mut self, effort: u64, budget: &Budget) -> Result<(), Halt>;

    fn length(&self) -> Option<u64>;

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
        ..=1 => Box::new(Search::<1>::new(units, seed)),
        2 => Box::new(Search::<2>::new(units, seed)),
        3..=6 => Box::new(Search::<6>::new(units, seed)),
        7..=16 => Box::new(Search::<16>::new(units, seed)),
        _ => return None,
    })
}

#[derive(Clone, Copy)]
enum Phase {
    Repairing,
    Shortening { attempts_in_vain: usize },
}

impl Phase {
    const FRESH_SOLUTION: Self = Self::Shortening { attempts_in_vain: 0 };
}

pub(super) struct Search<const WORDS: usize> {
    pub negotiation: Negotiation<WORDS>,
    shortener: Shortener,
    phase: Phase,
    best: Option<Plan<WORDS>>,
}

impl<const WORDS: usize> Search<WORDS> {
    pub fn new(units: Units, seed: u64) -> Self {
        let negotiation = Negotiation::new(units, seed);
        Self { negotiation, shortener: Shortener::new(), phase: Phase::Repairing, best: None }
    }

    fn repair(&mut self) -> Phase {
        if !self.negotiation.go_on_repairing() {
            self.keep_if_best();
            return Phase::FRESH_SOLUTION;
        }
        let most_rounds = MOST_ROUNDS_PER_UNIT * self.negotiation.rules.units.len();
        match &self.best {
            Some(best) if self.negotiation.rounds > most_rounds => {
                self.negotiation.plan.clone_from(best);
                Phase::FRESH_SOLUTION
            }
            _ => Phase::Repairing,
        }
    }

    fn shorten(&mut self, attempts_in_vain: usize) -> Phase {
        let before = self.negotiation.plan.len();
        self.shortener.attempt(&mut self.negotiation);
        if self.negotiation.plan.len() < before {
            self.keep_if_best();
            Phase::FRESH_SOLUTION
        } else if attempts_in_vain < before.saturating_pow(2) / PATIENCE_DIVISOR {
            Phase::Shortening { attempts_in_vain: attempts_in_vain + 1 }
        } else {
            self.negotiation.begin();
            Phase::Repairing
        }
    }

    fn keep_if_best(&mut self) {
        let plan = &self.negotiation.plan;
        if self.best.as_ref().is_none_or(|best| plan.len() < best.len()) {
            self.best = Some(plan.clone());
        }
    }
}

impl<const WORDS: usize> Replanner for Search<WORDS> {
    fn run(&mut self, effort: u64, budget: &Budget) -> Result<(), Halt> {
        let (was_solved, mut spent) = (self.best.is_some(), 0);
        while spent < effort && self.best.is_some() == was_solved {
            self.phase = match self.phase {
                Phase::Repairing => self.repair(),
                Phase::Shortening { attempts_in_vain } => self.shorten(attempts_in_vain),
            };
            let states = (1 + std::mem::take(&mut self.negotiation.nodes) / NODES_PER_STATE) as u64;
            spent += states;
            budget.spend(states)?;
        }
        Ok(())
    }

    fn length(&self) -> Option<u64> {
        self.best.as_ref().map(|best| best.len() as u64)
    }

    fn solution(&self, part: &Part) -> Option<Path> {
        self.best.as_ref().map(|best| self.negotiation.rules.path_of(part, best))
    }

    fn adopt(&mut self, part: &Part, path: &Path) {
        self.negotiation.plan = self.negotiation.rules.plan_of(part, path);
        self.best = Some(self.negotiation.plan.clone());
        self.phase = Phase::FRESH_SOLUTION;
    }
}

#[cfg(test)]
mod tests {
    use super::super::tests::on_boards;
    use super::*;

    #[test]
    fn the_best_plan_has_no_fault_and_never_grows_through_all_phases() {
        let (mut new_beginnings, mut returns) = (0, 0);
        on_boards(30, &[(3, 4), (4, 4)], |_, parts, budget| {
            for part in parts {
                let mut search = Search::<1>::new(Units::of(part), 0);
                for _ in 0..300 {
                    let (before, was_repairing) =
                        (search.length(), matches!(search.phase, Phase::Repairing));
                    // Every other new plan is out of rounds at once.
                    let gives_up = before.is_some() && was_repairing && new_beginnings % 2 == 0;
                    if gives_up {
                        search.negotiation.rounds = MOST_ROUNDS_PER_UNIT * part.len();
                    }
                    search.run(1, budget).unwrap();

                    assert!(
                        before.is_none() || search.length().is_some_and(|now| Some(now) <= before)
                    );
                    assert!(search.best.iter().flatten().all(|step| step.faults == 0));
                    let is_repairing = matches!(search.phase, Phase::Repairing);
                    assert!(
                        is_repairing || search.negotiation.plan.iter().all(|step| step.faults == 0)
                    );
                    assert!(!(gives_up && is_repairing));
                    new_beginnings += u32::from(is_repairing && !was_repairing);
                    returns += u32::from(gives_up && !is_repairing);
                }
            }
        });
        assert!(new_beginnings > 20 && returns > 10, "{new_beginnings}, {returns}");
    }
}
