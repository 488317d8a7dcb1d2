//! The positions one move before, where dials have end stops.

use crate::puzzle::{Dials, Effect, Puzzle, Turns};
use crate::solve::budget::Lease;
use crate::solve::search::space::Space;
use crate::solve::{Budget, Halt};

pub(crate) struct Sliders<'a> {
    dials: &'a Dials,
    effects: Vec<Effect>,
    directions: Vec<i32>,
    most_steps: i32,
    _lease: Lease<'a>,
}

impl<'a> Sliders<'a> {
    pub fn new(puzzle: &Puzzle, dials: &'a Dials, budget: &'a Budget) -> Result<Self, Halt> {
        let (mut effects, mut lease) = (Vec::new(), budget.memory.lease(0)?);
        for handle in puzzle.handles() {
            let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
            budget.spend(1 + effect.len() as u64)?;
            lease.grow(size_of::<Effect>() + size_of_val(&effect[..]))?;
            effects.push(effect);
        }
        let directions = [1, -1].into_iter().filter(|&way| puzzle.turns().allows(way)).collect();
        let most_steps = if puzzle.turns() == Turns::Any { dials.positions.into() } else { 1 };
        Ok(Self { dials, effects, directions, most_steps, _lease: lease })
    }

    /// `turned` has the digits of the position. Gives the number of digits that it has changed.
    pub fn each_before(
        &self,
        space: &Space,
        index: usize,
        turned: &[u16],
        visit: &mut impl FnMut(usize),
    ) -> usize {
        let mut digits_changed = 0;
        for effect in &self.effects {
            for direction in &self.directions {
                for count in (1..=self.most_steps).map(|steps| steps * direction) {
                    digits_changed += effect.len();
                    let Some(before) = self.before(space, index, turned, effect, count) else {
                        break;
                    };
                    visit(before);
                }
            }
        }
        digits_changed
    }

    /// `None` if a dial would have come from beyond its stops.
    fn before(
        &self,
        space: &Space,
        mut index: usize,
        turned: &[u16],
        effect: &Effect,
        count: i32,
    ) -> Option<usize> {
        let positions = i32::from(self.dials.positions);
        for &(place, steps) in effect {
            let digit = space.digit_of[place]?;
            let value = i32::from(self.dials.start[place] + turned[digit]) % positions;
            if !(0..positions).contains(&(value - steps * count)) {
                return None;
            }
            let back = (-steps * count).rem_euclid(positions) as u16;
            (index, _) = space.digits[digit].advanced(index, turned[digit], back);
        }
        Some(index)
    }
}
