//! The moves that each rule of [pruning](super::pruning) keeps, for a part within a rectangle of at most 64 cells.
//!
//! A set of gears has one bit for each cell in reading order. One shift then takes every gear of a set to its
//! neighbour on one side.

use std::array::from_fn;

use crate::puzzle::{Side, Sides};
use crate::solve::drives::gears::gear::{Gear, Spin};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::{GEARS_PER_WORD, flips, packed};
use crate::solve::search::bits::set_bits;

type Set = u64;
const CELLS: usize = Set::BITS as usize;

/// For each side, the gears that lead to their neighbour there.
type Arrows = [Set; 4];

/// The words of a state, and zero if it has only one.
type StateWords = [u64; 2];

/// A state is read two gears at a time.
const PAIR_BITS: usize = 4;
const PAIRS_PER_WORD: usize = GEARS_PER_WORD / 2;

/// A state, with its gears that owe 0, 1, 2 and 3 steps, and what they face.
pub struct Pose {
    state: StateWords,
    owing: [Set; 4],
    faces: Arrows,
}

pub struct Bitboard {
    /// For each side, the rotation that takes a cell to the one beyond.
    rotations: [u32; 4],
    /// For each pair of gears and each value of their bits: those of them that owe 0, 1, 2 and 3.
    owing: Vec<[[Set; 4]; 1 << PAIR_BITS]>,
    /// By the steps owed: what gears face now; what now or after their next turn, if they are alone
    /// and if they mesh; and those that are wrong.
    faces: [Arrows; 4],
    faces_soon: [[Arrows; 4]; 2],
    wrong: [Set; 4],
    /// For each spin, by the steps owed: what gears face after it.
    faces_after: [[Arrows; 4]; 2],
    /// For each cell, both bits of its gear.
    bits: Vec<StateWords>,
    /// For each spin: the gears that can drive a group in it, and what it adds to the steps that each owes.
    drivers: [Set; 2],
    steps: [StateWords; 2],
}

impl Bitboard {
    /// `None` if the part's rectangle has too many cells.
    pub fn new(part: &Part) -> Option<Self> {
        let (cells, width) = cells_and_width(part)?;
        let set_of = |is_in: &dyn Fn(&Gear) -> bool| -> Set {
            part.gears.iter().zip(&cells).map(|(gear, cell)| Set::from(is_in(gear)) << cell).sum()
        };
        let arrows = |sides: &dyn Fn(&Gear, u8) -> Sides| {
            from_fn(|owed| {
                Side::SQUARE.map(|side| set_of(&|gear| sides(gear, owed as u8).has(side)))
            })
        };
        let steps = |spin: Spin, word: usize| {
            let gears = part.gears.chunks(GEARS_PER_WORD).nth(word).unwrap_or_default();
            packed(gears.iter().map(|gear| gear.spun(0, spin)))
        };

        let mut bits = vec![[0; 2]; cells[cells.len() - 1] + 1];
        for (gear, &cell) in cells.iter().enumerate() {
            bits[cell][gear / GEARS_PER_WORD] = 0b11 << (2 * (gear % GEARS_PER_WORD));
        }
        Some(Self {
            rotations: Side::SQUARE.map(|side| match side {
                Side::Left => Set::BITS - 1,
                Side::Up => Set::BITS - width,
                Side::Right => 1,
                _ => width,
            }),
            owing: cells.chunks(2).map(|pair| from_fn(|value| owing_among(pair, value))).collect(),
            faces: arrows(&|gear, owed| gear.teeth[usize::from(owed)]),
            faces_soon: [false, true]
                .map(|meshes| arrows(&|gear, owed| gear.faces_soon(owed, meshes))),
            wrong: from_fn(|owed| set_of(&|gear| owed as u8 & gear.cares != 0)),
            faces_after: [0, 1]
                .map(|spin| arrows(&|gear, owed| gear.teeth[usize::from(gear.spun(owed, spin))])),
            bits,
            drivers: [0, 1].map(|spin| set_of(&|gear| gear.spins.has(spin))),
            steps: [0, 1].map(|spin| from_fn(|word| steps(spin, word))),
        })
    }

    #[inline(always)]
    pub fn pose(&self, state: &[u64]) -> Pose {
        let state = [state[0], state.get(1).copied().unwrap_or(0)];
        let owing = self.owing(state);
        Pose { state, owing, faces: select(&owing, &self.faces) }
    }

    /// Visits the state after each move of the smallest stubborn set of an unsolved state.
    #[inline(always)]
    pub fn each_stubborn_child(&self, pose: &Pose, visit: impl FnMut(StateWords)) {
        let meshed = self.meeting(&pose.faces, &pose.faces);
        let meshing = tails(&meshed);
        let if_alone = select(&pose.owing, &self.faces_soon[0]);
        let if_meshing = select(&pose.owing, &self.faces_soon[1]);
        let faces_soon = from_fn(|side| if_alone[side] | (if_meshing[side] & meshing));
        let wrong = (0..4).fold(0, |wrong, owed| wrong | (pose.owing[owed] & self.wrong[owed]));
        let stubborn = self.smallest_stubborn_set(wrong, &faces_soon);
        self.each_child(pose, &meshed, [stubborn; 2], visit);
    }

