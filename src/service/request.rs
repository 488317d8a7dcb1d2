//! What the requests have in common.

use serde::Deserialize;

use super::failure::Failure;
use super::host::{Host, Seconds};
use super::options::Options;
use super::wire::{MovesText, PuzzleText};

/// What a request is answered with, besides its own keys.
pub struct Call<'a> {
    pub host: &'a mut Host,
    /// A file or a picture that goes with it.
    pub bytes: &'a [u8],
}

/// The function between a request and its reply.
pub type Handler<Request, Reply> = fn(Request, Call) -> Result<Reply, Failure>;

/// A question about a puzzle as it starts.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfPuzzle {
    pub puzzle: PuzzleText,
    pub seconds: Seconds,
    #[serde(default)]
    #[cfg_attr(test, ts(skip))]
    pub options: Options,
}

/// A question about a puzzle after some moves.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OfPosition {
    pub puzzle: PuzzleText,
    pub moves: MovesText,
    pub seconds: Seconds,
    #[serde(default)]
    #[cfg_attr(test, ts(skip))]
    pub options: Options,
}

#[derive(Deserialize)]
pub struct OfOptions {
    options: Options,
}

/// Lets a call for many puzzles fail once for a bad option, and not once for each.
pub fn validate_options(request: OfOptions, _: Call) -> Result<(), Failure> {
    request.options.validate()
}
