//! A whole board: its parts take turns, in rounds of growing effort, and their lengths add up.

use super::part_search::{PartSearch, Phase, Wanted};
use crate::puzzle::Puzzle;
use crate::solve::budget::{Budget, Halt};
use crate::solve::drives::gears::large::early_end::EarlyEnd;
use crate::solve::drives::gears::large::windows::{self, Windows};
use crate::solve::drives::gears::part::{Part, Path};
use crate::solve::drives::gears::split;
use crate::solve::search::goal::Goal;
use crate::solve::search::outcome::{NO_CUTOFF, Outcome, Plan};

/// Pays for all that grows only with the board: parts, partitions, orders and scratch lists.
const BYTES_PER_TILE: usize = 640;

/// Pays for one part at a time.
const BYTES_PER_TILE_TO_SPLIT: usize = 96;

/// The work of setting up one gear.
const WORK_PER_GEAR: u64 = 4;

/// One move for each part that is not solved, or `None` if a small window is stuck.
pub fn quick_bound(puzzle: &Puzzle, goal: &Goal, budget: &Budget) -> Result<Option<u64>, Halt> {
    let _lease = budget.memory.lease(goal.len() * BYTES_PER_TILE_TO_SPLIT)?;
    let mut bound = 0;
    for part in split::parts(puzzle, goal, budget) {
        let part = part?;
        if part.is_solved(&part.start) {
            continue;
        }
        match Windows::new(&part, windows::FOR_A_DISPROOF, budget) {
            Ok(_) => bound += 1,
            Err(EarlyEnd::Halt(halt)) => return Err(halt),
            Err(EarlyEnd::Unsolvable(_) | EarlyEnd::NothingBelowCutoff) => return Ok(None),
        }
    }
    Ok(Some(bound))
}

pub fn solve(
    puzzle: &Puzzle,
    goal: &Goal,
    wanted: Wanted,
    budget: &Budget,
) -> Result<Outcome, Halt> {
    let _lease = budget.memory.lease(goal.len() * BYTES_PER_TILE)?;
    let parts = unsolved_parts(puzzle, goal, budget)?;
    let mut searches: Vec<_> =
        parts.iter().map(|part| PartSearch::new(part, wanted, budget)).collect();
    let result = run_rounds(&mut searches, wanted, budget);

    let lower_bound = searches.iter().map(|search| search.lower_bound()).sum();
    let paths: Option<Vec<Path>> = searches.into_iter().map(|search| search.best).collect();
    let best = paths.map(|paths| Plan::from_steps(paths.concat()));
    Ok(match result {
        // The bounds of the parts have met their solutions, unless any solution would do.
        Ok(()) => Outcome::halted(best, lower_bound, Halt::Effort),
        Err(EarlyEnd::Halt(halt)) => Outcome::halted(best, lower_bound, halt),
        Err(EarlyEnd::NothingBelowCutoff) => Outcome::NothingBelowCutoff,
        Err(EarlyEnd::Unsolvable(reason)) => Outcome::Unsolvable(reason),
    })
}

/// The smallest first.
fn unsolved_parts(puzzle: &Puzzle, goal: &Goal, budget: &Budget) -> Result<Vec<Part>, Halt> {
    let mut parts = Vec::new();
    for part in split::parts(puzzle, goal, budget) {
        let part = part?;
        if !part.is_solved(&part.start) {
            budget.spend(WORK_PER_GEAR * part.len() as u64)?;
            parts.push(part);
        }
    }
    parts.sort_by_key(Part::len);
    Ok(parts)
}

fn run_rounds(
    searches: &mut [PartSearch],
    wanted: Wanted,
    budget: &Budget,
) -> Result<(), EarlyEnd> {
    let cutoff = match wanted {
        Wanted::Shortest { cutoff } => cutoff,
        Wanted::AnySolution => NO_CUTOFF,
    };
    let mut totals = Totals::default();
    for search in searches.iter() {
        totals.add(search);
    }

    for round in 0.. {
        for index in 0..searches.len() {
            let (before, rest) = searches.split_at_mut(index);
            let Some((search, after)) = rest.split_first_mut() else { break };
            if search.phase == Phase::Done {
                continue;
            }
            // While a part has its turn, the totals are those of the others.
            totals.remove(search);
            let report = |path: Option<&Path>, bound| {
                totals.report_with(path, bound, before.iter().chain(&*after), budget);
            };
            search.round(round, cutoff.saturating_sub(totals.bound), &report)?;
            totals.add(search);
            if totals.bound >= cutoff {
                return Err(EarlyEnd::NothingBelowCutoff);
            }
        }
        if searches.iter().all(|search| search.phase == Phase::Done) {
            break;
        }
        if searches.iter().all(|search| matches!(search.phase, Phase::Done | Phase::OutOfMemory)) {
            return Err(Halt::MEMORY.into());
        }
    }
    Ok(())
}

/// The sums over some parts.
#[derive(Default)]
struct Totals {
    bound: u64,
    /// Of the parts that have a solution, and how many have none.
    length: u64,
    unsolved: u64,
}

impl Totals {
    fn add(&mut self, search: &PartSearch) {
        self.bound += search.lower_bound();
        self.length += search.length().unwrap_or(0);
        self.unsolved += u64::from(search.best.is_none());
    }

    fn remove(&mut self, search: &PartSearch) {
        self.bound -= search.lower_bound();
        self.length -= search.length().unwrap_or(0);
        self.unsolved -= u64::from(search.best.is_none());
    }

    /// Reports the progress of these `parts` together with one more, which has `path` and `bound`.
    fn report_with<'a>(
        &self,
        path: Option<&Path>,
        bound: u64,
        parts: impl Iterator<Item = &'a PartSearch<'a>>,
        budget: &Budget,
    ) {
        budget.progress.report_bound(self.bound + bound);
        if let Some(path) = path.filter(|_| self.unsolved == 0) {
            let steps = || {
                let others = parts.filter_map(|search| search.best.as_ref()).flatten();
                others.copied().chain(path.iter().copied()).collect()
            };
            budget.progress.report_solution(self.length + path.len() as u64, steps);
        }
    }
}