    /// Visits the state after each move that is in order after the move from `before`, or after every move if that is
    /// the same state. A move commutes with the last unless it turns one of its gears, or leaves a gear facing a tooth
    /// that one of those had before.
    #[inline(always)]
    pub fn each_child_in_order(&self, before: &Pose, pose: &Pose, visit: impl FnMut(StateWords)) {
        let turned = (0..4).fold(0, |set, owed| set | (before.owing[owed] ^ pose.owing[owed]));
        let faced_before = before.faces.map(|faces| faces & turned);
        let in_the_way = |spin: usize| {
            let faces_after = select(&pose.owing, &self.faces_after[spin]);
            turned | tails(&self.meeting(&faces_after, &faced_before))
        };
        let earlier = first_of(turned).wrapping_sub(1);
        let meshed = self.meeting(&pose.faces, &pose.faces);
        self.each_child(pose, &meshed, from_fn(|spin| earlier | in_the_way(spin)), visit);
    }

    /// Visits the state after each move whose group meets the `wanted` for its spin.
    #[inline(always)]
    fn each_child(
        &self,
        &Pose { state, .. }: &Pose,
        meshed: &Arrows,
        wanted: [Set; 2],
        mut visit: impl FnMut(StateWords),
    ) {
        let meshing = tails(meshed);
        let flips_by_spin: [StateWords; 2] =
            from_fn(|spin| from_fn(|word| flips(state[word], self.steps[spin][word])));
        let after = |spin: usize, bits: StateWords| {
            from_fn(|word| state[word] ^ (flips_by_spin[spin][word] & bits[word]))
        };
        for (spin, &drivers) in self.drivers.iter().enumerate() {
            for cell in set_bits(wanted[spin] & !meshing & drivers) {
                visit(after(spin, self.bits[cell]));
            }
        }
        let mut left = (wanted[0] | wanted[1]) & meshing;
        while left != 0 {
            let group = self.closure(first_of(left), meshed);
            left &= !group;
            let bits = set_bits(group).fold([0; 2], |bits, cell| union(bits, self.bits[cell]));
            let is_tried =
                |&spin: &usize| group & wanted[spin] != 0 && group & self.drivers[spin] != 0;
            for spin in (0..2).filter(is_tried) {
                visit(after(spin, bits));
            }
        }
    }

    /// Those of `arrows` that one of `others` points back along.
    #[inline(always)]
    fn meeting(&self, arrows: &Arrows, others: &Arrows) -> Arrows {
        let back = self.reversed(others);
        from_fn(|side| arrows[side] & back[side])
    }

    /// The gears that owe 0, 1, 2 and 3 steps.
    #[inline(always)]
    fn owing(&self, state: StateWords) -> [Set; 4] {
        let mut owing = [0; 4];
        for (pairs, mut word) in self.owing.chunks(PAIRS_PER_WORD).zip(state) {
            for by_value in pairs {
                owing = union(owing, by_value[word as usize % by_value.len()]);
                word >>= PAIR_BITS;
            }
        }
        owing
    }

    #[inline(always)]
    fn smallest_stubborn_set(&self, mut wrong: Set, faces_soon: &Arrows) -> Set {
        let faced_soon = self.reversed(faces_soon);
        let mut smallest = self.closure(first_of(wrong), faces_soon);
        loop {
            // A set that takes in a gear holds all of that gear's set.
            wrong &= !self.closure(first_of(wrong), &faced_soon);
            if wrong == 0 {
                return smallest;
            }
            let set = self.closure(first_of(wrong), faces_soon);
            if set.count_ones() < smallest.count_ones() {
                smallest = set;
            }
        }
    }

    /// All that the arrows lead to from `set`.
    #[inline(always)]
    fn closure(&self, mut set: Set, arrows: &Arrows) -> Set {
        loop {
            let beyond = |side: usize| (set & arrows[side]).rotate_left(self.rotations[side]);
            let grown = set | beyond(0) | beyond(1) | beyond(2) | beyond(3);
            if grown == set {
                return set;
            }
            set = grown;
        }
    }

    #[inline(always)]
    fn reversed(&self, arrows: &Arrows) -> Arrows {
        from_fn(|side| {
            let opposite = Side::SQUARE[side].opposite() as usize;
            arrows[opposite].rotate_left(self.rotations[opposite])
        })
    }
}

/// The cell of each gear and the width of the rectangle, if that is small enough.
fn cells_and_width(part: &Part) -> Option<(Vec<usize>, u32)> {
    let columns = || part.gears.iter().map(|gear| gear.column);
    let (top, left) = (part.gears.first()?.row, columns().min()?);
    let height = (part.gears.last()?.row - top + 1) as usize;
    let width = (columns().max()? - left + 1) as usize;
    let cell = |gear: &Gear| (gear.row - top) as usize * width + (gear.column - left) as usize;
    (height * width <= CELLS).then(|| (part.gears.iter().map(cell).collect(), width as u32))
}

/// Those of these cells that owe 0, 1, 2 and 3 steps, if their bits in a state are `value`.
fn owing_among(cells: &[usize], value: usize) -> [Set; 4] {
    let mut owing = [0; 4];
    for (position, cell) in cells.iter().enumerate() {
        owing[(value >> (2 * position)) & 0b11] |= 1 << cell;
    }
    owing
}

/// Each gear's arrows for the steps that it owes.
#[inline(always)]
fn select(owing: &[Set; 4], by_owed: &[Arrows; 4]) -> Arrows {
    from_fn(|side| (0..4).fold(0, |set, owed| set | (owing[owed] & by_owed[owed][side])))
}

/// The gears that an arrow starts from.
#[inline(always)]
fn tails(arrows: &Arrows) -> Set {
    arrows[0] | arrows[1] | arrows[2] | arrows[3]
}

#[inline(always)]
fn union<const N: usize>(left: [u64; N], right: [u64; N]) -> [u64; N] {
    from_fn(|at| left[at] | right[at])
}

/// The set of its first gear alone.
#[inline(always)]
fn first_of(set: Set) -> Set {
    set & set.wrapping_neg()
}
