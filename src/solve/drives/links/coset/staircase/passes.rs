//! Searches under a rising ceiling lift the bound, and dives in between lower the cost.

use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::classes::Classifier;
use super::descent::{Descent, Share};
use super::prices::MultiplePrices;
use super::steps::Staircase;
use crate::solve::budget::Halt;
use crate::solve::drives::links::coset::record::Coset;

/// Enough for a small coset, and too little to be missed by a large one.
const WORK_OF_A_GLANCE: u64 = 1 << 10;

/// The work of one dive, for each step of its staircase.
const WORK_PER_STEP_OF_A_DIVE: u64 = 32;

/// So many greedy staircases are compared, as far as the entries that this takes allow.
const MOST_STAIRCASES: usize = 8;
const MOST_ENTRIES_CLASSIFIED: usize = 1 << 26;

/// They are made once a pass takes one state of work for so many of those entries.
const ENTRIES_PER_STATE: usize = 32;

/// The ceiling rises faster if a pass took less than so many times the last one's work, and more slowly
/// if it took more than the second number.
const LEAST_GROWTH: u64 = 3;
const MOST_GROWTH: u64 = 12;

/// A pass is given up, for dives and a lower ceiling, after so many times the last one's work.
const PATIENCE: u64 = 24;
const LEAST_ALLOWANCE: u64 = 1 << 16;

/// The ceiling rises by at most one part in so many.
const STEEPEST_RISE: u64 = 8;

/// Once a pass visits one node in so many, a lower ceiling saves too little.
const NEARLY_ALL_NODES: u64 = 8;

/// After a pass of this much work, the next is dealt out in shares, at a depth that has so many nodes.
const WORTH_SHARING: u64 = 1 << 16;
const SHARES: u64 = 8;
const NODES_TO_DEAL: u64 = 512;

/// The work of a share between two looks at the clock.
const WORK_BETWEEN_POLLS: u64 = 1 << 13;

/// A short search, which is all that a small coset needs.
pub(crate) fn glance(coset: &mut Coset) -> Result<(), Halt> {
    let (prices, budget) = (MultiplePrices::new(coset.ring, coset.turns), coset.budget);
    let order: Vec<usize> = (0..coset.columns()).collect();
    let staircase = Staircase::in_order(coset, &order)?;
    budget.attempt(WORK_OF_A_GLANCE, || pass(coset, &staircase, &prices, u64::MAX)).map(drop)
}

/// Goes on until the coset is settled.
pub(crate) fn search(coset: &mut Coset) -> Result<(), Halt> {
    search_in_shares(coset, WORTH_SHARING)
}

pub(crate) fn search_in_shares(coset: &mut Coset, worth_sharing: u64) -> Result<(), Halt> {
    if coset.is_settled() {
        return Ok(());
    }
    let (prices, budget) = (MultiplePrices::new(coset.ring, coset.turns), coset.budget);
    let order: Vec<usize> = (0..coset.columns()).collect();
    let (mut staircase, mut is_planned) = (Staircase::in_order(coset, &order)?, false);
    let (mut rise, mut last_work) = (1_u64, 0_u64);
    loop {
        if !is_planned && last_work >= (entries_to_classify(coset) / ENTRIES_PER_STATE) as u64 {
            (staircase, is_planned) = (best_greedy(coset)?.unwrap_or(staircase), true);
        }
        let (ceiling, before) = (coset.lower_bound().saturating_add(rise), budget.work.done());
        let allowance = LEAST_ALLOWANCE.max(last_work.saturating_mul(PATIENCE));
        let pass = if last_work < worth_sharing { pass } else { shared_pass };
        let nodes = budget.attempt(allowance, || pass(coset, &staircase, &prices, ceiling))?;
        let work = nodes.map_or(allowance, |_| budget.work.done() - before);
        dive(coset, work)?;
        if coset.is_settled() {
            return Ok(());
        }
        rise = match nodes {
            Some(nodes) if nodes > staircase.nodes() / NEARLY_ALL_NODES => u64::MAX,
            Some(_) if work < LEAST_GROWTH * last_work => {
                rise.saturating_mul(2).min(1 + coset.lower_bound() / STEEPEST_RISE)
            }
            Some(_) if work <= MOST_GROWTH * last_work => rise,
            _ => rise.min(coset.to_beat() - coset.lower_bound()).div_ceil(2),
        };
        last_work = work;
    }
}

