//! The net number of each move, where the goal fixes it.
//!
//! The moves have to add up to the goal over the integers. Those equations are solved modulo a large
//! prime instead, so that no number grows. Whatever solves them also solves these, so a contradiction
//! here is a disproof, and a count that is fixed here is fixed there modulo the prime.
//!
//! Moves that depend on each other in just one way get their counts too, give or take that [`Relation`].

use super::field::{PRIME, inverse, product, reduced, residue, signed};
use super::part::Part;
use super::relation::Relation;
use crate::puzzle::Turns;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::links::is_solvable_modulo;

/// Larger systems are left unsolved, which costs the search its best bound and no more.
const MOST_ENTRIES: usize = 1 << 20;

/// Multiplying this many entries counts as one state of work.
const ENTRIES_PER_STATE: usize = 64;

/// A relation is used if none of its shares, and no count that goes with it, is larger than this.
const LARGEST_SHARE: i16 = 255;

/// Moduli that catch the common faults of divisibility.
const SMALL_FACTORS: [u16; 2] = [16 * 9 * 25, 7 * 11 * 13];

pub(super) struct Counts {
    /// For each move its net count, if that is known and fits.
    pub owed: Vec<Option<i16>>,
    /// No move is in two.
    pub relations: Vec<Relation>,
}

/// `None` if no counts add up to the goal.
///
/// `distances` has the steps that each dial has to make, or `None` where it may end anywhere.
pub(super) fn net_counts(
    part: &Part,
    distances: &[Option<i16>],
    turns: Turns,
    budget: &Budget,
) -> Result<Option<Counts>, Halt> {
    let unknowns = part.moves.len();
    let mut counts = Counts { owed: vec![None; unknowns], relations: Vec::new() };
    if distances.len().saturating_mul(unknowns) > MOST_ENTRIES {
        return Ok(Some(counts));
    }
    let _lease = budget.memory.lease(distances.len() * (unknowns + 4) * size_of::<u64>())?;
    let mut rows = equations(part, distances);
    let minor_bits = hadamard_bits(&rows);
    let pivots = eliminate(&mut rows, unknowns, budget)?;

    if rows[pivots.len()..].iter().any(|row| row[unknowns] != 0) {
        return Ok(None);
    }
    // The unknowns that start no row are free, and each row depends on some of them.
    let mut dependents = vec![Vec::new(); unknowns];
    // Whether an unknown is free, and in no row with another that is.
    let mut is_alone = vec![true; unknowns];
    for (row, &unknown) in rows.iter().zip(&pivots) {
        is_alone[unknown] = false;
        let free: Vec<usize> = (unknown + 1..unknowns).filter(|&free| row[free] != 0).collect();
        match free[..] {
            [] if is_fraction(signed(row[unknowns]), minor_bits) => return Ok(None),
            [] => counts.owed[unknown] = small(row[unknowns], i16::MAX),
            [free] => dependents[free].push(Dependent {
                unknown,
                count: row[unknowns],
                share: PRIME - row[free],
            }),
            _ => free.into_iter().for_each(|free| is_alone[free] = false),
        }
    }
    // Under `any` a count is one move, and the fewest of those cannot be found by walking downhill.
    for free in (0..unknowns).filter(|&free| is_alone[free] && turns != Turns::Any) {
        dependents[free].push(Dependent { unknown: free, count: 0, share: 1 });
        budget.spend(dependents[free].len() as u64)?;
        let Some((relation, owed)) = relate(&dependents[free]) else { continue };
        for (&(unknown, _), count) in relation.0.iter().zip(owed) {
            counts.owed[unknown] = Some(count);
        }
        counts.relations.push(relation);
    }
    // The lease covers one copy of the equations.
    drop(rows);
    let is_possible = !counts.owed.contains(&None) || has_whole_counts(part, distances, budget)?;
    Ok(is_possible.then_some(counts))
}

