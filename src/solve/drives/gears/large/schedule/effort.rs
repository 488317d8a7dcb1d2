//! How much each round spends on a part. Effort is counted, never timed.

use crate::solve::drives::gears::gear::Gear;
use crate::solve::drives::gears::large::prove::heuristic::Growth;
use crate::solve::drives::gears::part::Part;

/// A part of more gears is seldom proven, so most of its effort goes into a short solution.
const MOST_GEARS_TO_PROVE: usize = 40;

/// Even so, a proof is worth a longer try once the solution is this close to the bound.
const CLOSE_GAP: u64 = 4;
const EFFORT_FACTOR_WHEN_CLOSE: u64 = 20;

/// Where the program leads but the bound stays below this share of the solution, larger databases have their try too.
const GOOD_SHARE_OF_LENGTH: f64 = 0.8;

/// The linear program proves next to nothing if more of the sides between gears have teeth.
const MOST_TOOTHED_FOR_PROGRAM: f64 = 0.67;

/// On more gears it takes seconds, so better databases come first. On still more it would take minutes and gigabytes.
const MOST_GEARS_FOR_EARLY_PROGRAM: usize = 1200;
const MOST_GEARS_FOR_PROGRAM: usize = 1 << 14;

/// A fit has at most so many iterations. Many searches end soon, so their first fits are shorter.
pub const MOST_ITERATIONS: usize = 400;
const ITERATIONS_PER_LEG: usize = 100;
pub const SAMPLES_PER_FIT: usize = 2000;

/// Between two fits of the program the search expands so many nodes more each time, since each fit helps less.
const NODES_PER_LEG: u64 = 8000;
const LEGS_IN_FIRST_STAGE: u64 = 8;

/// The rounds in which the bound of a large part waits for a first solution.
const ROUNDS_OF_WAITING: [u32; 2] = [2, 3];

/// Effort grows steeply up to this round or stage, and then doubles, at most so many times.
const LAST_STEEP_STEP: u32 = 3;
const MOST_DOUBLINGS: u32 = 20;

/// One stage of the exact search: the databases to add first, and the nodes to expand then.
#[derive(Clone, Copy)]
struct Stage {
    block_size: usize,
    partitions: usize,
    /// The nodes of each leg. Each begins by adding `partitions`, which help less every time.
    legs: &'static [u64],
}

pub struct Schedule {
    /// Each stage's databases cost about as much as the search before them.
    stages: [Stage; LAST_STEEP_STEP as usize + 1],
    partitions_kept: usize,
    /// The width of the beams in rounds 1 to 3.
    beam_widths: [usize; LAST_STEEP_STEP as usize],
    /// Beams run two at a time, until the part has a solution or so many pairs have run.
    pub beam_pairs: usize,
    /// The effort of re-planning, round by round.
    replanning: &'static [u64],
    /// The iterations of the first fit of the program, and of each further chance that it gets to take the lead.
    pub first_fits: &'static [usize],
    pub expects_proof: bool,
}

const FOR_A_PROOF: Schedule = Schedule {
    stages: [
        Stage { block_size: 4, partitions: 2, legs: &[1000] },
        Stage { block_size: 6, partitions: 3, legs: &[15_000] },
        Stage { block_size: 8, partitions: 2, legs: &[100_000] },
        Stage { block_size: 9, partitions: 2, legs: &[400_000, 800_000, 4_800_000] },
    ],
    partitions_kept: 3,
    beam_widths: [30, 300, 3000],
    beam_pairs: 1,
    replanning: &[100, 300, 1500, 3000],
    first_fits: &[150],
    expects_proof: true,
};

const FOR_A_SHORT_SOLUTION: Schedule = Schedule {
    stages: [
        Stage { block_size: 4, partitions: 2, legs: &[1000] },
        Stage { block_size: 6, partitions: 4, legs: &[1000] },
        Stage { block_size: 8, partitions: 2, legs: &[20_000] },
        Stage { block_size: 9, partitions: 2, legs: &[200_000] },
    ],
    partitions_kept: 4,
    beam_widths: [30, 120, 480],
    // Whether a beam gets through a large part is much a matter of luck, so until one has, several
    // short tries do better than a long one.
    beam_pairs: 6,
    replanning: &[1500, 6000, 30_000, 100_000, 200_000, 400_000, 800_000, 1_600_000, 3_200_000],
    first_fits: &[300, 400],
    expects_proof: false,
};

