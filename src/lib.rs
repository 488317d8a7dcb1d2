//! Finds, and proves, the fewest moves for puzzles whose tiles stay in place and only turn.
//!
//! Read or build a [`Puzzle`], give it to a [`Solver`], and replay the moves of its [`Answer`]:
//!
//! ```
//! use turnwise::{Puzzle, Solver, Status};
//!
//! let puzzle: Puzzle = r#"
//!     [dials]
//!     start = "0 0 0"
//!     goal = "1 3 2"
//!
//!     [gears]
//!     teeth = "UR LD LRD"
//! "#
//! .parse()?;
//!
//! let answer = Solver::new().solve(&puzzle);
//! assert_eq!(answer.status(), Status::Optimal);
//! assert_eq!(answer.length(), Some(3));
//! assert!(puzzle.replay(answer.moves())?.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For a game of your own, build and edit puzzles as a [`Draft`], and play them as a [`Game`].
//!
//! [`service`] is for Turnwise's own program, app and npm package.
//!
//! The library never prints or exits, and bad input is an error, not a panic.
//!
//! # Features
//!
//! - `cli` (default): the `turnwise` program. Turns on `system`.
//! - `system`: the system's clock, threads and `Batch`. Without it the library uses no clock, thread
//!   or file, and [`Limits`] takes a limit on work or the caller's clock.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;

#[cfg(feature = "system")]
mod batch;
mod formats;
mod games;
mod puzzle;
mod render;
mod scan;
pub mod service;
mod solve;
#[cfg(test)]
mod testing;
mod tools;

#[cfg(feature = "system")]
pub use batch::Batch;
pub use formats::{Attempt, Format, FormatHint, Overrides, ReadError, Reader, WriteError};
pub use games::Example;
pub use puzzle::{
    Answer, Draft, Game, IllegalMove, InvalidPuzzle, Limit, Look, Mechanism, Move, Objective,
    ParseMoveError, ParseNameError, Pattern, Piece, PipeRule, Position, Puzzle, Shape, Side, Sides,
    Status, Tile, Turns, TurnsError, Warning, Words,
};
pub use scan::{Doubt, Frame, Misfit, Pixels, Scan, ScanError, Scanner, Shade, Swatch};
pub use service::Reply;
pub use solve::{Limits, Progress, Solver};
pub use tools::{
    Analysis, Applied, Check, Distances, DistancesError, GenerateError, Generator, Hint, Impasse,
    Kind, Mistake, Reasoning,
};
