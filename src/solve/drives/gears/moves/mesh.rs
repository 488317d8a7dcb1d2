//! When two gears mesh, and when a player can turn a group of them.

use crate::puzzle::{Place, Puzzle, Side};

/// A gear of a group that turns together, with its clockwise step.
pub(super) type Member = (Place, i32);

/// Whether a gear that stands `steps` from the start has a tooth on this side.
#[inline]
pub(super) fn has_tooth(puzzle: &Puzzle, place: Place, steps: i32, side: Side) -> bool {
    puzzle.drive().teeth(place).turned(steps.rem_euclid(4) as u16).has(side)
}

/// The neighbour on this side, if the gear points a tooth at it. They mesh if it points one back.
#[inline]
pub(super) fn faced(puzzle: &Puzzle, place: Place, steps: i32, side: Side) -> Option<Place> {
    if !has_tooth(puzzle, place, steps, side) {
        return None;
    }
    puzzle.board().neighbour(place, side, false)
}

/// Whether some member may be chosen to turn the group as it is listed (1), or the other way (-1).
pub(super) fn can_be_turned(puzzle: &Puzzle, group: &[Member], way: i32) -> bool {
    group.iter().any(|&(place, step)| puzzle.turns().allows(step * way) && !puzzle.is_locked(place))
}
