//! Re-planning a cluster of a few units, while all others turn as before.
//!
//! The steps beside the cluster become [layers](super::layers), the [router](super::route) finds a way through them,
//! and that is spliced into the plan. The router's prices are close, but only the spliced plan's are exact.

use std::ops::Range;

use super::layers::{ClusterState, Layer, Pieces, Tie, View};
use super::plan::{Plan, PlanStep, Rules};
use super::prices::{Fault, Price, STEP};
use super::route::Router;
use super::set::{Heights, Set, Unit};
use super::shuffle::{Dice, shuffle};
use super::span::{Span, Stretch};
use super::trail::Action;
use crate::solve::search::bits::set_bits;

/// Two steps that could be one layer stay apart one time in so many, which lets the cluster act between them.
const STAYS_APART_ONE_IN: usize = 4;

/// Work is counted in nodes of the router. These are what else takes as long.
const WORK_OF_A_LAYER: usize = 4;
const STEP_WORDS_PER_NODE: usize = 16;

/// How a cluster is re-planned.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub span: Span,
    pub allows_faults: bool,
    /// How much dearer the plan may get.
    pub slack: Price,
    /// How much prices are blurred, to break ties.
    pub noise: usize,
}

/// The steps of the plan that make one layer.
#[derive(Clone, Copy)]
struct MergedStep<const WORDS: usize> {
    /// The first of them, the heights before it, and its price.
    index: usize,
    heights: Heights<WORDS>,
    price: Price,
    /// All of them as one step, and how many they are.
    step: PlanStep<WORDS>,
    count: usize,
}

#[derive(Default)]
pub(super) struct ClusterPlanner<const WORDS: usize> {
    view: View,
    merged: Vec<MergedStep<WORDS>>,
    router: Router,
    route: Vec<Action>,
    spliced: Plan<WORDS>,
}

impl<const WORDS: usize> ClusterPlanner<WORDS> {
    /// Gives the work that it took.
    pub fn replan(
        &mut self,
        rules: &Rules<WORDS>,
        plan: &mut Plan<WORDS>,
        cluster: &[Unit],
        terms: Terms,
        dice: &mut Dice,
    ) -> usize {
        let inside = Set::of(cluster.iter().copied());
        let near = rules.near(inside);
        let Stretch { steps, start } = terms.span.within(plan, near);
        shuffle(rules, &mut plan[steps.clone()], start, near, dice);
        let (old_price, own_price) =
            self.merge_steps(rules, &plan[steps.clone()], start, inside, dice);
        self.look_inside(rules, cluster, terms.allows_faults);
        self.view.start = state_of(cluster, &start);
        if let Some(end) = self.merged.last().filter(|_| steps.end < plan.len()) {
            // The steps after the span rely on these heights.
            for (goals, &unit) in self.view.goals.iter_mut().zip(cluster) {
                *goals = 1 << end.heights.of(unit);
            }
        }
        self.view.layers.clear();
        for merged in &self.merged {
            let Some(layer) = layer_of(rules, merged, cluster, inside) else { return plan.len() };
            self.view.layers.push(layer);
        }

        let bound = own_price + terms.slack + STEP / 2;
        if self.router.search(&self.view, bound, terms.noise, dice, &mut self.route) {
            let price = self.splice(rules, &plan[steps.clone()], start, cluster);
            let is_allowed =
                terms.allows_faults || self.spliced.iter().all(|step| step.faults == 0);
            if price <= old_price + terms.slack && is_allowed {
                self.replace(plan, steps);
            }
        }
        self.router.work()
            + WORK_OF_A_LAYER * self.merged.len()
            + plan.len() * WORDS / STEP_WORDS_PER_NODE
    }

    fn replace(&mut self, plan: &mut Plan<WORDS>, steps: Range<usize>) {
        if steps.len() == plan.len() {
            std::mem::swap(plan, &mut self.spliced);
        } else {
            plan.splice(steps, self.spliced.drain(..));
        }
    }

    /// Gives the price of the steps beside the cluster, and the part of it that the router has a say in.
    fn merge_steps(
        &mut self,
        rules: &Rules<WORDS>,
        plan: &[PlanStep<WORDS>],
        start: Heights<WORDS>,
        inside: Set<WORDS>,
        dice: &mut Dice,
    ) -> (Price, Price) {
        self.merged.clear();
        let near = rules.near(inside);
        let (mut heights, mut total, mut own) = (start, 0, 0);
        for (index, step) in plan.iter().enumerate() {
            let before = heights;
            heights.turn(step.set, step.spin);
            if !step.set.meets(&near) {
                continue;
            }
            let mut price = STEP;
            rules.each_fault(step, &before, |fault| {
                let is_elsewhere = matches!(fault, Fault::Slip { unit, link, .. } if !inside.has(unit) && !inside.has(link.to()));
                price += rules.prices.of(fault);
                own += if is_elsewhere { 0 } else { rules.prices.of(fault) };
            });
            total += price;
            own += STEP;
            if (step.set & !inside).is_empty() {
                continue;
            }
            let follows = |last: &&mut MergedStep<WORDS>| {
                last.index + last.count == index && last.step.spin == step.spin
            };
            match self.merged.last_mut().filter(follows) {
                Some(last)
                    if !dice.one_in(STAYS_APART_ONE_IN)
                        && rules.commute(&last.step, step, &last.heights) =>
                {
                    last.step.set = last.step.set | step.set;
                    last.count += 1;
                }
                _ => {
                    self.merged.push(MergedStep {
                        index,
                        heights: before,
                        price,
                        step: *step,
                        count: 1,
                    });
                    own -= STEP;
                }
            }
        }
        let nothing = PlanStep { set: Set::EMPTY, near: Set::EMPTY, spin: 0, faults: 0 };
        self.merged.push(MergedStep {
            index: plan.len(),
            heights,
            price: 0,
            step: nothing,
            count: 0,
        });
        (total, own)
    }

