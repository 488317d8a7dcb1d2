//! The reasons, as data.

use crate::puzzle::board::Place;
use crate::puzzle::face::Terminal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    // Each of these has a short witness, which the plain rules check.
    /// A tile of a picture matches its goal no way up.
    NoWayUp(Place),
    /// A tile that nothing can turn is wrong.
    LockedAndWrong(Place),
    /// Two dials that nothing can turn would have to show the same.
    LockedApart([Place; 2]),
    /// A dial with stops is beyond its goal, and moves go one way only.
    PastItsGoal(Place),
    /// A box has a digit that is too high for its grid.
    StrayInBox {
        place: Place,
        symbol: u8,
    },
    RepeatInBox {
        place: Place,
        symbol: u8,
    },
    /// Two boxes repeat a symbol in one of their lines, however they turn.
    BoxesClash {
        places: [Place; 2],
        line: Line,
    },
    /// Walls, edges and empty tiles leave a pipe a loose end, however it turns.
    BoxedIn(Place),
    /// No turn that a terminal can take opens all its inlets.
    InletShut(Place),
    /// No pipe leads from the first terminal to this one, even if tiles may turn anew on every visit.
    /// It has a side only among separate pipes.
    OutOfReach(Terminal),
    Miscount(Miscount),
    Invariant(Invariant),

    // These rest on a search.
    /// Deduction left this tile no turn.
    NoTurnLeft(Place),
    /// Deduction failed on holding this locked tile, after those before it.
    LocksConflict(Place),
    /// No way to turn the tiles solves the board.
    NoSolvedBoard,
    /// None does that leaves the locked tiles as they stand.
    NoneWithLocks,
    /// These gears cannot all be right, whatever the others do.
    Stuck(Vec<Place>),
    /// With stops: no whole numbers of the moves that are allowed add up to the goal.
    NoSum,
    /// With stops: the search ran out of positions.
    StopsInTheWay,
    /// No position that can be reached is solved.
    Exhausted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
}

/// Turning changes no tile's number of openings, and each joint takes two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miscount {
    Odd {
        openings: usize,
    },
    /// Coloured like a chessboard, the dark and the light tiles have unequal numbers.
    Chequered {
        dark: usize,
        light: usize,
    },
    TooFewToJoin {
        openings: usize,
        pipes: usize,
    },
    TooManyForATree {
        openings: usize,
        pipes: usize,
    },
}

/// A weighted sum of dials, modulo their positions, that no move changes and that the goal does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Invariant {
    /// In reading order. No weight is 0.
    pub weights: Vec<(Place, u16)>,
    pub at_start: u16,
    pub at_goal: u16,
}

impl Reason {
    /// The places that it is about, in reading order.
    pub fn places(&self) -> Vec<Place> {
        match self {
            Self::NoWayUp(place)
            | Self::LockedAndWrong(place)
            | Self::PastItsGoal(place)
            | Self::StrayInBox { place, .. }
            | Self::RepeatInBox { place, .. }
            | Self::BoxedIn(place)
            | Self::InletShut(place)
            | Self::OutOfReach((place, _))
            | Self::NoTurnLeft(place)
            | Self::LocksConflict(place) => vec![*place],
            Self::LockedApart(places) | Self::BoxesClash { places, .. } => places.to_vec(),
            Self::Invariant(sum) => sum.weights.iter().map(|&(place, _)| place).collect(),
            Self::Stuck(places) => places.clone(),
            Self::Miscount(_)
            | Self::NoSolvedBoard
            | Self::NoneWithLocks
            | Self::NoSum
            | Self::StopsInTheWay
            | Self::Exhausted => Vec::new(),
        }
    }
}
