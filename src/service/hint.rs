//! The command `hint`.

use std::borrow::Cow;

use serde::Serialize;

use super::moves::{Moves, Watch};
use super::reply::Reply;
use super::solve::reason_tiles;
use crate::puzzle::{Limit, Move, Status, Tile};
use crate::tools::Hint;

/// The keys of a reply to `hint`.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HintReply<'a> {
    /// As for `solve`, from where the moves end.
    status: Status,
    /// The move to play, unless the board is solved or no solution is known.
    next: Option<Move>,
    /// The fewest moves left.
    remaining: Option<u64>,
    /// The number, from 1, of the first move after which the fewest moves left did not drop by one.
    first_mistake: Option<u64>,
    /// The tiles that stand turned from the start, in a way that no solution has.
    astray: Option<Vec<Tile>>,
    /// Why it is unsolvable.
    reason: Option<String>,
    /// The tiles that the reason is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    tiles: Option<Vec<Tile>>,
    limit: Option<Limit>,
    #[serde(flatten)]
    moves: Moves<'a>,
}

impl HintReply<'_> {
    fn without_moves(hint: &Hint) -> Self {
        Self {
            status: hint.rest.status(),
            next: hint.next_move(),
            remaining: hint.rest.par(),
            first_mistake: hint.mistake.as_ref().map(|mistake| mistake.number),
            astray: hint.astray.clone(),
            reason: hint.rest.reason().map(str::to_owned),
            tiles: reason_tiles(&hint.rest),
            limit: hint.limit,
            moves: Moves::default(),
        }
    }
}

impl<'a> Reply<HintReply<'a>> {
    /// The reply of `hint`. Its list of moves ends when `watch` names a limit.
    pub fn hint(hint: &'a Hint, watch: Option<Watch>) -> Self {
        let moves = Moves { answer: Some(Cow::Borrowed(&hint.rest)), watch };
        Self::new(HintReply { moves, ..HintReply::without_moves(hint) })
    }
}
