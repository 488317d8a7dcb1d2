//! Reading a board from the pixels of a picture.

use serde::{Deserialize, Serialize};

use super::failure::Failure;
use super::levels::come_in_any_size;
use super::request::Call;
use super::view::View;
use super::wire::{Coordinates, PuzzleText, file_text};
use crate::{Example, Frame, Look, Pixels, Puzzle, Scanner, Shade, Swatch};

/// Until the user names a game, pipes are taken for the first, and lights for the second.
const USUAL_GAMES: [&str; 2] = ["net", "lights-out"];

/// What the user has said about a picture.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Hints {
    game: Option<String>,
    /// Left, top, width and height.
    frame: Option<[f32; 4]>,
    size: Option<(u32, u32)>,
    /// The look that all lights have to end with.
    goal: Shade,
    wraps: bool,
    has_walls: bool,
}

/// An earlier reading of the same grid. The user has seen its tiles, so they stay.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Kept {
    puzzle: PuzzleText,
    swaps_lights: bool,
}

impl Kept {
    fn put_into(&self, read: &Puzzle) -> Result<Puzzle, Failure> {
        let mut draft = read.to_draft();
        let kept = self.puzzle.read()?.to_draft().rows.into_iter().flatten().flatten();
        for (piece, kept) in draft.rows.iter_mut().flatten().flatten().zip(kept) {
            piece.look = match kept.look.position() {
                Some(value) if self.swaps_lights => Look::Dial(value ^ 1),
                _ => kept.look,
            };
        }
        Ok(draft.build()?)
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guess {
    game: String,
    frame: [f32; 4],
    doubtful: Vec<Coordinates>,
    /// What speaks against the grid as a whole, as sentences for a player.
    doubts: Vec<String>,
    examples: Vec<ExampleTile>,
    view: View,
}

/// A light that shows what one shade looks like.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ExampleTile {
    shade: Shade,
    tile: Coordinates,
}

impl ExampleTile {
    fn of(swatch: &Swatch) -> Self {
        Self { shade: swatch.shade, tile: Coordinates::of(swatch.example) }
    }
}

/// Whether a game can be the model for a picture of any board.
pub fn is_scannable(game: &Puzzle) -> bool {
    let draft = game.to_draft();
    Scanner::like(game).is_ok() && come_in_any_size(&draft) && draft.terminals.is_empty()
}

/// Asks whether a picture of this size may be read, before its pixels are copied.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Admit {
    width: u32,
    height: u32,
}

pub fn admit(request: Admit, _: Call) -> Result<(), Failure> {
    Ok(Pixels::check_size(request.width, request.height)?)
}

/// The bytes are the picture, as red, green, blue and alpha.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scan {
    width: u32,
    height: u32,
    hints: Hints,
    kept: Option<Kept>,
}

pub fn scan(request: Scan, call: Call) -> Result<Guess, Failure> {
    guess(&Pixels::new(request.width, request.height, call.bytes)?, &request.hints, request.kept)
}

fn guess(pixels: &Pixels, hints: &Hints, kept: Option<Kept>) -> Result<Guess, Failure> {
    let [pipes, lights] = USUAL_GAMES;
    let scanner = match &hints.game {
        Some(game) => Scanner::like(&example(game)?)?,
        None => Scanner::like(&example(pipes)?)?.or_like(&example(lights)?)?,
    };
    let scan = told(scanner, hints).goal(hints.goal).read(pixels)?;
    let is_pipes = scan.puzzle.objective().pipe_rule().is_some();
    let usual = if is_pipes { pipes } else { lights };
    let puzzle = match kept {
        Some(kept) => kept.put_into(&scan.puzzle)?,
        None => scan.puzzle,
    };
    let Frame { left, top, width, height } = scan.frame;
    Ok(Guess {
        game: hints.game.as_deref().unwrap_or(usual).to_owned(),
        frame: [left, top, width, height],
        doubtful: Coordinates::of_all(&scan.doubtful),
        doubts: scan.misfits.iter().map(ToString::to_string).collect(),
        examples: scan.swatches.iter().map(ExampleTile::of).collect(),
        view: View::of(&puzzle, file_text(&puzzle)?)?,
    })
}

fn example(name: &str) -> Result<Puzzle, Failure> {
    Ok(Example::find(name).ok_or_else(|| Failure::new("there is no such game"))?.puzzle()?)
}

fn told(mut scanner: Scanner, hints: &Hints) -> Scanner {
    if let Some((rows, columns)) = hints.size {
        scanner = scanner.size(rows, columns);
    }
    if let Some([left, top, width, height]) = hints.frame {
        scanner = scanner.within(Frame { left, top, width, height });
    }
    if hints.wraps {
        scanner = scanner.wrap();
    }
    if hints.has_walls { scanner.walls() } else { scanner }
}