/// The full layers that a beam may spend for each gear. Every round adds one.
const BASE_LAYERS_PER_GEAR: usize = 4;

impl Schedule {
    pub fn for_part_of(gears: usize) -> &'static Self {
        if gears <= MOST_GEARS_TO_PROVE { &FOR_A_PROOF } else { &FOR_A_SHORT_SOLUTION }
    }

    /// For a round from 1 on: the width of a beam, and the full layers that it may expand for each gear.
    pub fn beam_size(&self, round: u32) -> (usize, usize) {
        let width = self.beam_widths[round.min(LAST_STEEP_STEP) as usize - 1] << doublings(round);
        (width, BASE_LAYERS_PER_GEAR + round as usize)
    }

    /// The states that each replanner may expand for each gear, in a round from 1 on. It is 0 after its last round.
    pub fn replanning(&self, round: u32) -> u64 {
        self.replanning.get(round as usize - 1).copied().unwrap_or(0)
    }

    /// Whether the exact search sits this round out if the part has no solution yet.
    pub fn proof_waits(&self, round: u32) -> bool {
        !self.expects_proof && ROUNDS_OF_WAITING.contains(&round)
    }

    /// The databases that a stage adds. The late ones add none.
    pub fn growth(&self, stage: u32) -> Option<Growth> {
        let &Stage { block_size, partitions, .. } = self.stages.get(stage as usize)?;
        Some(Growth { block_size, partitions, keep: self.partitions_kept })
    }

    /// The nodes that each leg of a stage expands. `gap` is from the bound to the length that is to be beaten.
    pub fn legs(&self, stage: u32, gap: u64) -> impl Iterator<Item = u64> + use<> {
        let is_close = gap <= CLOSE_GAP && !self.expects_proof;
        let factor = if is_close { EFFORT_FACTOR_WHEN_CLOSE } else { 1 };
        let legs = self.stages[stage.min(LAST_STEEP_STEP) as usize].legs;
        legs.iter().map(move |nodes| (factor * nodes) << doublings(stage))
    }

    /// The stage in which the linear program has its try, if it has one.
    pub fn stage_of_program(&self, part: &Part) -> Option<u32> {
        let is_promising =
            part.len() <= MOST_GEARS_FOR_PROGRAM && toothed_share(part) <= MOST_TOOTHED_FOR_PROGRAM;
        let is_early = !self.expects_proof && part.len() <= MOST_GEARS_FOR_EARLY_PROGRAM;
        is_promising.then_some(if is_early { 1 } else { 2 })
    }

    pub fn is_bound_good(bound: u64, length: Option<u64>) -> bool {
        length.is_some_and(|length| bound as f64 >= GOOD_SHARE_OF_LENGTH * length as f64)
    }

    pub fn is_proof_in_reach(&self, gap: u64) -> bool {
        self.expects_proof || gap <= CLOSE_GAP
    }

    /// For the fit after so many legs under the program.
    pub fn iterations_after(legs: u64) -> usize {
        MOST_ITERATIONS.min(ITERATIONS_PER_LEG * legs as usize)
    }

    /// Like [`Self::legs`], after so many under the program. Each stage has more than all before it.
    pub fn legs_under_program(done: u64) -> impl Iterator<Item = u64> {
        (done + 1..=2 * done + LEGS_IN_FIRST_STAGE).map(|leg| leg * NODES_PER_LEG)
    }
}

/// Of the sides between two gears.
fn toothed_share(part: &Part) -> f64 {
    let sides = |gear: &Gear| 4 * gear.flanked.count();
    let toothed = |gear: &Gear| usize::from(gear.tooth_count) * gear.flanked.count();
    let total = |count: fn(&Gear) -> usize| part.gears.iter().map(count).sum::<usize>() as f64;
    total(toothed) / total(sides).max(1.0)
}

fn doublings(step: u32) -> u32 {
    step.saturating_sub(LAST_STEEP_STEP).min(MOST_DOUBLINGS)
}
