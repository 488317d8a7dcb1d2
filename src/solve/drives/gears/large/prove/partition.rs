//! Partitioning a part into blocks, by simulated annealing.
//!
//! A database knows nothing of what lies across a cut, and the more teeth meet there, the more the
//! bound loses. Every gear starts as a block of its own, and gears then move into their neighbours'
//! blocks, at a loss that is tolerated less and less.
//!
//! The block that is first in an order pays for all its moves, so a cut costs it little. One block,
//! the *leader*, is shaped for that place: it draws in the gears with many teeth.

use rand::{Rng, RngExt};

use crate::puzzle::Side;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::gear::Gear;
use crate::solve::drives::gears::gear_id::{GearId, PerGear};
use crate::solve::drives::gears::part::Part;

/// What a gear of 0 to 4 teeth loses by a cut, and how many times less in the leader.
const LOSS_BY_TEETH: [i32; 5] = [0, 12, 18, 22, 24];
const LEADER_DIVISOR: i32 = 10;

/// Each time that a cut is used, its loss grows by one part in so many, up to a limit.
const REUSE_DIVISOR: i32 = 3;
const MOST_LOSS: i32 = 1 << 16;

/// The sweeps over the part, for each gear that a block may hold.
const SWEEPS_PER_BLOCK_GEAR: i32 = 40;

/// The temperature falls evenly from this to nothing.
const FIRST_TEMPERATURE: i32 = 30;

/// Makes one partition after another, each avoiding the cuts of those before.
pub struct Partitioner {
    pub block_size: usize,
    losses: Losses,
}

/// For each side of each gear, what that gear loses by a cut there.
type Losses = PerGear<[i32; 4]>;

impl Partitioner {
    pub fn new(part: &Part, block_size: usize) -> Self {
        let loss_of = |gear: &Gear| LOSS_BY_TEETH[usize::from(gear.tooth_count)];
        let losses = part.gears.iter().map(|gear| [loss_of(gear); 4]);
        Self { block_size, losses: losses.collect() }
    }

    /// Blocks of at most `block_size` gears, each sorted.
    pub fn next(
        &mut self,
        part: &Part,
        random: &mut impl Rng,
        budget: &Budget,
    ) -> Result<Vec<Vec<GearId>>, Halt> {
        if part.len() <= self.block_size {
            return Ok(vec![part.ids().collect()]);
        }
        let mut blocks = Blocks {
            part,
            losses: &self.losses,
            of: (0..part.len()).collect(),
            members: part.ids().map(|id| vec![id]).collect(),
            most_gears: self.block_size,
            leader: random.random_range(0..part.len()),
        };
        let sweeps = SWEEPS_PER_BLOCK_GEAR * self.block_size as i32;
        for sweep in 0..sweeps {
            budget.spend(part.len() as u64 / 2)?;
            let temperature = FIRST_TEMPERATURE * (sweeps - sweep) / sweeps + 1;
            for id in part.ids() {
                let tolerance = tolerance(temperature, random);
                blocks.try_moving(id, tolerance, random);
            }
        }
        let Blocks { of, mut members, .. } = blocks;
        self.penalise_cuts(part, &of);

        members.retain(|members| !members.is_empty());
        for members in &mut members {
            members.sort_unstable();
        }
        Ok(members)
    }

    fn penalise_cuts(&mut self, part: &Part, block_of: &PerGear<usize>) {
        for id in part.ids() {
            for (side, loss) in Side::SQUARE.into_iter().zip(&mut self.losses[id]) {
                if block_of[id] != block_of[part[id].neighbour(side)] {
                    *loss = MOST_LOSS.min(*loss + *loss / REUSE_DIVISOR);
                }
            }
        }
    }
}

/// A partition that is being annealed.
struct Blocks<'a> {
    part: &'a Part,
    losses: &'a Losses,
    of: PerGear<usize>,
    members: Vec<Vec<GearId>>,
    most_gears: usize,
    leader: usize,
}

impl Blocks<'_> {
    /// Moves a gear into a neighbour's block, and another out of that block if it is then too full.
    /// Takes it back if that loses more than `tolerance`.
    fn try_moving(&mut self, id: GearId, tolerance: i32, random: &mut impl Rng) {
        let home = self.of[id];
        let target = self.of[self.any_neighbour(id, random)];
        if home == target {
            return;
        }
        let mut loss = self.transfer(id, target);
        let mut evicted = None;
        if self.members[target].len() > self.most_gears {
            let other = self.members[target][random.random_range(0..self.most_gears)];
            let nearby = self.of[self.any_neighbour(other, random)];
            let has_room = self.members[nearby].len() < self.most_gears;
            loss += self.transfer(other, if has_room { nearby } else { home });
            evicted = Some(other);
        }
        if loss > tolerance {
            if let Some(other) = evicted {
                self.transfer(other, target);
            }
            self.transfer(id, home);
        }
    }

    /// The gear beyond a random side, or this one where there is none.
    fn any_neighbour(&self, id: GearId, random: &mut impl Rng) -> GearId {
        self.part[id].neighbour(Side::SQUARE[random.random_range(0..4)])
    }

    /// Gives how much more the cuts lose afterwards.
    fn transfer(&mut self, id: GearId, to: usize) -> i32 {
        let before = self.loss_around(id);
        let from = std::mem::replace(&mut self.of[id], to);
        self.members[from].retain(|&member| member != id);
        self.members[to].push(id);
        self.loss_around(id) - before
    }

    /// What the cuts beside a gear lose, at both their ends.
    fn loss_around(&self, id: GearId) -> i32 {
        let loss_at = |id: GearId, side: Side| {
            let loss = self.losses[id][side as usize];
            if self.of[id] == self.leader { loss / LEADER_DIVISOR } else { loss }
        };
        let loss_on = |side: Side| {
            let other = self.part[id].neighbour(side);
            let is_cut = self.of[id] != self.of[other];
            i32::from(is_cut) * (loss_at(id, side) + loss_at(other, side.opposite()))
        };
        Side::SQUARE.into_iter().map(loss_on).sum()
    }
}

/// The loss that one move may make. The product of two draws is mostly small, like the usual
/// exponential, and needs no floating point, which could differ between platforms.
fn tolerance(temperature: i32, random: &mut impl Rng) -> i32 {
    let product = random.random_range(0..temperature) * random.random_range(0..temperature);
    product / temperature * 2
}
