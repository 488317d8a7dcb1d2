//! Numbering what an edge has to agree on with its two tiles and its two windows.

use crate::puzzle::Side;
use crate::solve::drives::gears::gear::Spin;
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::part::Part;

/// One look of a move, on whose count two factors agree. In a finished program it is the number of its row.
pub type Coupling = u32;

pub const UNCOUPLED: Coupling = Coupling::MAX;

const SPINS: usize = 2;
const PER_TILE: usize = 4 * SPINS * 3;
const PER_WINDOW: usize = 16 * SPINS * 4;
const PER_EDGE: usize = 2 * PER_TILE + 2 * PER_WINDOW;

/// Each gear has an edge to its right and one below it.
pub const COUPLINGS_PER_GEAR: usize = 2 * PER_EDGE;

/// How a gear that moves stands to its neighbour.
#[derive(Clone, Copy)]
pub enum Tie {
    Apart,
    Meshed,
    /// Meshed, and the neighbour is its parent in the move's spanning tree.
    ToParent,
}

/// Which of an edge's gears move.
#[derive(Clone, Copy, PartialEq)]
pub enum Movers {
    First,
    Second,
    Both,
    /// Both, and the window claims the edge.
    Claimed,
}

/// Two gears side by side, in reading order.
#[derive(Clone, Copy)]
pub struct Edge {
    pub gears: [GearId; 2],
    /// From the first to the second: right or down.
    pub side: Side,
}

impl Edge {
    pub fn at(part: &Part, id: GearId, side: Side) -> Self {
        let other = part[id].neighbour(side);
        if id < other {
            Self { gears: [id, other], side }
        } else {
            Self { gears: [other, id], side: side.opposite() }
        }
    }

    pub fn is_vertical(self) -> bool {
        self.side == Side::Down
    }

    pub fn meshes(self, part: &Part, owed: [u8; 2]) -> bool {
        let faces =
            |end: usize, side| part[self.gears[end]].teeth[usize::from(owed[end])].has(side);
        faces(0, self.side) && faces(1, self.side.opposite())
    }

    /// Whether there is a window before it in reading order, and one after it.
    pub fn windows(self, part: &Part) -> [bool; 2] {
        let across =
            if self.is_vertical() { [Side::Left, Side::Right] } else { [Side::Up, Side::Down] };
        across.map(|side| self.gears.iter().all(|&id| part[id].flanked.has(side)))
    }

    pub fn with_tile(self, id: GearId, owed: u8, spin: Spin, tie: Tie) -> Coupling {
        let end = usize::from(id == self.gears[1]);
        let step = usize::from(owed) * SPINS + usize::from(spin);
        self.coupling(end * PER_TILE + step * 3 + tie as usize)
    }

    /// `window` counts as in [`Self::windows`].
    pub fn with_window(self, window: usize, owed: [u8; 2], spin: Spin, movers: Movers) -> Coupling {
        let step = usize::from(owed[0] + 4 * owed[1]) * SPINS + usize::from(spin);
        self.coupling(2 * PER_TILE + window * PER_WINDOW + step * 4 + movers as usize)
    }

    fn coupling(self, look: usize) -> Coupling {
        let edge = 2 * usize::from(self.gears[0]) + usize::from(self.is_vertical());
        (edge * PER_EDGE + look) as Coupling
    }
}
