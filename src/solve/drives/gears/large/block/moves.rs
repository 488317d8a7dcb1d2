//! The moves of a block.
//!
//! The gears fall into meshed groups. A *closed* group has no toothed exit, and moves as it really
//! would. An *open* one may take either spin, alone or with any others that the outside could join
//! to it.

use super::exits::{Block, ExitSet};
use crate::solve::drives::gears::gear::Spins;
use crate::solve::search::bits::set_bits;

/// The most gears of a block.
const MAX_GEARS: usize = 11;

/// Bits that the caller gives to each exit. A move has those of all its toothed exits, and they
/// decide what it costs.
pub type Label = u64;

/// A set of a block's gears or of its open groups, one bit each.
type Bits = u32;

#[derive(Clone, Copy, Default)]
struct Group {
    /// Both bits of each of its gears in an index.
    mask: u32,
    /// Its toothed exits, and those by which a move through them could come back in.
    exits: ExitSet,
    returns: ExitSet,
    label: Label,
}

impl Group {
    #[inline]
    fn with(self, other: &Self) -> Self {
        Self {
            mask: self.mask | other.mask,
            exits: self.exits | other.exits,
            returns: self.returns | other.returns,
            label: self.label | other.label,
        }
    }
}

/// What a gear touches while it owes a certain number of steps.
#[derive(Clone, Copy, Default)]
struct Contacts {
    /// The gears of the block that it has a tooth towards.
    faced: Bits,
    alone: Group,
}

pub(super) struct AbstractMoves {
    /// By position, then by the steps owed.
    contacts: Vec<[Contacts; 4]>,
    spins: Vec<Spins>,
}

impl AbstractMoves {
    /// `labels` has one for each exit.
    pub fn new(block: &Block, labels: &[Label]) -> Self {
        let mut contacts = vec![[Contacts::default(); 4]; block.ids.len()];
        for (position, gear) in block.gears().enumerate() {
            for (Contacts { faced, alone }, teeth) in contacts[position].iter_mut().zip(gear.teeth)
            {
                for other in teeth.iter().filter_map(|side| block.position_of(gear.neighbour(side)))
                {
                    *faced |= 1 << other;
                }
                alone.mask = 0b11 << (2 * position);
                for (number, exit) in block.exits.iter().enumerate() {
                    if exit.position == position && teeth.has(exit.side) {
                        alone.exits |= 1 << number;
                        alone.returns |= exit.returns;
                        alone.label |= labels[number];
                    }
                }
            }
        }
        let spins = block.gears().map(|gear| gear.spins).collect();
        Self { contacts, spins }
    }

    /// Visits each set of gears that can turn: its bits in an index, its spins and its label.
    #[inline]
    pub fn each_move(&self, index: u32, mut visit: impl FnMut(u32, Spins, Label)) {
        let mut turn = |group: &Group, spins: Spins| visit(group.mask, spins, group.label);

        let mut open = [Group::default(); MAX_GEARS];
        let mut open_count = 0;
        let mut ungrouped: Bits = (1 << self.contacts.len()) - 1;
        while ungrouped != 0 {
            let (group, spins) = self.take_group(index, &mut ungrouped);
            if group.exits == 0 {
                turn(&group, spins);
            } else {
                open[open_count] = group;
                open_count += 1;
            }
        }
        Unions::of(&open[..open_count]).each(&mut |union| turn(union, Spins::BOTH));
    }

    /// Takes the first gear's group out of `ungrouped`. Gives it, and the spins that it can give itself.
    #[inline]
    fn take_group(&self, index: u32, ungrouped: &mut Bits) -> (Group, Spins) {
        let contacts =
            |position: usize| &self.contacts[position][(index as usize >> (2 * position)) & 0b11];
        let mut group = Group::default();
        let mut spins = Spins::NONE;
        let mut waiting: Bits = 1 << ungrouped.trailing_zeros();
        while waiting != 0 {
            let position = waiting.trailing_zeros() as usize;
            group = group.with(&contacts(position).alone);
            spins |= self.spins[position];
            *ungrouped &= !(1 << position);
            for other in set_bits(contacts(position).faced) {
                let faces_back = (contacts(other).faced >> position) & 1;
                waiting |= faces_back << other;
            }
            waiting &= *ungrouped;
        }
        (group, spins)
    }
}

/// The sets of open groups that the outside could join into one: the connected subgraphs of
/// `joinable`.
struct Unions<'a> {
    open: &'a [Group],
    /// For each group, those that a move through its exits could come back into.
    joinable: [Bits; MAX_GEARS],
}

impl<'a> Unions<'a> {
    #[inline]
    fn of(open: &'a [Group]) -> Self {
        let mut joinable = [0; MAX_GEARS];
        for (group, joinable) in open.iter().zip(&mut joinable) {
            for (number, other) in open.iter().enumerate() {
                *joinable |= Bits::from(group.returns & other.exits != 0) << number;
            }
        }
        Self { open, joinable }
    }

    /// Visits each union once, by growing it from its first group.
    #[inline]
    fn each(&self, visit: &mut impl FnMut(&Group)) {
        for (first, group) in self.open.iter().enumerate() {
            let up_to_first = (2 << first) - 1;
            self.grow(*group, self.joinable[first], up_to_first, visit);
        }
    }

    /// Visits `union`, and all that grows from it through `near` groups that are not yet `decided`.
    fn grow(&self, union: Group, near: Bits, mut decided: Bits, visit: &mut impl FnMut(&Group)) {
        visit(&union);
        for next in set_bits(near & !decided) {
            decided |= 1 << next;
            self.grow(union.with(&self.open[next]), near | self.joinable[next], decided, visit);
        }
    }
}
