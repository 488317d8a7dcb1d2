//! Branch and bound over the tiles that deduction leaves open, one patch at a time.
//!
//! Patches are solved as if each were alone. That can only make them cheaper, so if their solutions
//! fit together, the whole is optimal. Two that clash, through a rule such as "no loop", are merged
//! and solved again. A large patch of square pipes is bounded by a [flow](super::flow) before each branching.

use super::flow::{Ascent, Multipliers, Relaxed};
use super::prices::{ByTurn, Picks};
use crate::puzzle::Place;
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{self, Deduction, Next, Options};
use crate::solve::search::tie_break;

/// Deeper than this, the search would outgrow a thread's stack, so it gives up as if out of effort.
const MAX_DEPTH: usize = 1000;

/// What one level of the search holds for each of its tiles, with the flow's multipliers.
const BYTES_PER_TILE: usize = 128;

/// Sorting so many tiles into patches counts as one state of work.
const TILES_PER_STATE: u64 = 4;

/// A smaller patch is searched sooner than its flow is found. This also keeps out the boards whose costs are weighted.
const FEWEST_TILES_FOR_FLOW: usize = tie_break::MOST_PLACES + 1;

/// The steps of the flow's ascent for a whole patch, and after a branching, where it starts from the last multipliers.
const FIRST_STEPS: u32 = 300;
const LATER_STEPS: u32 = 30;

/// Which solution of each patch is wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wanted {
    Cheapest,
    First,
}

struct Patch {
    tiles: Vec<Place>,
    /// The cost of `solution` if there is one, and a lower bound until then.
    cost: u64,
    solution: Option<Picks>,
}

pub(super) struct Minimiser<'a> {
    pub deduction: &'a mut dyn Deduction,
    costs: &'a [ByTurn<u64>],
    budget: &'a Budget<'a>,
    pub wanted: Wanted,
    depth: usize,
    /// The steps of the flow's ascent before any branching.
    first_steps: u32,
    multipliers: Multipliers,
    /// What all patches cost at least, but the one that is being searched.
    rest_of_board: u64,
    /// For the whole board, as far as it is proven.
    pub lower_bound: u64,
}

impl<'a> Minimiser<'a> {
    pub fn new(
        deduction: &'a mut dyn Deduction,
        costs: &'a [ByTurn<u64>],
        budget: &'a Budget,
    ) -> Self {
        Self {
            deduction,
            costs,
            budget,
            wanted: Wanted::Cheapest,
            depth: 0,
            first_steps: FIRST_STEPS,
            multipliers: Multipliers::default(),
            rest_of_board: 0,
            lower_bound: 0,
        }
    }

    /// For one small neighbourhood after another, none of which is worth a long ascent.
    pub fn brief(self) -> Self {
        Self { first_steps: LATER_STEPS, ..self }
    }

    /// What `tiles` cost with these turns of all places.
    pub fn cost(&self, tiles: &[Place], turns: &[u16]) -> u64 {
        tiles.iter().map(|&place| self.costs[place][usize::from(turns[place])]).sum()
    }

    /// A lower bound: every tile takes its cheapest option, whether or not they fit together.
    fn least_cost(&self, tiles: &[Place]) -> u64 {
        let cheapest = |&place: &Place| {
            let options = self.deduction.options(place).iter();
            options.map(|turn| self.costs[place][usize::from(turn)]).min().unwrap_or(0)
        };
        tiles.iter().map(cheapest).sum()
    }

