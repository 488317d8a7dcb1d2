//! Going to a random position one move earlier.

use rand::{Rng, RngExt};
use rustc_hash::FxHashSet;

use super::mesh::{faced, has_tooth};
use crate::puzzle::{Handle, Position, Side};

/// Guesses the group that `handle` drove and turns it back, if the plain rules bear the guess out.
/// Gives the number of tiles that it went over.
pub(crate) fn take_back(
    position: &mut Position,
    handle: Handle,
    step: i32,
    random: &mut impl Rng,
) -> usize {
    let puzzle = position.puzzle;
    let Some(chosen) = handle.place() else { return 0 };
    let (mut group, mut done) = (vec![(chosen, step)], 0);
    let mut members = FxHashSet::from_iter([chosen]);
    position.turn(chosen, -step);
    while let Some(&(place, spin)) = group.get(done) {
        for side in Side::SQUARE {
            let now = |place: usize| i32::from(position.turned[place]);
            let outsider = |more: i32| {
                let other = faced(puzzle, place, now(place), side)?;
                let meshes = has_tooth(puzzle, other, now(other) + more, side.opposite());
                (meshes && !members.contains(&other)).then_some(other)
            };
            // A gear that meshes as it stands was surely driven. One that meshes when turned back may have been.
            if let Some(other) = outsider(0).or_else(|| outsider(spin).filter(|_| random.random()))
            {
                position.turn(other, spin);
                group.push((other, -spin));
                members.insert(other);
            }
        }
        done += 1;
    }

    let driven = puzzle.drive().effect(puzzle.board(), &position.turned, handle);
    group.sort_unstable();
    if !driven.iter().map(|&(place, spin)| (place, spin * step)).eq(group.iter().copied()) {
        for &(place, spin) in &group {
            position.turn(place, spin);
        }
    }
    group.len() + driven.len()
}
