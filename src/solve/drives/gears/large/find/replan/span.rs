//! The stretch of a plan in which a cluster is re-planned.
//!
//! Under hard pressure a plan grows to several times its length, and most of it lies far from any fault.

use std::ops::Range;

use super::plan::Plan;
use super::set::Set;

#[derive(Clone, Copy)]
pub(super) enum Span {
    Whole,
    /// So many of the steps beside the cluster before the step at `index`, and as many from there on.
    Around {
        index: usize,
        reach: usize,
    },
}

impl Span {
    /// Its steps. `near` is the cluster with its neighbours.
    pub fn within<const WORDS: usize>(self, plan: &Plan<WORDS>, near: Set<WORDS>) -> Range<usize> {
        let Self::Around { index, reach } = self else { return 0..plan.len() };
        let is_beside = |&at: &usize| plan[at].set.meets(&near);
        let first = (0..index).rev().filter(is_beside).nth(reach).map_or(0, |at| at + 1);
        let end = (index..plan.len()).filter(is_beside).nth(reach).unwrap_or(plan.len());
        first..end
    }
}
