//! One gear of a part, and the two ways in which a move can spin it.

use super::gear_id::GearId;
use crate::puzzle::{Place, Side, Sides};

/// Gears are coloured like a chessboard. In a move one colour goes forwards and the other backwards,
/// and the spin is the colour that goes forwards: 0 or 1.
pub(super) type Spin = u8;

/// A set of spins, one bit each.
#[derive(Clone, Copy, Default)]
pub(super) struct Spins(u8);

impl Spins {
    pub const NONE: Self = Self(0);
    pub const BOTH: Self = Self(0b11);

    pub fn only(spin: Spin) -> Self {
        Self(1 << spin)
    }

    #[inline]
    pub fn has(self, spin: Spin) -> bool {
        (self.0 >> spin) & 1 == 1
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Spin> {
        (0..2).filter(move |&spin| self.has(spin))
    }
}

impl std::ops::BitOrAssign for Spins {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[derive(Clone)]
pub(super) struct Gear {
    pub place: Place,
    pub row: i32,
    pub column: i32,
    pub colour: Spin,
    /// The gear beyond each side, or this one where there is none.
    pub beyond: [GearId; 4],
    /// The sides with a gear beyond them.
    pub flanked: Sides,
    /// The toothed sides among those, by the steps owed.
    pub teeth: [Sides; 4],
    pub tooth_count: u8,
    /// The bits of the steps owed that have to be zero: both, or fewer for a symmetric tile.
    pub cares: u8,
    /// The spins that choosing this gear can give.
    pub spins: Spins,
}

impl Gear {
    #[inline]
    pub fn neighbour(&self, side: Side) -> GearId {
        self.beyond[side as usize]
    }

    /// `None` where there is no gear.
    pub fn flanking(&self, side: Side) -> Option<GearId> {
        self.flanked.has(side).then(|| self.neighbour(side))
    }

    pub fn neighbours(&self) -> impl Iterator<Item = GearId> {
        self.flanked.iter().map(|side| self.neighbour(side))
    }

    /// The steps owed after a move of this spin: one fewer if it goes forwards, or else one more.
    #[inline]
    pub fn spun(&self, owed: u8, spin: Spin) -> u8 {
        (owed + if self.colour == spin { 3 } else { 1 }) % 4
    }

    /// The sides that it faces now or after its next turn. A gear alone turns only as the rule lets
    /// it; one that meshes can be driven either way.
    #[inline]
    pub fn faces_soon(&self, owed: u8, meshes: bool) -> Sides {
        let spins = if meshes { Spins::BOTH } else { self.spins };
        let faces = |owed: u8| self.teeth[usize::from(owed)].0;
        let after = |spin: Spin| u8::from(spins.has(spin)) * faces(self.spun(owed, spin));
        Sides(faces(owed) | after(0) | after(1))
    }
}
