//! Cost partitioning: sharing out the cost of each move among blocks, so that their distances add up.
//!
//! The blocks are put in an order, and a block pays only for a move that cannot reach an earlier
//! block. No move is then paid for twice. A move is worth four *shares*, each given out by an order
//! of its own, and each of a table's 16 lanes is one such cost partitioning.
//!
//! ```text
//!   lanes    0 to 3     4 to 7     8 to 15
//!   orders   a a a a    a a b b    a b c d
//! ```
//!
//! A [`Label`] has a bit for each share of each lane, set if the move could reach an earlier block.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::gear_id::{GearId, PerGear};
use crate::solve::drives::gears::heartbeat::Heartbeat;
use crate::solve::drives::gears::large::block::{LANES, Label, Lanes, Reach};
use crate::solve::drives::gears::part::Part;

pub const SHARES_PER_MOVE: usize = 4;
const ORDERS: usize = LANES * SHARES_PER_MOVE;

/// A block's place in each order, from 0.
type Ranks = [u32; ORDERS];

pub struct CostPartitioning {
    block_of: PerGear<usize>,
    ranks: Vec<Ranks>,
}

impl CostPartitioning {
    /// Draws the orders at random, except that blocks take turns to go first.
    pub fn new(
        part: &Part,
        blocks: &[Vec<GearId>],
        random: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let mut block_of: PerGear<usize> = part.ids().map(|_| 0).collect();
        for (block, gears) in blocks.iter().enumerate() {
            for &id in gears {
                block_of[id] = block;
            }
        }

        let mut ranks = vec![[0; ORDERS]; blocks.len()];
        let mut rank_of: Vec<usize> = (0..blocks.len()).collect();
        let mut orders_drawn = 0;
        let mut heartbeat = Heartbeat::new(budget);
        for order in 0..ORDERS {
            heartbeat.beat(blocks.len())?;
            let repeats = shares_per_order(order / SHARES_PER_MOVE);
            if order.is_multiple_of(repeats) {
                rank_of.shuffle(random);
                if repeats == SHARES_PER_MOVE || blocks.len() <= SHARES_PER_MOVE {
                    let leader = rank_of.iter().position(|&rank| rank == 0).unwrap_or(0);
                    rank_of.swap(orders_drawn % blocks.len(), leader);
                }
                orders_drawn += 1;
            }
            for (ranks, &rank) in ranks.iter_mut().zip(&rank_of) {
                ranks[order] = rank as u32;
            }
        }
        Ok(Self { block_of, ranks })
    }

    pub fn blocks(&self) -> usize {
        self.ranks.len()
    }

    /// The label of an exit with this reach, out of the block that holds `inside`.
    pub fn label(&self, inside: GearId, reach: &Reach) -> Label {
        let ranks_of = |id: GearId| &self.ranks[self.block_of[id]];
        let where_earlier = |theirs: &Ranks| -> Label {
            let pairs = theirs.iter().zip(ranks_of(inside)).enumerate();
            pairs.map(|(order, (theirs, own))| Label::from(theirs < own) << order).sum()
        };
        match reach {
            Reach::Only(ids) => {
                ids.iter().fold(0, |label, &id| label | where_earlier(ranks_of(id)))
            }
            // It could reach whichever block is first.
            Reach::Anywhere => where_earlier(&[0; ORDERS]),
        }
    }
}

/// In each lane, a move costs one share for each order in which it reaches no earlier block.
pub fn cost(label: Label) -> Lanes {
    const ONE_LANE: Label = (1 << SHARES_PER_MOVE) - 1;
    std::array::from_fn(|lane| {
        let paid = (!label >> (lane * SHARES_PER_MOVE)) & ONE_LANE;
        paid.count_ones() as u8
    })
}

/// A quarter of the lanes have one order each, and the others mix two or four.
fn shares_per_order(lane: usize) -> usize {
    match lane {
        0..4 => SHARES_PER_MOVE,
        4..8 => SHARES_PER_MOVE / 2,
        _ => 1,
    }
}
