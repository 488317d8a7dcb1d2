//! Boards of the site hexapipes: JSON with `width`, `height` and a number for each of the `tiles`.
//!
//! Many games save their levels under those three keys, so every other key has to be understood.

use super::error::ReadError;
use super::file::document::{Node, Value};
use super::file::fault::Fault;
use super::file::field::Field;
use super::file::json;
use super::source::Source;
use crate::puzzle::{
    Board, Face, Parts, PipeRule, Pipes, Puzzle, Shape, Side, Sides, Turns, quoted,
};

/// The keys that every board has.
pub(super) const KEYS: [&str; 3] = ["width", "height", "tiles"];

/// The site's other keys, and those of the puzzle file that people add.
const OPTIONAL_KEYS: [&str; 5] = ["grid", "wrap", "comment", "title", "turns"];

/// The sides that the bits of a tile stand for, lowest first.
const SQUARE_BITS: &[Side] = &[Side::Right, Side::Up, Side::Left, Side::Down];
const HEXAGON_BITS: &[Side] =
    &[Side::Right, Side::UpRight, Side::UpLeft, Side::Left, Side::DownLeft, Side::DownRight];

const OTHER_GAME_HELP: &str =
    "for another game's level, save just its rows, and name its rules as in --like lights-out";
const OTHER_GAME_IN_APP: &str =
    "under “Read as”, choose hexapipes, or paste just the rows and choose their game";

pub(super) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let (text, origin) = json::take_object(source)?;
    let is_guess = source.is_format_guessed();
    let puzzle = json::parse(&text).and_then(|document| board(&Field::root(&document), is_guess));
    puzzle.map_err(|fault| fault.locate(&text, origin))
}

fn board(root: &Field, is_guess: bool) -> Result<Puzzle, Fault> {
    let grid = optional(root, "grid");
    let (shape, bits) = grid.as_ref().map_or(Ok((Shape::Hex, HEXAGON_BITS)), read_grid)?;
    refuse_other_keys(root)?;
    let (rows, columns) = read_size(root)?;

    let list = root.require("tiles")?;
    let tiles = list.node.items().ok_or_else(|| list.mismatch(list.node, "a list of tiles"))?;
    if tiles.len() != rows * columns {
        return Err(list.fault(format!(
            "expected {} tiles, found {}",
            rows * columns,
            tiles.len()
        )));
    }
    let openings = tiles.iter().map(|tile| open_sides(&list, tile, bits));
    let openings = openings.collect::<Result<Vec<_>, _>>()?;
    if is_guess && grid.is_none() && !could_only_be_hexagons(&openings) {
        let fault = list.fault("these may be the hexagons of hexapipes, or another game's tiles");
        let help = "for hexapipes, add \"grid\": \"hexagonal\" or \"square\"";
        return Err(fault.with_flag_help(format!("{help}; {OTHER_GAME_HELP}"), OTHER_GAME_IN_APP));
    }

    let holes = (0..openings.len()).filter(|&place| openings[place].is_empty()).collect();
    let board = Board::new(shape, &vec![columns; rows], holes);
    let wrap = optional(root, "wrap").is_some() && root.flag("wrap")?;
    let face = Face::Pipes(Pipes::new(openings, wrap, PipeRule::Tree));
    let turns = optional(root, "turns").map(|field| field.choice(Turns::ALL, Turns::name));
    let text = |key| optional(root, key).map(|field| field.string()).transpose();
    let parts = Parts {
        title: text("title")?.map(str::to_owned),
        notes: text("comment")?.filter(|comment| !comment.is_empty()).map(str::to_owned),
        turns: turns.unwrap_or(Ok(Turns::Either))?,
        ..Parts::new(board, face)
    };
    Puzzle::new(parts).map_err(|why| list.fault(why.message()))
}

/// A key that is `null` is as good as absent.
fn optional<'a>(root: &Field<'a>, key: &str) -> Option<Field<'a>> {
    root.get(key).filter(|field| !matches!(field.node.value, Value::Null))
}

fn refuse_other_keys(root: &Field) -> Result<(), Fault> {
    let is_other =
        |field: &Field| !KEYS.contains(&field.key) && !OPTIONAL_KEYS.contains(&field.key);
    let Some(field) = root.fields()?.find(is_other) else { return Ok(()) };
    let message = format!("a board of hexapipes has no key {}", quoted(field.key));
    let help = format!("if this is such a board, remove the key; {OTHER_GAME_HELP}");
    Err(field.fault_at_key(message).with_flag_help(help, OTHER_GAME_IN_APP))
}

fn read_grid(field: &Field) -> Result<(Shape, &'static [Side]), Fault> {
    match field.string()? {
        "hexagonal" => Ok((Shape::Hex, HEXAGON_BITS)),
        "square" => Ok((Shape::Square, SQUARE_BITS)),
        other => {
            Err(field.fault(format!("only hexagonal and square are read, not {}", quoted(other))))
        }
    }
}

fn read_size(root: &Field) -> Result<(usize, usize), Fault> {
    let width = root.require("width")?;
    let columns = usize::try_from(width.integer()?).unwrap_or(0);
    let rows = usize::try_from(root.require("height")?.integer()?).unwrap_or(0);
    if !(1..=Board::MAX_PLACES).contains(&rows.saturating_mul(columns)) {
        return Err(width.fault(format!("a board has from 1 to {} tiles", Board::MAX_PLACES)));
    }
    Ok((rows, columns))
}

fn open_sides(list: &Field, tile: &Node, bits: &[Side]) -> Result<Sides, Fault> {
    let highest = (1u8 << bits.len()) - 1;
    let Value::Integer(digits) = &tile.value else { return Err(list.mismatch(tile, "a number")) };
    let sum: Option<u8> = digits.parse().ok().filter(|&sum| sum <= highest);
    let sum = sum.ok_or_else(|| {
        list.fault_in(tile, format!("expected a tile from 0 to {highest}, found {digits}"))
    })?;
    Ok((0..bits.len()).filter(|bit| (sum >> bit) & 1 == 1).map(|bit| bits[bit]).collect())
}

/// The site's older boards name no grid. They show in a bit that no square has, and in having just
/// the openings of a tree.
fn could_only_be_hexagons(openings: &[Sides]) -> bool {
    let beyond_squares = &HEXAGON_BITS[SQUARE_BITS.len()..];
    let has_high_bit =
        openings.iter().any(|open| beyond_squares.iter().any(|&side| open.has(side)));
    let tiles = openings.iter().filter(|open| !open.is_empty()).count();
    let ends: usize = openings.iter().map(|open| open.iter().count()).sum();
    has_high_bit && ends + 2 == 2 * tiles
}
