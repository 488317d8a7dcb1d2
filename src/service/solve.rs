//! The command `solve`.

use std::borrow::Cow;

use serde::Serialize;

use super::failure::Failure;
use super::moves::{Moves, Watch};
use super::reply::Reply;
use super::request::{Call, OfPuzzle};
use super::wire::Coordinates;
use crate::puzzle::{Answer, Limit, Status, Tile, printable};
use crate::solve::Solver;

/// The keys of a reply to `solve`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SolveReply<'a> {
    status: Status,
    /// The length of the best solution found.
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u64>,
    /// No solution is shorter.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
    /// Why it is unsolvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The tiles that the reason is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    tiles: Option<Vec<Tile>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<Limit>,
    #[serde(flatten)]
    moves: Moves<'a>,
}

impl<'a> SolveReply<'a> {
    fn without_moves(answer: &Answer) -> Self {
        Self {
            status: answer.status(),
            length: answer.length(),
            lower_bound: answer.lower_bound(),
            reason: answer.reason().map(str::to_owned),
            tiles: reason_tiles(answer),
            limit: answer.limit(),
            moves: Moves::default(),
        }
    }

    fn of(answer: Cow<'a, Answer>) -> Self {
        let figures = Self::without_moves(&answer);
        Self { moves: Moves { answer: Some(answer), watch: None }, ..figures }
    }
}

/// The key is left out where the reason has no tiles.
pub(super) fn reason_tiles(answer: &Answer) -> Option<Vec<Tile>> {
    Some(answer.reason_tiles().to_vec()).filter(|tiles| !tiles.is_empty())
}

impl<'a> Reply<SolveReply<'a>> {
    /// The reply to an answer from [`Solver::solve`](crate::Solver::solve).
    pub fn solve(answer: &'a Answer) -> Self {
        Self::new(SolveReply::of(Cow::Borrowed(answer)))
    }

    /// Ends the list of moves when `watch` names a limit. The reply gives that under the key `cut_off`.
    pub fn until(mut self, watch: Watch) -> Self {
        self.body.moves.watch = Some(watch);
        self
    }
}

pub fn solve(request: OfPuzzle, call: Call) -> Result<Reply<SolveReply<'static>>, Failure> {
    let (puzzle, watch) =
        (request.options.read(&request.puzzle)?, call.host.watch(request.seconds));
    let answer = call.host.solver(request.seconds).solve(&puzzle);
    Ok(Reply::new(SolveReply::of(Cow::Owned(answer))).until(watch).case(request.options.case()?))
}

/// A reply to `solve` for a person to follow. It has `counts` in place of `moves`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionInWords {
    #[serde(flatten)]
    reply: SolveReply<'static>,
    words: String,
    /// The reason, if the words leave it out.
    proof: Option<String>,
    /// The moves with their counts, as `check` takes them.
    counts: String,
    /// The tiles to compare with the game, if it is unsolvable.
    suspects: Vec<Coordinates>,
}

impl SolutionInWords {
    fn of(answer: &Answer) -> Self {
        let counts: Vec<String> = answer.grouped_moves().iter().map(ToString::to_string).collect();
        Self {
            reply: SolveReply::without_moves(answer),
            words: answer.to_string(),
            proof: answer.proof().map(printable),
            counts: counts.join(" "),
            suspects: Coordinates::of_all(answer.suspects()),
        }
    }
}

/// A worker can only be stopped by ending it, so each better solution is announced at once.
pub fn solve_in_words(request: OfPuzzle, call: Call) -> Result<SolutionInWords, Failure> {
    let (puzzle, announce) = (request.options.read(&request.puzzle)?, call.host.announcer("best"));
    let limits = call.host.limits(request.seconds);
    let mut solver =
        Solver::with_limits(limits.on_solution(move |best| announce(SolutionInWords::of(best))));
    let mut answer = solver.solve(&puzzle);
    solver.find_slips(&puzzle, &mut answer);
    Ok(SolutionInWords::of(&answer))
}
