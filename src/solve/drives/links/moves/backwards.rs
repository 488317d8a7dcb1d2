//! The positions one move before a position, where a move always adds the same steps to the same digits.

use std::collections::BTreeSet;

use super::halves::Halves;
use crate::puzzle::{Puzzle, Turns};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::bits::insert;
use crate::solve::search::moves::{Backwards, DIGITS_PER_STATE};
use crate::solve::search::space::Space;

/// What taking back a move adds to which digits.
type Undoing = Vec<(usize, u16)>;

struct Undoings<'a> {
    space: &'a Space,
    /// One step of each move, either way that is allowed.
    undoings: Vec<Undoing>,
    /// Under `any`, a move is any number of such steps.
    repeats: bool,
    /// The digits of the position at hand.
    values: Vec<u16>,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

/// By table where that pays, and otherwise digit by digit.
pub(crate) fn backwards<'a>(
    puzzle: &Puzzle,
    space: &'a Space,
    budget: &'a Budget,
) -> Result<Box<dyn Backwards + 'a>, Halt> {
    let turns = puzzle.turns();
    let counts = if turns == Turns::Either { vec![1, -1] } else { vec![turns.bare_step()] };
    let (mut undoings, mut lease) = (BTreeSet::new(), budget.memory.lease(0)?);
    for handle in puzzle.handles() {
        let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
        budget.spend(effect.len() as u64)?;
        for count in &counts {
            let undoing: Undoing = space.change(&effect, -count).collect();
            let bytes = 2 * size_of::<Undoing>() + size_of_val(&undoing[..]);
            if undoings.insert(undoing) {
                lease.grow(bytes)?;
            }
        }
    }
    let undoings: Vec<Undoing> = undoings.into_iter().collect();
    let repeats = turns == Turns::Any;
    let most_steps = if repeats { puzzle.positions() - 1 } else { 1 };
    Ok(match Halves::new(space, &undoings, most_steps.into(), budget)? {
        Some(halves) => Box::new(halves),
        None => Box::new(Undoings {
            space,
            undoings,
            repeats,
            values: Vec::new(),
            budget,
            _lease: lease,
        }),
    })
}

impl Backwards for Undoings<'_> {
    fn add_predecessors(&mut self, index: usize, found: &mut [u64]) -> Result<(), Halt> {
        let Self { space, values, .. } = self;
        space.write_digits(index, values);
        let mut digits_changed = 0;
        for undoing in &self.undoings {
            if !self.repeats {
                insert(found, space.changed(index, values, undoing.iter().copied()));
                digits_changed += undoing.len();
                continue;
            }
            // Going all the way round leaves the values as they were.
            let mut before = index;
            loop {
                for &(digit, steps) in undoing {
                    (before, values[digit]) =
                        space.digits[digit].advanced(before, values[digit], steps);
                }
                digits_changed += undoing.len();
                if before == index {
                    break;
                }
                insert(found, before);
            }
        }
        self.budget.spend(1 + (digits_changed / DIGITS_PER_STATE) as u64)
    }
}
