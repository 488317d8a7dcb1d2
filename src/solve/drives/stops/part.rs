//! Dials that moves link to each other, and so a puzzle of their own.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use crate::puzzle::{Dials, Effect, Handle, Links, Place, Puzzle};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::groups::root;

/// What a term, a move and a dial take while the parts are made.
const BYTES_PER_TERM: usize = 48;
const BYTES_PER_MOVE: usize = 192;
const BYTES_PER_DIAL: usize = 160;

/// An index into a part's dials, with its steps in one step of a move.
pub(super) type Terms = Vec<(usize, i16)>;

/// A move by its index in the part, with its signed count.
pub(super) type CountedMove = (usize, i16);

#[derive(Default)]
pub(super) struct Part {
    pub places: Vec<Place>,
    pub handles: Vec<Handle>,
    pub moves: Vec<Terms>,
}

/// A dial that no move turns is a part of its own. Of moves that do the same, only the first is kept.
pub(super) fn split(
    puzzle: &Puzzle,
    dials: &Dials,
    links: &Links,
    lease: &mut Lease,
    budget: &Budget,
) -> Result<Vec<Part>, Halt> {
    let board = puzzle.board();
    lease.grow(board.places() * BYTES_PER_DIAL)?;
    let mut leaders: Vec<Place> = (0..board.places()).collect();
    let mut moves = Vec::<(Handle, Effect)>::new();
    // The hash of each move's effect, and its index.
    let mut known = HashTable::<(u64, usize)>::new();
    for handle in puzzle.handles() {
        let effect = links.effect(board, handle);
        budget.spend(1 + effect.len() as u64)?;
        // A move that is longer than a dial can never be played.
        let fits = effect.iter().all(|&(_, steps)| steps.unsigned_abs() < dials.positions.into());
        let Some(&(first, _)) = effect.first().filter(|_| fits) else { continue };
        let hash = FxBuildHasher.hash_one(&effect);
        if known.find(hash, |&(_, index)| moves[index].1 == effect).is_some() {
            continue;
        }
        lease.grow(BYTES_PER_MOVE + effect.len() * BYTES_PER_TERM)?;
        known.insert_unique(hash, (hash, moves.len()), |&(hash, _)| hash);
        for &(place, _) in &effect {
            let (own, other) = (root(&mut leaders, first), root(&mut leaders, place));
            leaders[own.max(other)] = own.min(other);
        }
        moves.push((handle, effect));
    }

    // For each place, its part and its index there. A leader comes before the rest of its part.
    let (mut parts, mut homes) = (Vec::<Part>::new(), vec![(0, 0); board.places()]);
    for place in board.tiles() {
        budget.spend(1)?;
        let first = root(&mut leaders, place);
        if first == place {
            homes[place].0 = parts.len();
            parts.push(Part::default());
        }
        let part = homes[first].0;
        homes[place] = (part, parts[part].places.len());
        parts[part].places.push(place);
    }
    for (handle, effect) in moves {
        budget.spend(1 + effect.len() as u64)?;
        let part = &mut parts[homes[effect[0].0].0];
        part.handles.push(handle);
        part.moves.push(effect.iter().map(|&(at, steps)| (homes[at].1, steps as i16)).collect());
    }
    Ok(parts)
}
