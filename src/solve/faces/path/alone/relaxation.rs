//! The cheapest tree to some terminals, if a tile may turn anew, and be paid for anew, on every visit.
//!
//! This is the method of Dreyfus and Wagner. For each subset of the terminals and each *visit* (a tile, its
//! turn and its side of entry), a table holds the least that it costs to go on from there to that subset.
//! The tree either splits on the tile, into two smaller subsets, or leaves by another side than it came in
//! by. The second is Dijkstra's search, which is all that remains for one terminal.
//!
//! A true tree may visit each of a tile's separate pipes and pay just once, so such a visit pays only its share.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::prices::TurnPrices;
use super::water::Dry;
use crate::puzzle::{Place, Side, Sides};
use crate::solve::budget::{Halt, Lease};
use crate::solve::faces::path::plumbing::{Plumbing, Terminal};
use crate::solve::search::deduction::Options;

/// A cost that no tree has. Two of them can be added.
const NEVER: u32 = u32::MAX / 2;

/// Costs are counted in these parts of a move, which up to four pipes can share evenly.
const PARTS: u32 = 12;

/// Adding this many pairs of costs counts as one state of work.
const SUMS_PER_STATE: usize = 32;

/// A visit is queued at the start and once more at most, since costs come out in rising order.
const QUEUED_PER_VISIT: usize = 2;

/// Terminals, one bit each.
type Subset = usize;

/// The cost of a visit with all beyond it, and its index.
type Queue = BinaryHeap<Reverse<(u32, u32)>>;

#[derive(Clone, Copy)]
pub(super) struct Visit {
    place: u32,
    turn: u8,
    /// `None` where the tree starts.
    pub entry: Option<Side>,
    exits: Sides,
}

impl Visit {
    pub fn place(self) -> Place {
        self.place as Place
    }

    pub fn turn(self) -> u16 {
        self.turn.into()
    }

    pub fn pipe(self) -> Sides {
        self.exits | self.entry.into_iter().collect()
    }
}

/// The trees that are searched.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub options: &'a [Options],
    /// The pipes that they may not use.
    pub dry: Option<&'a [Dry]>,
    /// Whether nothing has to be joined but the root and one terminal.
    pub joins_just_two: bool,
}

pub(super) struct Relaxed {
    /// Beyond what the cheapest option of each tile costs.
    pub surcharge: u64,
    pub visits: Vec<Visit>,
}

pub(super) struct Relaxation<'a> {
    plumbing: &'a Plumbing<'a>,
    prices: &'a TurnPrices<'a>,
    visits: Vec<Visit>,
    /// Where the visits of each place start, then their number.
    starts: Vec<u32>,
    /// By subset and then by visit, without the visit's own cost.
    costs: Vec<u32>,
    /// Likewise, the visit that comes next, unless the tree splits or ends here.
    next: Vec<u32>,
    table_lease: Lease<'a>,
    _lease: Lease<'a>,
}

const NO_VISIT: u32 = u32::MAX;

impl<'a> Relaxation<'a> {
    pub fn new(plumbing: &'a Plumbing, prices: &'a TurnPrices) -> Result<Self, Halt> {
        let (budget, root) = (plumbing.budget, plumbing.root());
        let mut lease = budget.memory.lease(0)?;
        let (mut visits, mut starts) = (Vec::new(), vec![0]);
        for place in 0..plumbing.places() {
            budget.spend(1)?;
            for turn in plumbing.options[place].iter() {
                let visit =
                    |entry, exits| Visit { place: place as u32, turn: turn as u8, entry, exits };
                lease.reserve(&mut visits, plumbing.look(place, turn).count() + 1)?;
                if place == root.place {
                    visits.extend(
                        plumbing.pipe(place, turn, root.inlet).map(|pipe| visit(None, pipe)),
                    );
                }
                if place == root.place && !plumbing.is_separate(place) {
                    continue;
                }
                for pipe in plumbing.pipes(place, turn).iter() {
                    let entries =
                        pipe.iter().filter(|&side| plumbing.across(place, side).is_some());
                    visits.extend(entries.map(|side| visit(Some(side), pipe.without(side))));
                }
            }
            starts.push(visits.len() as u32);
        }
        lease.grow(visits.len() * QUEUED_PER_VISIT * size_of::<(u32, u32)>())?;
        let (costs, next, table_lease) = (Vec::new(), Vec::new(), budget.memory.lease(0)?);
        Ok(Self { plumbing, prices, visits, starts, costs, next, table_lease, _lease: lease })
    }

