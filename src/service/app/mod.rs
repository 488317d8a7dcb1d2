//! The requests of the app. `web/app/protocol.ts` has them and their replies as types.
//!
//! A puzzle travels as the text of its file, so the app holds nothing that the program could not read.

mod edit;
mod files;
mod form;
pub(super) mod host;
mod levels;
mod play;
mod scan;
mod search;
#[cfg(test)]
mod tests;
mod view;
mod wire;

use crate::Pixels;
use serde::Deserialize;

use crate::service::failure::Failure;
use wire::{Coordinates, Played, PuzzleText, reply};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase")]
enum Request {
    Gallery,
    Read(files::Reading),
    Admit { width: u32, height: u32 },
    Scan { width: u32, height: u32, hints: scan::Hints, kept: Option<scan::Kept> },
    Save { puzzle: PuzzleText, format: String },
    View { puzzle: PuzzleText },
    Edit { puzzle: PuzzleText, edit: edit::Edit },
    Wiring { puzzle: PuzzleText, handle: String },
    Follow { puzzle: PuzzleText, moves: String, wrong: Vec<Coordinates> },
    Play { puzzle: PuzzleText, played: Played },
    Solve { puzzle: PuzzleText, seconds: f64 },
    Survey { puzzle: PuzzleText, seconds: f64 },
    Outlook { puzzle: PuzzleText, played: Played, seconds: f64 },
    Hint { puzzle: PuzzleText, played: Played, seconds: f64 },
    Level { puzzle: PuzzleText, wish: levels::Wish, seconds: f64 },
}

/// Answers a request of the app.
pub fn answer(request: &str, bytes: &[u8]) -> Result<String, Failure> {
    match serde_json::from_str(request)? {
        Request::Gallery => reply(files::gallery()?),
        Request::Read(reading) => reply(files::read(&reading, bytes)?),
        Request::Admit { width, height } => reply(Pixels::check_size(width, height)?),
        Request::Scan { width, height, hints, kept } => {
            reply(scan::guess(&Pixels::new(width, height, bytes)?, &hints, kept)?)
        }
        Request::Save { puzzle, format } => reply(files::save(&puzzle.read()?, &format)?),
        Request::View { puzzle } => reply(view::View::of(&puzzle.read()?, puzzle.0)?),
        Request::Edit { puzzle, edit } => reply(view::Edited::of(&puzzle.read()?, &edit)?),
        Request::Wiring { puzzle, handle } => {
            reply(wire::turns(edit::effect_of(&puzzle.read()?.to_draft(), &handle)?))
        }
        Request::Follow { puzzle, moves, wrong } => {
            reply(view::with_solution(&puzzle.read()?, &moves, &wrong)?)
        }
        Request::Play { puzzle, played } => reply(play::standing(&puzzle.read()?, &played)?),
        Request::Solve { puzzle, seconds } => reply(search::solve(&puzzle.read()?, seconds)?),
        Request::Survey { puzzle, seconds } => reply(search::survey(&puzzle.read()?, seconds)?),
        Request::Outlook { puzzle, played, seconds } => {
            reply(play::is_dead_end(&puzzle.read()?, &played, seconds)?)
        }
        Request::Hint { puzzle, played, seconds } => {
            reply(play::hint(&puzzle.read()?, &played, seconds)?)
        }
        Request::Level { puzzle, wish, seconds } => {
            reply(wire::file_text(&levels::level(&puzzle.read()?, &wish, seconds)?)?)
        }
    }
}
