//! What a player presses, besides the tiles: buttons, the wheels of Rubik's Clock, and a direction.

use serde::Serialize;
use serde_json::{Value, json};

use crate::puzzle::{Clock, ClockMove, Handle, Move, Puzzle, Wiring};
use crate::render::instruction::capitalized;
use crate::render::label;
use crate::render::svg::{Painter, clock, slider_arrows};
use crate::render::way::{Way, has_one_way, own_steps};

/// What to ring for a move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Press {
    /// A tile's place, or a move's name.
    #[cfg_attr(test, ts(type = "number | string"))]
    pub(super) chosen: Value,
    /// Signed, as the move is written.
    pub(super) count: i32,
    /// What stands before the count on a badge.
    pub(super) sign: String,
}

impl Press {
    pub fn of(puzzle: &Puzzle, next: &Move) -> Self {
        let handle = puzzle.handle_of(next);
        let way = Way::of(puzzle, handle, next.steps());
        let is_clock = puzzle.as_clock().is_some();
        let sign = match next.name() {
            Some(_) if is_clock => {
                Way { is_of_tile: true, ..way }.sign(puzzle, ["", ""]).to_owned()
            }
            Some(_) if has_one_way(puzzle) => "×".to_owned(),
            Some(_) => format!("{} ×", way.in_words(puzzle)),
            None if has_one_way(puzzle) => String::new(),
            None => match way.in_own_words(puzzle) {
                Some(word) => format!("{word} "),
                None => way.sign(puzzle, slider_arrows(puzzle)).to_owned(),
            },
        };
        let chosen = match next.name() {
            Some(name) => json!(name),
            None => json!(handle.and_then(Handle::place)),
        };
        Self { chosen, count: next.steps(), sign }
    }
}

pub(super) fn of(puzzle: &Puzzle, painter: &Painter) -> Value {
    json!({
        "buttons": label::of_buttons(puzzle),
        "clock": puzzle.as_clock().map(|moves| toy(puzzle, &moves, painter)),
        "ways": ways(puzzle),
        "reversed": reversed(puzzle),
    })
}

fn toy(puzzle: &Puzzle, Clock(moves): &Clock, painter: &Painter) -> Value {
    let describe = |(index, turn): (usize, &ClockMove)| {
        let pins: Vec<usize> =
            turn.pins.iter().map(|pin| pin.on_front(turn.side).index()).collect();
        json!({
            "name": puzzle.move_of(Handle::Named(index), 1).name(),
            "side": turn.side.name(),
            "pins": pins,
            "wheel": turn.wheel().on_front(turn.side).index(),
        })
    };
    json!({
        "markup": clock::markup(&painter.geometry),
        "moves": moves.iter().enumerate().map(describe).collect::<Value>(),
        "reverseFaces": Clock::reverse_faces(),
    })
}

/// The names of forwards and of backwards, if a player has that choice.
fn ways(puzzle: &Puzzle) -> Option<[String; 2]> {
    let is_of_tile = puzzle.as_clock().is_some()
        || puzzle.handles().first().is_none_or(|&handle| own_steps(puzzle, handle) != 0);
    let name = |is_forwards| {
        let way = Way { is_forwards, is_of_tile };
        let name = capitalized(&way.in_words(puzzle));
        match way.in_own_words(puzzle) {
            Some(_) => name,
            None => format!("{} {name}", way.sign(puzzle, slider_arrows(puzzle))),
        }
    };
    (!has_one_way(puzzle)).then(|| [name(true), name(false)])
}

/// The places whose tiles go against the count of their own move, or whether all do.
fn reversed(puzzle: &Puzzle) -> Value {
    let is_reversed = |&place: &usize| own_steps(puzzle, Handle::Tile(place)) < 0;
    match puzzle.drive().links().map(|links| &links.wiring) {
        Some(Wiring::Tiles(_)) => puzzle.board().tiles().filter(is_reversed).collect(),
        Some(Wiring::Pattern(_)) => {
            puzzle.board().tiles().take(1).all(|it| is_reversed(&it)).into()
        }
        Some(Wiring::Named(_)) | None => false.into(),
    }
}
