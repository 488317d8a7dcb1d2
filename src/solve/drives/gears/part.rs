//! A part: toothed tiles that touch each other, and so a puzzle of its own.

use std::ops::Index;

use super::gear::{Gear, Spin, Spins};
use super::gear_id::GearId;
use super::state::{GEARS_PER_WORD, flip, owed};
use crate::puzzle::{Handle, Side, Sides};

/// A single move: a tile and its clockwise step.
pub(super) type SingleMove = (Handle, i32);

pub(super) type Path = Vec<SingleMove>;

pub(super) struct Part {
    pub gears: Vec<Gear>,
    pub start: Vec<u64>,
    /// Each gear's `cares`, laid out like a state.
    pub cares: Vec<u64>,
    /// The clockwise step of a bare move.
    forwards: i32,
}

impl Index<GearId> for Part {
    type Output = Gear;

    #[inline]
    fn index(&self, id: GearId) -> &Gear {
        &self.gears[usize::from(id)]
    }
}

impl Part {
    /// An empty part, for so many gears to be pushed.
    pub fn with_room_for(gears: usize, forwards: i32) -> Self {
        let words = vec![0; gears.div_ceil(GEARS_PER_WORD)];
        Self { gears: Vec::with_capacity(gears), start: words.clone(), cares: words, forwards }
    }

    pub fn push(&mut self, gear: Gear, owed_at_start: u8) {
        let id = GearId::from(self.len());
        flip(&mut self.start, id, owed_at_start);
        flip(&mut self.cares, id, gear.cares);
        self.gears.push(gear);
    }

    pub fn len(&self) -> usize {
        self.gears.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = GearId> + use<> {
        (0..self.len()).map(GearId::from)
    }

    /// The length of a state.
    pub fn words(&self) -> usize {
        self.start.len()
    }

    #[inline]
    pub fn is_solved(&self, state: &[u64]) -> bool {
        state.iter().zip(&self.cares).all(|(owed, cares)| owed & cares == 0)
    }

    #[inline]
    pub fn is_wrong(&self, state: &[u64], id: GearId) -> bool {
        owed(state, id) & self[id].cares != 0
    }

    /// The sides on which a gear meshes.
    #[inline]
    pub fn meshed(&self, state: &[u64], id: GearId) -> Sides {
        let teeth = |id: GearId| self[id].teeth[usize::from(owed(state, id))];
        let faces_back =
            |side: Side| u8::from(teeth(self[id].neighbour(side)).has(side.opposite()));
        let faced: u8 = Side::SQUARE.into_iter().map(|side| faces_back(side) << side as u8).sum();
        Sides(teeth(id).0 & faced)
    }

    /// Appends to `group` the gears that turn with `first`, itself included, unless `is_new` says
    /// that they have been seen. Gives the spins that the group can take.
    #[inline]
    pub fn flood(
        &self,
        state: &[u64],
        first: GearId,
        group: &mut Vec<GearId>,
        mut is_new: impl FnMut(GearId) -> bool,
    ) -> Spins {
        let mut spins = Spins::NONE;
        let mut done = group.len();
        if is_new(first) {
            group.push(first);
        }
        while let Some(&id) = group.get(done) {
            let others = self.meshed(state, id).iter().map(|side| self[id].neighbour(side));
            group.extend(others.filter(|&other| is_new(other)));
            spins |= self[id].spins;
            done += 1;
        }
        spins
    }

    #[inline]
    pub fn spin(&self, state: &mut [u64], group: &[GearId], spin: Spin) {
        for &id in group {
            let before = owed(state, id);
            flip(state, id, before ^ self[id].spun(before, spin));
        }
    }

    /// The move that gives a group this spin: forwards if that can, and on the first tile that can.
    pub fn step_spinning(&self, group: &[GearId], spin: Spin) -> SingleMove {
        let drivers = group.iter().map(|&id| &self[id]).filter(|gear| gear.spins.has(spin));
        let choices = drivers.map(|gear| (gear.colour != spin, gear.place));
        let (is_backwards, place) = choices.min().expect("the group can take the spin");
        (Handle::Tile(place), if is_backwards { -self.forwards } else { self.forwards })
    }

    /// The move between two states that are one move apart.
    pub fn step(&self, from: &[u64], to: &[u64]) -> SingleMove {
        let changed_words = (0..self.words()).filter(|&word| from[word] != to[word]);
        let gears_in =
            |word: usize| word * GEARS_PER_WORD..self.len().min((word + 1) * GEARS_PER_WORD);
        let suspects = changed_words.flat_map(gears_in).map(GearId::from);
        let group: Vec<GearId> = suspects.filter(|&id| owed(from, id) != owed(to, id)).collect();

        let first = group[0];
        let spin = if self[first].spun(owed(from, first), 0) == owed(to, first) { 0 } else { 1 };
        self.step_spinning(&group, spin)
    }
}
