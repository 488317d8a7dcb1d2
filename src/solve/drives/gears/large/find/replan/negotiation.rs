//! Raising the prices of faults until none is left.

use super::cluster::Cluster;
use super::layers::MOST_LAX_UNITS;
use super::plan::{Plan, Rules, heights_after};
use super::planner::{Planner, Terms};
use super::prices::{Fault, Price};
use super::retime::{chunk, retime};
use super::set::{Heights, Set, Unit};
use super::shuffle::Dice;
use super::span::Span;
use super::units::Units;

/// How hard a repair presses.
#[derive(Clone, Copy)]
pub(super) struct Pressure {
    on_fault: Price,
    on_edge: Price,
    /// In hundredths, every [`ROUNDS_BETWEEN_DECAYS`].
    decay: Price,
    terms: Terms,
    /// The chance, in hundredths, that a round moves a chunk of the faulty step and re-plans no cluster.
    retiming: usize,
    /// The chance that a cluster makes room near the fault, and no price is raised.
    making_room: usize,
    /// The chance that a cluster looks only at the steps around the fault.
    focusing: usize,
}

pub(super) const LAX: Terms = Terms { span: Span::Whole, allows_faults: true, slack: 0, noise: 7 };

/// Gentle pressure gives short plans, and hard pressure gets through dense boards.
pub(super) const GENTLE: Pressure = Pressure {
    on_fault: 4,
    on_edge: 4,
    decay: 2,
    terms: LAX,
    retiming: 0,
    making_room: 40,
    focusing: 0,
};
const HARD: Pressure = Pressure {
    on_fault: 4,
    on_edge: 30,
    decay: 4,
    terms: Terms { slack: 50, noise: 60, ..LAX },
    retiming: 25,
    making_room: 25,
    focusing: 90,
};
pub(super) const GENTLE_ROUNDS_PER_UNIT: usize = 30;

const FIRST_PRICE: Price = 32;
const ROUNDS_BETWEEN_DECAYS: usize = 500;

/// How far from a fault room is made.
pub(super) const MOST_HOPS: usize = 3;

/// The reach of a span around a fault.
const REACHES: std::ops::Range<usize> = 8..24;

/// A chunk is all that holds together, or has at most so many units.
const SMALL_CHUNKS: std::ops::Range<usize> = 2..10;

pub(super) struct Negotiation<const WORDS: usize> {
    pub rules: Rules<WORDS>,
    pub plan: Plan<WORDS>,
    /// Since the plan was begun.
    pub rounds: usize,
    planner: Planner<WORDS>,
    pub dice: Dice,
    cluster: Vec<Unit>,
    faults: Vec<Fault>,
    /// Not yet counted against the budget.
    pub nodes: usize,
}

impl<const WORDS: usize> Negotiation<WORDS> {
    pub fn new(units: Units, seed: u64) -> Self {
        let mut negotiation = Self {
            rules: Rules::new(units),
            plan: Plan::new(),
            rounds: 0,
            planner: Planner::default(),
            dice: Dice::new(seed),
            cluster: Vec::new(),
            faults: Vec::new(),
            nodes: 0,
        };
        negotiation.begin();
        negotiation
    }

    /// In a new plan each unit takes its shortest way alone, and the steps come in a random order.
    pub fn begin(&mut self) {
        let mut turns = Vec::new();
        for (unit, data) in self.rules.units.all.iter().enumerate() {
            // The heights that a unit may end at, the nearest first, with the spins that lead there.
            let easier = u8::from(!data.spins.has(0));
            let ways: [(u8, &[u8]); 4] = [(0, &[]), (1, &[0]), (3, &[1]), (2, &[easier; 2])];
            let way = ways.iter().find(|(height, _)| (data.goals >> height) & 1 == 1);
            let Some((_, spins)) = way else { continue };
            turns.extend(spins.iter().map(|&spin| (unit, spin)));
        }
        self.rules.prices.reset(FIRST_PRICE);
        self.plan.clear();
        self.rounds = 0;
        let mut heights = Heights::START;
        while !turns.is_empty() {
            let (unit, spin) = turns.swap_remove(self.dice.below(turns.len()));
            self.rules.append(Set::of([unit]), spin, heights, &mut self.plan);
            heights.turn(Set::of([unit]), spin);
        }
    }