    fn look_inside(&mut self, rules: &Rules<WORDS>, cluster: &[Unit], allows_faults: bool) {
        let view = &mut self.view;
        (view.units, view.allows_faults, view.drivers) = (cluster.len(), allows_faults, [0; 2]);
        view.ties.clear();
        for (index, &unit) in cluster.iter().enumerate() {
            view.goals[index] = rules.units.all[unit].goals;
            view.wrong_spins[index] = rules.prices.of(Fault::WrongSpin(unit));
            for spin in 0..2 {
                view.drivers[usize::from(spin)] |=
                    u8::from(rules.units.can_drive(unit, spin)) << index;
            }
            for &link in rules.units.links(unit) {
                let Some(other) = cluster[..index].iter().position(|&other| other == link.to())
                else {
                    continue;
                };
                let price = |own, theirs| {
                    if link.meshes_at(own, theirs) {
                        rules.prices.of_slip(link, own, theirs)
                    } else {
                        0
                    }
                };
                view.ties.push(Tie {
                    ends: [index, other],
                    prices: std::array::from_fn(|pose| price(pose as u8 / 4, pose as u8 % 4)),
                });
            }
        }
    }

    /// Writes the plan with the route in it, and gives the price of the steps beside the cluster.
    fn splice(
        &mut self,
        rules: &Rules<WORDS>,
        plan: &[PlanStep<WORDS>],
        start: Heights<WORDS>,
        cluster: &[Unit],
    ) -> Price {
        let inside = Set::of(cluster.iter().copied());
        let near = rules.near(inside);
        let (mut own_heights, mut price, mut copied) = (start, 0, 0);
        let mut actions = self.route.iter().rev();
        self.spliced.clear();
        for merged in &self.merged {
            self.spliced
                .extend(plan[copied..merged.index].iter().filter(|step| !step.set.meets(&near)));
            copied = merged.index;
            for action in actions.by_ref() {
                let turning = Set::of(set_bits(action.subset).map(|index| cluster[index]));
                let set =
                    if action.with_layer { turning | (merged.step.set & !inside) } else { turning };
                let heights = merged.heights.blended(inside, &own_heights);
                own_heights.turn(turning, action.spin);
                // Most steps stay as they were, and need not be made again.
                if action.with_layer
                    && merged.count == 1
                    && set == merged.step.set
                    && heights == merged.heights
                {
                    self.spliced.push(merged.step);
                    price += merged.price;
                } else {
                    price += rules.append(set, action.spin, heights, &mut self.spliced);
                }
                if action.with_layer {
                    break;
                }
            }
        }
        price
    }
}

fn state_of<const WORDS: usize>(cluster: &[Unit], heights: &Heights<WORDS>) -> ClusterState {
    cluster.iter().rfold(0, |state, &unit| 4 * state + ClusterState::from(heights.of(unit)))
}

/// `None` if the units outside fall into too many pieces.
fn layer_of<const WORDS: usize>(
    rules: &Rules<WORDS>,
    merged: &MergedStep<WORDS>,
    cluster: &[Unit],
    inside: Set<WORDS>,
) -> Option<Layer> {
    let MergedStep { step, heights, .. } = merged;
    let mut layer = Layer { spin: step.spin, ..Layer::default() };
    let outside = step.set & !inside;
    for (contacts, &unit) in layer.contacts.iter_mut().zip(cluster) {
        for &link in rules.units.links(unit).iter().filter(|link| !inside.has(link.to())) {
            let (theirs, turns) = (heights.of(link.to()), outside.has(link.to()));
            for (own, contact) in (0..).zip(contacts.iter_mut()) {
                let price = Price::from(link.meshes_at(own, theirs))
                    * rules.prices.of_slip(link, own, theirs);
                *(if turns { &mut contact.if_it_stays } else { &mut contact.if_it_turns }) += price;
            }
        }
    }

    let is_one_piece = merged.count == 1 && outside == step.set;
    let mut rest = outside;
    while let Some(first) = rest.first() {
        let bit = Pieces::checked_shl(1, layer.pieces)?;
        let piece = if is_one_piece {
            outside
        } else {
            rules.step(first, rest, step.spin, heights, drop).set
        };
        rest = rest ^ piece;
        layer.pieces += 1;
        if !piece.meets(&rules.drivers[usize::from(step.spin)]) {
            layer.undriven |= bit;
            layer.wrong_spin = layer.wrong_spin.max(rules.prices.of(Fault::WrongSpin(first)));
        }
        for (contacts, &unit) in layer.contacts.iter_mut().zip(cluster) {
            for link in rules.units.links(unit).iter().filter(|link| piece.has(link.to())) {
                for (own, contact) in (0..).zip(contacts.iter_mut()) {
                    contact.pieces |=
                        bit * Pieces::from(link.meshes_at(own, heights.of(link.to())));
                }
            }
        }
    }
    Some(layer)
}
