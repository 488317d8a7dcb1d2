//! From an engine's outcome to an answer, by way of the plain rules.
//!
//! A solution is replayed, and the witness of a disproof is checked. What fails is a bug in an engine:
//! it is dropped, and the answer says so and proves nothing.

use super::search::outcome::{Detail, Outcome, Plan};
use crate::puzzle::{Answer, ClockSide, Disproof, Handle, Limit, Move, Puzzle, Reason, Turns};

pub(super) fn certified(puzzle: &Puzzle, outcome: Outcome, detail: Detail) -> Answer {
    let answer = match outcome {
        Outcome::Optimal(plan) => solved(puzzle, &plan, detail),
        Outcome::Unsolvable(reason) => disproved(puzzle, &reason),
        Outcome::Halted { best: None, lower_bound, halt } => {
            Some(unknown(puzzle, lower_bound, halt.limit()))
        }
        Outcome::Halted { best: Some(plan), lower_bound, halt } => solved(puzzle, &plan, detail)
            .map(|answer| Answer { lower_bound, limit: Some(halt.limit()), ..answer }),
        // A whole puzzle is searched with no cutoff.
        Outcome::NothingBelowCutoff => None,
    };
    answer.unwrap_or_else(|| unknown(puzzle, 0, Limit::Bug))
}

/// The answer of a search that is stopped with this plan, unless the plan fails its replay.
pub(super) fn interim(puzzle: &Puzzle, plan: &Plan, lower_bound: u64) -> Option<Answer> {
    let answer = solved(puzzle, plan, Detail::Moves)?;
    let least = u64::from(!puzzle.start().is_solved());
    let lower_bound = lower_bound.max(least).min(plan.length);
    Some(Answer { lower_bound, limit: Some(Limit::Interrupt), ..answer })
}

/// An optimal answer without its moves.
#[inline]
pub(super) fn par_only(puzzle: &Puzzle, par: u64) -> Answer {
    Answer {
        length: Some(par),
        lower_bound: par,
        limit: None,
        disproof: None,
        grouped_moves: Vec::new(),
        turns: puzzle.turns(),
    }
}

pub(crate) fn unknown(puzzle: &Puzzle, lower_bound: u64, limit: Limit) -> Answer {
    Answer { length: None, limit: Some(limit), ..par_only(puzzle, lower_bound) }
}

fn solved(puzzle: &Puzzle, plan: &Plan, detail: Detail) -> Option<Answer> {
    let answer = par_only(puzzle, plan.length);
    let is_unlisted = detail == Detail::Count && plan.steps.is_empty() && plan.length > 0;
    if is_unlisted {
        return Some(answer);
    }
    let mut grouped_moves = grouped(puzzle, &plan.steps);
    puzzle.order_by_side(&mut grouped_moves, ClockSide::Front);
    let end = puzzle.replay(grouped_moves.iter().cloned()).ok()?;
    if !end.is_solved() || end.moves_played() != plan.length {
        return None;
    }
    Some(if detail == Detail::Moves { Answer { grouped_moves, ..answer } } else { answer })
}

/// Joins each run of one move into a count.
fn grouped(puzzle: &Puzzle, steps: &[(Handle, i32)]) -> Vec<Move> {
    // Under `any`, a count is one move however large it is.
    let may_join = puzzle.turns() != Turns::Any;
    let runs = steps
        .chunk_by(|one, next| may_join && one.0 == next.0 && one.1.signum() == next.1.signum());
    runs.map(|run| puzzle.move_of(run[0].0, run.iter().map(|&(_, count)| count).sum())).collect()
}

fn disproved(puzzle: &Puzzle, reason: &Reason) -> Option<Answer> {
    if !reason.holds_for(puzzle) {
        return None;
    }
    let tiles = reason.places().into_iter().map(|place| puzzle.board().name(place)).collect();
    let (words, is_plain) = (reason.in_words(puzzle), reason.is_plain());
    let disproof = Box::new(Disproof { words, is_plain, tiles, slips: None });
    Some(Answer { length: None, disproof: Some(disproof), ..par_only(puzzle, 0) })
}
