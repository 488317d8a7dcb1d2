//! Building the program, without the columns that no solution can use.
//!
//! A column is of no use if it lies on no way from its factor's start to a goal, or if no factor across one of its
//! couplings can match it. Dropping one may doom others, so this goes round until none is left to drop.

use super::couplings::{COUPLINGS_PER_GEAR, Coupling, UNCOUPLED};
use super::factors::{Column, Factor};
use crate::solve::budget::{Budget, Halt, Lease};
use crate::solve::drives::gears::part::Part;

/// So many columns that are looked at count as one state of work.
const COLUMNS_PER_STATE: usize = 128;

/// Making a column takes about as long as looking at so many.
const LOOKS_TO_MAKE: usize = 4;

/// The first rows stand for no coupling, and keep the price 0. With a single one, each column would have to wait for
/// the last one's sum.
pub const BLANK_ROWS: usize = 16;

/// Pays for the columns of one gear's factors, before they are thinned.
const BYTES_TO_BUILD: usize = 400 << 10;

/// Pays for its factors, but for their columns, and for numbering its couplings.
const BYTES_PER_GEAR: usize = COUPLINGS_PER_GEAR * (size_of::<Coupling>() + 2) + 512;

pub struct Program<'a> {
    pub factors: Vec<Factor>,
    pub rows: usize,
    _lease: Lease<'a>,
}

impl<'a> Program<'a> {
    pub fn new(part: &Part, budget: &'a Budget) -> Result<Self, Halt> {
        let _scratch = budget.memory.lease(BYTES_TO_BUILD)?;
        let mut lease = budget.memory.lease(part.len() * BYTES_PER_GEAR)?;
        let mut factors = Vec::new();
        for id in part.ids() {
            for mut factor in Factor::all_at(part, id) {
                budget.spend(work_of(LOOKS_TO_MAKE * factor.columns.len()))?;
                drop_stranded(&mut factor);
                factor.columns.shrink_to_fit();
                lease.grow(size_of_val(&factor.columns[..]))?;
                factors.push(factor);
            }
        }
        let couplings = part.len() * COUPLINGS_PER_GEAR;
        while drop_unmatched(&mut factors, couplings, budget)? {}
        let rows = number_rows(&mut factors, couplings);
        Ok(Self { factors, rows, _lease: lease })
    }

    pub fn columns(&self) -> usize {
        self.factors.iter().map(|factor| factor.columns.len()).sum()
    }
}

pub fn work_of(columns: usize) -> u64 {
    columns.div_ceil(COLUMNS_PER_STATE) as u64
}

fn drop_stranded(factor: &mut Factor) {
    let forwards = |column: &Column| (column.from, column.to);
    let backwards = |column: &Column| (column.to, column.from);
    let from_start = reach(factor, |state| state == usize::from(factor.start), forwards);
    let to_goal = reach(factor, |state| factor.is_goal(state), backwards);
    factor
        .columns
        .retain(|column| from_start[usize::from(column.from)] && to_goal[usize::from(column.to)]);
}

/// For each state, whether columns that are read as `ends` lead there from a source.
fn reach(
    factor: &Factor,
    is_source: impl Fn(usize) -> bool,
    ends: impl Fn(&Column) -> (u8, u8),
) -> [bool; 256] {
    let mut is_reached: [bool; 256] = std::array::from_fn(is_source);
    loop {
        let before = is_reached;
        for (tail, head) in factor.columns.iter().map(&ends) {
            is_reached[usize::from(head)] |= is_reached[usize::from(tail)];
        }
        if is_reached == before {
            return is_reached;
        }
    }
}

/// Says whether it has dropped any.
fn drop_unmatched(factors: &mut [Factor], couplings: usize, budget: &Budget) -> Result<bool, Halt> {
    let coupled = |column: &Column| {
        column.couplings.into_iter().filter(|&each| each != UNCOUPLED).map(|each| each as usize)
    };
    let mut is_used = vec![[false; 2]; couplings];
    for factor in factors.iter() {
        budget.spend(work_of(LOOKS_TO_MAKE * factor.columns.len()))?;
        let end = usize::from(factor.sign() > 0);
        factor.columns.iter().flat_map(coupled).for_each(|each| is_used[each][end] = true);
    }
    let mut has_dropped = false;
    for factor in factors {
        let before = factor.columns.len();
        factor.columns.retain(|column| coupled(column).all(|each| is_used[each] == [true; 2]));
        if factor.columns.len() < before {
            drop_stranded(factor);
            has_dropped = true;
        }
    }
    Ok(has_dropped)
}

/// Numbers the rows as they are met, so that a factor's rows lie close together. Gives their number.
fn number_rows(factors: &mut [Factor], couplings: usize) -> usize {
    let mut row_of = vec![UNCOUPLED; couplings];
    let mut rows = BLANK_ROWS;
    for factor in factors {
        factor.first_row = rows;
        rows += factor.states();
        let all = factor.columns.iter_mut().flat_map(|column| &mut column.couplings);
        for (index, coupling) in all.enumerate() {
            if *coupling == UNCOUPLED {
                *coupling = (index % BLANK_ROWS) as Coupling;
                continue;
            }
            let row = &mut row_of[*coupling as usize];
            if *row == UNCOUPLED {
                *row = rows as Coupling;
                rows += 1;
            }
            *coupling = *row;
        }
    }
    rows
}
