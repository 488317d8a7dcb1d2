//! In how many ways the dials that a goal leaves free can end up.

use super::echelon::{Echelon, Row};
use super::equations::Equations;
use crate::puzzle::Place;
use crate::solve::budget::Halt;
use crate::solve::search::drive::Endings;
use crate::solve::search::goal::Goal;

/// Two solutions differ by a vector of the null space, so these ways are what the null space does
/// to the free dials.
pub(super) fn free_endings(
    equations: &Equations,
    goal: &Goal,
    free: &[Place],
) -> Result<Endings, Halt> {
    let (ring, budget) = (equations.ring, equations.budget);
    let mut effects = Echelon::new(ring, free.len(), budget)?;
    let mut can_move = vec![false; free.len()];
    for vector in equations.eliminate(goal, |_| Vec::new())?.null_space() {
        let vector = vector?;
        budget.spend(free.len() as u64)?;
        let effect_on = |&place: &Place| {
            let terms = equations.turned_by.row(place).iter();
            ring.reduce(
                terms
                    .map(|&(unknown, by)| i64::from(vector[unknown as usize]) * i64::from(by))
                    .sum(),
            )
        };
        let effect: Vec<u16> = free.iter().map(effect_on).collect();
        can_move.iter_mut().zip(&effect).for_each(|(can, &steps)| *can |= steps != 0);
        effects.insert(Row::dense(effect))?;
    }
    let mut multiples = effects.rows().map(|row| u64::from(ring.modulus / row.values[0]));
    let movable = free.iter().zip(can_move).filter_map(|(&place, can)| can.then_some(place));
    Ok(Endings { count: multiples.try_fold(1, u64::checked_mul), movable: movable.collect() })
}
