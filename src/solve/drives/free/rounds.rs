//! The cheapest solved board of a sudoku or of pipes.
//!
//! Branch and bound proves most boards at once, but has nothing to show if it is cut short. So the
//! search goes in rounds of growing effort. A round first tries for the proof. Failing that, it finds
//! some solution and shortens it by large-neighbourhood search. That solution is the answer if a limit
//! comes, and the cutoff of the next try for the proof.

use chacha20::ChaCha8Rng;
use rand::SeedableRng;

use super::patches::{Minimiser, Wanted, any_solution};
use super::polish::NeighbourhoodSearch;
use super::prices::{OptionPrices, Picks};
use crate::puzzle::{Board, Place, Puzzle, Reason};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{Deduction, Options};
use crate::solve::search::outcome::{NO_CUTOFF, Outcome};

/// The work that each step of the first round may take: a fixed share, and some for each tile.
const FIRST_EFFORT: u64 = 1 << 16;
const FIRST_EFFORT_PER_TILE: u64 = 64;

/// A try for the proof starts from scratch. At this growth, all earlier ones cost a third of the last.
const EFFORT_GROWTH: u64 = 4;

/// The most tiles in a neighbourhood in the first round, and how many more each round allows.
const FIRST_NEIGHBOURHOOD: usize = 24;
const NEIGHBOURHOOD_GROWTH: usize = 12;

/// Holds the locked tiles as they stand. On a contradiction, gives the tile that led to it.
pub(crate) fn hold_locked(puzzle: &Puzzle, deduction: &mut dyn Deduction) -> Result<(), Place> {
    for &place in puzzle.locked() {
        if !deduction.narrow(place, Options::only(0)) {
            return Err(place);
        }
    }
    Ok(())
}

/// The cheapest of the solved boards that `deduction` leaves open.
pub(crate) fn solve_by_patches(
    puzzle: &Puzzle,
    deduction: &mut dyn Deduction,
    budget: &Budget,
) -> Outcome {
    if let Err(place) = hold_locked(puzzle, deduction) {
        return Outcome::Unsolvable(Reason::LocksConflict(place));
    }
    let prices = OptionPrices::new(puzzle);
    let mut rounds = Rounds {
        board: puzzle.board(),
        tiles: puzzle.board().tiles().collect(),
        prices: &prices,
        minimiser: Minimiser::new(deduction, &prices.costs, budget),
        best: None,
        random: ChaCha8Rng::seed_from_u64(0),
        budget,
    };
    let ending = rounds.run();
    let best = rounds.best.as_ref().map(|turns| prices.plan(turns));
    match (ending, best) {
        (Ok(()), Some(plan)) => Outcome::Optimal(plan),
        (Ok(()), None) => Outcome::Unsolvable(Reason::NoSolvedBoard),
        (Err(halt), best) => Outcome::halted(best, rounds.lower_bound(), halt),
    }
}

struct Rounds<'a> {
    board: &'a Board,
    tiles: Vec<Place>,
    prices: &'a OptionPrices<'a>,
    minimiser: Minimiser<'a>,
    /// The turn of each place in the cheapest solution so far.
    best: Option<Vec<u16>>,
    random: ChaCha8Rng,
    budget: &'a Budget<'a>,
}

/// What a step of a round has shown.
#[derive(PartialEq, Eq)]
enum Finding {
    /// No solution is cheaper than the best. If there is no best, there is no solution.
    Proof,
    NoProof,
}

impl Rounds<'_> {
    /// Ends with the proof, or with a halt.
    fn run(&mut self) -> Result<(), Halt> {
        let mut effort = FIRST_EFFORT + FIRST_EFFORT_PER_TILE * self.tiles.len() as u64;
        let mut neighbourhood = FIRST_NEIGHBOURHOOD;
        loop {
            if self.try_for_proof(effort)? == Finding::Proof {
                return Ok(());
            }
            if self.best.is_none() && self.find_any_solution(effort)? == Finding::Proof {
                return Ok(());
            }
            self.shorten_best(effort, neighbourhood)?;
            effort = effort.saturating_mul(EFFORT_GROWTH);
            neighbourhood += NEIGHBOURHOOD_GROWTH;
        }
    }

    fn try_for_proof(&mut self, effort: u64) -> Result<Finding, Halt> {
        let cutoff = match &self.best {
            Some(turns) => self.minimiser.cost(&self.tiles, turns),
            None => NO_CUTOFF,
        };
        match self.budget.attempt(effort, || self.minimiser.settle(&self.tiles, cutoff)) {
            Ok(Some(cheaper)) => {
                if let Some((_, picks)) = cheaper {
                    self.keep(picks);
                }
                Ok(Finding::Proof)
            }
            Ok(None) => Ok(Finding::NoProof),
            // Some solution takes less memory to find than the cheapest, and is better than none.
            Err(Halt::MEMORY) if self.best.is_none() => Ok(Finding::NoProof),
            Err(halt) => Err(halt),
        }
    }

    fn find_any_solution(&mut self, effort: u64) -> Result<Finding, Halt> {
        let found = match self.dive(effort)? {
            None => self.budget.attempt(effort, || {
                any_solution(self.minimiser.deduction, &self.tiles, self.budget)
            })?,
            found => found,
        };
        let Some(found) = found else { return Ok(Finding::NoProof) };
        let Some(picks) = found else { return Ok(Finding::Proof) };
        self.keep(picks);
        Ok(Finding::NoProof)
    }

    /// Branch and bound as far as its first solution, which is a good one if a flow leads it. `None` if that takes too much.
    fn dive(&mut self, effort: u64) -> Result<Option<Option<Picks>>, Halt> {
        if self.minimiser.deduction.junction(self.tiles[0]).is_none() {
            return Ok(None);
        }
        self.minimiser.wanted = Wanted::First;
        let found = self.budget.attempt(effort, || self.minimiser.settle(&self.tiles, NO_CUTOFF));
        self.minimiser.wanted = Wanted::Cheapest;
        match found {
            Err(Halt::MEMORY) => Ok(None),
            found => Ok(found?.map(|solution| solution.map(|(_, picks)| picks))),
        }
    }

    fn shorten_best(&mut self, effort: u64, most_tiles: usize) -> Result<(), Halt> {
        let lower_bound = self.lower_bound();
        let Some(turns) = &mut self.best else { return Ok(()) };
        let (prices, progress) = (self.prices, &self.budget.progress);
        let report = |turns: &[u16]| {
            progress.report_solution(prices.length_of(turns), || prices.plan(turns).steps);
        };
        progress.report_bound(lower_bound);
        report(turns);
        // A neighbourhood's bound holds only while the other tiles are held, so it is kept apart.
        let minimiser = Minimiser::new(self.minimiser.deduction, &self.prices.costs, self.budget);
        let mut search = NeighbourhoodSearch {
            minimiser: minimiser.brief(),
            board: self.board,
            turns,
            most_tiles,
            random: &mut self.random,
            budget: self.budget,
        };
        let ending = self.budget.attempt(effort, || search.run(report));
        // What was gained before a halt counts too.
        report(turns);
        ending?;
        Ok(())
    }

    fn keep(&mut self, picks: Picks) {
        let mut turns = vec![0; self.board.places()];
        for (place, turn) in picks {
            turns[place] = turn;
        }
        self.best = Some(turns);
    }

    /// In moves.
    fn lower_bound(&self) -> u64 {
        self.prices.length(self.minimiser.lower_bound)
    }
}
