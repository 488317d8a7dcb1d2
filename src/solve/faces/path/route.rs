//! A route, whole or in the making, and the goals that carry it.

use super::plumbing::{Plumbing, Terminal};
use crate::puzzle::{PipeSet, Place, Sides};
use crate::solve::budget::Halt;
use crate::solve::search::deduction::{Next, Options};
use crate::solve::search::goal::{Goal, Target};

/// Pipes, each with the sides on which the route leaves it. A whole one joins all terminals. Under `path` it has no loop or
/// spare branch, and under `sealed` no loose end.
pub(crate) struct Route<'a> {
    pub(super) plumbing: &'a Plumbing<'a>,
    /// In the order in which they were laid. A pipe's index here is its rank.
    pub(super) laid: Vec<Laid>,
    /// For each place, the rank of the last pipe that was laid on it.
    latest: Vec<Option<u32>>,
}

#[derive(Clone, Copy)]
pub(super) struct Laid {
    pub place: Place,
    pub sides: Sides,
    /// Whether the pipe has no further side.
    is_whole: bool,
    /// The rank of the one before it on the same tile.
    earlier: Option<u32>,
}

impl<'a> Route<'a> {
    pub(super) fn new(plumbing: &'a Plumbing) -> Self {
        Self { plumbing, laid: Vec::new(), latest: vec![None; plumbing.places()] }
    }

    pub fn places(&self) -> usize {
        self.latest.len()
    }

    /// What it asks of one tile.
    pub fn on(&self, place: Place) -> PipeSet {
        PipeSet::of(self.ranks_on(place).map(|rank| self.laid[rank].sides)).unwrap_or_default()
    }

    pub(super) fn ranks_on(&self, place: Place) -> impl Iterator<Item = usize> {
        let ranks =
            std::iter::successors(self.latest[place], |&rank| self.laid[rank as usize].earlier);
        ranks.map(|rank| rank as usize)
    }

    /// The terminals whose pipes are not laid.
    pub(super) fn missing_terminals(&self) -> impl Iterator<Item = Terminal> {
        self.plumbing.terminals.iter().copied().filter(|terminal| {
            !self.ranks_on(terminal.place).any(|rank| self.laid[rank].sides.has_all(terminal.inlet))
        })
    }

    /// Whether a tile may have a pipe that is not laid yet.
    pub(super) fn has_room(&self, place: Place) -> bool {
        self.latest[place].is_none() || self.plumbing.is_separate(place)
    }

    /// A pipe that has at least these sides.
    pub(super) fn lay(&mut self, place: Place, sides: Sides) {
        let earlier = self.latest[place].replace(self.laid.len() as u32);
        self.laid.push(Laid { place, sides, is_whole: false, earlier });
    }

    /// A pipe that has just these sides.
    pub(super) fn lay_whole(&mut self, place: Place, sides: Sides) {
        let earlier = self.latest[place].replace(self.laid.len() as u32);
        self.laid.push(Laid { place, sides, is_whole: true, earlier });
    }

    /// Takes up all but the first so many pipes.
    pub(super) fn truncate(&mut self, length: usize) {
        for pipe in self.laid.drain(length..).rev() {
            self.latest[pipe.place] = pipe.earlier;
        }
    }

    /// Whether a pipe can open these sides as well as those that it has.
    pub(super) fn can_open(&self, rank: usize, more: Sides) -> bool {
        let Laid { place, sides, .. } = self.laid[rank];
        !self.plumbing.joining(place, self.turns(place), sides | more).is_empty()
    }

    /// The turns in which a tile carries the route: it has a pipe of its own for each that is laid on it.
    pub(super) fn turns(&self, place: Place) -> Options {
        self.plumbing.options[place].those(|turn| {
            let mut taken = Sides::NONE;
            self.ranks_on(place).map(|rank| self.laid[rank]).all(|laid| {
                let Some(pipe) = self.plumbing.pipe(place, turn, laid.sides) else { return false };
                let fits = !taken.meets(pipe) && (!laid.is_whole || pipe == laid.sides);
                taken |= pipe;
                fits
            })
        })
    }

    /// Each once.
    fn tiles(&self) -> impl Iterator<Item = Place> {
        self.laid.iter().filter(|pipe| pipe.earlier.is_none()).map(|pipe| pipe.place)
    }

    /// A goal that every board meets which carries this route, or one that grows out of it.
    pub fn loose_goal(&self) -> Result<Goal, Halt> {
        self.plumbing.spend_a_pass()?;
        let mut goal = vec![Target::ANY; self.places()];
        for place in
            self.tiles().chain(self.plumbing.terminals.iter().map(|terminal| terminal.place))
        {
            goal[place] = Target::around(self.turns(place), self.plumbing.periods[place]);
        }
        Ok(goal)
    }

    /// Shows `visit` the goals that carry a whole route, with `true`, and before each family of them a
    /// looser goal, with `false`. Gives `Next::Stop` if a visit did.
    ///
    /// A route has several goals where a tile's turns are not evenly spaced, as those of a T piece on a bend.
    pub fn walk_goals(
        &self,
        mut visit: impl FnMut(&Goal, bool) -> Result<Next, Halt>,
    ) -> Result<Next, Halt> {
        let loose = self.loose_goal()?;
        let mut forks = Vec::new();
        for place in self.tiles() {
            let targets = exact_targets(self.turns(place), self.plumbing.periods[place]);
            if targets.len() > 1 {
                forks.push((place, targets));
            }
        }

        let mut goal = loose.clone();
        // For each fork that is entered, how many of its targets have been tried.
        let mut tried: Vec<usize> = Vec::new();
        loop {
            self.plumbing.spend_a_pass()?;
            let is_whole = tried.len() == forks.len();
            match visit(&goal, is_whole)? {
                Next::Stop => return Ok(Next::Stop),
                Next::Continue if !is_whole => tried.push(0),
                Next::Continue | Next::Skip => {}
            }
            loop {
                let Some(count) = tried.pop() else { return Ok(Next::Continue) };
                let (place, targets) = &forks[tried.len()];
                if let Some(&target) = targets.get(count) {
                    goal[*place] = target;
                    tried.push(count + 1);
                    break;
                }
                goal[*place] = loose[*place];
            }
        }
    }
}

/// Targets that are met by these turns and no others, on a tile that looks the same after `period`.
fn exact_targets(mut turns: Options, period: u16) -> Vec<Target> {
    let mut targets = Vec::new();
    for spacing in (1..=period).filter(|&spacing| period.is_multiple_of(spacing)) {
        for amount in 0..spacing {
            let target = Target { amount, period: spacing };
            if target.amounts(period).all(|turn| turns.has(turn)) {
                turns = target.amounts(period).fold(turns, Options::without);
                targets.push(target);
            }
        }
    }
    targets
}
