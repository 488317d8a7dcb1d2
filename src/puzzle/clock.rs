//! Rubik's Clock, known by its board and its moves, whatever those are called.
//!
//! The board has the front on the left and the back on the right, each as it is seen. A corner of the
//! back is the other face of a corner of the front, and so no tile of its own.
//!
//! ```text
//! o o o _ _ o _
//! o o o _ o o o
//! o o o _ _ o _
//! ```

use std::collections::BTreeSet;

use super::board::Place;
use super::face::Dials;
use super::links::{Effect, Handle};
use super::model::Puzzle;
use super::moves::Move;
use super::shape::Shape;

const HOURS: u16 = 12;

const COLUMNS: usize = 7;
const DIALS: usize = 14;

/// For each side, every choice of pins but none.
const MOVES: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum ClockSide {
    Front,
    Back,
}

impl ClockSide {
    pub const BOTH: [Self; 2] = [Self::Front, Self::Back];

    pub fn name(self) -> &'static str {
        match self {
            Self::Front => "front",
            Self::Back => "back",
        }
    }

    /// The place of a dial, by its row and column on this side, from 0.
    pub fn place(self, row: usize, column: usize) -> Place {
        match self {
            Self::Front => row * COLUMNS + column,
            Self::Back => row * COLUMNS + column + 4,
        }
    }
}

/// Where a pin and its wheel are, as seen from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Corner {
    pub is_lower: bool,
    pub is_right: bool,
}

impl Corner {
    /// In reading order.
    pub const ALL: [Self; 4] = [
        Self { is_lower: false, is_right: false },
        Self { is_lower: false, is_right: true },
        Self { is_lower: true, is_right: false },
        Self { is_lower: true, is_right: true },
    ];

    pub fn name(self) -> &'static str {
        ["upper left", "upper right", "lower left", "lower right"][self.index()]
    }

    pub fn index(self) -> usize {
        2 * usize::from(self.is_lower) + usize::from(self.is_right)
    }

    /// The same corner of the toy, if this is how it is seen from `side`, as seen from the front.
    pub fn on_front(self, side: ClockSide) -> Self {
        Self { is_right: self.is_right != (side == ClockSide::Back), ..self }
    }

    /// Where the dial in this corner of `side` is drawn.
    pub fn place(self, side: ClockSide) -> Place {
        side.place(2 * usize::from(self.is_lower), 2 * usize::from(self.is_right))
    }

    /// The tile that is the dial in this corner of `side`.
    pub fn tile(self, side: ClockSide) -> Place {
        self.on_front(side).place(ClockSide::Front)
    }
}

/// With `side` towards the player and just these pins up, a wheel beside one of them is turned.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ClockMove {
    pub side: ClockSide,
    /// In reading order, and at least one.
    pub pins: Vec<Corner>,
}

impl ClockMove {
    fn with_effect(effect: &[(Place, i32)]) -> Option<Self> {
        let turns = |place: Place| effect.iter().any(|&(other, _)| other == place);
        let side = ClockSide::BOTH.into_iter().find(|side| turns(side.place(1, 1)))?;
        let pins = Corner::ALL.into_iter().filter(|pin| turns(pin.tile(side))).collect();
        let found = Self { side, pins };
        (found.effect() == effect.iter().copied().collect()).then_some(found)
    }

    /// Of the wheels that would do, the one to name.
    pub fn wheel(&self) -> Corner {
        self.pins[0]
    }

    /// A pin that is up couples the four dials around it.
    fn effect(&self) -> BTreeSet<(Place, i32)> {
        let side = self.side;
        let corner_steps = if side == ClockSide::Front { 1 } else { -1 };
        let around = |pin: &Corner| -> Effect {
            let (row, column) = (2 * usize::from(pin.is_lower), 2 * usize::from(pin.is_right));
            let inner = [side.place(row, 1), side.place(1, column), side.place(1, 1)];
            inner
                .map(|place| (place, 1))
                .into_iter()
                .chain([(pin.tile(side), corner_steps)])
                .collect()
        };
        self.pins.iter().flat_map(around).collect()
    }
}

/// The moves of a puzzle that is Rubik's Clock, in the order of their names.
pub(crate) struct Clock(pub Vec<ClockMove>);

impl Clock {
    fn move_of(&self, handle: Handle) -> Option<&ClockMove> {
        match handle {
            Handle::Named(index) => self.0.get(index),
            Handle::Tile(_) => None,
        }
    }

    /// The corners of the back, each with the tile whose other face it is.
    pub fn reverse_faces() -> [(Place, Place); 4] {
        Corner::ALL.map(|corner| (corner.place(ClockSide::Back), corner.tile(ClockSide::Back)))
    }

    /// The tile whose other face is drawn at this place, if it is a corner of the back.
    pub fn tile_behind(place: Place) -> Option<Place> {
        Self::reverse_faces().into_iter().find(|&(face, _)| face == place).map(|(_, tile)| tile)
    }

    /// What the other face of a corner shows: its mirror image about 12.
    pub fn on_other_face(dials: &Dials, value: u16) -> u16 {
        let twelve = (0..HOURS).find(|&position| dials.label(position) == "12").unwrap_or(0);
        (2 * twelve + HOURS - value) % HOURS
    }
}

impl Puzzle {
    pub(crate) fn clock_move(&self, next: &Move) -> Option<ClockMove> {
        self.as_clock()?.move_of(self.handle_of(next)?).cloned()
    }

    /// The side that a player faces after these moves.
    pub(crate) fn side_faced_after(&self, played: &[Move]) -> ClockSide {
        let last = played.last().and_then(|last| self.clock_move(last));
        last.map_or(ClockSide::Front, |turn| turn.side)
    }

    /// The moves of Rubik's Clock commute, so those of the side that is faced can all come first.
    pub(crate) fn order_by_side(&self, moves: &mut [Move], faced: ClockSide) {
        if self.as_clock().is_some() {
            moves.sort_by_cached_key(|next| self.clock_move(next).map(|turn| turn.side != faced));
        }
    }

    pub(crate) fn as_clock(&self) -> Option<Clock> {
        let named = self.drive().named_moves().filter(|named| named.len() == MOVES)?;
        let has_its_dials =
            self.face().dials().is_some_and(|it| it.positions == HOURS && !it.stops);
        let has_its_board = self.shape() == Shape::Square
            && self.size() == (3, COLUMNS as u32)
            && self.tiles().count() == DIALS;
        if !has_its_dials || !has_its_board {
            return None;
        }
        let moves: Vec<ClockMove> = named
            .iter()
            .map(|(_, effect)| ClockMove::with_effect(effect))
            .collect::<Option<_>>()?;
        let are_distinct = BTreeSet::from_iter(&moves).len() == MOVES;
        are_distinct.then_some(Clock(moves))
    }
}