    /// The cheapest way to settle `tiles` for less than `cutoff`.
    pub fn settle(&mut self, tiles: &[Place], cutoff: u64) -> Result<Option<(u64, Picks)>, Halt> {
        self.budget.spend(tiles.len() as u64)?;
        let _lease = self.budget.memory.lease(tiles.len() * BYTES_PER_TILE)?;
        let mut total = self.least_cost(tiles);
        if total >= cutoff {
            return Ok(None);
        }
        let patch =
            |tiles: Vec<Place>| Patch { cost: self.least_cost(&tiles), tiles, solution: None };
        let mut patches: Vec<Patch> = deduction::patches(self.deduction, tiles.iter().copied())
            .into_iter()
            .map(patch)
            .collect();
        // Small ones first: they are quick, and tighten the cutoff for the rest.
        let mut order: Vec<usize> = Vec::new();
        loop {
            order.extend((0..patches.len()).filter(|&index| patches[index].solution.is_none()));
            order.sort_by_key(|&index| patches[index].tiles.len());
            for index in order.drain(..) {
                let patch = &mut patches[index];
                let others = total - patch.cost;
                if self.depth == 0 {
                    self.rest_of_board = others;
                    self.note_bound(patch.cost);
                }
                let Some((cost, picks)) = self.search(&patch.tiles, cutoff - others)? else {
                    return Ok(None);
                };
                total = others + cost;
                patch.cost = cost;
                patch.solution = Some(picks);
            }
            if !merge_clashes(self.deduction, &mut patches, self.budget)? {
                return Ok(Some((total, gather(self.deduction, tiles, patches))));
            }
        }
    }

    /// For the patch that is being searched.
    fn note_bound(&mut self, bound: u64) {
        if self.depth == 0 && self.wanted == Wanted::Cheapest {
            self.lower_bound = self.lower_bound.max(self.rest_of_board.saturating_add(bound));
        }
    }

    /// The cheapest way to settle one patch for less than `cutoff`.
    fn search(&mut self, patch: &[Place], cutoff: u64) -> Result<Option<(u64, Picks)>, Halt> {
        if self.depth == MAX_DEPTH {
            return Err(Halt::Effort);
        }
        let Some(Relaxed { bound, best, narrowed, place }) = self.relax(patch, cutoff)? else {
            // From the middle, so that the rest falls apart.
            return self.branch(patch, patch[patch.len() / 2], cutoff);
        };
        let cutoff = best.as_ref().map_or(cutoff, |&(cost, _)| cost);
        if bound >= cutoff || best.is_some() && self.wanted == Wanted::First {
            return Ok(best);
        }
        self.note_bound(bound);

        let mark = self.deduction.mark();
        let holds = narrowed.iter().all(|&(place, options)| self.deduction.narrow(place, options));
        let cheaper = if holds { self.branch(patch, place, cutoff) } else { Ok(None) };
        self.deduction.undo(mark);
        Ok(cheaper?.or(best))
    }

    fn relax(&mut self, patch: &[Place], cutoff: u64) -> Result<Option<Relaxed>, Halt> {
        if patch.len() < FEWEST_TILES_FOR_FLOW {
            return Ok(None);
        }
        let most_steps = if self.depth == 0 { self.first_steps } else { LATER_STEPS };
        let mut ascent = Ascent { costs: self.costs, cutoff, most_steps, budget: self.budget };
        ascent.run(self.deduction, patch, &mut self.multipliers)
    }

