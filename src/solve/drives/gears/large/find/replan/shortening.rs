//! Shortening a plan that has no fault, by letting some back in.
//!
//! An attempt makes faults cheap, re-plans around one spot, repairs what that brings, and goes back if the plan has
//! grown. The cheaper the faults, the more can change, but on a dense board the repair then hardly ever succeeds. So the
//! price follows how the repairs go.

use std::ops::RangeInclusive;

use super::layers::{MOST_LAX_UNITS, MOST_UNITS};
use super::negotiation::{GENTLE, LAX, MOST_HOPS, Negotiation};
use super::planner::Terms;
use super::prices::Price;
use super::set::Unit;

const STRICT: Terms = Terms { allows_faults: false, ..LAX };

/// Faults start at between a floor and its double. A repair lowers the floor by one, and a failed repair raises it.
const FLOORS: RangeInclusive<usize> = 16..=200;
const RISE_ON_FAILURE: usize = 8;

/// One attempt: the clusters that may take up faults, the rounds to get rid of them, and the clusters that then look for
/// a gain without any.
const LOOSENING_CLUSTERS: usize = 30;
const MOST_REPAIR_ROUNDS: usize = 500;
const POLISHING_CLUSTERS: usize = 10;

/// A plan that has grown by more steps is not polished.
const MOST_GROWTH: usize = 2;

pub(super) struct Shortener {
    floor: usize,
}

impl Shortener {
    pub fn new() -> Self {
        Self { floor: *FLOORS.start() }
    }

    /// Leaves the plan with no fault, and no longer than it was.
    pub fn attempt<const WORDS: usize>(&mut self, negotiation: &mut Negotiation<WORDS>) {
        let before = negotiation.plan.clone();
        let centre = negotiation.dice.below(negotiation.rules.units.len());
        let price = negotiation.any_of(self.floor..2 * self.floor);
        negotiation.rules.prices.reset(price as Price);
        for _ in 0..LOOSENING_CLUSTERS {
            replan_around(negotiation, centre, 1..MOST_LAX_UNITS + 1, LAX);
        }

        let is_repaired = (0..MOST_REPAIR_ROUNDS).any(|_| !negotiation.work_on_a_fault(GENTLE));
        let floor = if is_repaired { self.floor - 1 } else { self.floor + RISE_ON_FAILURE };
        self.floor = floor.clamp(*FLOORS.start(), *FLOORS.end());

        if is_repaired && negotiation.plan.len() <= before.len() + MOST_GROWTH {
            for _ in 0..POLISHING_CLUSTERS {
                replan_around(negotiation, centre, 2..MOST_UNITS + 1, STRICT);
            }
        }
        if !is_repaired || negotiation.plan.len() > before.len() {
            negotiation.plan = before;
        }
    }
}

fn replan_around<const WORDS: usize>(
    negotiation: &mut Negotiation<WORDS>,
    centre: Unit,
    sizes: std::ops::Range<usize>,
    terms: Terms,
) {
    let (hops, size) = (negotiation.dice.below(MOST_HOPS + 1), negotiation.any_of(sizes));
    let spot = negotiation.dice.wander(&negotiation.rules.units, centre, hops);
    negotiation.replan(&[spot], size, terms);
}
