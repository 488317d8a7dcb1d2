//! The cheapest network that joins the terminals and leaks nowhere: branch and bound over the relaxation.
//!
//! A sealed network holds a route, so the cheapest route through pipes that [may be wet](super::water) is a bound. Water is let
//! into that route, and each spare opening gets the cheapest turn of the tile beyond. Unless that is a solution at the bound, the
//! search branches on the first pipe to blame: it is wet in that turn, or it is not.
//!
//! The branch with the lowest bound comes first. For half of its steps the search dives instead, which finds solutions early.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::prices::TurnPrices;
use super::relaxation::{Relaxation, Scope, Visit};
use super::water::{TurnedPipe, Water};
use crate::puzzle::{Place, Sides};
use crate::solve::budget::Halt;
use crate::solve::faces::path::plumbing::{Plumbing, Terminal};
use crate::solve::search::deduction::Options;
use crate::solve::search::outcome::{NO_CUTOFF, Plan};

/// Besides the root. Each further one would triple the work of a bound.
const TERMINALS_IN_THE_BOUND: usize = 2;

/// What a branch takes in the list and in the queue, with room for both to grow.
const BYTES_PER_BRANCH: usize = 2 * (size_of::<Branch>() + size_of::<(u64, Option<usize>)>());

struct Branch {
    parent: Option<usize>,
    pipe: TurnedPipe,
    is_wet: bool,
}

pub(super) struct Sealing<'a> {
    plumbing: &'a Plumbing<'a>,
    prices: &'a TurnPrices<'a>,
    relaxation: Relaxation<'a>,
    bounded_by: &'a [Terminal],
    pub best: Option<Plan>,
    pub lower_bound: u64,
}

/// The water in one way to turn the tiles.
struct Trial {
    /// For each tile that has been given one.
    turns: Vec<Option<u16>>,
    /// Nearest to the root first.
    pipes: Vec<TurnedPipe>,
    wet: Vec<Sides>,
    leaks: bool,
}

impl<'a> Sealing<'a> {
    /// `others` are the terminals but the root, farthest last.
    pub fn new(
        plumbing: &'a Plumbing,
        prices: &'a TurnPrices,
        others: &'a [Terminal],
    ) -> Result<Self, Halt> {
        let bounded_by = &others[others.len().saturating_sub(TERMINALS_IN_THE_BOUND)..];
        let relaxation = Relaxation::new(plumbing, prices)?;
        Ok(Self { plumbing, prices, relaxation, bounded_by, best: None, lower_bound: 0 })
    }

    fn cutoff(&self) -> u64 {
        self.best.as_ref().map_or(NO_CUTOFF, |plan| plan.length)
    }

    /// Ends when there is nothing shorter than the best solution, or no solution.
    pub fn run(&mut self) -> Result<(), Halt> {
        let budget = self.plumbing.budget;
        let mut at_first = Water::new(self.plumbing);
        if !at_first.deduce()? {
            return Ok(());
        }
        let (mut lease, mut branches) = (budget.memory.lease(0)?, Vec::<Branch>::new());
        let mut queue = BinaryHeap::from([(Reverse(0), None)]);
        let mut steps_left_to_dive = 0_i64;
        while let Some((Reverse(inherited), mut branch)) = queue.pop() {
            if inherited >= self.cutoff() {
                break;
            }
            self.lower_bound = self.lower_bound.max(inherited);
            budget.progress.report_bound(inherited);
            let mut water = at_first.clone();
            for index in std::iter::successors(branch, |&index: &usize| branches[index].parent) {
                water.decide(branches[index].pipe, branches[index].is_wet);
            }
            steps_left_to_dive += 1;
            let dives = steps_left_to_dive > 0;
            while let Some((bound, pipe)) = self.examine(&mut water)? {
                lease.grow(2 * BYTES_PER_BRANCH)?;
                let [wet, dry] = [branches.len(), branches.len() + 1];
                branches.extend([true, false].map(|is_wet| Branch {
                    parent: branch,
                    pipe,
                    is_wet,
                }));
                queue.push((Reverse(bound), Some(dry)));
                if !dives {
                    queue.push((Reverse(bound), Some(wet)));
                    break;
                }
                steps_left_to_dive -= 1;
                water.decide(pipe, true);
                branch = Some(wet);
            }
        }
        Ok(())
    }