    /// Tries each option of the tile at `place`.
    fn branch(
        &mut self,
        patch: &[Place],
        place: Place,
        mut cutoff: u64,
    ) -> Result<Option<(u64, Picks)>, Halt> {
        let mut turns: Vec<u16> = self.deduction.options(place).iter().collect();
        turns.sort_by_key(|&turn| self.costs[place][usize::from(turn)]);
        let mark = self.deduction.mark();
        let mut best = None;
        for turn in turns {
            self.depth += 1;
            let found = self.try_turn(patch, place, turn, cutoff);
            self.depth -= 1;
            self.deduction.undo(mark);
            if let Some((cost, picks)) = found? {
                cutoff = cost;
                best = Some((cost, picks));
                if self.wanted == Wanted::First {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn try_turn(
        &mut self,
        patch: &[Place],
        place: Place,
        turn: u16,
        cutoff: u64,
    ) -> Result<Option<(u64, Picks)>, Halt> {
        if self.deduction.narrow(place, Options::only(turn)) && self.deduction.probe(patch)? {
            return self.settle(patch, cutoff);
        }
        Ok(None)
    }
}

/// Some way to settle all of `tiles`, at any cost.
pub(crate) fn any_solution(
    deduction: &mut dyn Deduction,
    tiles: &[Place],
    budget: &Budget,
) -> Result<Option<Picks>, Halt> {
    budget.spend(tiles.len() as u64 / TILES_PER_STATE)?;
    let patch = |tiles| Patch { tiles, cost: 0, solution: None };
    let mut patches: Vec<Patch> =
        deduction::patches(deduction, tiles.iter().copied()).into_iter().map(patch).collect();
    loop {
        for Patch { tiles, solution, .. } in patches.iter_mut().filter(|p| p.solution.is_none()) {
            deduction::walk(deduction, tiles, budget, |deduction, is_whole| {
                let pick = |&place: &Place| (place, deduction.options(place).first());
                *solution = is_whole.then(|| tiles.iter().map(pick).collect());
                Ok(if is_whole { Next::Stop } else { Next::Continue })
            })?;
            if solution.is_none() {
                return Ok(None);
            }
        }
        if !merge_clashes(deduction, &mut patches, budget)? {
            return Ok(Some(gather(deduction, tiles, patches)));
        }
    }
}

/// The patches' solutions, and the turns of the tiles that were settled without them.
fn gather(deduction: &dyn Deduction, tiles: &[Place], patches: Vec<Patch>) -> Picks {
    let settled = tiles.iter().map(|&place| (place, deduction.options(place)));
    let settled = settled.filter(|(_, options)| !options.is_open());
    let solved = patches.into_iter().flat_map(|patch| patch.solution).flatten();
    settled.map(|(place, options)| (place, options.first())).chain(solved).collect()
}

/// Merges patches whose solutions do not fit together, and says whether there were any.
fn merge_clashes(
    deduction: &mut dyn Deduction,
    patches: &mut Vec<Patch>,
    budget: &Budget,
) -> Result<bool, Halt> {
    if patches.len() < 2 || !deduction.has_global_rule() {
        return Ok(false);
    }
    let start = deduction.mark();
    let clashes = find_clashes(deduction, patches, budget);
    deduction.undo(start);

    let clashes = clashes?;
    for &(keeper, other) in &clashes {
        let tiles = std::mem::take(&mut patches[other].tiles);
        let cost = patches[other].cost;
        let keeper = &mut patches[keeper];
        keeper.tiles.extend(tiles);
        keeper.cost += cost;
        keeper.solution = None;
    }
    patches.retain(|patch| !patch.tiles.is_empty());
    Ok(!clashes.is_empty())
}

/// Lays the solutions down one by one. Where one does not fit, earlier ones are lifted until it
/// does: the last one lifted is part of the clash, and both are left out.
fn find_clashes(
    deduction: &mut dyn Deduction,
    patches: &[Patch],
    budget: &Budget,
) -> Result<Vec<(usize, usize)>, Halt> {
    let mut waiting: Vec<usize> = (0..patches.len()).rev().collect();
    let (mut laid, mut clashes) = (Vec::new(), Vec::new());
    while let Some(index) = waiting.pop() {
        let picks = patches[index].solution.as_deref().unwrap_or_default();
        let mut culprit = None;
        loop {
            budget.spend(picks.len() as u64)?;
            let mark = deduction.mark();
            let fits = picks.iter().all(|&(at, turn)| deduction.narrow(at, Options::only(turn)));
            match (fits, culprit) {
                (true, None) => laid.push((index, mark)),
                (true, Some(culprit)) => {
                    deduction.undo(mark);
                    clashes.push((culprit, index));
                }
                (false, _) => {
                    let Some((lifted, mark)) = laid.pop() else {
                        // It does not even fit alone, so nothing less than all of them will do.
                        return Ok((1..patches.len()).map(|other| (0, other)).collect());
                    };
                    deduction.undo(mark);
                    waiting.extend(culprit.replace(lifted));
                    continue;
                }
            }
            break;
        }
    }
    Ok(clashes)
}
