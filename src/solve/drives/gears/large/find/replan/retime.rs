//! Moving a chunk of a step to another time.
//!
//! A cluster is too small to change what a large group does. So a chunk of any size is taken out of a step, or
//! added to it, and the turn that it then owes is made up elsewhere: as a step of its own, with a step of that
//! spin, or by sitting out a step of the other spin.

use super::plan::{Plan, Rules, heights_after};
use super::planner::Terms;
use super::prices::{Price, STEP};
use super::set::{Heights, Set, Unit, opposite};
use super::shuffle::Dice;
use crate::solve::drives::gears::gear::Spin;

/// The turn is made up within so many of the steps beside the chunk.
const REACH: usize = 12;

/// Work, in nodes of the router, for each set that is priced.
const WORK_OF_PRICING: usize = 6;

/// Where the turn is made up.
#[derive(Clone, Copy)]
enum Slot {
    Before(usize),
    With(usize),
}

/// Units of `within` that hold together around `first`, at most so many.
pub(super) fn chunk<const WORDS: usize>(
    rules: &Rules<WORDS>,
    first: Unit,
    within: Set<WORDS>,
    heights: &Heights<WORDS>,
    most: usize,
    dice: &mut Dice,
) -> Set<WORDS> {
    let (mut chunk, mut size, mut waiting) = (Set::EMPTY, 0, vec![first]);
    while size < most && !waiting.is_empty() {
        let unit = waiting.swap_remove(dice.below(waiting.len()));
        if !chunk.has(unit) {
            chunk.insert(unit);
            size += 1;
            let links = rules.units.links(unit).iter();
            let meshed =
                links.filter(|link| link.meshes_at(heights.of(unit), heights.of(link.to())));
            waiting.extend(meshed.map(|link| link.to()).filter(|&other| within.has(other)));
        }
    }
    chunk
}

/// A step beside the chunk.
struct Passed<const WORDS: usize> {
    index: usize,
    before: Heights<WORDS>,
    /// The most that it and those beyond it can lose in price.
    most_lost: Price,
}

struct Retiming<'a, const WORDS: usize> {
    rules: &'a Rules<WORDS>,
    plan: &'a Plan<WORDS>,
    index: usize,
    chunk: Set<WORDS>,
    owed: Spin,
    noise: usize,
    dice: &'a mut Dice,
    /// By how much the best slot so far changes the plan's price.
    best: (Price, Option<Slot>),
    scratch: Plan<WORDS>,
    work: usize,
}

/// The chunk lies within the step at `index`, or outside it. Gives the work that it took.
pub(super) fn retime<const WORDS: usize>(
    rules: &Rules<WORDS>,
    plan: &mut Plan<WORDS>,
    index: usize,
    chunk: Set<WORDS>,
    terms: Terms,
    dice: &mut Dice,
) -> usize {
    let step = plan[index];
    let owed = if step.set.meets(&chunk) { step.spin } else { opposite(step.spin) };
    let Terms { slack, noise, .. } = terms;
    let best = (slack + 1, None);
    let scratch = Plan::new();
    let mut retiming =
        Retiming { rules, plan, index, chunk, owed, noise, dice, best, scratch, work: 0 };
    let before = heights_after(&plan[..index]);
    retiming.look_later(before);
    retiming.look_earlier(before);
    let work = retiming.work;
    if let Some(slot) = retiming.best.1 {
        *plan = retiming.plan_with(slot);
    }
    work
}

