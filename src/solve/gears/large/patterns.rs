//! The admissible bound: sums of block distances.
//!
//! The blocks of a layout may be added up if they never pay more than one move for any move. So they
//! are put in an order, and a block pays only for a move that cannot reach an earlier block. Each
//! lane of a table has its own order, or splits every move evenly among several orders. The bound is
//! the largest sum over all lanes and layouts.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::block::{Block, UNREACHABLE, index_of};
use super::layout::Cutter;
use crate::solve::gears::part::{GearId, Part, Spin, owed};
use crate::solve::watch::Lease;
use crate::solve::{Halt, Watch};

const LANES: usize = 16;

/// What one move is worth in a table, and how many orders a lane splits it among.
const SHARES: usize = 4;

type Sums = [u16; LANES];

struct Table<'a> {
    gears: Vec<GearId>,
    distances: Vec<[u8; LANES]>,
    _lease: Lease<'a>,
}

/// Where a gear stands in one layout.
#[derive(Clone, Copy, Default)]
struct Seat {
    table: u32,
    shift: u32,
}

pub(super) struct Patterns<'a> {
    part: &'a Part,
    tables: Vec<Table<'a>>,
    /// For each layout: its tables, and each gear's seat.
    layouts: Vec<(std::ops::Range<usize>, Vec<Seat>)>,
}

/// The tables' view of one state, from which its neighbours' bounds follow cheaply.
#[derive(Default)]
pub(super) struct Reading {
    indices: Vec<usize>,
    sums: Vec<Sums>,
    changes: Vec<(usize, usize)>,
}

impl<'a> Patterns<'a> {
    /// Tables for so many layouts with blocks of up to `size` gears.
    pub fn new(part: &'a Part, size: usize, count: usize, watch: &'a Watch) -> Result<Self, Halt> {
        let (mut cutter, mut random) = (Cutter::new(part), ChaCha8Rng::seed_from_u64(size as u64));
        let (mut layouts, mut jobs, mut ranks) = (Vec::new(), Vec::new(), Vec::new());
        for layout in 0..if part.len() <= size { 1 } else { count } {
            let blocks = cutter.cut(size, &mut random, watch)?;
            let (first, mut seats) = (jobs.len(), vec![Seat::default(); part.len()]);
            ranks.push(ranks_by_order(blocks.len(), &mut random));
            for gears in blocks {
                for (shift, &gear) in (0..).step_by(2).zip(&gears) {
                    seats[gear] = Seat { table: jobs.len() as u32, shift };
                }
                jobs.push((layout, gears));
            }
            layouts.push((first..jobs.len(), seats));
        }

        let tables = watch.map(&jobs, |(layout, gears)| {
            let (tables, seats) = &layouts[*layout];
            let ranks_of =
                |gear: GearId| &ranks[*layout][seats[gear].table as usize - tables.start];
            let block = Block::new(part, gears);
            // An exit's mark has a bit for each order in which it leads to an earlier block.
            let earlier = |theirs: &Ranks| {
                let pairs = theirs.iter().zip(ranks_of(gears[0])).enumerate();
                pairs.map(|(order, (theirs, own))| u64::from(theirs < own) << order).sum::<u64>()
            };
            let marks = block.exits.iter().map(|exit| match &exit.reach {
                Some(reach) => reach.iter().fold(0, |all, &gear| all | earlier(ranks_of(gear))),
                None => earlier(&[0; LANES * SHARES]),
            });
            let (distances, _lease) = block.distances(&marks.collect::<Vec<_>>(), price, watch)?;
            Ok(Table { gears: gears.clone(), distances, _lease })
        });
        Ok(Self { part, tables: tables.into_iter().collect::<Result<_, Halt>>()?, layouts })
    }

    pub fn tables(&self) -> usize {
        self.tables.len()
    }

