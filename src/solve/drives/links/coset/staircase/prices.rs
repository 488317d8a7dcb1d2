//! What some columns cost under each multiple of a generator, sixteen multiples at a time.
//!
//! ```text
//!              multiple 0    1      2          15
//!   column     [   v   |  v + s | v + 2s | … | v + 15s ]     s is its stride
//! ```
//!
//! The lanes are priced and added up over the columns. Those past the last multiple repeat earlier ones.

use fearless_simd::{dispatch, prelude::*, u16x16};

use super::classes::Class;
use super::steps::Stair;
use crate::puzzle::Turns;
use crate::solve::drives::links::modular::Ring;

const LANES: usize = 16;

/// With more columns than this for each multiple, it is quicker to give each column a lane.
const MOST_COLUMNS_PER_MULTIPLE: usize = 8;

type Lanes = [u16; LANES];

pub(super) struct MultiplePrices {
    pub ring: Ring,
    turns: Turns,
    /// For each stride, its first multiples.
    ramps: Vec<Lanes>,
}

/// Memory that is used anew at each node.
#[derive(Default)]
pub(super) struct Scratch {
    sums: Vec<Lanes>,
    trial: Vec<u16>,
}

impl MultiplePrices {
    pub fn new(ring: Ring, turns: Turns) -> Self {
        let by_one: Lanes = std::array::from_fn(|lane| ring.reduce(lane as i64));
        let next = |ramp: &Lanes| {
            let mut next = *ramp;
            ring.add_multiple(&mut next, 1, &by_one);
            Some(next)
        };
        let ramps = std::iter::successors(Some([0; LANES]), next).take(ring.modulus.into());
        Self { ring, turns, ramps: ramps.collect() }
    }

    /// Lists the cost of the step's columns for each multiple of its generator.
    pub fn of_step(
        &self,
        step: &Stair,
        vector: &[u16],
        scratch: &mut Scratch,
        costs: &mut Vec<u64>,
    ) {
        let (values, multiples) =
            (&vector[step.start..][..step.width], usize::from(step.multiples));
        let fits_a_lane = step.width * usize::from(self.ring.modulus) <= usize::from(u16::MAX);
        costs.clear();
        if fits_a_lane && step.width <= MOST_COLUMNS_PER_MULTIPLE * multiples {
            let columns = values.iter().copied().zip(step.generator.iter().copied());
            let later = &mut scratch.sums;
            let first: Lanes = dispatch!(self.ring.simd, simd => self.sums(simd, columns, step.multiples, later).into());
            let all = first.iter().chain(later.as_flattened());
            costs.extend(all.take(multiples).map(|&cost| u64::from(cost)));
        } else {
            values.clone_into(&mut scratch.trial);
            for _ in 0..multiples {
                costs.push(self.ring.cost(&scratch.trial, self.turns));
                self.ring.add_multiple(&mut scratch.trial, 1, &step.generator);
            }
        }
    }

    /// The least that the classes cost, or as much of that as reaches `enough`.
    pub fn look_ahead(
        &self,
        classes: &[Class],
        vector: &[u16],
        enough: u64,
        scratch: &mut Scratch,
    ) -> u64 {
        dispatch!(self.ring.simd, simd => self.least(simd, classes, vector, enough, &mut scratch.sums))
    }

    #[inline(always)]
    fn least<S: Simd>(
        &self,
        simd: S,
        classes: &[Class],
        vector: &[u16],
        enough: u64,
        later: &mut Vec<Lanes>,
    ) -> u64 {
        let mut total = 0;
        for class in classes {
            let columns = class.members.iter().map(|of| (vector[of.column as usize], of.stride));
            let mut least = self.sums(simd, columns, class.multiples, later);
            for &sums in later.iter() {
                least = least.min(u16x16::simd_from(simd, sums));
            }
            total += u64::from(least.reduce_min());
            if total >= enough {
                break;
            }
        }
        total
    }

    /// Gives the sums for the first multiples, and leaves the rest in `later`. A sum that is too large
    /// for its lane stays at the top. Each column is its value and its stride.
    #[inline(always)]
    fn sums<S: Simd>(
        &self,
        simd: S,
        columns: impl Iterator<Item = (u16, u16)>,
        multiples: u16,
        later: &mut Vec<Lanes>,
    ) -> u16x16<S> {
        let tariff = Tariff::new(simd, self.ring.modulus, self.turns);
        let mut first = u16x16::splat(simd, 0);
        later.clear();
        later.resize(usize::from(multiples - 1) / LANES, [0; LANES]);
        for (value, stride) in columns {
            let ramp = &self.ramps[usize::from(stride)];
            let mut values = tariff.reduced(u16x16::simd_from(simd, *ramp) + value);
            first = first.saturating_add(tariff.price(values));
            for sums in later.iter_mut() {
                let leap = tariff.reduced(u16x16::splat(simd, ramp[LANES - 1] + stride));
                values = tariff.reduced(values + leap);
                *sums = u16x16::simd_from(simd, *sums).saturating_add(tariff.price(values)).into();
            }
        }
        first
    }
}

/// Every rule of turning as one formula: the nearer of two ways round, either of which may be barred.
struct Tariff<S: Simd> {
    modulus: u16x16<S>,
    bar_forwards: u16x16<S>,
    bar_backwards: u16x16<S>,
    most: u16x16<S>,
}

impl<S: Simd> Tariff<S> {
    #[inline(always)]
    fn new(simd: S, modulus: u16, turns: Turns) -> Self {
        let all_ones_if = |holds: bool| if holds { u16::MAX } else { 0 };
        Self {
            modulus: u16x16::splat(simd, modulus),
            bar_forwards: u16x16::splat(simd, all_ones_if(turns == Turns::Counterclockwise)),
            bar_backwards: u16x16::splat(simd, all_ones_if(turns == Turns::Clockwise)),
            most: u16x16::splat(simd, 1 | all_ones_if(turns != Turns::Any)),
        }
    }

    /// For values below twice the modulus. Below the modulus, the subtraction wraps to something larger.
    #[inline(always)]
    fn reduced(&self, values: u16x16<S>) -> u16x16<S> {
        values.min(values - self.modulus)
    }

    #[inline(always)]
    fn price(&self, values: u16x16<S>) -> u16x16<S> {
        let backwards = self.reduced(self.modulus - values);
        (values | self.bar_forwards).min(backwards | self.bar_backwards).min(self.most)
    }
}
