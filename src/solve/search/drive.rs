//! What the search asks of a drive.

use super::deduction::Next;
use super::goal::Goal;
use super::outcome::Outcome;
use crate::puzzle::{Place, Reason};
use crate::solve::budget::Halt;

/// How a drive deals with the goal `same`.
pub(crate) enum Same {
    Searched(Outcome),
    /// Each value has to be a goal of its own. None is nearer than this.
    OneByOne {
        lower_bound: u64,
    },
}

/// The ways in which the dials that a goal leaves free can end up.
pub(crate) struct Endings {
    /// `None` if too large for 64 bits.
    pub count: Option<u64>,
    /// The dials that can end up in more than one way.
    pub movable: Vec<Place>,
}

/// A drive's engine.
pub(crate) trait DriveEngine {
    /// A quick lower bound on the moves to `goal`, or `None` if it is surely out of reach.
    fn bound(&mut self, goal: &Goal) -> Result<Option<u64>, Halt>;

    /// The shortest way to `goal`. Ways of `cutoff` moves or more need not be found.
    fn reach(&mut self, goal: &Goal, cutoff: u64) -> Outcome;

    /// Whether any way leads to `goal`.
    fn can_reach(&mut self, goal: &Goal) -> Result<bool, Halt> {
        self.bound(goal).map(|bound| bound.is_some())
    }

    /// Steers a walk over goals, so that it stops at the first that can be reached.
    fn seek(&mut self, goal: &Goal, is_whole: bool) -> Result<Next, Halt> {
        Ok(match is_whole {
            true if self.can_reach(goal)? => Next::Stop,
            false if self.bound(goal)?.is_none() => Next::Skip,
            _ => Next::Continue,
        })
    }

    /// For a goal that can be reached. `None` if only a search can tell.
    fn endings(&mut self, _goal: &Goal, _free: &[Place]) -> Result<Option<Endings>, Halt> {
        Ok(None)
    }

    /// The shortest way for dials to show one value. `goal` is that for any one of the values.
    fn reach_same(&mut self, _goal: &Goal) -> Result<Same, Halt> {
        Ok(Same::OneByOne { lower_bound: 0 })
    }

    /// Why dials cannot be made to show one value, whichever it is.
    fn why_never_same(&mut self) -> Option<Reason> {
        None
    }
}
