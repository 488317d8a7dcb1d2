//! The next moves: each meshed group is found once, and turned either way that a player can turn it.

use super::mesh::{can_be_turned, faced};
use crate::puzzle::{Place, Puzzle, Side};
use crate::solve::search::bits::set_bits;
use crate::solve::search::moves::Forwards;
use crate::solve::search::space::Space;

/// A set of digits. A position's number has at least one bit for each, so they fit.
type Digits = u64;

/// The clockwise step of a gear in each of the two spins.
const SPINS: [i32; 2] = [1, -1];

/// For dials, where each gear has a digit of four values.
pub(crate) struct Groups<'a> {
    space: &'a Space,
    gears: Vec<Gear>,
}

struct Gear {
    /// By the gear's own steps: the neighbours at which it points a tooth.
    faces: [Digits; 4],
    /// By its spin: whether a player may choose it to turn so.
    may_drive: [bool; 2],
}

impl Gear {
    fn new(puzzle: &Puzzle, space: &Space, place: Place) -> Self {
        let faces = [0, 1, 2, 3].map(|steps| {
            let neighbours =
                Side::SQUARE.iter().filter_map(|&side| faced(puzzle, place, steps, side));
            let digits = neighbours.filter_map(|other| space.digit_at(other));
            digits.fold(0, |set, digit| set | (1 << digit))
        });
        Self { faces, may_drive: SPINS.map(|way| can_be_turned(puzzle, &[(place, 1)], way)) }
    }
}

impl<'a> Groups<'a> {
    pub fn new(puzzle: &Puzzle, space: &'a Space) -> Self {
        let gears = space.digits.iter().map(|digit| Gear::new(puzzle, space, digit.place));
        Self { space, gears: gears.collect() }
    }
}

impl Forwards for Groups<'_> {
    fn most_successors(&self) -> usize {
        SPINS.len() * self.gears.len()
    }

    fn add_successors(&self, index: usize, values: &[u16], found: &mut Vec<usize>) {
        let Self { space, gears } = self;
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
                        (after[way], _) =
                            space.digits[gear].advanced(after[way], values[gear], steps);
                        is_legal[way] |= gears[gear].may_drive[spin];
                    }
                    for other in set_bits(faces(gear) & !grouped) {
                        let faces_back = (faces(other) >> gear) & 1;
                        next_ring |= faces_back << other;
                    }
                }
                (ring, is_against) = (next_ring, !is_against);
            }
            for way in (0..SPINS.len()).filter(|&way| is_legal[way]) {
                found.push(after[way]);
            }
        }
    }
}
