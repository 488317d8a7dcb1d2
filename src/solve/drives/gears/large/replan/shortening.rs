//! Shortening a plan that has no fault, by letting some back in.

use super::layers::{MOST_LAX_UNITS, MOST_UNITS};
use super::negotiation::{GENTLE, LAX, MOST_HOPS, Negotiation};
use super::prices::Price;
use super::set::Unit;
use super::window::Terms;

const STRICT: Terms = Terms { allows_faults: false, ..LAX };

/// One attempt at shortening: the prices that faults start from, the windows that may take them up, the rounds to get
/// rid of them, and the windows that then look for a gain without any.
const LOW_PRICES: std::ops::Range<usize> = 16..32;
const LOOSENING_WINDOWS: usize = 30;
const MOST_REPAIR_ROUNDS: usize = 600;
const POLISHING_WINDOWS: usize = 10;

/// A plan that has grown by more steps is not polished.
const MOST_GROWTH: usize = 2;

impl<const WORDS: usize> Negotiation<WORDS> {
    fn replan_around(&mut self, centre: Unit, sizes: std::ops::Range<usize>, terms: Terms) {
        let (hops, size) = (self.dice.below(MOST_HOPS + 1), self.any_of(sizes));
        let spot = self.dice.wander(&self.rules.units, centre, hops);
        self.replan(&[spot], size, terms);
    }

    /// Makes faults cheap around one spot, repairs what that brings, and goes back if the plan has grown.
    pub fn try_shortening(&mut self) {
        let (before, centre) = (self.plan.clone(), self.dice.below(self.rules.units.len()));
        let price = self.any_of(LOW_PRICES);
        self.rules.prices.reset(price as Price);
        for _ in 0..LOOSENING_WINDOWS {
            self.replan_around(centre, 1..MOST_LAX_UNITS + 1, LAX);
        }
        let is_repaired = (0..MOST_REPAIR_ROUNDS).any(|_| !self.work_on_a_fault(GENTLE));
        if is_repaired && self.plan.len() <= before.len() + MOST_GROWTH {
            for _ in 0..POLISHING_WINDOWS {
                self.replan_around(centre, 2..MOST_UNITS + 1, STRICT);
            }
        }
        if !is_repaired || self.plan.len() > before.len() {
            self.plan = before;
        }
    }
}
