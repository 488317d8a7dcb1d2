//! Each tile has openings on some of its sides.

use std::collections::BTreeMap;

use crate::puzzle::{Board, ParseNameError, PipeSet, Place, Polygon, Side, Sides, find_by_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Pipes {
    pub openings: Vec<Sides>,
    /// The tiles whose openings belong to several pipes.
    pub separate: BTreeMap<Place, PipeSet>,
    /// Each wall is noted on the tiles at both of its faces. Walls do not turn.
    pub walls: Vec<Sides>,
    pub wrap: bool,
    /// If tiles are written as numbers: the side of each bit, from the lowest up.
    pub bits: Vec<Side>,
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
    /// As a path, and nothing that is joined to the terminals has a loose end. Dry pipes may dangle.
    Sealed,
}

impl PipeRule {
    pub(crate) const ALL: &[Self] =
        &[Self::Tree, Self::Connected, Self::Closed, Self::Path, Self::Sealed];

    /// The rule's name in a puzzle file.
    pub fn name(self) -> &'static str {
        ["tree", "connected", "closed", "path", "sealed"][self as usize]
    }

    /// Whether only the pipes that join the terminals count.
    pub(crate) fn has_route(self) -> bool {
        match self {
            Self::Path | Self::Sealed => true,
            Self::Tree | Self::Connected | Self::Closed => false,
        }
    }

    /// The next rule that every board meets which meets this one, and what is allowed then.
    pub(crate) fn looser(self) -> Option<(Self, &'static str)> {
        match self {
            Self::Tree => Some((Self::Connected, "loops")),
            Self::Connected => Some((Self::Closed, "loops and separate networks")),
            Self::Sealed => Some((Self::Path, "leaks")),
            Self::Closed | Self::Path => None,
        }
    }
}

impl std::str::FromStr for PipeRule {
    type Err = ParseNameError;

    fn from_str(name: &str) -> Result<Self, ParseNameError> {
        find_by_name(Self::ALL, Self::name, name)
    }
}

impl Pipes {
    pub fn new(openings: Vec<Sides>, wrap: bool, rule: PipeRule) -> Self {
        let none = vec![Sides::NONE; openings.len()];
        Self {
            walls: none.clone(),
            inlets: none,
            terminals: Vec::new(),
            separate: BTreeMap::new(),
            bits: Vec::new(),
            openings,
            wrap,
            rule,
        }
    }

    #[inline]
    pub fn on(&self, place: Place) -> PipeSet {
        self.separate.get(&place).copied().unwrap_or(PipeSet::single(self.openings[place]))
    }

    pub fn put(&mut self, place: Place, pipes: PipeSet) {
        self.openings[place] = pipes.openings();
        if pipes.is_separate() {
            self.separate.insert(place, pipes);
        } else {
            self.separate.remove(&place);
        }
    }

    /// The pipes of all tiles.
    pub fn count(&self) -> usize {
        let further: usize = self.separate.values().map(|pipes| pipes.iter().count() - 1).sum();
        further + self.openings.iter().filter(|sides| !sides.is_empty()).count()
    }

    /// The fewest steps after which a tile looks the same.
    #[inline]
    pub fn period(&self, board: &Board, place: Place) -> u16 {
        match self.separate.get(&place) {
            Some(pipes) => pipes.period(board.polygon(place)),
            None => board.polygon(place).period(self.openings[place]),
        }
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
            other.put(place, PipeSet::single(piece));
            other
        })
    }

    pub(super) fn turned(&self, board: &Board, steps: &[u16]) -> Self {
        let openings =
            (0..steps.len()).map(|at| board.polygon(at).turned(self.openings[at], steps[at]));
        let separate = self
            .separate
            .iter()
            .map(|(&at, pipes)| (at, pipes.turned(board.polygon(at), steps[at])));
        Self { openings: openings.collect(), separate: separate.collect(), ..self.clone() }
    }
}
