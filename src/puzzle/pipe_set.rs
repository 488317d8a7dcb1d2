//! The pipes of one tile. Most tiles have one, and a bridge or a double bend has several that do not meet.

use super::sides::{Side, Sides};
use super::tiling::Polygon;

/// Each pipe as its open sides, in the order of their first sides, and then none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PipeSet([Sides; Side::COUNT]);

impl PipeSet {
    #[inline]
    pub fn single(openings: Sides) -> Self {
        let mut set = Self::default();
        set.0[0] = openings;
        set
    }

    /// `None` if two of the pipes share a side.
    pub fn of(pipes: impl IntoIterator<Item = Sides>) -> Option<Self> {
        let (mut by_first_side, mut taken) = ([Sides::NONE; Side::COUNT], Sides::NONE);
        for pipe in pipes {
            let Some(first) = pipe.iter().next() else { continue };
            if taken.meets(pipe) {
                return None;
            }
            by_first_side[first as usize] = pipe;
            taken |= pipe;
        }
        by_first_side.sort_by_key(|pipe| pipe.is_empty());
        Some(Self(by_first_side))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Sides> {
        self.0.into_iter().take_while(|pipe| !pipe.is_empty())
    }

    /// Whether there is more than one pipe.
    pub fn is_separate(self) -> bool {
        !self.0[1].is_empty()
    }

    pub fn openings(self) -> Sides {
        self.iter().fold(Sides::NONE, |all, pipe| all | pipe)
    }

    /// The pipe that is open on all these sides.
    pub fn through(self, sides: Sides) -> Option<Sides> {
        self.iter().find(|pipe| pipe.has_all(sides))
    }

    pub fn turned(self, polygon: &Polygon, steps: u16) -> Self {
        Self::of(self.iter().map(|pipe| polygon.turned(pipe, steps))).unwrap_or_default()
    }

    /// The fewest steps after which the same sides are joined.
    pub fn period(self, polygon: &Polygon) -> u16 {
        (1..polygon.steps())
            .find(|&steps| self.turned(polygon, steps) == self)
            .unwrap_or(polygon.steps())
    }
}
