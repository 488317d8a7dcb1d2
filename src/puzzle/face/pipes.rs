//! Each tile has openings on some of its sides.

use crate::puzzle::{Board, Place, Polygon, Side, Sides};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pipes {
    pub openings: Vec<Sides>,
    /// Each wall is noted on the tiles at both of its faces. Walls do not turn.
    pub walls: Vec<Sides>,
    pub wrap: bool,
    pub rule: PipeRule,
    /// As they were listed.
    pub terminals: Vec<Terminal>,
    /// For each place, the sides that its terminals name. It has to be open there, and no end is loose.
    pub inlets: Vec<Sides>,
}

/// A tile, and for an inlet its side.
pub(crate) type Terminal = (Place, Option<Side>);

/// When pipes are solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PipeRule {
    /// No loose end, all pipes joined, no loop.
    Tree,
    /// No loose end, all pipes joined.
    Connected,
    /// No loose end.
    Closed,
    /// All terminals joined, and every inlet open. Any other end may be loose.
    Path,
}

impl PipeRule {
    pub(crate) const ALL: &[Self] = &[Self::Tree, Self::Connected, Self::Closed, Self::Path];

    /// The rules that allow no loose end, from the strictest to the loosest.
    pub(crate) const WITHOUT_LOOSE_ENDS: &[Self] = &[Self::Tree, Self::Connected, Self::Closed];

    /// The rule's name in a puzzle file.
    pub fn name(self) -> &'static str {
        ["tree", "connected", "closed", "path"][self as usize]
    }
}

impl Pipes {
    pub fn new(openings: Vec<Sides>, wrap: bool, rule: PipeRule) -> Self {
        let none = vec![Sides::NONE; openings.len()];
        Self { walls: none.clone(), inlets: none, terminals: Vec::new(), openings, wrap, rule }
    }

    pub fn add_terminal(&mut self, place: Place, side: Option<Side>) {
        self.terminals.push((place, side));
        self.inlets[place] = side.into_iter().fold(self.inlets[place], Sides::with);
    }

    /// How many of a tile's openings are left for joints once its inlets have theirs.
    #[inline]
    pub fn ends(&self, place: Place) -> usize {
        self.openings[place].count().saturating_sub(self.inlets[place].count())
    }

    pub fn add_wall(&mut self, board: &Board, place: Place, side: Side) {
        self.walls[place] = self.walls[place].with(side);
        if let Some(other) = board.neighbour(place, side, self.wrap) {
            self.walls[other] = self.walls[other].with(side.opposite());
        }
    }

    /// Each wall once: one between two tiles from the tile on its left or above it.
    pub fn listed_walls(&self, board: &Board) -> impl Iterator<Item = (Place, Side)> {
        let sides = |place: Place| self.walls[place].iter().map(move |side| (place, side));
        board.tiles().flat_map(sides).filter(|&(place, side)| {
            side.leads_on() || board.neighbour(place, side, self.wrap).is_none()
        })
    }

    pub fn has_wall_between_tiles(&self, board: &Board) -> bool {
        let parts_tiles = |place, side| board.neighbour(place, side, self.wrap).is_some();
        board.tiles().any(|place| self.walls[place].iter().any(|side| parts_tiles(place, side)))
    }

    /// The tile that an opening on this side leads to, unless a wall or an edge is in the way.
    #[inline]
    pub fn across(&self, board: &Board, place: Place, side: Side) -> Option<Place> {
        board.neighbour(place, side, self.wrap).filter(|_| !self.walls[place].has(side))
    }

    /// With every piece at this place, or with just the least turn of each.
    pub(super) fn retyped(
        &self,
        polygon: &'static Polygon,
        place: Place,
        is_one_way_up: bool,
    ) -> impl Iterator<Item = Self> {
        let is_least =
            |piece: Sides| (1..polygon.steps()).all(|by| polygon.turned(piece, by).0 >= piece.0);
        let pieces = polygon.subsets().filter(move |&piece| !is_one_way_up || is_least(piece));
        pieces.map(move |piece| {
            let mut other = self.clone();
            other.openings[place] = piece;
            other
        })
    }

