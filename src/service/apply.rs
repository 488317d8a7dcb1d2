//! The command `apply`.

use serde::Serialize;

use super::failure::Failure;
use super::reply::Reply;
use super::request::{Call, OfPosition};
use super::wire::PuzzleJson;
use crate::puzzle::{Limit, Move, Puzzle, Tile};
use crate::tools::Applied;

/// Under `any`, a large board of fine dials has more moves than fit in memory.
const MOST_LEGAL_MOVES: usize = 1 << 21;

/// The keys of a reply to `apply`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ApplyReply {
    /// As it stands after the moves, or before an illegal one.
    puzzle: PuzzleJson,
    /// Whether all moves are legal and end on a solved board.
    solved: bool,
    /// The moves played.
    length: u64,
    /// The tiles that do not fit.
    wrong: Vec<Tile>,
    /// The number, from 1, of a move that breaks a rule.
    illegal_move: Option<u64>,
    /// Every single move that may be played next. Null if there could be over two million.
    legal_moves: Option<Vec<Move>>,
    /// Only there if a limit ended the replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    limit: Option<Limit>,
}

impl Reply<ApplyReply> {
    /// The reply of `apply`. With `has_arrays`, its puzzle has arrays for grids and lists.
    pub fn apply(applied: &Applied, has_arrays: bool) -> Result<Self, Failure> {
        Ok(Self::new(ApplyReply {
            puzzle: PuzzleJson::of(&applied.end, has_arrays)?,
            solved: applied.is_solved(),
            length: applied.length,
            wrong: applied.wrong.clone(),
            illegal_move: applied.illegal_move.as_ref().map(|illegal| illegal.number()),
            legal_moves: legal_moves(&applied.end),
            limit: applied.limit,
        }))
    }
}

fn legal_moves(puzzle: &Puzzle) -> Option<Vec<Move>> {
    let most = puzzle.handles().len() * puzzle.single_counts().len();
    (most <= MOST_LEGAL_MOVES).then(|| puzzle.start().legal_moves())
}

pub fn apply(request: OfPosition, call: Call) -> Result<Reply<ApplyReply>, Failure> {
    let puzzle = request.options.read(&request.puzzle)?;
    let applied = call.host.solver(request.seconds).apply(&puzzle, &request.moves.read(&puzzle)?);
    Reply::apply(&applied, request.options.flag("arrays")?)
}
