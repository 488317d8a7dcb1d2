//! Why linked dials are unsolvable: a weighted sum of tiles that no move changes.
//!
//! Such sums are the null space of the transposed system, which has an unknown weight for each tile
//! and an equation for each move.

use super::echelon::{Echelon, Row};
use super::equations::Equations;
use crate::puzzle::{Dials, DialsGoal, Invariant, Place, Reason};
use crate::solve::budget::Halt;

/// A sum that tells the start from every goal. `None` if the tiles are not dials, or a limit came first.
pub(super) fn find(equations: &Equations) -> Option<Reason> {
    let dials = equations.puzzle.face().dials()?;
    shortest(equations, dials).ok()?.map(Reason::Invariant)
}

/// Of those in one basis, the sum with the fewest tiles.
fn shortest(equations: &Equations, dials: &Dials) -> Result<Option<Invariant>, Halt> {
    let (ring, is_same) = (equations.ring, dials.goal == DialsGoal::Same);
    let tiles = equations.puzzle.board().tiles();
    let places = equations.in_band_order(tiles.filter(|&at| is_same || dials.wanted(at).is_some()));
    let mut unknown_of = vec![None; dials.start.len()];
    for (unknown, &place) in places.iter().enumerate() {
        unknown_of[place] = Some(unknown);
    }

    let mut echelon = Echelon::new(ring, places.len(), equations.budget)?;
    for terms in equations.moves.rows() {
        let by_unknown = |&(place, by): &(u32, u16)| Some((unknown_of[place as usize]?, by));
        let mut terms: Vec<_> = terms.iter().filter_map(by_unknown).collect();
        terms.sort_unstable();
        echelon.insert(Row::from_terms(terms.into_iter(), Vec::new()))?;
    }
    if is_same {
        // Turning all dials at once leads from one goal to the next, so it must not change the sum.
        echelon.insert(Row::dense(vec![1; places.len()]))?;
    }

    let start: Vec<u16> = places.iter().map(|&place| dials.start[place]).collect();
    let goal: Vec<u16> = places.iter().map(|&place| dials.wanted(place).unwrap_or(0)).collect();
    let size = |weights: &[u16]| weights.iter().filter(|&&weight| weight != 0).count();
    let mut best: Option<Vec<u16>> = None;
    for weights in echelon.null_space() {
        let weights = weights?;
        let tells_apart = ring.dot(&weights, &start) != ring.dot(&weights, &goal);
        if tells_apart && best.as_ref().is_none_or(|best| size(&weights) < size(best)) {
            best = Some(weights);
        }
    }
    let Some(mut weights) = best else { return Ok(None) };

    // A sum reads better if it does not start with a minus.
    let terms = |weights: &[u16]| {
        let terms = places.iter().copied().zip(weights.iter().copied());
        let mut terms: Vec<(Place, u16)> = terms.filter(|&(_, weight)| weight != 0).collect();
        terms.sort_unstable();
        terms
    };
    if terms(&weights)[0].1 > ring.modulus / 2 {
        for weight in &mut weights {
            *weight = ring.reduce(-i64::from(*weight));
        }
    }
    let (at_start, at_goal) = (ring.dot(&weights, &start), ring.dot(&weights, &goal));
    Ok(Some(Invariant { weights: terms(&weights), at_start, at_goal }))
}
