//! The positions one move before a position.

use std::collections::BTreeSet;

use super::halves::Halves;
use crate::puzzle::{Drive, Place, Puzzle, Turns};
use crate::solve::budget::Lease;
use crate::solve::drives::gears::moves::backwards::Rewind;
use crate::solve::drives::stops::moves::Sliders;
use crate::solve::search::space::Space;
use crate::solve::{Budget, Halt};

/// Changing this many digits counts as one state of work.
const DIGITS_PER_STATE: usize = 256;

/// So does looking up this many moves.
const LOOK_UPS_PER_STATE: usize = 64;

/// What taking back a move adds to which digits.
type Undoing = Vec<(usize, u16)>;

pub(crate) struct Predecessors<'a> {
    space: &'a Space,
    /// For moves that always turn the same tiles: one step of each, either way that is allowed.
    undoings: Vec<Undoing>,
    /// Under `any`, a move is any number of such steps.
    repeats: bool,
    /// The same moves by table, where that pays.
    halves: Option<Halves<'a>>,
    gears: Option<Rewind<'a>>,
    sliders: Option<Sliders<'a>>,
    /// The digits of the position at hand.
    values: Vec<u16>,
    budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Predecessors<'a> {
    pub fn new(puzzle: &'a Puzzle, space: &'a Space, budget: &'a Budget) -> Result<Self, Halt> {
        let (turns, is_geared) = (puzzle.turns(), matches!(puzzle.drive(), Drive::Gears(_)));
        let counts = if turns == Turns::Either { vec![1, -1] } else { vec![turns.bare_step()] };
        let sliders =
            puzzle.face().stops().map(|dials| Sliders::new(puzzle, dials, budget)).transpose()?;
        let handles = if is_geared || sliders.is_some() { Vec::new() } else { puzzle.handles() };
        let (mut undoings, mut lease) = (BTreeSet::new(), budget.memory.lease(0)?);
        for handle in handles {
            let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
            budget.spend(effect.len() as u64)?;
            for count in &counts {
                let steps = effect.iter().map(|&(place, steps)| (place, steps * count));
                let undoing: Undoing = undone(space, steps).collect();
                let bytes = 2 * size_of::<Undoing>() + size_of_val(&undoing[..]);
                if undoings.insert(undoing) {
                    lease.grow(bytes)?;
                }
            }
        }
        let undoings: Vec<Undoing> = undoings.into_iter().collect();
        let repeats = turns == Turns::Any;
        let most_steps = if repeats { puzzle.positions() - 1 } else { 1 };
        Ok(Self {
            space,
            halves: Halves::new(space, &undoings, most_steps.into(), budget)?,
            undoings,
            repeats,
            gears: is_geared.then(|| Rewind::new(puzzle, budget)),
            sliders,
            values: Vec::new(),
            budget,
            _lease: lease,
        })
    }

    /// Some may come more than once, and so may `index` itself.
    pub fn each(&mut self, index: usize, mut visit: impl FnMut(usize)) -> Result<(), Halt> {
        if let Some(halves) = &self.halves {
            let befores = halves.moved(index);
            let work = 1 + befores.len() / LOOK_UPS_PER_STATE;
            befores.for_each(visit);
            return self.budget.spend(work as u64);
        }
        let Self { space, values, .. } = self;
        space.write_digits(index, values);
        let mut digits_changed = 0;
        for undoing in &self.undoings {
            if !self.repeats {
                visit(applied(space, index, values, undoing.iter().copied()));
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
                visit(before);
            }
        }
        if let Some(sliders) = &self.sliders {
            digits_changed += sliders.each_before(space, index, values, &mut visit);
        }
        if let Some(gears) = &mut self.gears {
            let turned = |place: Place| space.digit_of[place].map_or(0, |digit| values[digit]);
            gears.each_group(&turned, &mut |group| {
                visit(applied(space, index, values, undone(space, group.iter().copied())));
            })?;
        }
        self.budget.spend(1 + (digits_changed / DIGITS_PER_STATE) as u64)
    }
}

/// What takes back these clockwise steps.
fn undone(
    space: &Space,
    effect: impl Iterator<Item = (Place, i32)>,
) -> impl Iterator<Item = (usize, u16)> {
    effect.filter_map(|(place, steps)| {
        let digit = space.digit_of[place]?;
        Some((digit, (-steps).rem_euclid(space.digits[digit].base.into()) as u16))
    })
}

fn applied(
    space: &Space,
    index: usize,
    values: &[u16],
    undoing: impl Iterator<Item = (usize, u16)>,
) -> usize {
    undoing.fold(index, |index, (at, steps)| space.digits[at].advanced(index, values[at], steps).0)
}