impl<const WORDS: usize> Retiming<'_, WORDS> {
    fn price(&mut self, set: Set<WORDS>, spin: Spin, heights: Heights<WORDS>) -> Price {
        self.work += WORK_OF_PRICING;
        self.scratch.clear();
        self.rules.append(set, spin, heights, &mut self.scratch)
    }

    /// How much dearer a step gets with `change` added or taken out, if the heights are `now` and were `before`.
    fn rise(
        &mut self,
        index: usize,
        change: Set<WORDS>,
        before: Heights<WORDS>,
        now: Heights<WORDS>,
    ) -> Price {
        let step = self.plan[index];
        self.price(step.set ^ change, step.spin, now) - self.rules.price(&step, &before)
    }

    fn offer(&mut self, rise: Price, slot: Slot) {
        let rise = rise + self.dice.noise(self.noise);
        if rise < self.best.0 {
            self.best = (rise, Some(slot));
        }
    }

    fn can_share(&self, index: usize) -> bool {
        let step = &self.plan[index];
        if step.spin == self.owed {
            !step.set.meets(&self.chunk)
        } else {
            step.set & self.chunk == self.chunk
        }
    }

    /// If so, a slot right beside the step changes nothing.
    fn is_whole_step(&self) -> bool {
        self.plan[self.index].set == self.chunk
    }

    /// Those that are within reach, the nearest first.
    fn beside(
        &self,
        indices: impl Iterator<Item = usize>,
        mut heights: Heights<WORDS>,
        goes_later: bool,
    ) -> Vec<Passed<WORDS>> {
        let near = self.rules.near(self.chunk);
        let mut beside = Vec::new();
        for index in indices {
            let step = &self.plan[index];
            let spin = if goes_later { step.spin } else { opposite(step.spin) };
            let beyond = heights.turned(step.set, spin);
            let before = if goes_later { heights } else { beyond };
            heights = beyond;
            if step.set.meets(&near) {
                beside.push(Passed { index, before, most_lost: 0 });
                if beside.len() == REACH {
                    break;
                }
            }
        }
        // Sharing a step can save two: one that the chunk sits out, or two that it joins.
        let mut most_lost = 2 * STEP;
        for passed in beside.iter_mut().rev() {
            most_lost += self.rules.price(&self.plan[passed.index], &passed.before) - STEP;
            passed.most_lost = most_lost;
        }
        beside
    }

    /// From the step until its slot, the chunk lags a turn behind.
    fn look_later(&mut self, before: Heights<WORDS>) {
        let (chunk, owed, step) = (self.chunk, self.owed, self.plan[self.index]);
        let lagging = |heights: Heights<WORDS>| heights.turned(chunk, opposite(owed));
        let after = before.turned(step.set, step.spin);
        let mut rise = self.rise(self.index, chunk, before, before);
        if !self.is_whole_step() {
            let own = self.price(chunk, owed, lagging(after));
            self.offer(rise + own, Slot::Before(self.index + 1));
        }
        let later = self.index + 1..self.plan.len();
        for Passed { index, before, most_lost } in self.beside(later, after, true) {
            if rise - most_lost > self.best.0 {
                break;
            }
            if self.can_share(index) {
                let shared = self.rise(index, chunk, before, lagging(before));
                self.offer(rise + shared, Slot::With(index));
            }
            rise += self.rise(index, Set::EMPTY, before, lagging(before));
            let after = before.turned(self.plan[index].set, self.plan[index].spin);
            let own = self.price(chunk, owed, lagging(after));
            self.offer(rise + own, Slot::Before(index + 1));
        }
    }

    /// From its slot until the step, the chunk is a turn ahead.
    fn look_earlier(&mut self, before: Heights<WORDS>) {
        let (chunk, owed) = (self.chunk, self.owed);
        let mut rise = self.rise(self.index, chunk, before, before.turned(chunk, owed));
        if !self.is_whole_step() {
            let own = self.price(chunk, owed, before);
            self.offer(rise + own, Slot::Before(self.index));
        }
        let earlier = (0..self.index).rev();
        for Passed { index, before, most_lost } in self.beside(earlier, before, false) {
            if rise - most_lost > self.best.0 {
                break;
            }
            if self.can_share(index) {
                let shared = self.rise(index, chunk, before, before);
                self.offer(rise + shared, Slot::With(index));
            }
            rise += self.rise(index, Set::EMPTY, before, before.turned(chunk, owed));
            let own = self.price(chunk, owed, before);
            self.offer(rise + own, Slot::Before(index));
        }
    }

    fn plan_with(&self, slot: Slot) -> Plan<WORDS> {
        let (Slot::Before(other) | Slot::With(other)) = slot;
        let changed = self.index.min(other)..=self.index.max(other);
        let near = self.rules.near(self.chunk);
        let (mut plan, mut heights) = (Plan::with_capacity(self.plan.len() + 1), Heights::START);
        for index in 0..=self.plan.len() {
            if matches!(slot, Slot::Before(at) if at == index) {
                self.rules.append(self.chunk, self.owed, heights, &mut plan);
                heights.turn(self.chunk, self.owed);
            }
            let Some(step) = self.plan.get(index) else { break };
            let has_changed = index == self.index || matches!(slot, Slot::With(at) if at == index);
            let set = if has_changed { step.set ^ self.chunk } else { step.set };
            if changed.contains(&index) && step.set.meets(&near) {
                self.rules.append(set, step.spin, heights, &mut plan);
            } else {
                plan.push(*step);
            }
            heights.turn(set, step.spin);
        }
        plan
    }
}
