//! Counting all positions by their distance: breadth first, backwards from every solved one.

use crate::puzzle::{Limit, Position, Puzzle};
use crate::solve::search::bits::{insert, set_bits};
use crate::solve::search::space::{self, Space};
use crate::solve::{Budget, Halt, Solver, Strategy, each_goal};

/// What [`Solver::distances`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Distances {
    /// Entry d counts the positions that need exactly d moves, whether or not the start leads to
    /// them. Two positions are the same only if both face and teeth look the same.
    pub counts: Vec<u64>,
    /// The positions from which no solved one can be reached.
    pub unsolvable: u64,
    /// The puzzle, started from one position at the greatest distance.
    pub farthest: Option<Puzzle>,
}

/// Why [`Solver::distances`] has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DistancesError {
    /// The table does not fit in the memory limit, so nothing was searched. The message says how much
    /// it would need.
    #[error("{0}")]
    TooLarge(String),
    /// A limit came before the count was complete.
    #[error("the count of distances is incomplete")]
    Limit(Limit),
}

impl From<Halt> for DistancesError {
    fn from(halt: Halt) -> Self {
        Self::Limit(halt.limit())
    }
}

impl Solver {
    /// Counts every position of the puzzle by the moves that it needs.
    pub fn distances(&mut self, puzzle: &Puzzle) -> Result<Distances, DistancesError> {
        self.budgeted(|_, budget| distances(puzzle, None, budget))
    }
}

/// One bit for each position in each of three sets: seen, this layer and the next.
const BYTES_PER_POSITION: f64 = 3.0 / 8.0;

/// `choice` picks among the farthest positions, of which the last is otherwise taken.
pub(crate) fn distances(
    puzzle: &Puzzle,
    choice: Option<u64>,
    budget: &Budget,
) -> Result<Distances, DistancesError> {
    let periods = space::periods(puzzle);
    let too_large = || too_large(periods.iter().map(|&period| f64::from(period).log10()).sum());
    let size = space::size(&periods).ok_or_else(too_large)?;
    let words = size.div_ceil(64);
    let _lease = budget.memory.lease(words.saturating_mul(3 * 8)).map_err(|_| too_large())?;
    let [mut seen, mut layer, mut next] = [(); 3].map(|()| Vec::<u64>::new());
    for set in [&mut seen, &mut layer, &mut next] {
        set.try_reserve_exact(words).map_err(|_| too_large())?;
        while set.len() < words {
            budget.spend(1024)?;
            set.resize(words.min(set.len() + (1 << 16)), 0);
        }
    }

    let space = Space::new(&periods);
    let mut moves = Strategy::backwards(puzzle, &space, budget)?;
    each_goal(puzzle, budget, |goal| {
        space.each_position_of(goal, |index| {
            insert(&mut next, index);
            budget.spend(1)
        })
    })?;
    let (mut counts, mut farthest) = (Vec::new(), None);
    loop {
        let mut count = 0;
        for word in 0..words {
            if word % 4096 == 0 {
                budget.spend(256)?;
            }
            layer[word] = std::mem::take(&mut next[word]) & !seen[word];
            seen[word] |= layer[word];
            count += u64::from(layer[word].count_ones());
        }
        if count == 0 {
            break;
        }
        counts.push(count);
        let chosen = choice.map_or(count - 1, |choice| choice % count);
        for (rank, index) in (0..).zip(members(&layer)) {
            if rank == chosen {
                farthest = Some(index);
            }
            moves.add_predecessors(index, &mut next)?;
        }
    }

    let farthest = farthest.map(|index| Position::new(puzzle, space.turned(index)).to_puzzle());
    Ok(Distances { unsolvable: size as u64 - counts.iter().sum::<u64>(), counts, farthest })
}

fn members(set: &[u64]) -> impl Iterator<Item = usize> {
    let in_word = |(word, &bits): (usize, &u64)| set_bits(bits).map(move |bit| 64 * word + bit);
    set.iter().enumerate().flat_map(in_word)
}

fn too_large(digits: f64) -> DistancesError {
    let figure = |digits: f64| match digits {
        ..12.0 => format!("{:.0}", 10_f64.powf(digits).max(1.0)),
        _ => format!("{:.1}e{}", 10_f64.powf(digits.fract()), digits.trunc()),
    };
    let mebibytes = digits + (BYTES_PER_POSITION / f64::from(1 << 20)).log10();
    let (positions, memory) = (figure(digits), figure(mebibytes));
    DistancesError::TooLarge(format!(
        "the table of all {positions} positions would need {memory} MiB of memory"
    ))
}
