//! A coset, with what is known so far of its cheapest vector.

use std::ops::Range;

use crate::puzzle::Turns;
use crate::solve::budget::Budget;
use crate::solve::drives::links::modular::Ring;

/// Is given a coset's columns, a cheaper vector on them, and what the whole vector costs with it.
type OnCheaper<'a> = &'a (dyn Fn(&[usize], &[u16], u64) + Sync);

pub(crate) struct Coset<'a> {
    pub(super) ring: Ring,
    /// Says what each entry costs.
    pub(super) turns: Turns,
    /// No column is zero in all of them.
    pub(super) generators: &'a [Vec<u16>],
    pub(super) budget: &'a Budget<'a>,
    best: Vec<u16>,
    cost: u64,
    lower_bound: u64,
    cutoff: u64,
    rest: Rest,
    follower: Option<(&'a [usize], OnCheaper<'a>)>,
}

/// The other parts of a vector, of which a coset's columns are one.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rest {
    pub cost: u64,
    pub lower_bound: u64,
}

impl<'a> Coset<'a> {
    pub fn new(
        ring: Ring,
        turns: Turns,
        start: Vec<u16>,
        generators: &'a [Vec<u16>],
        budget: &'a Budget,
    ) -> Self {
        let (cost, rest) = (ring.cost(&start, turns), Rest::default());
        Self {
            ring,
            turns,
            generators,
            budget,
            best: start,
            cost,
            lower_bound: 0,
            cutoff: u64::MAX,
            rest,
            follower: None,
        }
    }

    /// Tells `on_cheaper` of each gain. `columns` are this coset's places in the whole vector.
    pub fn followed(self, columns: &'a [usize], on_cheaper: OnCheaper<'a>) -> Self {
        Self { follower: Some((columns, on_cheaper)), ..self }
    }

    /// No whole vector costs less than `of_interest.start`, and none from its end on need be found.
    pub fn place_within(&mut self, rest: Rest, of_interest: Range<u64>) {
        self.rest = rest;
        self.cutoff = of_interest.end.saturating_sub(rest.lower_bound);
        self.raise_bound(of_interest.start.saturating_sub(rest.cost));
    }

    pub fn best(&self) -> &[u16] {
        &self.best
    }

    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    pub(super) fn columns(&self) -> usize {
        self.best.len()
    }

    /// Only vectors that cost less than this have to be found.
    pub(super) fn to_beat(&self) -> u64 {
        self.cost.min(self.cutoff)
    }

    pub(super) fn is_settled(&self) -> bool {
        self.lower_bound >= self.to_beat()
    }

    /// Keeps a vector of the coset if it is the cheapest so far.
    pub(super) fn offer(&mut self, vector: Vec<u16>) {
        let cost = self.ring.cost(&vector, self.turns);
        if cost < self.cost {
            (self.best, self.cost) = (vector, cost);
            if let Some((columns, on_cheaper)) = self.follower {
                on_cheaper(columns, &self.best, self.rest.cost + cost);
            }
        }
    }

    /// Notes that each vector that costs less than this has been offered, or is of no interest.
    pub(super) fn raise_bound(&mut self, bound: u64) {
        self.lower_bound = self.lower_bound.max(bound.min(self.to_beat()));
        self.budget.progress.report_bound(self.rest.lower_bound + self.lower_bound);
    }
}
