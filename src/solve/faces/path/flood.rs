//! Where a pipe could lead, if each tile might turn anew whenever the pipe came to it.
//!
//! That is a breadth-first search over tiles and their sides of entry. What it does not reach, no route does.

use std::ops::Range;

use super::plumbing::{Plumbing, Terminal};
use super::route::Route;
use crate::puzzle::{Place, Reason, Side, Sides};
use crate::solve::budget::Halt;

const UNREACHED: u32 = u32::MAX;

/// The entries that a flood first tries from either end, and by how much that grows.
const FIRST_REACH: usize = 32;
const REACH_GROWTH: usize = 4;

pub(super) struct Flood {
    /// For each place, the sides by which it was entered.
    entered: Vec<Sides>,
    queue: Vec<(u32, Side)>,
}

impl Flood {
    pub fn new(plumbing: &Plumbing) -> Self {
        Self { entered: vec![Sides::NONE; plumbing.places()], queue: Vec::new() }
    }

    /// The fewest joints from the root to each place, or why there can be no route.
    pub fn survey(&mut self, plumbing: &Plumbing) -> Result<Result<Vec<u32>, Reason>, Halt> {
        if let Some(reason) = plumbing.shut_inlet() {
            return Ok(Err(reason));
        }
        let (root, mut hops) = (plumbing.root(), vec![UNREACHED; plumbing.places()]);
        hops[root.place] = 0;
        self.clear();
        self.leave(plumbing, root.place, root.inlet);
        let (mut done, mut distance) = (0, 0);
        while done < self.queue.len() {
            distance += 1;
            let level = done..self.queue.len();
            done = level.end;
            for index in level {
                plumbing.budget.spend(1)?;
                let (place, entry) = self.entry(index);
                if !plumbing.joining(place, plumbing.options[place], entry).is_empty() {
                    hops[place] = hops[place].min(distance);
                    self.leave(plumbing, place, entry);
                }
            }
        }
        let is_reached = |&&Terminal { place, inlet }: &&Terminal| {
            let at_first = (place == root.place).then_some(root.inlet);
            let mut entries = self.entered[place].iter().map(Sides::from).chain(at_first);
            entries.any(|entry| {
                !plumbing.joining(place, plumbing.options[place], entry | inlet).is_empty()
            })
        };
        Ok(match plumbing.terminals.iter().find(|terminal| !is_reached(terminal)) {
            Some(terminal) => {
                Err(Reason::OutOfReach((terminal.place, terminal.inlet.iter().next())))
            }
            None => Ok(hops),
        })
    }

    /// Whether each terminal that is not in a sealed network may be joined to one of its open ends.
    pub fn may_wet_terminals(&mut self, route: &mut Route) -> Result<bool, Halt> {
        let laid = route.laid.len();
        for Terminal { place, inlet } in route.missing_terminals().collect::<Vec<_>>() {
            route.lay(place, inlet);
            let is_reached = self.reaches(route, &(laid..laid + 1), &(0..laid), usize::MAX)?;
            route.truncate(laid);
            if is_reached == Some(false) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether tiles off the route might join two stretches of it, given by their ranks.
    ///
    /// Either may be shut in a small pocket, so the flood starts from each in turn.
    pub fn may_join(
        &mut self,
        route: &Route,
        one: Range<usize>,
        other: Range<usize>,
    ) -> Result<bool, Halt> {
        let mut reach = FIRST_REACH;
        loop {
            for (from, to) in [(&one, &other), (&other, &one)] {
                if let Some(is_reached) = self.reaches(route, from, to, reach)? {
                    return Ok(is_reached);
                }
            }
            reach *= REACH_GROWTH;
        }
    }

    /// `None` if it takes more than `reach` entries to tell.
    fn reaches(
        &mut self,
        route: &Route,
        from: &Range<usize>,
        to: &Range<usize>,
        reach: usize,
    ) -> Result<Option<bool>, Halt> {
        if from.len() > reach {
            return Ok(None);
        }
        let plumbing = route.plumbing;
        self.clear();
        for pipe in &route.laid[from.clone()] {
            self.leave(plumbing, pipe.place, pipe.sides);
        }
        for index in 0..reach {
            if index == self.queue.len() {
                return Ok(Some(false));
            }
            plumbing.budget.spend(1)?;
            let (place, entry) = self.entry(index);
            if route.ranks_on(place).any(|rank| to.contains(&rank) && route.can_open(rank, entry)) {
                return Ok(Some(true));
            }
            if route.has_room(place) {
                self.leave(plumbing, place, entry);
            }
        }
        Ok(None)
    }

    fn entry(&self, index: usize) -> (Place, Sides) {
        let (place, side) = self.queue[index];
        (place as Place, Sides::NONE.with(side))
    }

    fn leave(&mut self, plumbing: &Plumbing, place: Place, joints: Sides) {
        for exit in plumbing.exits(place, joints).iter() {
            let Some(other) = plumbing.across(place, exit) else { continue };
            let entry = exit.opposite();
            if !self.entered[other].has(entry) {
                self.entered[other] = self.entered[other].with(entry);
                self.queue.push((other as u32, entry));
            }
        }
    }

    fn clear(&mut self) {
        for (place, _) in self.queue.drain(..) {
            self.entered[place as Place] = Sides::NONE;
        }
    }
}
