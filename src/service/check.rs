//! The command `check`.

use serde::Serialize;

use super::failure::Failure;
use super::reply::Reply;
use super::request::{Call, OfPosition};
use crate::formats::Attempt;
use crate::puzzle::{Limit, Puzzle, Tile};
use crate::solve::Solver;
use crate::tools;

/// What is made of someone's answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    /// The replay of its moves, beside the puzzle's own answer.
    pub check: tools::Check,
    /// Whether it passes. `None` if a limit left that open.
    pub is_right: Option<bool>,
    /// Whether it says that there is no solution.
    pub gives_up: bool,
    /// The count that it states, if that is not the number of its moves.
    pub miscount: Option<i64>,
    /// Whether more was asked than that the moves solve the puzzle.
    is_judged: bool,
}

impl Ruling {
    /// With `must_be_optimal`, only a shortest solution passes.
    pub fn of(
        solver: &mut Solver,
        puzzle: &Puzzle,
        attempt: &Attempt,
        must_be_optimal: bool,
    ) -> Self {
        let check = solver.check(puzzle, &attempt.moves);
        let gives_up = attempt.stated == Some(-1) && attempt.moves.is_empty();
        let miscount = attempt.miscount().filter(|_| !gives_up);
        let unless_cut_short = check.limit.is_none().then_some(true);
        let is_right = if gives_up {
            if check.best.length().is_some() { Some(false) } else { unless_cut_short }
        } else if miscount.is_some() || check.is_complete && !check.solved {
            Some(false)
        } else if must_be_optimal {
            check.is_optimal()
        } else {
            unless_cut_short
        };
        let is_judged = must_be_optimal || attempt.stated.is_some();
        Self { check, is_right, gives_up, miscount, is_judged }
    }
}

/// The keys of a reply to `check`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckReply {
    /// Whether all moves are legal and end on a solved board. Null if a limit ended the replay.
    solved: Option<bool>,
    /// The moves played before any illegal one.
    length: u64,
    /// The fewest moves possible.
    par: Option<u64>,
    /// The tiles that do not fit at the end.
    wrong: Option<Vec<Tile>>,
    /// The number, from 1, of a move that breaks a rule.
    illegal_move: Option<u64>,
    limit: Option<Limit>,
    /// Only there where a judge's verdict was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    accepted: Option<Option<bool>>,
}

impl Reply<CheckReply> {
    /// The reply of `check`.
    pub fn check(ruling: &Ruling) -> Self {
        let check = &ruling.check;
        Self::new(CheckReply {
            solved: check.is_complete.then_some(check.solved),
            length: check.length,
            par: check.best.par(),
            wrong: check.is_complete.then(|| check.wrong.clone()),
            illegal_move: check.illegal_move.as_ref().map(|illegal| illegal.number()),
            limit: check.limit,
            accepted: ruling.is_judged.then_some(ruling.is_right),
        })
    }

    /// The reply of `check` without moves, which looks at the start and does not search.
    pub fn validation(puzzle: &Puzzle) -> Self {
        let wrong = puzzle.start().wrong_tiles();
        Self::new(CheckReply {
            solved: Some(wrong.is_empty()),
            length: 0,
            par: None,
            wrong: Some(wrong),
            illegal_move: None,
            limit: None,
            accepted: None,
        })
    }
}

/// With no moves, it only validates the puzzle.
pub fn check(request: OfPosition, call: Call) -> Result<Reply<CheckReply>, Failure> {
    let puzzle = request.options.read(&request.puzzle)?;
    let moves = request.moves.read(&puzzle)?;
    let must_be_optimal = request.options.flag("optimal")?;
    if moves.is_empty() && !must_be_optimal {
        return Ok(Reply::validation(&puzzle));
    }
    let solver = call.host.solver(request.seconds);
    Ok(Reply::check(&Ruling::of(solver, &puzzle, &moves.into(), must_be_optimal)))
}
