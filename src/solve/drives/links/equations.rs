//! A puzzle's moves as the coefficients of equations.

use std::collections::BTreeMap;

use fearless_simd::Level;

use super::echelon::{Echelon, Row};
use super::modular::Ring;
use super::sparse::{Sparse, TERMS_PER_STATE};
use crate::puzzle::{Handle, Links, Place, Puzzle, Turns};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::search::goal::{Goal, Target};
use crate::solve::search::outcome::Plan;

/// While it is set up, the matrix stands twice as it is and once transposed, in lists that may have
/// room to spare.
const COPIES: usize = 4;

pub(super) struct Equations<'a> {
    pub puzzle: &'a Puzzle,
    pub ring: Ring,
    /// The move that each unknown stands for.
    pub handles: Vec<Handle>,
    /// For each unknown, the places that it turns.
    pub moves: Sparse,
    /// For each place, the unknowns that turn it, in order.
    pub turned_by: Sparse,
    /// The most by which one move brings the tiles nearer to their targets, in all.
    strongest_move: u64,
    pub budget: &'a Budget<'a>,
    _lease: Lease<'a>,
}

impl<'a> Equations<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        links: &Links,
        simd: Level,
        budget: &'a Budget,
    ) -> Result<Self, Halt> {
        let (ring, places) = (Ring::new(puzzle.positions(), simd), puzzle.board().places());
        let mut lease = budget.memory.lease(COPIES * places * Sparse::BYTES_PER_ROW)?;
        let (listed, mut as_listed, mut strongest_move) = (puzzle.handles(), Sparse::new(), 0);
        for &handle in &listed {
            let effect = links.effect(puzzle.board(), handle);
            budget.spend(effect.len() as u64)?;
            let bytes = size_of::<Handle>() + effect.len() * Sparse::BYTES_PER_TERM;
            lease.grow(COPIES * bytes)?;
            let terms = effect.iter().map(|&(at, steps)| (at as u32, ring.reduce(steps.into())));
            let strength = terms.clone().map(|(_, by)| distance(puzzle, by, ring.modulus)).sum();
            strongest_move = strongest_move.max(strength);
            as_listed.push_row(terms.filter(|&(_, steps)| steps != 0));
        }

        let (mut handles, mut moves) = (Vec::new(), Sparse::new());
        for index in neighbours_together(&as_listed, places, budget)? {
            handles.push(listed[index]);
            moves.push_row(as_listed.row(index).iter().copied());
        }
        let turned_by = moves.transposed(places, budget)?;
        Ok(Self { puzzle, ring, handles, moves, turned_by, strongest_move, budget, _lease: lease })
    }

    /// A target with a short period becomes an equation modulo a full turn when scaled by this.
    fn scale(&self, target: Target) -> u16 {
        self.ring.reduce((self.ring.modulus / target.period).into())
    }

    /// These places in the order of the first unknown that turns them, which keeps equations in a band.
    pub fn in_band_order(&self, places: impl Iterator<Item = Place>) -> Vec<Place> {
        let mut places: Vec<Place> = places.collect();
        places.sort_by_cached_key(|&place| self.turned_by.row(place).first().map(|term| term.0));
        places
    }

    /// The equations of the tiles that a goal cares about, in echelon form. They depend only on its
    /// periods. `steps` gives the steps that a tile has to make, for each right-hand side.
    pub fn eliminate(
        &self,
        goal: &Goal,
        steps: impl Fn(Place) -> Vec<u16>,
    ) -> Result<Echelon<'a>, Halt> {
        let mut echelon = Echelon::new(self.ring, self.moves.len(), self.budget)?;
        for place in self.in_band_order((0..goal.len()).filter(|&at| goal[at].period > 1)) {
            let scale = self.scale(goal[place]);
            let scaled = |value: u16| self.ring.multiply(value, scale);
            let terms = self.turned_by.row(place).iter();
            let terms = terms.map(|&(unknown, by)| (unknown as usize, scaled(by)));
            let constants = steps(place).into_iter().map(scaled).collect();
            echelon.insert(Row::from_terms(terms, constants))?;
        }
        Ok(echelon)
    }

    /// The tiles are so far from their targets in all, and no move brings them nearer by more than the
    /// strongest does.
    pub fn plain_bound(&self, goal: &Goal) -> u64 {
        let away = |to: &Target| distance(self.puzzle, to.amount % to.period, to.period);
        goal.iter().map(away).sum::<u64>().div_ceil(self.strongest_move.max(1))
    }

    /// The least of those bounds when all amounts are raised by any one of these shifts.
    pub fn plain_bound_of_shifts(&self, goal: &Goal, shifts: impl Iterator<Item = u16>) -> u64 {
        let (modulus, mut tiles) = (self.ring.modulus, BTreeMap::<u16, u64>::new());
        for target in goal.iter().filter(|target| target.period == modulus) {
            *tiles.entry(target.amount).or_default() += 1;
        }
        // There may be thousands of shifts and of amounts, so the inner loop only looks up and adds.
        let tiles: Vec<(u16, u64)> = tiles.into_iter().collect();
        let two_turns = (0..modulus).chain(0..modulus);
        let away: Vec<u64> =
            two_turns.map(|amount| distance(self.puzzle, amount, modulus)).collect();
        let in_all = |shift: u16| {
            tiles.iter().map(|&(amount, count)| count * away[usize::from(amount + shift)]).sum()
        };
        shifts.map(in_all).min().unwrap_or(0_u64).div_ceil(self.strongest_move.max(1))
    }

    /// The plan that makes each move so many times.
    pub fn plan(&self, amounts: &[u16]) -> Plan {
        Plan::from_amounts(self.puzzle, self.handles.iter().copied().zip(amounts.iter().copied()))
    }
}

/// How far a tile is from where it was after so many steps: under `any`, just whether it has moved.
fn distance(puzzle: &Puzzle, amount: u16, period: u16) -> u64 {
    let steps = amount.min(period - amount);
    u64::from(if puzzle.turns() == Turns::Any { steps.min(1) } else { steps })
}

/// Orders moves breadth first by the tiles that they share, as Cuthill and McKee do. The equations then
/// lie in a narrow band, whatever the board's shape and however it wraps, and elimination stays inside it.
fn neighbours_together(moves: &Sparse, places: usize, budget: &Budget) -> Result<Vec<usize>, Halt> {
    let turned_by = moves.transposed(places, budget)?;
    let (mut is_listed, mut is_reached) = (vec![false; moves.len()], vec![false; places]);
    let (mut order, mut done) = (Vec::new(), 0);
    let mut list = |order: &mut Vec<usize>, index: usize| {
        if !std::mem::replace(&mut is_listed[index], true) {
            order.push(index);
        }
    };
    for first in 0..moves.len() {
        list(&mut order, first);
        while let Some(&index) = order.get(done) {
            budget.spend(1 + (moves.row(index).len() / TERMS_PER_STATE) as u64)?;
            for &(place, _) in moves.row(index) {
                if !std::mem::replace(&mut is_reached[place as usize], true) {
                    for &(other, _) in turned_by.row(place as usize) {
                        list(&mut order, other as usize);
                    }
                }
            }
            done += 1;
        }
    }
    Ok(order)
}
