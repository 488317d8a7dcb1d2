//! Each round rules out one more size of support.

use super::join::Join;
use super::listing::Listing;
use super::sets::{MOST_COLUMNS, Support, Supports};
use super::systematic::{LARGEST_MODULUS, Systematic, disjoint_forms};
use crate::solve::budget::Halt;
use crate::solve::drives::links::coset::generators::Generators;
use crate::solve::drives::links::coset::record::Coset;
use crate::solve::drives::links::coset::staircase;
use crate::solve::drives::links::modular::Ring;

/// Dives get one part in so many of the work, so that a search that is cut off has a good vector.
const SHARE_OF_DIVES: u64 = 16;

/// For each prime power, its forms.
pub(crate) struct Plan(Vec<Vec<Systematic>>);

impl Plan {
    /// `None` if the method does not suit this coset.
    pub fn new(coset: &Coset) -> Result<Option<Self>, Halt> {
        let (modulus, powers) = (coset.ring.modulus, prime_powers(coset.ring.modulus));
        let counts_entries = (1..modulus).all(|entry| coset.turns.cost(entry, modulus) == 1);
        let fits =
            coset.columns() <= MOST_COLUMNS && powers.iter().all(|&power| power <= LARGEST_MODULUS);
        if !counts_entries || !fits {
            return Ok(None);
        }
        let forms = |power| disjoint_forms(coset, Ring::new(power, coset.ring.simd));
        let forms: Vec<_> = powers.into_iter().map(forms).collect::<Result<_, _>>()?;
        Ok(forms.iter().all(|forms| !forms.is_empty()).then_some(Self(forms)))
    }

    /// Goes on until the coset is settled.
    pub fn search(&self, coset: &mut Coset) -> Result<(), Halt> {
        while !coset.is_settled() {
            let (size, before) = (coset.lower_bound() as usize, coset.budget.work.done());
            let list = |forms: &Vec<Systematic>| list(forms, size, coset);
            let lists: Vec<Supports> = self.0.iter().map(list).collect::<Result<_, _>>()?;
            offer_a_union(&lists, size, coset)?;
            coset.raise_bound(size as u64 + 1);
            if !coset.is_settled() {
                // A union is mostly larger than its parts. If these make one of the next size, that
                // saves the next round.
                offer_a_union(&lists, size + 1, coset)?;
            }
            staircase::dive(coset, (coset.budget.work.done() - before) / SHARE_OF_DIVES)?;
        }
        Ok(())
    }
}

/// All supports of up to `largest` columns.
fn list<'a>(forms: &[Systematic], largest: usize, coset: &Coset<'a>) -> Result<Supports<'a>, Halt> {
    let (simd, budget) = (coset.ring.simd, coset.budget);
    let (mut levels, mut supports) = (vec![0; forms.len()], Supports::new(budget)?);
    for _ in 0..=largest {
        let next =
            forms.iter().zip(&mut levels).min_by_key(|(form, level)| form.vectors_of(**level));
        let Some((form, level)) = next else { break };
        Listing { form, level: *level, largest, simd, budget }.add_to(&mut supports)?;
        *level += 1;
    }
    supports.drop_repeats(budget)?;
    Ok(supports)
}

/// Offers a vector of at most `largest` entries, if one support from each list makes one.
fn offer_a_union(lists: &[Supports], largest: usize, coset: &mut Coset) -> Result<(), Halt> {
    let (columns, simd, budget) = (coset.columns(), coset.ring.simd, coset.budget);
    let mut unions = None;
    for (index, list) in lists.iter().enumerate().skip(1) {
        let join = Join { columns, largest, is_last: index + 1 == lists.len(), simd, budget };
        unions = Some(join.unions([unions.as_ref().unwrap_or(&lists[0]), list])?);
    }
    if let Some(support) = unions.as_ref().unwrap_or(&lists[0]).smallest() {
        coset.offer(vector_within(support, coset)?);
    }
    Ok(())
}

/// A vector of the coset that is zero outside a support that has one.
fn vector_within(support: Support, coset: &Coset) -> Result<Vec<u16>, Halt> {
    let (ring, mut vector) = (coset.ring, coset.best().to_vec());
    let mut generators = Generators::new(ring, coset.generators);
    for column in (0..vector.len()).filter(|column| (support >> column) & 1 == 0) {
        if let Some(pivot) = generators.take_pivot(column, coset.budget)? {
            let factor = ring.negative(vector[column]) / pivot.row[column];
            ring.add_multiple(&mut vector, factor, &pivot.row);
        }
    }
    Ok(vector)
}

fn prime_powers(number: u16) -> Vec<u16> {
    let (mut powers, mut rest) = (Vec::new(), number);
    for factor in 2..=number {
        let mut power = 1;
        while rest.is_multiple_of(factor) {
            (rest, power) = (rest / factor, power * factor);
        }
        if power > 1 {
            powers.push(power);
        }
    }
    powers
}
