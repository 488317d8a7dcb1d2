//! Each tile points at one of several positions.

use std::borrow::Cow;
use std::cmp::Reverse;

use crate::puzzle::{Board, Place};

/// What people write for a light that is off.
const NAMES_OF_DARK: [&str; 6] = ["0", ".", "-", "·", "off", "dark"];

#[derive(Clone, Debug, Eq)]
pub(crate) struct Dials {
    pub positions: u16,
    /// The value of each place, below `positions`.
    pub start: Vec<u16>,
    pub goal: DialsGoal,
    /// A name for each position, or none at all.
    pub symbols: Vec<String>,
    /// Whether the dials have ends, and so do not go round.
    pub stops: bool,
    /// Whether the value 0 is written as `positions`, as 12 is on a clock. Not with symbols or stops.
    pub counts_from_one: bool,
}

/// Both ways to write the value 0 mean the same puzzle.
impl PartialEq for Dials {
    fn eq(&self, other: &Self) -> bool {
        let Self { positions, start, goal, symbols, stops, counts_from_one: _ } = self;
        (positions, start, goal, symbols, stops)
            == (&other.positions, &other.start, &other.goal, &other.symbols, &other.stops)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DialsGoal {
    /// All dials show one value, whichever it is.
    Same,
    /// The value wanted at each place; `None` where any will do, or there is no tile.
    Each(Vec<Option<u16>>),
}

impl Dials {
    pub const DEFAULT_POSITIONS: u16 = 4;
    pub const MAX_POSITIONS: u16 = 3600;

    /// Dials that go round, and show numbers from 0.
    pub fn new(positions: u16, start: Vec<u16>, goal: DialsGoal) -> Self {
        Self { positions, start, goal, symbols: Vec::new(), stops: false, counts_from_one: false }
    }

    /// Two positions that go round read best as lights.
    pub fn are_lights(&self) -> bool {
        self.positions == 2 && !self.stops
    }

    /// The position of a light whose name says that it is off, if there is one.
    pub fn dark_position(&self) -> Option<u16> {
        (0..2).find(|&value| NAMES_OF_DARK.contains(&self.label(value).to_lowercase().as_str()))
    }

    /// Lights of which neither position is off, such as `up` and `down`.
    pub fn are_switches(&self) -> bool {
        self.are_lights() && self.dark_position().is_none()
    }

    /// A value as the puzzle writes it.
    pub fn label(&self, value: u16) -> Cow<'_, str> {
        match self.symbols.get(usize::from(value)) {
            Some(symbol) => symbol.into(),
            None => self.number(value).to_string().into(),
        }
    }

    /// A value as a puzzle without symbols writes it.
    pub fn number(&self, value: u16) -> u16 {
        if self.counts_from_one && value == 0 { self.positions } else { value }
    }

    /// The value that the goal names for this dial, if it names one.
    pub fn wanted(&self, place: Place) -> Option<u16> {
        match &self.goal {
            DialsGoal::Same => None,
            DialsGoal::Each(values) => values[place],
        }
    }

    /// The value that the goal names for every dial, if it is one and the same.
    pub fn common_goal(&self, board: &Board) -> Option<u16> {
        let DialsGoal::Each(values) = &self.goal else { return None };
        let first = values[board.tiles().next()?];
        first.filter(|_| board.tiles().all(|place| values[place] == first))
    }

    /// With every other value at this place.
    pub(super) fn retyped(&self, place: Place) -> impl Iterator<Item = Self> {
        (1..self.positions).map(move |steps| {
            let mut other = self.clone();
            other.start[place] = (self.start[place] + steps) % self.positions;
            other
        })
    }

    pub(super) fn turned(&self, board: &Board, steps: &[u16]) -> Self {
        let mut turned = self.clone();
        for place in board.tiles() {
            turned.start[place] = (self.start[place] + steps[place]) % self.positions;
        }
        turned
    }

    /// Under `same`, the dials that differ from the commonest value.
    pub(super) fn wrong_places(&self, board: &Board) -> Vec<Place> {
        let mut counts = vec![0_usize; self.positions.into()];
        board.tiles().for_each(|place| counts[usize::from(self.start[place])] += 1);
        let commonest = (0..self.positions).min_by_key(|&v| Reverse(counts[usize::from(v)]));
        let wanted = |place: Place| match &self.goal {
            DialsGoal::Same => commonest,
            DialsGoal::Each(values) => values[place],
        };
        board.tiles().filter(|&p| wanted(p).is_some_and(|value| value != self.start[p])).collect()
    }
}
