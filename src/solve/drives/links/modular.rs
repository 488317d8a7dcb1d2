//! Arithmetic modulo the number of positions, which need not be prime.
//!
//! The loops over slices are compiled once for each vector back end. `add` and `dot` use explicit
//! vectors, since the build for WebAssembly is optimised for size and would use none by itself.

use fearless_simd::{Level, dispatch, prelude::*, u16x8, u16x16, u32x4};

use crate::puzzle::Turns;

/// So many products of two values below 3600 fit in 32 bits.
const PRODUCTS_PER_SUM: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub modulus: u16,
    pub simd: Level,
}

impl Ring {
    pub fn new(modulus: u16, simd: Level) -> Self {
        Self { modulus, simd }
    }

    pub fn reduce(self, value: i64) -> u16 {
        value.rem_euclid(self.modulus.into()) as u16
    }

    pub fn multiply(self, a: u16, b: u16) -> u16 {
        (u32::from(a) * u32::from(b) % u32::from(self.modulus)) as u16
    }

    pub fn negative(self, value: u16) -> u16 {
        if value == 0 { 0 } else { self.modulus - value }
    }

    /// Adds `factor` times `source` to `target`.
    pub fn add_multiple(self, target: &mut [u16], factor: u16, source: &[u16]) {
        match factor {
            1 => dispatch!(self.simd, simd => add(simd, self.modulus, target, source)),
            _ => dispatch!(self.simd, _ => add_multiple(self.modulus, target, factor, source)),
        }
    }

    pub fn dot(self, a: &[u16], b: &[u16]) -> u16 {
        let stretches = a.chunks(PRODUCTS_PER_SUM).zip(b.chunks(PRODUCTS_PER_SUM));
        let sums = stretches.map(|(a, b)| u64::from(dispatch!(self.simd, simd => dot(simd, a, b))));
        (sums.sum::<u64>() % u64::from(self.modulus)) as u16
    }

    /// The moves that these amounts take together.
    pub fn cost(self, amounts: &[u16], turns: Turns) -> u64 {
        dispatch!(self.simd, _ => cost(self.modulus, amounts, turns))
    }
}

/// The remainder of a value below twice the modulus. Below the modulus, the subtraction wraps to something larger.
#[inline(always)]
fn trimmed(value: u16, modulus: u16) -> u16 {
    value.min(value.wrapping_sub(modulus))
}

#[inline(always)]
fn add<S: Simd>(simd: S, modulus: u16, target: &mut [u16], source: &[u16]) {
    let length = target.len().min(source.len());
    let (sums, last_sums) = target[..length].as_chunks_mut();
    let (terms, last_terms) = source[..length].as_chunks();
    for (sums, &terms) in sums.iter_mut().zip(terms) {
        let sum = u16x16::load_array(simd, *sums) + u16x16::load_array(simd, terms);
        *sums = sum.min(sum - modulus).to_array();
    }
    for (sum, &term) in last_sums.iter_mut().zip(last_terms) {
        *sum = trimmed(*sum + term, modulus);
    }
}

/// The sum of the products of at most [`PRODUCTS_PER_SUM`] pairs.
#[inline(always)]
fn dot<S: Simd>(simd: S, a: &[u16], b: &[u16]) -> u32 {
    let length = a.len().min(b.len());
    let ((a, last_a), (b, last_b)) = (a[..length].as_chunks(), b[..length].as_chunks());
    let mut sums = u32x4::splat(simd, 0);
    for (&a, &b) in a.iter().zip(b) {
        let (low_a, high_a) = u16x8::load_array(simd, a).widen();
        let (low_b, high_b) = u16x8::load_array(simd, b).widen();
        sums += low_a * low_b + high_a * high_b;
    }
    let last_products = last_a.iter().zip(last_b).map(|(&a, &b)| u32::from(a) * u32::from(b));
    sums.to_array().into_iter().chain(last_products).sum()
}

#[inline(always)]
fn add_multiple(modulus: u16, target: &mut [u16], factor: u16, source: &[u16]) {
    let trim = |value: u16| trimmed(value, modulus);
    // With this fixed-point ratio the quotient is at most one short, and nothing is divided.
    let ratio = ((u32::from(factor) << 16) / u32::from(modulus)) as u16;
    for (sum, &term) in target.iter_mut().zip(source) {
        let quotient = ((u32::from(term) * u32::from(ratio)) >> 16) as u16;
        *sum = trim(
            *sum + trim(term.wrapping_mul(factor).wrapping_sub(quotient.wrapping_mul(modulus))),
        );
    }
}

#[inline(always)]
fn cost(modulus: u16, amounts: &[u16], turns: Turns) -> u64 {
    #[inline(always)]
    fn total(amounts: &[u16], cost: impl Fn(u16) -> u16) -> u64 {
        // A million amounts below 3600 fit in 32 bits.
        amounts.iter().map(|&amount| u32::from(cost(amount))).sum::<u32>().into()
    }
    match turns {
        Turns::Clockwise => total(amounts, |amount| amount),
        Turns::Counterclockwise => total(amounts, |a| if a == 0 { 0 } else { modulus - a }),
        Turns::Either => total(amounts, |amount| amount.min(modulus - amount)),
        Turns::Any => total(amounts, |amount| amount.min(1)),
    }
}

pub(super) fn gcd(a: u16, b: u16) -> u16 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The greatest common divisor, and the factors of `a` and `b` that add up to it.
pub(super) fn extended_gcd(a: i64, b: i64) -> (i64, i64, i64) {
    if b == 0 {
        return (a, 1, 0);
    }
    let (divisor, x, y) = extended_gcd(b, a % b);
    (divisor, y, x - a / b * y)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::simd_levels;

    #[test]
    fn every_back_end_agrees_with_plain_arithmetic() {
        for level in simd_levels() {
            for modulus in [2, 3, 12, 255, 360, 3599, 3600] {
                let (ring, all) = (Ring::new(modulus, level), (0..modulus).collect::<Vec<_>>());
                for factor in (0..modulus).rev().step_by(1 + usize::from(modulus) / 50).chain([1]) {
                    let mut sums = vec![modulus - 1; all.len()];
                    ring.add_multiple(&mut sums, factor, &all);
                    let plain = |&term: &u16| ring.reduce(i64::from(term) * i64::from(factor) - 1);
                    assert_eq!(sums, all.iter().map(plain).collect::<Vec<_>>());
                }
                let highest = vec![modulus - 1; 1001];
                for (a, b) in [(&all, &highest), (&highest, &all), (&highest, &highest)] {
                    let products = a.iter().zip(b).map(|(&a, &b)| i64::from(a) * i64::from(b));
                    assert_eq!(ring.dot(a, b), ring.reduce(products.sum()));
                }
                for &turns in Turns::ALL {
                    let plain =
                        all[..all.len() - 1].iter().map(|&a| u64::from(turns.cost(a, modulus)));
                    assert_eq!(ring.cost(&all[..all.len() - 1], turns), plain.sum::<u64>());
                }
            }
        }
    }
}