    /// A branch's bound and the pipe to branch on, unless it holds nothing better than is known by then.
    fn examine(&mut self, water: &mut Water) -> Result<Option<(u64, TurnedPipe)>, Halt> {
        if !water.deduce()? {
            return Ok(None);
        }
        let joins_just_two = self.plumbing.terminals.len() == 2;
        let scope = Scope { options: &water.options, dry: Some(&water.dry), joins_just_two };
        let Some(relaxed) = self.relaxation.solve(scope, self.bounded_by)? else { return Ok(None) };
        let bound = self.prices.total(&water.options) + relaxed.surcharge;
        if bound >= self.cutoff() {
            return Ok(None);
        }
        let trial = self.let_in(water, &relaxed.visits)?;
        self.consider(&trial);
        if bound >= self.cutoff() {
            return Ok(None);
        }
        Ok(self.to_blame(water, &relaxed.visits, &trial).map(|pipe| (bound, pipe)))
    }

    /// Follows the water from the root as far as its first leak.
    fn let_in(&self, water: &Water, route: &[Visit]) -> Result<Trial, Halt> {
        let (plumbing, root) = (self.plumbing, self.plumbing.root());
        plumbing.spend_a_pass()?;
        let (turns, wet) = (vec![None; plumbing.places()], vec![Sides::NONE; plumbing.places()]);
        let mut trial = Trial { turns, pipes: Vec::new(), wet, leaks: false };
        for visit in route {
            trial.turns[visit.place()].get_or_insert(visit.turn());
        }
        self.enter(water, &mut trial, root.place, root.inlet);
        let mut done = 0;
        while let Some(&pipe) = trial.pipes.get(done).filter(|_| !trial.leaks) {
            plumbing.budget.spend(1)?;
            for side in pipe.sides.iter() {
                if let Some(other) = plumbing.across(pipe.place, side)
                    && !trial.wet[other].has(side.opposite())
                {
                    self.enter(water, &mut trial, other, side.opposite().into());
                }
            }
            done += 1;
        }
        Ok(trial)
    }

    fn enter(&self, water: &Water, trial: &mut Trial, place: Place, entry: Sides) {
        let turn = *trial.turns[place].get_or_insert_with(|| {
            let taking =
                water.options[place].those(|turn| water.taking(place, turn, entry).is_some());
            self.prices.cheapest_turn(place, taking)
        });
        match water.taking(place, turn, entry) {
            Some(pipe) => {
                trial.wet[place] |= pipe.sides;
                trial.pipes.push(pipe);
            }
            None => trial.leaks = true,
        }
    }

    /// Keeps a trial that is the best solution so far.
    fn consider(&mut self, trial: &Trial) {
        let is_wet = |terminal: &Terminal| {
            let wet = trial.wet[terminal.place];
            !wet.is_empty() && wet.has_all(terminal.inlet)
        };
        if trial.leaks || !self.plumbing.terminals[1..].iter().all(is_wet) {
            return;
        }
        let mut options = self.plumbing.options.clone();
        for pipe in &trial.pipes {
            options[pipe.place] = Options::only(pipe.turn);
        }
        if self.prices.total(&options) < self.cutoff() {
            let plan = self.best.insert(self.prices.plan(&options));
            self.plumbing.budget.progress.report_solution(plan.length, || plan.steps.clone());
        }
    }

    /// `None` if all the water's pipes are known to be wet, so that no solution in this branch differs from the trial.
    fn to_blame(&self, water: &Water, route: &[Visit], trial: &Trial) -> Option<TurnedPipe> {
        let mut needed = self.plumbing.inlets.clone();
        for visit in route {
            let (place, turn) = (visit.place(), visit.turn());
            if trial.turns[place] != Some(turn) {
                return Some(TurnedPipe { place, turn, sides: visit.pipe() });
            }
            if let Some(entry) = visit.entry
                && let Some(before) = self.plumbing.across(place, entry)
            {
                needed[place] = needed[place].with(entry);
                needed[before] = needed[before].with(entry.opposite());
            }
        }
        let undecided = trial.pipes.iter().copied().filter(|&pipe| !water.is_known_wet(pipe));
        let has_spare_opening = |pipe: &TurnedPipe| !needed[pipe.place].has_all(pipe.sides);
        let is_paid_for = |pipe: &TurnedPipe| {
            self.prices.surcharge(pipe.place, pipe.turn, water.options[pipe.place]) > 0
        };
        undecided
            .clone()
            .find(has_spare_opening)
            .or_else(|| undecided.min_by_key(|pipe| !is_paid_for(pipe)))
    }
}
