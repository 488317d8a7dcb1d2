//! The plain rules of pipes: which are joined, which ends are loose, and which lie on a loop.

use super::pipes::{PipeRule, Pipes};
use crate::puzzle::{Board, Place, Side, Sides};

/// One pipe of a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pipe {
    pub place: Place,
    pub sides: Sides,
}

/// A pipe that the water has come to.
pub(super) struct Wet {
    pub pipe: Pipe,
    /// The index of the one that it came from.
    pub fed_by: Option<usize>,
    pub leaks: bool,
}

/// Water that is let into one pipe after another.
pub(super) struct Flooding<'a> {
    pipes: &'a Pipes,
    board: &'a Board,
    /// From each source on, nearest first.
    pub wet: Vec<Wet>,
    /// By a pipe's number, its index among those.
    indices: Vec<Option<u32>>,
}

impl<'a> Flooding<'a> {
    pub fn new(pipes: &'a Pipes, board: &'a Board) -> Self {
        Self {
            pipes,
            board,
            wet: Vec::with_capacity(board.places()),
            indices: vec![None; pipes.numbers()],
        }
    }

    pub fn index_of(&self, pipe: Pipe) -> Option<usize> {
        self.indices[self.pipes.number(pipe)].map(|index| index as usize)
    }

    /// Wets all that is joined to `source`, and gives the indices of what was dry.
    pub fn fill(&mut self, source: Pipe) -> std::ops::Range<usize> {
        let first = self.wet.len();
        self.enter(source, None);
        let mut index = first;
        while let Some(&Wet { pipe, .. }) = self.wet.get(index) {
            let (pipes, place) = (self.pipes, pipe.place);
            let mut loose = pipe.sides - pipes.inlets[place];
            for (side, other) in
                self.board.neighbours_on(loose - pipes.walls[place], place, pipes.wrap)
            {
                if let Some(next) = pipes.open_at(other, side.opposite()) {
                    self.enter(next, Some(index));
                    loose = loose.without(side);
                }
            }
            self.wet[index].leaks = !loose.is_empty();
            index += 1;
        }
        first..index
    }

    fn enter(&mut self, pipe: Pipe, fed_by: Option<usize>) {
        let index = &mut self.indices[self.pipes.number(pipe)];
        if index.is_none() {
            *index = Some(self.wet.len() as u32);
            self.wet.push(Wet { pipe, fed_by, leaks: false });
        }
    }

    pub fn leaking_places(&self) -> impl Iterator<Item = Place> {
        self.wet.iter().filter(|wet| wet.leaks).map(|wet| wet.pipe.place)
    }
}

impl Pipes {
    /// How many entries a table needs that is indexed by [`number`](Self::number).
    fn numbers(&self) -> usize {
        self.openings.len() * if self.separate.is_empty() { 1 } else { Side::COUNT }
    }

    /// The pipe's index in such a table. No two pipes share one.
    #[inline]
    fn number(&self, Pipe { place, sides }: Pipe) -> usize {
        if self.separate.is_empty() {
            return place;
        }
        place * Side::COUNT + sides.iter().next().map_or(0, |first| first as usize)
    }

    fn all(&self) -> impl Iterator<Item = Pipe> {
        let on_tile = |place| self.on(place).iter().map(move |sides| Pipe { place, sides });
        (0..self.openings.len()).flat_map(on_tile)
    }

    /// The pipe of a tile that is open on this side.
    #[inline]
    pub(super) fn open_at(&self, place: Place, side: Side) -> Option<Pipe> {
        let sides = match self.separate.get(&place) {
            Some(pipes) => pipes.through(side.into()),
            None => Some(self.openings[place]).filter(|openings| openings.has(side)),
        };
        sides.map(|sides| Pipe { place, sides })
    }

    /// The pipe that an opening on this side leads into.
    #[inline]
    fn joined_at(&self, board: &Board, place: Place, side: Side) -> Option<Pipe> {
        self.open_at(self.across(board, place, side)?, side.opposite())
    }

    /// Sorted.
    pub(super) fn wrong_places(&self, board: &Board) -> Vec<Place> {
        let mut wrong = match self.rule.has_route() {
            true => self.wrong_on_route(board),
            false => self.wrong_in_networks(board),
        };
        wrong.sort_unstable();
        wrong.dedup();
        wrong
    }

    /// The tiles with a loose end or a shut inlet or, failing those, the ones outside the largest network; and all on a loop.
    /// While ends are loose nearly every tile is cut off, so marking those would say nothing.
    fn wrong_in_networks(&self, board: &Board) -> Vec<Place> {
        let mut water = Flooding::new(self, board);
        let networks = self.all().map(|pipe| water.fill(pipe));
        let largest = networks.max_by_key(|network| network.len()).unwrap_or_default();

        let shuts_an_inlet = |&place: &Place| !self.openings[place].has_all(self.inlets[place]);
        let mut wrong: Vec<Place> = water.leaking_places().collect();
        wrong.extend(self.terminals.iter().map(|&(place, _)| place).filter(shuts_an_inlet));
        if wrong.is_empty() && self.rule != PipeRule::Closed {
            let cut_off = water.wet[..largest.start].iter().chain(&water.wet[largest.end..]);
            wrong.extend(cut_off.map(|wet| wet.pipe.place));
        }
        let is_a_tree = wrong.is_empty() && self.has_the_ends_of_a_tree();
        if self.rule == PipeRule::Tree && !is_a_tree {
            wrong.extend(self.on_loops(board));
        }
        wrong
    }

    /// Pipes that are all joined have no loop if there is one joint less than there are pipes.
    fn has_the_ends_of_a_tree(&self) -> bool {
        let ends: usize = (0..self.openings.len()).map(|place| self.ends(place)).sum();
        ends + 2 == 2 * self.count()
    }

    /// The tiles on a loop. A pipe that only leads from loop to loop is on none.
    ///
    /// In a depth-first walk, every joint that is not walked leads back to a pipe on the way there. A
    /// pipe is on a loop if such a joint leads from it, or from beyond it, to it or to before it.
    fn on_loops(&self, board: &Board) -> Vec<Place> {
        const UNSEEN: usize = usize::MAX;
        struct Visit {
            place: Place,
            untried: Sides,
            /// The least depth that a joint leads back to, from here or beyond.
            reaches_back: usize,
        }
        let visit = |place, untried| Visit { place, untried, reaches_back: UNSEEN };

        let mut depths = vec![UNSEEN; self.numbers()];
        let (mut way, mut on_loops) = (Vec::new(), Vec::new());
        for first in self.all() {
            if depths[self.number(first)] == UNSEEN {
                depths[self.number(first)] = 0;
                way.push(visit(first.place, first.sides));
            }
            while let Some(mut here) = way.pop() {
                let Some(side) = here.untried.iter().next() else {
                    if here.reaches_back <= way.len() {
                        on_loops.push(here.place);
                    }
                    if let Some(before) = way.last_mut() {
                        before.reaches_back = before.reaches_back.min(here.reaches_back);
                    }
                    continue;
                };
                here.untried = here.untried.without(side);
                let next = self.joined_at(board, here.place, side);
                if let Some(other) = next {
                    here.reaches_back = here.reaches_back.min(depths[self.number(other)]);
                }
                way.push(here);
                if let Some(other) = next.filter(|&other| depths[self.number(other)] == UNSEEN) {
                    depths[self.number(other)] = way.len();
                    way.push(visit(other.place, other.sides.without(side.opposite())));
                }
            }
        }
        on_loops
    }
}
