//! What a move turns.

use rustc_hash::FxHashSet;

use super::board::{Board, Place};
use super::links::{Effect, Handle, Links, NamedMoves, Wiring};
use super::pattern::Pattern;
use super::sides::Sides;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Drive {
    Free,
    /// The toothed sides of each place at the start.
    Gears(Vec<Sides>),
    Links(Links),
}

impl Drive {
    pub fn by_pattern(pattern: Pattern, wrap: bool) -> Self {
        Self::Links(Links { wiring: Wiring::Pattern(pattern), wrap })
    }

    /// Whether a move turns just its own tile, and nothing else turns that tile.
    #[inline]
    pub fn turns_tiles_alone(&self) -> bool {
        match self {
            Self::Free => true,
            Self::Gears(_) | Self::Links(_) => false,
        }
    }

    /// Whether a move turns the same tiles however the board stands.
    #[inline]
    pub fn has_fixed_effects(&self) -> bool {
        match self {
            Self::Free | Self::Links(_) => true,
            Self::Gears(_) => false,
        }
    }

    /// The tiles that one clockwise step of `handle` turns, each with its clockwise steps, when
    /// the tiles stand `turned` from the start.
    pub fn effect(&self, board: &Board, turned: &[u16], handle: Handle) -> Effect {
        match (self, handle) {
            (Self::Links(links), _) => links.effect(board, handle),
            (Self::Free, Handle::Tile(place)) => vec![(place, 1)],
            (Self::Gears(teeth), Handle::Tile(place)) => meshed_group(board, teeth, turned, place),
            (Self::Free | Self::Gears(_), Handle::Named(_)) => Effect::new(),
        }
    }

    /// In how many stages a count is played, and the steps of each.
    pub fn stages(&self, steps: i32) -> (u32, i32) {
        if self.has_fixed_effects() { (1, steps) } else { (steps.unsigned_abs(), steps.signum()) }
    }

    /// The drive after each place has turned clockwise by its number of steps.
    pub fn turned(&self, steps: &[u16]) -> Self {
        match self {
            Self::Gears(teeth) => {
                Self::Gears(teeth.iter().zip(steps).map(|(sides, &by)| sides.turned(by)).collect())
            }
            Self::Free | Self::Links(_) => self.clone(),
        }
    }

    /// Whether choosing this tile is a move, unless it is locked.
    pub fn has_move_on(&self, place: Place) -> bool {
        match self {
            Self::Links(links) => links.has_move_on(place),
            Self::Free | Self::Gears(_) => true,
        }
    }

    /// The table or the pattern that says what each move turns.
    pub fn links(&self) -> Option<&Links> {
        match self {
            Self::Links(links) => Some(links),
            Self::Free | Self::Gears(_) => None,
        }
    }

    pub fn named_moves(&self) -> Option<&NamedMoves> {
        match &self.links()?.wiring {
            Wiring::Named(named) => Some(named),
            Wiring::Pattern(_) | Wiring::Tiles(_) => None,
        }
    }

    /// The toothed sides of each place at the start, if tiles carry teeth.
    #[inline]
    pub fn all_teeth(&self) -> Option<&[Sides]> {
        match self {
            Self::Gears(teeth) => Some(teeth),
            Self::Free | Self::Links(_) => None,
        }
    }

    /// The toothed sides of a place at the start.
    #[inline]
    pub fn teeth(&self, place: Place) -> Sides {
        self.all_teeth().map_or(Sides::NONE, |teeth| teeth[place])
    }

    /// What of it a person may have typed wrongly.
    pub fn easily_mistyped(&self) -> Option<&'static str> {
        match self {
            Self::Free => None,
            Self::Gears(_) => Some("the teeth, and any locks"),
            Self::Links(_) => Some("the goal, and what each move changes"),
        }
    }
}

/// In reading order. Each gear turns opposite to the one that drives it.
fn meshed_group(board: &Board, teeth: &[Sides], turned: &[u16], first: Place) -> Effect {
    let teeth_now = |place: Place| teeth[place].turned(turned[place]);
    let mut members = FxHashSet::from_iter([first]);
    let (mut group, mut done) = (vec![(first, 1)], 0);
    while let Some(&(place, spin)) = group.get(done) {
        for side in teeth_now(place).iter() {
            if let Some(other) = board.neighbour(place, side, false)
                && teeth_now(other).has(side.opposite())
                && members.insert(other)
            {
                group.push((other, -spin));
            }
        }
        done += 1;
    }
    group.sort_unstable();
    group
}
