//! The command `solve`.

use std::borrow::Cow;

use serde::Serialize;

use super::moves::{Moves, Watch};
use super::reply::Reply;
use crate::puzzle::{Answer, Limit, Status, Tile};

/// The keys of a reply to `solve`.
#[derive(Debug, Serialize)]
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
