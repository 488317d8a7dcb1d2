//! Moves between end stops, forwards and backwards. Each turns the same dials, where there is room for it.

use crate::puzzle::{Dials, Effect, Handle, Position, Puzzle, Turns};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::links;
use crate::solve::search::bits::insert;
use crate::solve::search::moves::{Backwards, DIGITS_PER_STATE, Forwards};
use crate::solve::search::space::Space;

/// Takes back as much of the count as the stops leave room for. Gives the number of tiles that it went over.
pub(crate) fn take_back(position: &mut Position, handle: Handle, count: i32) -> usize {
    let room = position.first_stop(handle, -count).map(|(_, room)| room as i32 * count.signum());
    links::take_back(position, handle, room.unwrap_or(count))
}

pub(crate) struct Slides<'a> {
    space: &'a Space,
    dials: &'a Dials,
    effects: Vec<Effect>,
    /// The signs that a count may have, and the most steps of one move.
    ways: Vec<i32>,
    most_steps: i32,
    /// The digits of the position at hand.
    values: Vec<u16>,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Slides<'a> {
    pub fn new(
        puzzle: &Puzzle,
        space: &'a Space,
        dials: &'a Dials,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let (mut effects, mut lease) = (Vec::new(), budget.memory.lease(0)?);
        for handle in puzzle.handles() {
            let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
            budget.spend(1 + effect.len() as u64)?;
            lease.grow(size_of::<Effect>() + size_of_val(&effect[..]))?;
            effects.push(effect);
        }
        let ways = [1, -1].into_iter().filter(|&way| puzzle.turns().allows(way)).collect();
        let most_steps = if puzzle.turns() == Turns::Any { dials.positions.into() } else { 1 };
        Ok(Self {
            space,
            dials,
            effects,
            ways,
            most_steps,
            values: Vec::new(),
            budget,
            _lease: lease,
        })
    }

    /// The position after so many times an effect, unless that takes a dial past a stop.
    #[inline]
    fn slid(&self, mut index: usize, values: &[u16], effect: &Effect, count: i32) -> Option<usize> {
        let Self { space, dials, .. } = self;
        let positions = i32::from(dials.positions);
        for &(place, steps) in effect {
            let digit = space.digit_at(place)?;
            let shown = i32::from(dials.start[place] + values[digit]) % positions;
            if !(0..positions).contains(&(shown + steps * count)) {
                return None;
            }
            let amount = (steps * count).rem_euclid(positions) as u16;
            (index, _) = space.digits[digit].advanced(index, values[digit], amount);
        }
        Some(index)
    }
}

impl Forwards for Slides<'_> {
    fn most_successors(&self) -> usize {
        self.effects.len() * self.ways.len()
    }

    fn add_successors(&self, index: usize, values: &[u16], found: &mut Vec<usize>) {
        for effect in &self.effects {
            found.extend(self.ways.iter().filter_map(|&way| self.slid(index, values, effect, way)));
        }
    }
}

impl Backwards for Slides<'_> {
    fn add_predecessors(&mut self, index: usize, found: &mut [u64]) -> Result<(), Halt> {
        self.space.write_digits(index, &mut self.values);
        let mut digits_changed = 0;
        for effect in &self.effects {
            for way in &self.ways {
                for count in (1..=self.most_steps).map(|steps| -steps * way) {
                    digits_changed += effect.len();
                    let Some(before) = self.slid(index, &self.values, effect, count) else { break };
                    insert(found, before);
                }
            }
        }
        self.budget.spend(1 + (digits_changed / DIGITS_PER_STATE) as u64)
    }
}
