//! The positions one step after a position, for dials under gears or between end stops.
//!
//! A move of several steps passes through positions that single steps reach, so those are enough to tell
//! what can be reached.

use crate::puzzle::{Dials, Drive, Effect, Place, Puzzle, Side};
use crate::solve::budget::Lease;
use crate::solve::search::bits::set_bits;
use crate::solve::search::space::Space;
use crate::solve::{Budget, Halt};

/// A set of digits. A position's number has at least one bit for each, so they fit.
type Digits = u64;

pub(crate) enum Successors<'a> {
    Gears(Vec<Gear>),
    Stops { dials: &'a Dials, effects: Vec<Effect>, _lease: Lease<'a> },
}

/// The gear of one digit.
pub(crate) struct Gear {
    /// By the gear's own steps: the neighbours at which it points a tooth.
    faces: [Digits; 4],
    /// By its spin in a group, forwards and backwards: whether it is a handle that may turn so.
    may_drive: [bool; 2],
}

/// The steps of a gear that spins forwards, and of one that spins backwards.
const SPINS: [i32; 2] = [1, -1];

impl<'a> Successors<'a> {
    pub fn new(puzzle: &'a Puzzle, space: &Space, budget: &'a Budget) -> Result<Self, Halt> {
        let Some(dials) = puzzle.face().stops() else {
            debug_assert!(matches!(puzzle.drive(), Drive::Gears(_)));
            let gears = space.digits.iter().map(|digit| Gear::new(puzzle, space, digit.place));
            return Ok(Self::Gears(gears.collect()));
        };
        let (mut effects, mut lease) = (Vec::new(), budget.memory.lease(0)?);
        for handle in puzzle.handles() {
            let effect = puzzle.drive().effect(puzzle.board(), &[], handle);
            for way in SPINS.into_iter().filter(|&way| puzzle.turns().allows(way)) {
                budget.spend(1)?;
                lease.grow(size_of::<Effect>() + size_of_val(&effect[..]))?;
                effects.push(effect.iter().map(|&(place, steps)| (place, steps * way)).collect());
            }
        }
        Ok(Self::Stops { dials, effects, _lease: lease })
    }

    /// The most that one position can have.
    pub fn most(&self) -> usize {
        match self {
            Self::Gears(gears) => gears.len() * SPINS.len(),
            Self::Stops { effects, .. } => effects.len(),
        }
    }

    /// `values` has the digits of the position `index`.
    pub fn each(&self, space: &Space, index: usize, values: &[u16], mut visit: impl FnMut(usize)) {
        match self {
            Self::Gears(gears) => each_turn(gears, space, index, values, visit),
            Self::Stops { dials, effects, .. } => {
                let slid = |effect| slid(dials, effect, space, index, values);
                effects.iter().filter_map(slid).for_each(&mut visit);
            }
        }
    }
}

impl Gear {
    fn new(puzzle: &Puzzle, space: &Space, place: Place) -> Self {
        let digit_at = |side: Side| space.digit_of[puzzle.board().neighbour(place, side, false)?];
        let faces = [0, 1, 2, 3].map(|steps| {
            let teeth = puzzle.drive().teeth(place).turned(steps);
            teeth.iter().filter_map(digit_at).fold(0, |all, digit| all | (1 << digit))
        });
        let may_drive = SPINS.map(|spin| !puzzle.is_locked(place) && puzzle.turns().allows(spin));
        Self { faces, may_drive }
    }
}

/// Finds each meshed group once, and turns it in either way in which some member may drive it.
fn each_turn(
    gears: &[Gear],
    space: &Space,
    index: usize,
    values: &[u16],
    mut visit: impl FnMut(usize),
) {
    let faces = |gear: usize| gears[gear].faces[usize::from(values[gear])];
    let mut grouped: Digits = 0;
    for first in 0..gears.len() {
        if (grouped >> first) & 1 == 1 {
            continue;
        }
        // Each ring of gears around the first spins against the ring before it.
        let (mut ring, mut is_against): (Digits, bool) = (1 << first, false);
        let (mut after, mut is_legal) = ([index; 2], [false; 2]);
        while ring != 0 {
            grouped |= ring;
            let mut next_ring = 0;
            for gear in set_bits(ring) {
                for way in 0..SPINS.len() {
                    let spin = way ^ usize::from(is_against);
                    let steps = SPINS[spin].rem_euclid(4) as u16;
                    (after[way], _) = space.digits[gear].advanced(after[way], values[gear], steps);
                    is_legal[way] |= gears[gear].may_drive[spin];
                }
                for other in set_bits(faces(gear) & !grouped) {
                    next_ring |= ((faces(other) >> gear) & 1) << other;
                }
            }
            (ring, is_against) = (next_ring, !is_against);
        }
        (0..SPINS.len()).filter(|&way| is_legal[way]).for_each(|way| visit(after[way]));
    }
}

/// `None` if a dial would pass a stop.
fn slid(
    dials: &Dials,
    effect: &Effect,
    space: &Space,
    mut index: usize,
    values: &[u16],
) -> Option<usize> {
    let positions = i32::from(dials.positions);
    for &(place, steps) in effect {
        let digit = space.digit_of[place]?;
        let shown = i32::from(dials.start[place] + values[digit]) % positions;
        if !(0..positions).contains(&(shown + steps)) {
            return None;
        }
        let steps = steps.rem_euclid(positions) as u16;
        (index, _) = space.digits[digit].advanced(index, values[digit], steps);
    }
    Some(index)
}
