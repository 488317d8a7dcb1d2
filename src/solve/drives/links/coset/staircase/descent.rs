//! One depth-first search down a staircase.
//!
//! One vector is changed in place and never restored: later steps cover their whole coset from wherever
//! they start.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use super::prices::{MultiplePrices, Scratch};
use super::steps::{Stair, Staircase};
use crate::solve::budget::Halt;

/// Pricing a class under sixteen multiples, or adding this many entries, counts as one state of work.
const ENTRIES_PER_STATE: usize = 256;
const MULTIPLES_PER_STATE: usize = 16;

/// Work is counted in lumps, since a node takes little more time than to count it.
const WORK_BETWEEN_REPORTS: u64 = 256;

/// One of several searches that together make a whole. The nodes at one depth are dealt out by a hash.
#[derive(Clone, Copy)]
pub(super) struct Share {
    pub depth: usize,
    pub index: u64,
    pub of: u64,
}

impl Share {
    pub const WHOLE: Self = Self { depth: 0, index: 0, of: 1 };
}

/// Where the search stands on one step.
#[derive(Clone, Default)]
struct Choice {
    /// Multiples with their costs so far, the cheapest last.
    untried: Vec<(u64, u16)>,
    applied: u16,
    look_ahead: u64,
}

pub(super) struct Descent<'a> {
    staircase: &'a Staircase<'a>,
    prices: &'a MultiplePrices,
    /// By positions.
    vector: Vec<u16>,
    choices: Vec<Choice>,
    /// No vector costs less than its start, and none from its end on is wanted.
    wanted: Range<u64>,
    costs: Vec<u64>,
    scratch: Scratch,
    /// The cheapest vector that was wanted.
    pub found: Option<Vec<u16>>,
    pub nodes: u64,
}

impl<'a> Descent<'a> {
    pub fn new(
        staircase: &'a Staircase,
        prices: &'a MultiplePrices,
        start: &[u16],
        wanted: Range<u64>,
    ) -> Self {
        Self {
            staircase,
            prices,
            vector: staircase.columns.iter().map(|&column| start[column]).collect(),
            choices: vec![Choice::default(); staircase.steps.len()],
            wanted,
            costs: Vec::new(),
            scratch: Scratch::default(),
            found: None,
            nodes: 0,
        }
    }

    pub fn run(
        &mut self,
        share: Share,
        spend: &mut dyn FnMut(u64) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let steps = &self.staircase.steps;
        let (mut depth, mut settled_cost, mut work) = (0, 0, 0);
        while !self.wanted.is_empty() {
            match steps.get(depth) {
                None => self.keep(settled_cost),
                Some(step) if depth == share.depth && !self.is_dealt_to(share, step) => {}
                Some(step) => {
                    work += self.expand(step, depth, settled_cost);
                    depth += 1;
                }
            }
            if work >= WORK_BETWEEN_REPORTS {
                spend(std::mem::take(&mut work))?;
            }
            settled_cost = loop {
                let Some(above) = depth.checked_sub(1) else { return spend(work) };
                match self.take_next(above) {
                    Some(cost) => break cost,
                    None => depth = above,
                }
            };
        }
        spend(work)
    }

    fn is_dealt_to(&self, share: Share, step: &Stair) -> bool {
        FxBuildHasher.hash_one(&self.vector[..step.start]) % share.of == share.index
    }

    /// Lists the multiples that may lead to a wanted vector. Gives the work that it took.
    fn expand(&mut self, step: &Stair, depth: usize, settled_cost: u64) -> u64 {
        let (choice, room) = (&mut self.choices[depth], self.wanted.end - settled_cost);
        self.nodes += 1;
        self.prices.of_step(step, &self.vector, &mut self.scratch, &mut self.costs);
        let room_ahead = room.saturating_sub(self.costs.iter().copied().min().unwrap_or(0));
        choice.look_ahead = 0;
        if room_ahead > 0 && !step.classes.is_empty() {
            choice.look_ahead =
                self.prices.look_ahead(&step.classes, &self.vector, room_ahead, &mut self.scratch);
        }
        choice.applied = 0;
        choice.untried.clear();
        for (multiple, &cost) in (0..).zip(&self.costs) {
            if cost + choice.look_ahead < room {
                choice.untried.push((settled_cost + cost, multiple));
            }
        }
        choice.untried.sort_unstable_by(|one, other| other.cmp(one));

        let entries = step.generator.len() + step.width * self.costs.len();
        let pricings = (1 + step.classes.len()) * self.costs.len();
        (1 + entries / ENTRIES_PER_STATE + pricings / MULTIPLES_PER_STATE) as u64
    }

    /// Applies the cheapest multiple that is left on a step, and gives the cost so far.
    fn take_next(&mut self, depth: usize) -> Option<u64> {
        let (choice, step, ring) =
            (&mut self.choices[depth], &self.staircase.steps[depth], self.prices.ring);
        let (cost, multiple) = choice.untried.pop()?;
        if cost + choice.look_ahead >= self.wanted.end {
            return None;
        }
        let applied = std::mem::replace(&mut choice.applied, multiple);
        if multiple != applied {
            let change = if multiple > applied {
                multiple - applied
            } else {
                ring.negative(applied - multiple)
            };
            ring.add_multiple(&mut self.vector[step.start..], change, &step.generator);
        }
        Some(cost)
    }

    fn keep(&mut self, cost: u64) {
        let found = self.found.get_or_insert_with(|| vec![0; self.vector.len()]);
        for (&column, &amount) in self.staircase.columns.iter().zip(&self.vector) {
            found[column] = amount;
        }
        self.wanted.end = cost;
    }
}
