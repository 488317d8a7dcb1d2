//! Chance: random numbers, random neighbourhoods, and a random order among steps that commute.

use chacha20::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use super::plan::{PlanStep, Rules};
use super::prices::Price;
use super::set::{Heights, Set, Unit, opposite};
use super::units::{Link, Units};

/// One in so many of the steps beside a cluster slides.
const SLIDES_ONE_IN: usize = 3;

/// It stops at one in so many other such steps: of the same spin, with which it may merge, and of the other.
const STOPS_ONE_IN: [usize; 2] = [2, 6];

pub(super) struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// The bias is too slight to matter here, and the result is the same on every platform.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    #[inline]
    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    /// Up to half of `width`, either way.
    #[inline]
    pub fn noise(&mut self, width: usize) -> Price {
        self.below(width) as Price - width as Price / 2
    }

    /// Where so many random hops lead.
    pub fn wander(&mut self, units: &Units, mut unit: Unit, hops: usize) -> Unit {
        for _ in 0..hops {
            let links = units.links(unit);
            unit = links.get(self.below(links.len())).map_or(unit, |link| link.to());
        }
        unit
    }

    /// Adds neighbours until there are so many, and prefers those that mesh in many poses.
    pub fn grow(&mut self, units: &Units, cluster: &mut Vec<Unit>, size: usize) {
        while cluster.len() < size {
            let links = cluster.iter().flat_map(|&unit| units.links(unit));
            let mut outward = links.filter(|link| !cluster.contains(&link.to()));
            let weight = |link: &Link| link.meshes.count_ones() as usize;
            let lot = self.below(outward.clone().map(weight).sum());
            let mut passed = 0;
            let drawn = outward.find(|link| {
                passed += weight(link);
                lot < passed
            });
            let Some(link) = drawn else { return };
            cluster.push(link.to());
        }
    }
}

/// Lets some of the steps that touch `near` slide past those that they commute with. The plan's price stays the same.
/// `heights` are those before its first step.
pub(super) fn shuffle<const WORDS: usize>(
    rules: &Rules<WORDS>,
    plan: &mut [PlanStep<WORDS>],
    mut heights: Heights<WORDS>,
    near: Set<WORDS>,
    dice: &mut Dice,
) {
    for index in 0..plan.len() {
        let step = plan[index];
        if !step.set.meets(&near) || !dice.one_in(SLIDES_ONE_IN) {
            heights.turn(step.set, step.spin);
            continue;
        }
        let goes_later = dice.one_in(2);
        // Only the heights beside the step are kept up to date, since no others are looked at.
        let mut beside = heights;
        let mut passes = |other: &PlanStep<WORDS>| {
            let stops_one_in = STOPS_ONE_IN[usize::from(other.spin != step.spin)];
            if other.set.meets(&near) && dice.one_in(stops_one_in) {
                return false;
            }
            if !other.set.meets(&step.near) {
                return true;
            }
            let spin = if goes_later { other.spin } else { opposite(other.spin) };
            let beyond = beside.turned(other.set, spin);
            let before_both = if goes_later { beside } else { beyond };
            beside = beyond;
            rules.commute(&step, other, &before_both)
        };
        if goes_later {
            let passed = plan[index + 1..].iter().take_while(|other| passes(other)).count();
            plan.copy_within(index + 1..index + 1 + passed, index);
            plan[index + passed] = step;
            heights.turn(plan[index].set, plan[index].spin);
        } else {
            let passed = plan[..index].iter().rev().take_while(|other| passes(other)).count();
            plan.copy_within(index - passed..index, index - passed + 1);
            plan[index - passed] = step;
            heights.turn(step.set, step.spin);
        }
    }
}
