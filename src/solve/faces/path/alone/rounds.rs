//! Joining all terminals, with the exact search over as few of them as will do.
//!
//! Each terminal triples the work of that search, but the cheapest tree to some of them bounds the whole
//! from below. So each round finds that tree, and attaches the others greedily to get a solution. Unless
//! the two meet, the terminal that was hardest to attach is searched for exactly in the next round.

use super::branching::{Branching, Tree};
use super::prices::TurnPrices;
use crate::puzzle::{Pipes, Place, Puzzle, Reason};
use crate::solve::budget::{Budget, Halt};
use crate::solve::faces::path::flood::Flood;
use crate::solve::faces::path::plumbing::{Locks, Plumbing};
use crate::solve::search::outcome::{NO_CUTOFF, Outcome, Plan};

/// How many orders of attaching a round tries while there is no solution.
const MOST_ORDERS: usize = 32;

/// The fewest moves that join the terminals, under the free drive.
pub(crate) fn solve_alone(
    puzzle: &Puzzle,
    pipes: &Pipes,
    budget: &Budget,
) -> Result<Outcome, Halt> {
    let plumbing = Plumbing::new(puzzle, pipes, Locks::Hold, budget)?;
    let hops = match Flood::new(&plumbing).survey(&plumbing)? {
        Ok(hops) => hops,
        Err(reason) => return Ok(Outcome::Unsolvable(reason)),
    };
    let mut others = plumbing.terminals[1..].to_vec();
    others.sort_by_key(|&place| hops[place]);
    let farthest = others.pop();

    let prices = TurnPrices::new(puzzle, &plumbing);
    let mut rounds = Rounds {
        plumbing: &plumbing,
        prices: &prices,
        branching: Branching::new(&plumbing, &prices)?,
        exact: farthest.into_iter().collect(),
        others,
        best: None,
        lower_bound: 0,
    };
    Ok(match (rounds.run(), rounds.best) {
        (Err(halt), best) => Outcome::halted(best, rounds.lower_bound, halt),
        (Ok(()), Some(plan)) => Outcome::Optimal(plan),
        (Ok(()), None) if puzzle.locked().is_empty() => Outcome::Unsolvable(Reason::NoSolvedBoard),
        (Ok(()), None) => Outcome::Unsolvable(Reason::NoneWithLocks),
    })
}

struct Rounds<'a> {
    plumbing: &'a Plumbing<'a>,
    prices: &'a TurnPrices<'a>,
    branching: Branching<'a>,
    /// The terminals of the exact search, besides the root.
    exact: Vec<Place>,
    /// The rest, in the order in which they are attached.
    others: Vec<Place>,
    best: Option<Plan>,
    lower_bound: u64,
}

/// How attaching ended. Each holds an index among the other terminals.
enum Attached {
    All { dearest: usize },
    StuckAt(usize),
}

impl Rounds<'_> {
    fn cutoff(&self) -> u64 {
        self.best.as_ref().map_or(NO_CUTOFF, |plan| plan.length)
    }

    /// Ends when there is nothing shorter than the best solution, or no solution.
    fn run(&mut self) -> Result<(), Halt> {
        while let Some(tree) = self.exact_tree()? {
            let hardest = self.complete(&tree)?;
            if self.cutoff() <= self.lower_bound {
                break;
            }
            self.exact.push(self.others.remove(hardest));
        }
        Ok(())
    }

    fn exact_tree(&mut self) -> Result<Option<Tree>, Halt> {
        let (cutoff, plumbing) = (self.cutoff(), self.plumbing);
        let mut on_bound = |bound: u64| {
            self.lower_bound = self.lower_bound.max(bound);
            plumbing.budget.progress.report_bound(bound);
        };
        let tree =
            self.branching.cheapest(&plumbing.options, &self.exact, cutoff, &mut on_bound)?;
        Ok(tree.inspect(|tree| on_bound(tree.moves)))
    }

    /// Looks for a solution that contains `tree`, and gives the index of the hardest terminal.
    fn complete(&mut self, tree: &Tree) -> Result<usize, Halt> {
        for _ in 0..MOST_ORDERS {
            match self.attach_others(tree.clone())? {
                Attached::All { dearest } => return Ok(dearest),
                Attached::StuckAt(index) if index == 0 || self.best.is_some() => return Ok(index),
                // The branches before it were in its way, so it goes first.
                Attached::StuckAt(index) => self.others[..=index].rotate_right(1),
            }
        }
        Ok(0)
    }

    fn attach_others(&mut self, mut tree: Tree) -> Result<Attached, Halt> {
        let (mut dearest, mut most_moves) = (0, 0);
        for (index, &terminal) in self.others.iter().enumerate() {
            let grown = self.branching.cheapest(&tree.options, &[terminal], NO_CUTOFF, drop)?;
            let Some(grown) = grown else { return Ok(Attached::StuckAt(index)) };
            if grown.moves - tree.moves > most_moves {
                (dearest, most_moves) = (index, grown.moves - tree.moves);
            }
            tree = grown;
        }
        if tree.moves < self.cutoff() {
            let plan = self.best.insert(self.prices.plan(&tree.options));
            self.plumbing.budget.progress.report_solution(plan.length, || plan.steps.clone());
        }
        Ok(Attached::All { dearest })
    }
}
