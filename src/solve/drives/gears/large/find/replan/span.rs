//! The stretch of a plan in which a cluster is re-planned.
//!
//! Under hard pressure a plan grows to several times its length, and most of it lies far from any fault.

use std::ops::Range;

use super::plan::{PlanStep, heights_after};
use super::set::{Heights, Set};

#[derive(Clone, Copy)]
pub(super) enum Span {
    Whole,
    /// So many of the steps beside the cluster before the step at `index`, and as many from there on.
    Around {
        index: usize,
        reach: usize,
    },
}

/// The steps of a span, and the heights before them.
pub(super) struct Stretch<const WORDS: usize> {
    pub steps: Range<usize>,
    pub start: Heights<WORDS>,
}

impl Span {
    /// `near` is the cluster with its neighbours.
    pub fn within<const WORDS: usize>(
        self,
        plan: &[PlanStep<WORDS>],
        near: Set<WORDS>,
    ) -> Stretch<WORDS> {
        let Self::Around { index, reach } = self else {
            return Stretch { steps: 0..plan.len(), start: Heights::START };
        };
        let is_beside = |&at: &usize| plan[at].set.meets(&near);
        let first = (0..index).rev().filter(is_beside).nth(reach).map_or(0, |at| at + 1);
        let end = (index..plan.len()).filter(is_beside).nth(reach).unwrap_or(plan.len());
        Stretch { steps: first..end, start: heights_after(&plan[..first]) }
    }
}
