//! Re-planning a cluster, while all other units turn as before.
//!
//! The steps beside the cluster become [layers](super::layers), the [router](super::route) finds a way through them,
//! and that is spliced into the plan. The router's prices are close, but only the spliced plan's are exact.

use super::cluster::{Cluster, MergedStep};
use super::layers::View;
use super::plan::{Plan, PlanStep, heights_after};
use super::prices::{Price, STEP};
use super::route::Router;
use super::set::{Heights, Set};
use super::shuffle::{Dice, shuffle};
use super::span::Span;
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

#[derive(Default)]
pub(super) struct Planner<const WORDS: usize> {
    view: View,
    /// One for each layer of the view.
    merged: Vec<MergedStep<WORDS>>,
    router: Router,
    spliced: Plan<WORDS>,
}

impl<const WORDS: usize> Planner<WORDS> {
    /// Gives the work that it took.
    pub fn replan(
        &mut self,
        cluster: &Cluster<WORDS>,
        plan: &mut Plan<WORDS>,
        terms: Terms,
        dice: &mut Dice,
    ) -> usize {
        // Another order of the steps that commute opens other routes.
        let span = terms.span.within(plan, cluster.near);
        let start = heights_after(&plan[..span.start]);
        shuffle(cluster.rules, &mut plan[span.clone()], start, cluster.near, dice);
        let (old_price, fixed_price) = self.merge_steps(cluster, &plan[span.clone()], start, dice);

        // The router sees only the view.
        cluster.describe(&mut self.view);
        self.view.start = cluster.state(&start);
        self.view.allows_faults = terms.allows_faults;
        self.view.layers.clear();
        for merged in &self.merged {
            let Some(layer) = cluster.layer(merged) else { return plan.len() };
            self.view.layers.push(layer);
        }
        // Any steps after the span rely on the heights at its end.
        if let Some(end) = self.merged.last().filter(|_| span.end < plan.len()) {
            for (goals, &unit) in self.view.goals.iter_mut().zip(cluster.units) {
                *goals = 1 << end.heights.of(unit);
            }
        }

        // Half a step more leaves room for the noise.
        let bound = old_price - fixed_price + terms.slack + STEP / 2;
        if self.router.search(&self.view, bound, terms.noise, dice) {
            let price = self.splice(cluster, &plan[span.clone()], start);
            let has_faults = || self.spliced.iter().any(|step| step.faults > 0);
            if price <= old_price + terms.slack && (terms.allows_faults || !has_faults()) {
                plan.splice(span, self.spliced.iter().copied());
            }
        }
        let work_of_layers = WORK_OF_A_LAYER * self.merged.len();
        self.router.work() + work_of_layers + plan.len() * WORDS / STEP_WORDS_PER_NODE
    }

    /// Lists the steps that make the layers. Gives the price of all steps beside the cluster, and the part of it that
    /// no route changes.
    fn merge_steps(
        &mut self,
        cluster: &Cluster<WORDS>,
        plan: &[PlanStep<WORDS>],
        mut heights: Heights<WORDS>,
        dice: &mut Dice,
    ) -> (Price, Price) {
        let rules = cluster.rules;
        let (mut total, mut fixed) = (0, 0);
        self.merged.clear();
        for (index, &step) in plan.iter().enumerate() {
            let before = heights;
            heights.turn(step.set, step.spin);
            if !step.set.meets(&cluster.near) {
                continue;
            }

            let mut price = STEP;
            rules.each_fault(&step, &before, |fault| {
                price += rules.prices.of(fault);
                fixed += if cluster.can_mend(fault) { 0 } else { rules.prices.of(fault) };
            });
            total += price;

            // A step of the cluster alone makes no layer, since the route replaces it.
            if (step.set & !cluster.set).is_empty() {
                continue;
            }
            // Any other joins the layer just before it if it can. Every route pays one step for each layer.
            if let Some(last) = self.merged.last_mut()
                && last.index + last.count == index
                && last.step.spin == step.spin
                && !dice.one_in(STAYS_APART_ONE_IN)
                && rules.commute(&last.step, &step, &last.heights)
            {
                last.step.set = last.step.set | step.set;
                last.count += 1;
            } else {
                self.merged.push(MergedStep { index, heights: before, price, step, count: 1 });
                fixed += STEP;
            }
        }

        // The last layer turns nothing, and lets the cluster act after all others.
        let step = PlanStep { set: Set::EMPTY, near: Set::EMPTY, spin: 0, faults: 0 };
        self.merged.push(MergedStep { index: plan.len(), heights, price: 0, step, count: 0 });
        (total, fixed)
    }

    /// Writes the plan with the route in it, and gives the price of the steps beside the cluster.
    fn splice(
        &mut self,
        cluster: &Cluster<WORDS>,
        plan: &[PlanStep<WORDS>],
        start: Heights<WORDS>,
    ) -> Price {
        let (mut own_heights, mut price, mut copied) = (start, 0, 0);
        let mut actions = self.router.route.iter().rev();
        self.spliced.clear();
        for merged in &self.merged {
            // Steps that are not beside the cluster stay as they are.
            let passed = plan[copied..merged.index].iter();
            self.spliced.extend(passed.filter(|step| !step.set.meets(&cluster.near)));
            copied = merged.index;

            // The cluster takes steps of its own, and then the layer turns, with those units that follow it.
            for action in actions.by_ref() {
                let own = Set::of(set_bits(action.subset).map(|index| cluster.units[index]));
                let heights = merged.heights.blended(cluster.set, &own_heights);
                own_heights.turn(own, action.spin);
                if !action.with_layer {
                    price += cluster.rules.append(own, action.spin, heights, &mut self.spliced);
                    continue;
                }

                // Most layers turn as they did, and need not be made again.
                let set = own | (merged.step.set & !cluster.set);
                if merged.count == 1 && set == merged.step.set && heights == merged.heights {
                    self.spliced.push(merged.step);
                    price += merged.price;
                } else {
                    price += cluster.rules.append(set, action.spin, heights, &mut self.spliced);
                }
                break;
            }
        }
        price
    }
}
