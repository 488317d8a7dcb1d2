//! A list of steps that ends at the goal, and the rules by which a step is made and priced.

use super::prices::{Fault, FaultPrices, Price, STEP};
use super::set::{Heights, Set, Unit, spun};
use super::units::Units;
use crate::puzzle::Handle;
use crate::solve::drives::gears::gear::Spin;
use crate::solve::drives::gears::gear_id::GearId;
use crate::solve::drives::gears::part::{Part, Path};

/// Units that hold together, and turn.
#[derive(Clone, Copy)]
pub(super) struct PlanStep<const WORDS: usize> {
    pub set: Set<WORDS>,
    /// The set with all its neighbours.
    pub near: Set<WORDS>,
    pub spin: Spin,
    pub faults: u16,
}

pub(super) type Plan<const WORDS: usize> = Vec<PlanStep<WORDS>>;

pub(super) fn heights_after<const WORDS: usize>(steps: &[PlanStep<WORDS>]) -> Heights<WORDS> {
    steps.iter().fold(Heights::START, |heights, step| heights.turned(step.set, step.spin))
}

pub(super) struct Rules<const WORDS: usize> {
    pub units: Units,
    pub prices: FaultPrices,
    /// Each unit with its neighbours.
    around: Vec<Set<WORDS>>,
    /// The units that can drive each spin.
    pub drivers: [Set<WORDS>; 2],
}

impl<const WORDS: usize> Rules<WORDS> {
    pub fn new(units: Units) -> Self {
        let all = 0..units.len();
        let around =
            |unit: Unit| Set::of(units.links(unit).iter().map(|link| link.to()).chain([unit]));
        let drivers = |spin| Set::of(all.clone().filter(|&unit| units.all[unit].spins.has(spin)));
        Self {
            prices: FaultPrices::new(&units),
            around: all.clone().map(around).collect(),
            drivers: [0, 1].map(drivers),
            units,
        }
    }

    pub fn near(&self, set: Set<WORDS>) -> Set<WORDS> {
        set.iter().fold(Set::EMPTY, |near, unit| near | self.around[unit])
    }

    /// The step of those units of `within` that hold together with `first`. Its faults go to `on_fault`.
    #[inline]
    pub fn step(
        &self,
        first: Unit,
        within: Set<WORDS>,
        spin: Spin,
        heights: &Heights<WORDS>,
        mut on_fault: impl FnMut(Fault),
    ) -> PlanStep<WORDS> {
        let mut waiting = Set::of([first]);
        let mut step = PlanStep { set: waiting, near: Set::EMPTY, spin, faults: 0 };
        while let Some(unit) = waiting.pop() {
            step.near = step.near | self.around[unit];
            let own = heights.of(unit);
            for &link in self.units.links(unit) {
                let other = link.to();
                if step.set.has(other) || !link.meshes_at(own, heights.of(other)) {
                    continue;
                }
                if within.has(other) {
                    step.set.insert(other);
                    waiting.insert(other);
                } else {
                    step.faults += 1;
                    on_fault(Fault::Slip { unit, link, heights: [own, heights.of(other)] });
                }
            }
        }
        if !step.set.meets(&self.drivers[usize::from(spin)]) {
            step.faults += 1;
            on_fault(Fault::WrongSpin(step.set.first().unwrap_or(first)));
        }
        step
    }

    #[inline]
    pub fn each_fault(
        &self,
        step: &PlanStep<WORDS>,
        heights: &Heights<WORDS>,
        on_fault: impl FnMut(Fault),
    ) {
        if let Some(first) = step.set.first().filter(|_| step.faults > 0) {
            self.step(first, step.set, step.spin, heights, on_fault);
        }
    }

    pub fn price(&self, step: &PlanStep<WORDS>, heights: &Heights<WORDS>) -> Price {
        let mut price = STEP;
        self.each_fault(step, heights, |fault| price += self.prices.of(fault));
        price
    }

