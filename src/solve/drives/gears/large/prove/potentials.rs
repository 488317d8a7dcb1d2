//! Certificates of the [linear program](super::linear) as tables for the exact search, one to a lane.
//!
//! The factors within one 2×2 square share a table. Entries are rounded down, and each table may so add one unit to what
//! a move takes off the sum. Scaling a move to that much less than [`MOVE`] keeps the estimate consistent.
//!
//! That holds between states through which a solution can pass. Others may be estimated anyhow, since they lie on no way
//! to one of those.

use fearless_simd::{i32x16, prelude::*};

use super::cost_partitioning::SHARES_PER_MOVE;
use super::databases::{NEVER, STATES_AT_ONCE};
use super::linear::certificate::Certificate;
use super::linear::factors::Factor;
use crate::puzzle::Side;
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::gear_id::{GearId, PerGear};
use crate::solve::drives::gears::part::Part;
use crate::solve::drives::gears::state::{Projection, packed};

const MOVE: i32 = 1 << 18;
const LANES: usize = 16;

/// A sum stays in registers for so many tables.
const TABLES_AT_ONCE: usize = 32;

/// Pays for all but the entries.
const BYTES_PER_GEAR: usize = 512;
const BYTES_TO_SCALE_A_TABLE: usize = 256 * size_of::<Option<i128>>();

const WORK_PER_TABLE: u64 = 32;

/// This lane holds no certificate. It counts the tables in which no solution passes through the state.
const DEAD_ENDS: usize = 0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Entry([i32; LANES]);

struct Table {
    gears: Vec<GearId>,
    projection: Projection,
    /// The numbers of those that it holds.
    factors: Vec<usize>,
    entries: Vec<Entry>,
}

pub struct Potentials<'a> {
    tables: Vec<Table>,
    lanes_used: usize,
    _lease: Lease<'a>,
}

impl<'a> Potentials<'a> {
    /// With every lane empty.
    pub fn new(part: &Part, factors: &[Factor], budget: &'a Budget) -> Result<Self, Halt> {
        let mut lease = budget.memory.lease(part.len() * BYTES_PER_GEAR)?;
        let mut largest_first: Vec<usize> = (0..factors.len()).collect();
        largest_first.sort_by_key(|&number| std::cmp::Reverse(factors[number].gears.len()));

        let mut tables: Vec<Table> = Vec::new();
        let mut tables_with: PerGear<Vec<usize>> = part.ids().map(|_| Vec::new()).collect();
        for number in largest_first {
            let own = &factors[number].gears;
            let covers = |&table: &usize| own.iter().all(|&id| tables_with[id].contains(&table));
            if let Some(table) = tables_with[own[0]].iter().copied().find(covers) {
                tables[table].factors.push(number);
                continue;
            }
            let gears = square_at(part, own[0]);
            gears.iter().for_each(|&id| tables_with[id].push(tables.len()));
            let states = 1 << (2 * gears.len());
            lease.grow(states * size_of::<Entry>())?;
            let projection = Projection::onto(&gears);
            let entries = vec![Entry::default(); states];
            tables.push(Table { gears, projection, factors: vec![number], entries });
        }
        Ok(Self { tables, lanes_used: DEAD_ENDS + 1, _lease: lease })
    }

    pub fn len(&self) -> usize {
        self.tables.len()
    }

    pub fn is_full(&self) -> bool {
        self.lanes_used == LANES
    }

    pub fn is_empty(&self) -> bool {
        self.lanes_used == DEAD_ENDS + 1
    }

    /// Fills the next lane, unless a sum of its entries might overflow.
    pub fn add(
        &mut self,
        factors: &[Factor],
        certificate: &Certificate,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let scaled_move = i128::from(MOVE) - self.tables.len() as i128;
        let scale = |distance: i64| {
            (i128::from(distance) * scaled_move).div_euclid(certificate.per_move.into())
        };
        let mut lane: Vec<Vec<Option<i128>>> = Vec::new();
        let _scratch = budget.memory.lease(self.tables.len() * BYTES_TO_SCALE_A_TABLE)?;
        for table in &self.tables {
            budget.spend(WORK_PER_TABLE)?;
            let value = |index| table.distance(index, factors, certificate).map(scale);
            lane.push((0..table.entries.len()).map(value).collect());
        }
        let largest =
            |values: &Vec<Option<i128>>| values.iter().flatten().map(|value| value.abs()).max();
        if lane.iter().filter_map(largest).sum::<i128>() > i32::MAX.into() {
            return Ok(());
        }

        for (table, values) in self.tables.iter_mut().zip(lane) {
            for (Entry(lanes), value) in table.entries.iter_mut().zip(values) {
                lanes[self.lanes_used] = value.unwrap_or(0) as i32;
                lanes[DEAD_ENDS] = i32::from(value.is_none());
            }
        }
        self.lanes_used += 1;
        Ok(())
    }

    /// The bound from each of at most [`STATES_AT_ONCE`] states that the start leads to, in shares of a move.
    #[inline(always)]
    pub fn shares<'s, S: Simd>(
        &self,
        simd: S,
        states: impl ExactSizeIterator<Item = &'s [u64]> + Clone,
    ) -> [u32; STATES_AT_ONCE] {
        let mut sums = [i32x16::splat(simd, 0); STATES_AT_ONCE];
        let mut indices = [[0; STATES_AT_ONCE]; TABLES_AT_ONCE];
        for tables in self.tables.chunks(TABLES_AT_ONCE) {
            for (table, indices) in tables.iter().zip(&mut indices) {
                table.projection.index_all(states.clone(), &mut indices[..states.len()]);
            }
            for at in 0..states.len() {
                let mut sum = sums[at];
                for (table, indices) in tables.iter().zip(&indices) {
                    sum += i32x16::load_array(simd, table.entries[indices[at] as usize].0);
                }
                sums[at] = sum;
            }
        }
        let mut shares = [0; STATES_AT_ONCE];
        for at in 0..states.len() {
            // The count of dead ends is never negative, so neither is the largest sum.
            let largest = sums[at].reduce_max() as u32;
            let is_dead_end = sums[at][DEAD_ENDS] > 0;
            shares[at] = if is_dead_end {
                NEVER
            } else {
                largest.div_ceil(MOVE as u32 / SHARES_PER_MOVE as u32)
            };
        }
        shares
    }
}

impl Table {
    /// The sum over its factors.
    fn distance(&self, index: usize, factors: &[Factor], certificate: &Certificate) -> Option<i64> {
        let owed = |id: &GearId| {
            let position = self.gears.partition_point(|other| other < id);
            (index >> (2 * position)) as u8 & 0b11
        };
        let distance = |&number: &usize| {
            let state = packed(factors[number].gears.iter().map(owed));
            certificate.distances[number][state as usize]
        };
        self.factors.iter().map(distance).sum()
    }
}

/// In reading order, the gears that this one leads to within the square whose top left corner it is.
fn square_at(part: &Part, corner: GearId) -> Vec<GearId> {
    let (right, below) = (part[corner].flanking(Side::Right), part[corner].flanking(Side::Down));
    let across_right = right.and_then(|id| part[id].flanking(Side::Down));
    let across = across_right.or_else(|| part[below?].flanking(Side::Right));
    [Some(corner), right, below, across].into_iter().flatten().collect()
}