    /// The bound on the moves from `state`, or `None` if no goal is within reach.
    pub fn bound(&self, state: &[u64]) -> Option<u32> {
        let mut reading = Reading::default();
        self.read(state, &mut reading);
        let mut entries = self.tables.iter().zip(&reading.indices);
        let is_alive = entries.all(|(table, &index)| table.distances[index][0] != UNREACHABLE);
        reading.sums.iter().map(moves_in).max().filter(|_| is_alive)
    }

    #[inline]
    pub fn read(&self, state: &[u64], reading: &mut Reading) {
        let Reading { indices, sums, .. } = reading;
        indices.clear();
        indices.extend(self.tables.iter().map(|table| index_of(state, &table.gears)));
        sums.clear();
        sums.extend(self.layouts.iter().map(|(tables, _)| {
            let entries = tables.clone().map(|table| self.tables[table].distances[indices[table]]);
            entries.fold([0; LANES], |sums: Sums, entry| {
                std::array::from_fn(|lane| sums[lane].wrapping_add(entry[lane].into()))
            })
        }));
    }

    /// The bound after a move from the state that was read. It stops early with any bound above
    /// `enough`.
    #[inline]
    pub fn bound_after(
        &self,
        (state, reading): (&[u64], &mut Reading),
        (group, spin): (&[GearId], Spin),
        enough: u32,
    ) -> Option<u32> {
        let Reading { indices, sums, changes } = reading;
        let mut bound = 0;
        for ((_, seats), &(mut sums)) in self.layouts.iter().zip(&*sums) {
            changes.clear();
            for &gear in group {
                let (Seat { table, shift }, before) = (seats[gear], owed(state, gear));
                let flipped =
                    usize::from(before ^ self.part.gears[gear].spun(before, spin)) << shift;
                match changes.iter_mut().find(|(changed, _)| *changed == table as usize) {
                    Some((_, index)) => *index ^= flipped,
                    None => changes.push((table as usize, indices[table as usize] ^ flipped)),
                }
            }
            for &(table, index) in &*changes {
                let distances = &self.tables[table].distances;
                let (old, new) = (distances[indices[table]], distances[index]);
                if new[0] == UNREACHABLE {
                    return None;
                }
                for lane in 0..LANES {
                    sums[lane] =
                        sums[lane].wrapping_add(new[lane].into()).wrapping_sub(old[lane].into());
                }
            }
            bound = bound.max(moves_in(&sums));
            if bound > enough {
                break;
            }
        }
        Some(bound)
    }
}

#[inline]
fn moves_in(sums: &Sums) -> u32 {
    u32::from(sums.iter().copied().fold(0, u16::max)).div_ceil(SHARES as u32)
}

/// In each lane, a move costs one share for each order in which it reaches no earlier block.
fn price(marks: u64) -> [u8; LANES] {
    std::array::from_fn(|lane| (!marks >> (lane * SHARES) & ((1 << SHARES) - 1)).count_ones() as u8)
}

/// A block's place in each order.
type Ranks = [u32; LANES * SHARES];

/// Half of the lanes have one order each, and the others mix two or four. Blocks take turns to go first.
fn ranks_by_order(blocks: usize, random: &mut ChaCha8Rng) -> Vec<Ranks> {
    let mut ranks = vec![[0; LANES * SHARES]; blocks];
    let (mut order, mut drawn): (Vec<usize>, usize) = ((0..blocks).collect(), 0);
    for index in 0..LANES * SHARES {
        let repeats = match index / SHARES {
            lane if lane < LANES / 2 => SHARES,
            lane if lane < LANES * 3 / 4 => SHARES / 2,
            _ => 1,
        };
        if index % repeats == 0 {
            order.shuffle(random);
            let leader = order.iter().position(|&block| block == drawn % blocks).unwrap_or(0);
            if repeats == SHARES || blocks <= SHARES {
                order.swap(0, leader);
            }
            drawn += 1;
        }
        (0..).zip(&order).for_each(|(rank, &block)| ranks[block][index] = rank);
    }
    ranks
}