    pub(super) fn turned(&self, board: &Board, steps: &[u16]) -> Self {
        let openings =
            (0..steps.len()).map(|at| board.polygon(at).turned(self.openings[at], steps[at]));
        Self { openings: openings.collect(), ..self.clone() }
    }

    /// The tiles with a loose end or a shut inlet or, failing those, the ones that are cut off; and all
    /// on a loop.
    /// While ends are loose nearly every tile is cut off, so marking those would say nothing.
    pub(super) fn wrong_places(&self, board: &Board) -> Vec<Place> {
        if self.rule == PipeRule::Path {
            return self.wrong_terminals(board);
        }
        let is_loose = |&place: &Place| {
            let shuts_an_inlet =
                self.inlets[place].iter().any(|side| !self.openings[place].has(side));
            shuts_an_inlet || self.joined_to(board, place).count() < self.ends(place)
        };
        let mut wrong: Vec<Place> = board.tiles().filter(is_loose).collect();
        if wrong.is_empty() && self.rule != PipeRule::Closed {
            wrong = self.cut_off(board);
        }
        let is_a_tree = wrong.is_empty() && self.has_the_ends_of_a_tree(board);
        if self.rule == PipeRule::Tree && !is_a_tree {
            wrong.extend(self.on_loops(board));
            wrong.sort_unstable();
            wrong.dedup();
        }
        wrong
    }

    /// Pipes that are all joined have no loop if there is one joint less than there are pipes.
    fn has_the_ends_of_a_tree(&self, board: &Board) -> bool {
        let ends: usize = (0..board.places()).map(|place| self.ends(place)).sum();
        ends + 2 == 2 * self.openings.iter().filter(|sides| !sides.is_empty()).count()
    }

    /// The tile that this one is joined to on that side.
    #[inline]
    fn joint(&self, board: &Board, place: Place, side: Side) -> Option<Place> {
        let other = self.across(board, place, side)?;
        let are_open = self.openings[place].has(side) && self.openings[other].has(side.opposite());
        are_open.then_some(other)
    }

    pub(super) fn joined_to(&self, board: &Board, place: Place) -> impl Iterator<Item = Place> {
        self.openings[place].iter().filter_map(move |side| self.joint(board, place, side))
    }

    /// The pipes outside the largest network.
    fn cut_off(&self, board: &Board) -> Vec<Place> {
        let mut seen: Vec<bool> = self.openings.iter().map(|sides| sides.is_empty()).collect();
        let mut networks = Vec::new();
        for first in 0..seen.len() {
            if seen[first] {
                continue;
            }
            let (mut network, mut waiting) = (Vec::new(), vec![first]);
            while let Some(place) = waiting.pop() {
                if !std::mem::replace(&mut seen[place], true) {
                    network.push(place);
                    waiting.extend(self.joined_to(board, place));
                }
            }
            networks.push(network);
        }
        networks.sort_by_key(Vec::len);
        networks.pop();
        let mut places = networks.concat();
        places.sort_unstable();
        places
    }

    /// The tiles on a loop. A pipe that only leads from loop to loop is on none.
    ///
    /// In a depth-first walk, every joint that is not walked leads back to a tile on the way there. A
    /// tile is on a loop if such a joint leads from it, or from beyond it, to it or to before it.
    fn on_loops(&self, board: &Board) -> Vec<Place> {
        const UNSEEN: usize = usize::MAX;
        struct Visit {
            place: Place,
            untried: Sides,
            /// The least depth that a joint leads back to, from here or beyond.
            reaches_back: usize,
        }
        let visit = |place, untried| Visit { place, untried, reaches_back: UNSEEN };

        let mut depths = vec![UNSEEN; self.openings.len()];
        let (mut way, mut on_loops) = (Vec::new(), Vec::new());
        for first in board.tiles() {
            if depths[first] == UNSEEN {
                depths[first] = 0;
                way.push(visit(first, self.openings[first]));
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
                let next = self.joint(board, here.place, side);
                if let Some(other) = next {
                    here.reaches_back = here.reaches_back.min(depths[other]);
                }
                way.push(here);
                if let Some(other) = next.filter(|&other| depths[other] == UNSEEN) {
                    depths[other] = way.len();
                    way.push(visit(other, self.openings[other].without(side.opposite())));
                }
            }
        }
        on_loops
    }
}
