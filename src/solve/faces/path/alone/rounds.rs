//! Joining all terminals, with the exact search over as few of them as will do.
//!
//! Each terminal triples the work of that search, but the cheapest tree to some of them bounds the whole
//! from below. So each round finds that tree, and attaches the others greedily to get a solution. Unless
//! the two meet, the terminal that was hardest to attach is searched for exactly in the next round.
//! Between two rounds, [rerouting](super::rerouting) gets as much work as the last one took.

use super::branching::{Branching, Tree};
use super::prices::TurnPrices;
use super::rerouting::{Rerouting, attach};
use super::sealed::Sealing;
use crate::puzzle::{PipeRule, Pipes, Place, Puzzle, Reason};
use crate::solve::budget::{Budget, Halt};
use crate::solve::faces::path::flood::Flood;
use crate::solve::faces::path::plumbing::{Locks, Plumbing, Terminal};
use crate::solve::faces::pipes::deduce;
use crate::solve::search::deduction::{self, Deduced, Next, Options};
use crate::solve::search::outcome::{NO_CUTOFF, Outcome, Plan};

/// While there is no solution, rerouting gets so many times its share.
const SHARES_WITHOUT_A_SOLUTION: u64 = 8;

/// The work for each place of the try to join all pipes of the board.
const WORK_TO_JOIN_ALL: u64 = 256;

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
    others.sort_by_key(|terminal| hops[terminal.place]);
    let prices = TurnPrices::new(puzzle, &plumbing);
    if plumbing.is_sealed {
        let mut sealing = Sealing::new(&plumbing, &prices, &others)?;
        let ending = sealing.run();
        return Ok(outcome(puzzle, ending, sealing.best, sealing.lower_bound));
    }

    let farthest = others.pop();
    let mut rounds = Rounds {
        puzzle,
        pipes,
        plumbing: &plumbing,
        rerouting: Rerouting::new(&plumbing, &prices),
        prices: &prices,
        branching: Branching::new(&plumbing, &prices)?,
        exact: farthest.into_iter().collect(),
        others,
        best: None,
        lower_bound: 0,
    };
    let ending = rounds.run();
    Ok(outcome(puzzle, ending, rounds.best, rounds.lower_bound))
}

fn outcome(puzzle: &Puzzle, ending: Result<(), Halt>, best: Option<Plan>, bound: u64) -> Outcome {
    match (ending, best) {
        (Err(halt), best) => Outcome::halted(best, bound, halt),
        (Ok(()), Some(plan)) => Outcome::Optimal(plan),
        (Ok(()), None) if puzzle.locked().is_empty() => Outcome::Unsolvable(Reason::NoSolvedBoard),
        (Ok(()), None) => Outcome::Unsolvable(Reason::NoneWithLocks),
    }
}

struct Rounds<'a> {
    puzzle: &'a Puzzle,
    pipes: &'a Pipes,
    plumbing: &'a Plumbing<'a>,
    rerouting: Rerouting<'a>,
    prices: &'a TurnPrices<'a>,
    branching: Branching<'a>,
    /// The terminals of the exact search, besides the root.
    exact: Vec<Terminal>,
    /// The rest, in the order in which they are attached.
    others: Vec<Terminal>,
    best: Option<Plan>,
    lower_bound: u64,
}

impl Rounds<'_> {
    fn cutoff(&self) -> u64 {
        self.best.as_ref().map_or(NO_CUTOFF, |plan| plan.length)
    }

    /// Ends when there is nothing shorter than the best solution, or no solution.
    fn run(&mut self) -> Result<(), Halt> {
        let work = &self.plumbing.budget.work;
        let mut work_before = work.done();
        while let Some(tree) = self.exact_tree()? {
            let hardest = self.attach_others(tree)?;
            if self.best.is_none() && self.exact.len() == 1 {
                self.try_joining_all()?;
            }
            self.reroute(work.done() - work_before)?;
            if self.cutoff() <= self.lower_bound {
                break;
            }
            self.exact.push(self.others.remove(hardest));
            work_before = work.done();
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

    /// Gives the index of the hardest of the other terminals: the dearest, or the first that could not be attached.
    fn attach_others(&mut self, mut tree: Tree) -> Result<usize, Halt> {
        let (mut hardest, mut most_moves) = (0, 0);
        for (index, &terminal) in self.others.iter().enumerate() {
            let Some(grown) = attach(&mut self.branching, self.plumbing, &tree.options, terminal)?
            else {
                hardest = index;
                break;
            };
            if grown.moves - tree.moves > most_moves {
                (hardest, most_moves) = (index, grown.moves - tree.moves);
            }
            tree = grown;
        }
        self.rerouting.offer(&tree.options);
        self.keep_route();
        Ok(hardest)
    }

    /// Many such boards are made from one in which all pipes are joined. Deduction finds that at once.
    fn try_joining_all(&mut self) -> Result<(), Halt> {
        let (puzzle, budget) = (self.puzzle, self.plumbing.budget);
        let pipes = Pipes { rule: PipeRule::Connected, ..self.pipes.clone() };
        let tiles: Vec<Place> = puzzle.board().tiles().collect();
        let search = || {
            let Deduced::Open(mut deduction) = deduce(puzzle, &pipes, budget)? else {
                return Ok(());
            };
            if !puzzle.locked().iter().all(|&place| deduction.narrow(place, Options::only(0))) {
                return Ok(());
            }
            deduction::walk(&mut *deduction, &tiles, budget, |deduction, is_whole| {
                if !is_whole {
                    return Ok(Next::Continue);
                }
                let options: Vec<_> =
                    (0..self.plumbing.places()).map(|place| deduction.options(place)).collect();
                self.rerouting.offer(&options);
                Ok(Next::Stop)
            })
        };
        match budget.attempt(WORK_TO_JOIN_ALL * tiles.len() as u64, search) {
            Ok(_) | Err(Halt::MEMORY) => self.keep_route(),
            Err(halt) => return Err(halt),
        }
        Ok(())
    }

    fn reroute(&mut self, share: u64) -> Result<(), Halt> {
        let work = &self.plumbing.budget.work;
        let work_before = work.done();
        loop {
            let effort =
                if self.best.is_some() { share } else { share * SHARES_WITHOUT_A_SOLUTION };
            if work.done() - work_before >= effort || self.cutoff() <= self.lower_bound {
                return Ok(());
            }
            self.rerouting.step(&mut self.branching)?;
            self.keep_route();
        }
    }

    fn keep_route(&mut self) {
        let route = &self.rerouting.route;
        if route.is_whole() && route.moves < self.cutoff() {
            let plan = self.best.insert(self.prices.plan(&self.rerouting.options()));
            self.plumbing.budget.progress.report_solution(plan.length, || plan.steps.clone());
        }
    }
}