    /// The cheapest tree from the root to `terminals`, if there is one.
    pub fn solve(&mut self, scope: Scope, terminals: &[Terminal]) -> Result<Option<Relaxed>, Halt> {
        if terminals.is_empty() {
            return Ok(Some(Relaxed { surcharge: 0, visits: Vec::new() }));
        }
        let subsets = 1_usize.checked_shl(terminals.len() as u32).ok_or(Halt::MEMORY)?;
        self.reset(subsets)?;
        let (all, mut start) = (subsets - 1, None);
        for subset in 1..=all {
            self.costs.resize(self.row(subset).end, NEVER);
            self.next.resize(self.row(subset).end, NO_VISIT);
            let seeds = if subset.is_power_of_two() {
                self.end_at(terminals[subset.trailing_zeros() as usize], subset)
            } else {
                self.split(subset)?
            };
            start = self.spread(scope, subset, seeds, subset == all)?;
            // What cannot reach some of the terminals cannot reach them all.
            if start.is_none() {
                return Ok(None);
            }
        }
        Ok(start.map(|(cost, visit)| Relaxed {
            surcharge: cost.div_ceil(PARTS).into(),
            visits: self.trace(all, visit),
        }))
    }

    fn reset(&mut self, subsets: usize) -> Result<(), Halt> {
        let cells = (subsets - 1).checked_mul(self.visits.len()).ok_or(Halt::MEMORY)?;
        if cells > self.costs.capacity() {
            (self.costs, self.next) = (Vec::new(), Vec::new());
            self.table_lease.resize(cells.saturating_mul(2 * size_of::<u32>()))?;
        }
        for table in [&mut self.costs, &mut self.next] {
            table.clear();
            table.try_reserve_exact(cells).map_err(|_| Halt::MEMORY)?;
        }
        Ok(())
    }

    /// Where a subset, which is never empty, stands in the tables.
    fn row(&self, subset: Subset) -> Range<usize> {
        (subset - 1) * self.visits.len()..subset * self.visits.len()
    }

    fn visits_of(&self, place: Place) -> Range<usize> {
        self.starts[place] as usize..self.starts[place + 1] as usize
    }

    /// Ends the tree on a terminal. Gives the visits that have a cost now.
    fn end_at(&mut self, terminal: Terminal, subset: Subset) -> Range<usize> {
        let (row, visits) = (self.row(subset).start, self.visits_of(terminal.place));
        for index in
            visits.clone().filter(|&index| self.visits[index].pipe().has_all(terminal.inlet))
        {
            self.costs[row + index] = 0;
        }
        visits
    }

    /// Splits the tree on each tile in the cheapest way. Gives the visits that may have a cost now.
    fn split(&mut self, subset: Subset) -> Result<Range<usize>, Halt> {
        for part in parts(subset) {
            self.plumbing.budget.spend(1 + (self.visits.len() / SUMS_PER_STATE) as u64)?;
            let (one, other, row) = (self.row(part), self.row(subset ^ part), self.row(subset));
            let (smaller, costs) = self.costs.split_at_mut(row.start);
            for ((cost, one), other) in costs.iter_mut().zip(&smaller[one]).zip(&smaller[other]) {
                *cost = (*cost).min(one + other);
            }
        }
        Ok(0..self.visits.len())
    }