/// Looks for cheaper vectors. Each order of the columns makes other ones easy to find.
pub(crate) fn dive(coset: &mut Coset, effort: u64) -> Result<(), Halt> {
    if effort < WORK_OF_A_GLANCE {
        return Ok(());
    }
    let (prices, budget) = (MultiplePrices::new(coset.ring, coset.turns), coset.budget);
    let mut random = ChaCha8Rng::seed_from_u64(effort);
    let mut order: Vec<usize> = (0..coset.columns()).collect();
    let dives = || {
        while !coset.is_settled() {
            order.shuffle(&mut random);
            let staircase = Staircase::in_order(coset, &order)?;
            let work = WORK_PER_STEP_OF_A_DIVE * staircase.steps.len() as u64;
            budget.attempt(work, || pass(coset, &staircase, &prices, u64::MAX))?;
        }
        Ok(())
    };
    budget.attempt(effort, dives).map(drop)
}

fn entries_to_classify(coset: &Coset) -> usize {
    coset.generators.len().pow(2).saturating_mul(coset.columns())
}

fn best_greedy<'a>(coset: &Coset<'a>) -> Result<Option<Staircase<'a>>, Halt> {
    let entries = entries_to_classify(coset);
    let (classifier, mut random) = (Classifier::new(coset.ring), ChaCha8Rng::seed_from_u64(0));
    let mut best: Option<Staircase> = None;
    for _ in 0..MOST_STAIRCASES.min(MOST_ENTRIES_CLASSIFIED / entries) {
        let next = match Staircase::greedy(coset, &classifier, &mut random) {
            Err(Halt::MEMORY) => break,
            next => next?,
        };
        if best.as_ref().is_none_or(|best| next.likely_nodes() < best.likely_nodes()) {
            best = Some(next);
        }
    }
    Ok(best)
}

/// Offers the cheapest vector that costs less than `ceiling`. Gives the number of nodes.
fn pass(
    coset: &mut Coset,
    staircase: &Staircase,
    prices: &MultiplePrices,
    ceiling: u64,
) -> Result<u64, Halt> {
    let wanted = coset.lower_bound()..ceiling.min(coset.to_beat());
    let mut descent = Descent::new(staircase, prices, coset.best(), wanted);
    let ended = descent.run(Share::WHOLE, &mut |work| coset.budget.spend(work));
    descent.found.into_iter().for_each(|found| coset.offer(found));
    ended?;
    coset.raise_bound(ceiling);
    Ok(descent.nodes)
}

/// The same on all cores. Each share has its own finds and its own allowance, so that no result depends
/// on timing.
fn shared_pass(
    coset: &mut Coset,
    staircase: &Staircase,
    prices: &MultiplePrices,
    ceiling: u64,
) -> Result<u64, Halt> {
    let (mut depth, mut nodes) = (0, 1);
    while nodes < NODES_TO_DEAL && depth + 1 < staircase.steps.len() {
        nodes *= u64::from(staircase.steps[depth].multiples);
        depth += 1;
    }
    let shares: Vec<Share> = (0..SHARES).map(|index| Share { depth, index, of: SHARES }).collect();
    let wanted = coset.lower_bound()..ceiling.min(coset.to_beat());
    let (budget, allowance) = (coset.budget, coset.budget.work.left() / SHARES);
    let descents = budget.threads.map(&shares, |&share| {
        let (mut descent, mut done) =
            (Descent::new(staircase, prices, coset.best(), wanted.clone()), 0);
        let ended = descent.run(share, &mut |work| {
            let is_due = done / WORK_BETWEEN_POLLS != (done + work) / WORK_BETWEEN_POLLS;
            done += work;
            match done > allowance {
                true => Err(Halt::Effort),
                false if is_due => budget.poll(),
                false => Ok(()),
            }
        });
        (descent.found, descent.nodes, done, ended)
    });
    let (mut nodes, mut work, mut all_ended) = (0, 0, Ok(()));
    for (found, visited, done, ended) in descents {
        found.into_iter().for_each(|found| coset.offer(found));
        (nodes, work) = (nodes + visited, work + done);
        all_ended = all_ended.and(ended);
    }
    budget.spend(work).and(all_ended)?;
    coset.raise_bound(ceiling);
    Ok(nodes)
}