    /// Turns a set by appending a step for each piece that holds together, and gives their price.
    pub fn append(
        &self,
        mut set: Set<WORDS>,
        spin: Spin,
        mut heights: Heights<WORDS>,
        plan: &mut Plan<WORDS>,
    ) -> Price {
        // Mostly the set is one piece.
        let mut pieces = Vec::new();
        let mut rest = set;
        while let Some(first) = rest.first() {
            let mut price = STEP;
            let add_price = |fault| price += self.prices.of(fault);
            let step = self.step(first, rest, spin, &heights, add_price);
            if step.set == set {
                plan.push(step);
                return price;
            }
            rest = rest ^ step.set;
            pieces.push(step);
        }

        // A piece that turns may come to mesh with one that has yet to, so the one that does so least goes next.
        let mut total = 0;
        loop {
            let meshes = |&index: &usize| self.meshes_after(&pieces[index], set, &heights);
            let Some(next) = (0..pieces.len()).min_by_key(meshes) else { return total };
            let piece = pieces.swap_remove(next).set;
            let first = piece.first().unwrap_or_default();
            let add_price = |fault| total += self.prices.of(fault);
            plan.push(self.step(first, piece, spin, &heights, add_price));
            total += STEP;
            heights.turn(piece, spin);
            set = set ^ piece;
        }
    }

    /// With how many of `others` a step leaves its units meshed.
    fn meshes_after(
        &self,
        step: &PlanStep<WORDS>,
        others: Set<WORDS>,
        heights: &Heights<WORDS>,
    ) -> usize {
        let after = heights.turned(step.set, step.spin);
        let meshes = |other: Unit| {
            let inward = self.units.links(other).iter().filter(|link| step.set.has(link.to()));
            inward.filter(|link| link.meshes_at(after.of(other), after.of(link.to()))).count()
        };
        (others & step.near & !step.set).iter().map(meshes).sum()
    }

    /// Whether two steps do not mesh with each other in either order. `heights` are those before both.
    pub fn commute(
        &self,
        one: &PlanStep<WORDS>,
        other: &PlanStep<WORDS>,
        heights: &Heights<WORDS>,
    ) -> bool {
        let is_free = |unit: Unit| {
            let own = heights.of(unit);
            let mut across = self.units.links(unit).iter().filter(|link| other.set.has(link.to()));
            across.all(|link| {
                let theirs = heights.of(link.to());
                let poses =
                    [(own, theirs), (spun(own, one.spin), theirs), (own, spun(theirs, other.spin))];
                !poses.into_iter().any(|(own, theirs)| link.meshes_at(own, theirs))
            })
        };
        !one.set.meets(&other.set) && (one.set & other.near).iter().all(is_free)
    }

    /// The plan of a solution of the part.
    pub fn plan_of(&self, part: &Part, path: &Path) -> Plan<WORDS> {
        let (mut plan, mut heights) = (Plan::new(), Heights::START);
        for &chosen in path {
            let (Handle::Tile(place), _) = chosen else { continue };
            let id = GearId::from(part.gears.partition_point(|gear| gear.place < place));
            let is_of_spin_0 = part[id].spins.has(0) && part.step_spinning(&[id], 0) == chosen;
            let spin = Spin::from(!is_of_spin_0);
            let step = self.step(self.units.of_gear[id], !Set::EMPTY, spin, &heights, drop);
            heights.turn(step.set, spin);
            plan.push(step);
        }
        plan
    }

    /// The moves of a plan that has no fault.
    pub fn path_of(&self, part: &Part, plan: &Plan<WORDS>) -> Path {
        let chosen = |step: &PlanStep<WORDS>| {
            let group: Vec<_> =
                part.ids().filter(|&id| step.set.has(self.units.of_gear[id])).collect();
            part.step_spinning(&group, step.spin)
        };
        plan.iter().map(chosen).collect()
    }
}