    /// Dijkstra's search, against the flow. Gives the cheapest visit of the root, after its cost.
    fn spread(
        &mut self,
        scope: Scope,
        subset: Subset,
        seeds: Range<usize>,
        stops_at_root: bool,
    ) -> Result<Option<(u32, usize)>, Halt> {
        self.plumbing.spend_a_pass()?;
        let row = self.row(subset).start;
        let mut queue: Queue = seeds.filter_map(|seed| self.queued(scope, row, seed)).collect();
        let mut settled = vec![Sides::NONE; self.plumbing.places()];
        let mut start = None;
        while let Some(Reverse((cost, index))) = queue.pop() {
            self.plumbing.budget.spend(1)?;
            let visit = self.visits[index as usize];
            let Some(entry) = visit.entry else {
                start = start.or(Some((cost, index as usize)));
                if stops_at_root {
                    break;
                }
                continue;
            };
            let place = visit.place();
            if settled[place].has(entry) {
                continue;
            }
            settled[place] = settled[place].with(entry);
            let Some(before) = self.plumbing.across(place, entry) else { continue };
            for earlier in self.visits_of(before) {
                if self.visits[earlier].exits.has(entry.opposite())
                    && cost < self.costs[row + earlier]
                {
                    self.costs[row + earlier] = cost;
                    self.next[row + earlier] = index;
                    queue.extend(self.queued(scope, row, earlier));
                }
            }
        }
        Ok(start)
    }

    /// A visit as the queue holds it, if it leads anywhere and is within the scope.
    fn queued(&self, scope: Scope, row: usize, index: usize) -> Option<Reverse<(u32, u32)>> {
        let (visit, beyond) = (self.visits[index], self.costs[row + index]);
        let (place, turn) = (visit.place(), visit.turn());
        let turns = scope.options[place];
        let is_dry = scope.dry.is_some_and(|dry| dry[place][usize::from(turn)].meets(visit.pipe()));
        if beyond >= NEVER || !turns.has(turn) || is_dry {
            return None;
        }
        let own = self.prices.surcharge(place, turn, turns) * self.share(visit, scope);
        Some(Reverse((beyond + own, index as u32)))
    }

    /// The parts of each move that one visit pays.
    fn share(&self, visit: Visit, scope: Scope) -> u32 {
        if !self.plumbing.is_separate(visit.place()) {
            return PARTS;
        }
        let pipes = self.plumbing.pipes(visit.place(), visit.turn());
        let passable = pipes.iter().filter(|pipe| pipe.count() > 1).count() as u32;
        // A way that passes a two-sided mirror twice also gets through with the mirror the other way, so the cheapest never
        // pays for one that it passes twice. A bridge never has to turn.
        let is_mirror_or_bridge = passable == 2 && self.plumbing.steps[visit.place()] == 4;
        if is_mirror_or_bridge && scope.joins_just_two { PARTS } else { PARTS / passable.max(1) }
    }

    /// The visits of the tree that goes on from `start` to `all`.
    fn trace(&self, all: Subset, start: usize) -> Vec<Visit> {
        let (mut tree, mut waiting) = (vec![self.visits[start]], vec![(all, start)]);
        while let Some((subset, index)) = waiting.pop() {
            let next = self.next[self.row(subset).start + index];
            if next != NO_VISIT {
                tree.push(self.visits[next as usize]);
                waiting.push((subset, next as usize));
                continue;
            }
            let cost = |subset| self.costs[self.row(subset).start + index];
            if let Some(part) = parts(subset).min_by_key(|&part| cost(part) + cost(subset ^ part)) {
                waiting.extend([(part, index), (subset ^ part, index)]);
            }
        }
        tree
    }
}

/// Each way to split a subset in two, by the part that lacks its lowest terminal.
fn parts(subset: Subset) -> impl Iterator<Item = Subset> {
    let rest = subset & (subset - 1);
    let all = std::iter::successors(Some(rest), move |part| Some(part.wrapping_sub(1) & rest));
    all.take_while(|&part| part != 0)
}
