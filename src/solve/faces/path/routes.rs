//! Listing the routes, each once.
//!
//! The tree starts as the root's pipe. A branch grows from each further terminal, one joint at a time,
//! until it meets the tree and becomes part of it. A route can be put together in only one such way.
//! After each joint, a flood checks that the branch and every other terminal may still be joined.

use super::flood::Flood;
use super::networks;
use super::plumbing::{Locks, Plumbing, Terminal};
use super::route::Route;
use crate::puzzle::{Pipes, Place, Puzzle, Reason, Sides};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::Next;

pub(crate) struct Routes<'a> {
    plumbing: Plumbing<'a>,
    /// The fewest joints from the root to each place. Short routes come early, and prune the rest.
    hops: Vec<u32>,
}

/// A terminal's branch.
#[derive(Clone, Copy)]
struct Branch {
    terminal: usize,
    /// How many pipes are laid before it.
    in_tree: usize,
}

/// The end of a branch, and the ways on from it.
struct Fork {
    branch: Branch,
    /// The rank of its last pipe. `None` before its first.
    head: Option<usize>,
    /// The most promising is last.
    untried: Vec<Step>,
    taken: Option<Step>,
    laid: usize,
}

/// Out of the head, and into a pipe of some tile.
#[derive(Clone, Copy)]
struct Step {
    exit: Sides,
    place: Place,
    entry: Sides,
    /// The rank of that pipe, if it is in the tree.
    meets: Option<usize>,
}

impl<'a> Routes<'a> {
    /// The routes that some turns of the tiles would carry, or a plain reason why there is none.
    pub fn of(
        puzzle: &Puzzle,
        pipes: &Pipes,
        locks: Locks,
        budget: &'a Budget,
    ) -> Result<Result<Self, Reason>, Halt> {
        let plumbing = Plumbing::new(puzzle, pipes, locks, budget)?;
        let hops = Flood::new(&plumbing).survey(&plumbing)?;
        Ok(hops.map(|hops| Self { plumbing, hops }))
    }

    /// Shows `visit` every route, with `true`, and each step on the way to it, with `false`.
    pub fn walk(
        &self,
        mut visit: impl FnMut(&Route, bool) -> Result<Next, Halt>,
    ) -> Result<(), Halt> {
        if self.plumbing.is_sealed {
            return networks::walk(&self.plumbing, visit);
        }
        let (mut route, mut flood) = (Route::new(&self.plumbing), Flood::new(&self.plumbing));
        route.lay(self.plumbing.root().place, self.plumbing.root().inlet);
        let mut forks = Vec::new();
        let mut next = self.start_branch(&route, 1);
        loop {
            let verdict = match &next {
                Some(fork) if !self.may_complete(&mut route, fork, &mut flood)? => Next::Skip,
                _ => visit(&route, next.is_none())?,
            };
            match verdict {
                Next::Stop => return Ok(()),
                Next::Continue => forks.extend(next),
                Next::Skip => {}
            }
            next = loop {
                let Some(fork) = forks.last_mut() else { return Ok(()) };
                self.plumbing.budget.spend(1)?;
                match fork.take_next_step(&mut route).map(|step| step.meets) {
                    None => _ = forks.pop(),
                    Some(Some(_)) => break self.start_branch(&route, fork.branch.terminal + 1),
                    Some(None) => break Some(self.extend(&route, fork.branch)),
                }
            };
        }
    }

    /// `None` if all terminals are in the tree.
    fn start_branch(&self, route: &Route, terminal: usize) -> Option<Fork> {
        let &Terminal { place, inlet } = self.plumbing.terminals.get(terminal)?;
        let branch = Branch { terminal, in_tree: route.laid.len() };
        let untried = steps_into(route, branch, Sides::NONE, place, inlet).collect();
        Some(Fork { branch, head: None, untried, taken: None, laid: route.laid.len() })
    }

    /// Goes on from the pipe that was laid last.
    fn extend(&self, route: &Route, branch: Branch) -> Fork {
        let rank = route.laid.len() - 1;
        let head = route.laid[rank];
        let mut untried = Vec::new();
        let exits = self.plumbing.exits(head.place, head.sides) - route.on(head.place).openings();
        for exit in exits.iter() {
            let Some(other) = self.plumbing.across(head.place, exit) else { continue };
            untried.extend(steps_into(route, branch, exit.into(), other, exit.opposite().into()));
        }
        untried.sort_by_key(|step| (step.meets.is_none(), self.hops[step.place]));
        untried.reverse();
        Fork { branch, head: Some(rank), untried, taken: None, laid: rank + 1 }
    }

    fn may_complete(
        &self,
        route: &mut Route,
        fork: &Fork,
        flood: &mut Flood,
    ) -> Result<bool, Halt> {
        let Branch { terminal, in_tree } = fork.branch;
        if let Some(head) = fork.head
            && !flood.may_join(route, head..head + 1, 0..in_tree)?
        {
            return Ok(false);
        }
        let laid = fork.laid;
        for &Terminal { place, inlet } in &self.plumbing.terminals[terminal..] {
            if route.ranks_on(place).next().is_some() {
                continue;
            }
            route.lay(place, inlet);
            let may_join = flood.may_join(route, laid..laid + 1, 0..laid)?;
            route.truncate(laid);
            if !may_join {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Into each pipe of the tree on that tile, and into one that is not laid yet, if it may have one.
fn steps_into(
    route: &Route,
    branch: Branch,
    exit: Sides,
    place: Place,
    entry: Sides,
) -> impl Iterator<Item = Step> {
    let in_tree = route.ranks_on(place).filter(move |&rank| rank < branch.in_tree).map(Some);
    let fresh = route.has_room(place).then_some(None);
    in_tree.chain(fresh).map(move |meets| Step { exit, place, entry, meets })
}

impl Fork {
    /// Takes back its step, and takes the next one that both tiles can carry.
    fn take_next_step(&mut self, route: &mut Route) -> Option<Step> {
        loop {
            if let Some(step) = self.taken.take() {
                self.change(route, step, |sides, joint| sides - joint);
            }
            route.truncate(self.laid);
            let step = *self.taken.insert(self.untried.pop()?);
            self.change(route, step, |sides, joint| sides | joint);
            if step.meets.is_none() {
                route.lay(step.place, step.entry);
            }
            let mut places =
                self.head.iter().map(|&head| route.laid[head].place).chain([step.place]);
            if places.all(|place| !route.turns(place).is_empty()) {
                return Some(step);
            }
        }
    }

    /// Makes or parts a step's joint, on the pipes that were laid before it.
    fn change(&self, route: &mut Route, step: Step, change: fn(Sides, Sides) -> Sides) {
        for (rank, joint) in [(self.head, step.exit), (step.meets, step.entry)] {
            if let Some(rank) = rank {
                route.laid[rank].sides = change(route.laid[rank].sides, joint);
            }
        }
    }
}
