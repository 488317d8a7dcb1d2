//! Going to a position one move earlier. Each function gives the number of tiles that it went over.

use rand::{Rng, RngExt};
use rustc_hash::FxHashSet;

use crate::puzzle::{Handle, Place, Position};

/// For moves that always turn the same tiles. An end stop may leave room for only a part of the count.
pub(crate) fn take_back(position: &mut Position, handle: Handle, count: i32) -> usize {
    let puzzle = position.puzzle;
    let room = position.first_stop(handle, -count).map(|(_, room)| room as i32 * count.signum());
    let count = room.unwrap_or(count);
    let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
    for &(place, steps) in &effect {
        position.turn(place, -steps * count);
    }
    effect.len()
}

/// Guesses the group that `chosen` drove and turns it back, if the plain rules bear the guess out.
pub(crate) fn take_back_geared(
    position: &mut Position,
    chosen: Place,
    step: i32,
    random: &mut impl Rng,
) -> usize {
    let (board, drive) = (position.puzzle.board(), position.puzzle.drive());
    let (mut group, mut done) = (vec![(chosen, step)], 0);
    let mut members = FxHashSet::from_iter([chosen]);
    position.turn(chosen, -step);
    while let Some(&(place, spin)) = group.get(done) {
        for side in drive.teeth(place).turned(position.turned[place]).iter() {
            let other = board.neighbour(place, side, false);
            let Some(other) = other.filter(|other| !members.contains(other)) else { continue };
            let faces = |more: i32| {
                let steps = (i32::from(position.turned[other]) + more).rem_euclid(4);
                drive.teeth(other).turned(steps as u16).has(side.opposite())
            };
            if faces(0) || faces(spin) && random.random() {
                position.turn(other, spin);
                group.push((other, -spin));
                members.insert(other);
            }
        }
        done += 1;
    }

    let driven = drive.effect(board, &position.turned, Handle::Tile(chosen));
    group.sort_unstable();
    if !driven.iter().map(|&(place, spin)| (place, spin * step)).eq(group.iter().copied()) {
        for &(place, spin) in &group {
            position.turn(place, spin);
        }
    }
    group.len() + driven.len()
}