    /// One round of the repair of a new plan. False if no fault was left.
    pub fn go_on_repairing(&mut self) -> bool {
        self.rounds += 1;
        let is_gentle = self.rounds <= GENTLE_ROUNDS_PER_UNIT * self.rules.units.len();
        let pressure = if is_gentle { GENTLE } else { HARD };
        if self.rounds.is_multiple_of(ROUNDS_BETWEEN_DECAYS) {
            self.rules.prices.decay(FIRST_PRICE, pressure.decay);
        }
        self.work_on_a_fault(pressure)
    }

    /// False if there is none.
    pub fn work_on_a_fault(&mut self, pressure: Pressure) -> bool {
        let Some((index, heights, fault)) = self.any_fault() else { return false };
        let ends = match fault {
            Fault::Slip { unit, link, .. } => [unit, link.to()],
            Fault::WrongSpin(unit) => [unit; 2],
        };
        let end = ends[self.dice.below(2)];

        // One remedy: what holds together on this side of the fault turns at another time.
        if self.dice.below(100) < pressure.retiming {
            let set = self.plan[index].set;
            let side = if set.has(end) { set } else { !set };
            let most = if self.dice.one_in(2) { usize::MAX } else { self.any_of(SMALL_CHUNKS) };
            let chunk = chunk(&self.rules, end, side, &heights, most, &mut self.dice);
            self.nodes +=
                retime(&self.rules, &mut self.plan, index, chunk, pressure.terms, &mut self.dice);
            return true;
        }

        // The other: a cluster is re-planned, either nearby to make room, or at the fault once that is dearer.
        let mut terms = pressure.terms;
        if self.dice.below(100) < pressure.focusing {
            terms.span = Span::Around { index, reach: self.any_of(REACHES) };
        }
        let size = 1 + self.dice.below(MOST_LAX_UNITS);
        if self.dice.below(100) < pressure.making_room {
            let hops = 1 + self.dice.below(MOST_HOPS);
            let spot = self.dice.wander(&self.rules.units, end, hops);
            self.replan(&[spot], size, terms);
            return true;
        }
        self.rules.prices.raise(fault, pressure.on_fault, pressure.on_edge);
        let takes_both = ends[0] != ends[1] && size > 1 && self.dice.one_in(3);
        self.replan(if takes_both { &ends } else { std::slice::from_ref(&end) }, size, terms);
        true
    }

    /// With its step, and the heights before that.
    fn any_fault(&mut self) -> Option<(usize, Heights<WORDS>, Fault)> {
        let mut lot = self.dice.below(self.plan.iter().map(|step| usize::from(step.faults)).sum());
        for (index, step) in self.plan.iter().enumerate() {
            if lot < step.faults.into() {
                let heights = heights_after(&self.plan[..index]);
                self.faults.clear();
                self.rules.each_fault(step, &heights, |fault| self.faults.push(fault));
                return Some((index, heights, self.faults[lot]));
            }
            lot -= usize::from(step.faults);
        }
        None
    }

    pub fn any_of(&mut self, range: std::ops::Range<usize>) -> usize {
        range.start + self.dice.below(range.len())
    }

    pub fn replan(&mut self, seeds: &[Unit], size: usize, terms: Terms) {
        self.cluster.clear();
        self.cluster.extend(seeds);
        self.dice.grow(&self.rules.units, &mut self.cluster, size);
        let cluster = Cluster::new(&self.rules, &self.cluster);
        self.nodes += self.planner.replan(&cluster, &mut self.plan, terms, &mut self.dice);
    }
}
