//! When two gears mesh, and when a player can turn a group of them.

use crate::puzzle::{Place, Puzzle, Side};

/// A gear of a group that turns together, with its clockwise step.
pub(super) type Member = (Place, i32);

/// The gear that meshes with the one at `place` on this side, if that one stands `steps` from the
/// start, and any other as `steps_of` says.
#[inline]
pub(super) fn partner(
    puzzle: &Puzzle,
    (place, steps): (Place, i32),
    side: Side,
    steps_of: impl Fn(Place) -> i32,
) -> Option<Place> {
    let has_tooth = |place, steps: i32, side| {
        puzzle.drive().teeth(place).turned(steps.rem_euclid(4) as u16).has(side)
    };
    if !has_tooth(place, steps, side) {
        return None;
    }
    let other = puzzle.board().neighbour(place, side, false)?;
    has_tooth(other, steps_of(other), side.opposite()).then_some(other)
}

/// Whether some member may be chosen to turn the group as it is listed (1), or the other way (-1).
pub(super) fn can_be_turned(puzzle: &Puzzle, group: &[Member], way: i32) -> bool {
    group.iter().any(|&(place, step)| puzzle.turns().allows(step * way) && !puzzle.is_locked(place))
}
