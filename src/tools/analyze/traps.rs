//! The first moves after which a puzzle is unsolvable.
//!
//! Most moves can be taken back, and are no traps. Only gears, whose mesh changes, and end stops under
//! moves that go one way need a search. It asks for any solution, not for the shortest.

use rustc_hash::FxHashMap;

use super::analysis::Analysis;
use crate::puzzle::{Answer, Limit, Move, Place, Position, Puzzle, Status, Turns};
use crate::solve::faces::goals::Goals;
use crate::solve::search::deduction::Next;
use crate::solve::search::outcome::Detail;
use crate::solve::{Budget, Engines, Halt, Strategy};

/// Copying or comparing this many tiles counts as one state of work.
const TILES_PER_STATE: u64 = 8;

/// A trap is a legal first move after which the puzzle is unsolvable. So in a puzzle that is
/// unsolvable already, every legal move is one. The error is the limit that came before the proof.
pub(crate) fn traps(
    engines: &mut Engines,
    puzzle: &Puzzle,
    analysis: &Analysis,
    budget: &Budget,
) -> Result<Vec<Move>, Limit> {
    match (analysis.is_solvable(), analysis.limit) {
        (None, Some(limit)) => Err(limit),
        _ => list(engines, puzzle, &analysis.answer, budget).map_err(Halt::limit),
    }
}

fn list(
    engines: &mut Engines,
    puzzle: &Puzzle,
    answer: &Answer,
    budget: &Budget,
) -> Result<Vec<Move>, Halt> {
    let is_lost = answer.status() == Status::Unsolvable;
    if !is_lost && can_take_back_every_move(puzzle) {
        return Ok(Vec::new());
    }
    let mut judge = Judge { engines, budget, start: puzzle.start(), groups: FxHashMap::default() };
    let known_way = answer.moves().next();
    let counts = puzzle.single_counts();
    let (mut traps, mut lease) = (Vec::new(), budget.memory.lease(0)?);
    for handle in puzzle.handles() {
        for &steps in &counts {
            budget.spend(1)?;
            if judge.start.first_stop(handle, steps).is_some() {
                continue;
            }
            let first = puzzle.move_of(handle, steps);
            if is_lost || known_way.as_ref() != Some(&first) && judge.is_trap(&first)? {
                lease.reserve(&mut traps, 1)?;
                traps.push(first);
            }
        }
    }
    Ok(traps)
}

/// Without end stops, the same move again and again comes full circle. With them, it takes its opposite.
pub(crate) fn can_take_back_every_move(puzzle: &Puzzle) -> bool {
    let goes_both_ways = matches!(puzzle.turns(), Turns::Either | Turns::Any);
    puzzle.moves_commute() || puzzle.drive().has_fixed_effects() && goes_both_ways
}

/// Tells the legal first moves of a solvable puzzle apart.
struct Judge<'a> {
    engines: &'a mut Engines,
    budget: &'a Budget<'a>,
    start: Position<'a>,
    /// Whether it is a trap to turn a meshed group, by the group's first gear and the steps of that.
    groups: FxHashMap<(Place, u16), bool>,
}

impl Judge<'_> {
    fn is_trap(&mut self, first: &Move) -> Result<bool, Halt> {
        let mut after = self.start.clone();
        self.play(&mut after, first)?;
        if after.puzzle.drive().has_fixed_effects() {
            return Ok(!self.is_solvable(&after.to_puzzle())?);
        }
        let mut turned = after.turned.iter().copied().enumerate();
        let Some(group) = turned.find(|&(_, steps)| steps != 0) else { return Ok(false) };
        if let Some(&is_trap) = self.groups.get(&group) {
            return Ok(is_trap);
        }
        let is_safe =
            self.comes_full_circle(&after, first)? || self.is_solvable(&after.to_puzzle())?;
        self.groups.insert(group, !is_safe);
        Ok(!is_safe)
    }

    fn play(&self, position: &mut Position, next: &Move) -> Result<(), Halt> {
        position.play(next).expect("a first move is legal, and a gear may be turned again");
        self.budget.spend(1 + position.turned.len() as u64 / TILES_PER_STATE)
    }

    /// Whether the rest of a full turn of the same gear leads back to the start.
    fn comes_full_circle(&self, after: &Position, first: &Move) -> Result<bool, Halt> {
        let mut position = after.clone();
        for _ in 1..after.puzzle.positions() {
            self.play(&mut position, first)?;
        }
        Ok(position.turned == self.start.turned)
    }

    fn is_solvable(&mut self, puzzle: &Puzzle) -> Result<bool, Halt> {
        let budget = self.budget;
        budget.progress.begin_many_goals();
        let mut goals = Goals::of(puzzle, budget)?;
        let mut engine = Strategy::engine(self.engines, puzzle, Detail::Count, budget)?;
        let mut is_reached = false;
        goals.walk(puzzle, budget, |goal, is_whole| {
            let next = if is_reached { Next::Stop } else { engine.seek(goal, is_whole)? };
            is_reached = next == Next::Stop;
            Ok(next)
        })?;
        Ok(is_reached)
    }
}
