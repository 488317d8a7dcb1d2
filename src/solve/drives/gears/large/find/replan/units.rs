//! A part with its rigid sets contracted. A *unit* stays meshed however it is turned, and so never comes apart.

use std::collections::BTreeMap;

use super::set::{Height, Unit};
use crate::solve::drives::gears::gear::Spins;
use crate::solve::drives::gears::gear_id::{GearId, PerGear};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::owed;

/// The pairs of heights that two neighbours can have.
pub(super) const POSES: usize = 16;

/// From one unit to a neighbour.
#[derive(Clone, Copy)]
pub(super) struct Link {
    to: u16,
    /// Bit 4 × own height + the neighbour's is set if they mesh.
    pub meshes: u16,
    /// The same from either end.
    edge: u16,
    is_from_first: bool,
}

impl Link {
    #[inline]
    pub fn to(self) -> Unit {
        self.to.into()
    }

    pub fn edge(self) -> usize {
        self.edge.into()
    }

    #[inline]
    pub fn meshes_at(self, own: Height, theirs: Height) -> bool {
        (self.meshes >> (4 * own + theirs)) & 1 == 1
    }

    /// A number for this edge at these heights, the same from either end.
    #[inline]
    pub fn pose(self, own: Height, theirs: Height) -> usize {
        let heights = if self.is_from_first { 4 * own + theirs } else { 4 * theirs + own };
        self.edge() * POSES + usize::from(heights)
    }
}

pub(super) struct Units {
    pub of_gear: PerGear<Unit>,
    pub all: Vec<UnitData>,
    pub edges: usize,
}

pub(super) struct UnitData {
    pub links: Vec<Link>,
    /// A bit for each height at which all its gears are right.
    pub goals: u8,
    pub spins: Spins,
}

impl Units {
    /// For a part of fewer than 2¹⁵ gears.
    pub fn of(part: &Part) -> Self {
        let states = at_each_height(part);
        let of_gear = rigid_sets(part, &states);
        let mut all: Vec<UnitData> = Vec::new();
        let mut meshes: BTreeMap<(Unit, Unit), u16> = BTreeMap::new();
        for id in part.ids() {
            let unit = of_gear[id];
            if unit == all.len() {
                all.push(UnitData { links: Vec::new(), goals: 0b1111, spins: Spins::NONE });
            }
            let right = (0..4).filter(|&height| !part.is_wrong(&states[height], id));
            all[unit].goals &= right.map(|height| 1 << height).sum::<u8>();
            all[unit].spins |= part[id].spins;

            let faces = |id: GearId, height: usize, side| {
                part[id].teeth[usize::from(owed(&states[height], id))].has(side)
            };
            for side in part[id].flanked.iter() {
                let other = part[id].neighbour(side);
                let mesh = (0..POSES).filter(|pose| {
                    faces(id, pose / 4, side) && faces(other, pose % 4, side.opposite())
                });
                if of_gear[other] != unit {
                    *meshes.entry((unit, of_gear[other])).or_default() |=
                        mesh.map(|pose| 1 << pose).sum::<u16>();
                }
            }
        }

        let pairs = meshes.keys().filter(|(first, second)| first < second);
        let mut edges = 0;
        for &(first, second) in pairs {
            for (from, to) in [(first, second), (second, first)] {
                all[from].links.push(Link {
                    to: to as u16,
                    meshes: meshes[&(from, to)],
                    edge: edges,
                    is_from_first: from == first,
                });
            }
            edges += 1;
        }
        Self { of_gear, all, edges: edges.into() }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    #[inline]
    pub fn links(&self, unit: Unit) -> &[Link] {
        &self.all[unit].links
    }
}

/// The start with all gears at height 0, 1, 2 and 3.
fn at_each_height(part: &Part) -> [Vec<u64>; 4] {
    let (mut state, all): (_, Vec<GearId>) = (part.start.clone(), part.ids().collect());
    [(); 4].map(|()| {
        let before = state.clone();
        part.spin(&mut state, &all, 0);
        before
    })
}

/// Splits the part wherever a set comes apart at some height, until none does. Sets are numbered by their first gears.
fn rigid_sets(part: &Part, states: &[Vec<u64>; 4]) -> PerGear<Unit> {
    const UNSEEN: Unit = Unit::MAX;
    let mut sets: PerGear<Unit> = part.ids().map(|_| 0).collect();
    let (mut last_count, mut group) = (0, Vec::new());
    loop {
        let mut count = 0;
        for state in states {
            let mut finer: PerGear<Unit> = part.ids().map(|_| UNSEEN).collect();
            count = 0;
            for first in part.ids() {
                group.clear();
                part.flood(state, first, &mut group, |id| {
                    let is_new = finer[id] == UNSEEN && sets[id] == sets[first];
                    if is_new {
                        finer[id] = count;
                    }
                    is_new
                });
                count += usize::from(!group.is_empty());
            }
            sets = finer;
        }
        if std::mem::replace(&mut last_count, count) == count {
            return sets;
        }
    }
}