/// False only if the moves cannot add up, as when each keeps some sum even that has to become odd.
fn has_whole_counts(part: &Part, distances: &[Option<i16>], budget: &Budget) -> Result<bool, Halt> {
    for modulus in SMALL_FACTORS {
        let rows = equations(part, distances).into_iter();
        let rows = rows.map(|row| row.into_iter().map(signed).collect());
        if !is_solvable_modulo(modulus, rows, part.moves.len(), budget)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A move whose count is `count` plus `share` for each time that one free move is made.
#[derive(Clone)]
struct Dependent {
    unknown: usize,
    count: u64,
    share: u64,
}

/// A relation, and counts that go with it. Numbers this small that solve the equations modulo the prime
/// solve them outright.
fn relate(moves: &[Dependent]) -> Option<(Relation, Vec<i16>)> {
    let shares = |times: i16| moves.iter().map(move |of| product(residue(times), of.share));
    let counts = |times| shares(times).zip(moves).map(|(share, of)| reduced(of.count + share));
    let shares = (1..=LARGEST_SHARE).find_map(|times| all_small(shares(times)))?;
    let counts = (0..LARGEST_SHARE).find_map(|times| all_small(counts(times)))?;
    Some((Relation(moves.iter().map(|of| of.unknown).zip(shares).collect()), counts))
}

fn all_small(residues: impl Iterator<Item = u64>) -> Option<Vec<i16>> {
    residues.map(|residue| small(residue, LARGEST_SHARE)).collect()
}

/// The number with this residue, if its size is at most `largest`.
fn small(residue: u64, largest: i16) -> Option<i16> {
    i16::try_from(signed(residue)).ok().filter(|count| (-largest..=largest).contains(count))
}

/// By Cramer's rule a fixed count is one minor over another, so a whole one is within Hadamard's bound.
/// That holds modulo the prime too, as long as it is larger than every minor.
fn is_fraction(count: i64, minor_bits: f64) -> bool {
    // A bit is added against rounding. A count has at most 60 bits, so this also tests the prime.
    (count.unsigned_abs() as f64).log2() > minor_bits + 1.0
}

/// The bits of a bound on every minor: the product of the rows' lengths.
fn hadamard_bits(rows: &[Vec<u64>]) -> f64 {
    let squared_length = |row: &Vec<u64>| row.iter().map(|&at| (signed(at) as f64).powi(2)).sum();
    rows.iter().map(squared_length).map(|squared: f64| squared.max(1.0).log2() / 2.0).sum()
}

/// A row for each dial that has a goal: a coefficient for each move, and then its distance.
fn equations(part: &Part, distances: &[Option<i16>]) -> Vec<Vec<u64>> {
    let mut rows = vec![vec![0; part.moves.len()]; distances.len()];
    for (unknown, terms) in part.moves.iter().enumerate() {
        for &(dial, steps) in terms {
            rows[dial][unknown] = residue(steps);
        }
    }
    let with_distance = |(mut row, distance): (Vec<u64>, &Option<i16>)| {
        row.push(residue((*distance)?));
        Some(row)
    };
    rows.into_iter().zip(distances).filter_map(with_distance).collect()
}

/// Gauss–Jordan elimination. Gives the unknown at which each of the first rows starts.
fn eliminate(rows: &mut [Vec<u64>], unknowns: usize, budget: &Budget) -> Result<Vec<usize>, Halt> {
    let mut pivots = Vec::new();
    for unknown in 0..unknowns {
        let rank = pivots.len();
        let Some(found) = (rank..rows.len()).find(|&row| rows[row][unknown] != 0) else { continue };
        rows.swap(rank, found);
        let scale = inverse(rows[rank][unknown]);
        let pivot: Vec<u64> = rows[rank][unknown..].iter().map(|&at| product(at, scale)).collect();
        for row in rows.iter_mut().filter(|row| row[unknown] != 0) {
            budget.spend(1 + (pivot.len() / ENTRIES_PER_STATE) as u64)?;
            let factor = PRIME - row[unknown];
            for (entry, &above) in row[unknown..].iter_mut().zip(&pivot) {
                *entry = reduced(*entry + product(factor, above));
            }
        }
        rows[rank][unknown..].copy_from_slice(&pivot);
        pivots.push(unknown);
    }
    Ok(pivots)
}
