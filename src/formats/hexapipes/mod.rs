//! Boards of the site hexapipes: JSON with `width`, `height` and a number for each of the `tiles`.
//!
//! Many games save their levels under those three keys, so every other key has to be understood.

mod grids;

use self::grids::{GRIDS, Grid, SiteTile};
use super::error::ReadError;
use super::file::document::{Node, Value};
use super::file::fault::Fault;
use super::file::field::Field;
use super::file::json;
use super::source::Source;
use crate::puzzle::{Board, Face, Parts, PipeRule, Pipes, Puzzle, Side, Sides, Turns, quoted};

/// The keys that every board has.
pub(super) const KEYS: [&str; 3] = ["width", "height", "tiles"];

/// The site's other keys, and those of the puzzle file that people add.
const OPTIONAL_KEYS: [&str; 5] = ["grid", "wrap", "comment", "title", "turns"];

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
    let stated_grid = optional(root, "grid");
    let grid = stated_grid.as_ref().map_or(Ok(&GRIDS[0]), read_grid)?;
    refuse_other_keys(root)?;
    let wrap = optional(root, "wrap").is_some() && root.flag("wrap")?;
    let size = read_size(root, grid, wrap)?;

    let list = root.require("tiles")?;
    let (columns, openings) = lay_out(&list, grid, size, wrap)?;
    if is_guess && stated_grid.is_none() && !could_only_be_hexagons(&openings) {
        let fault = list.fault("these may be the hexagons of hexapipes, or another game's tiles");
        let help = "for hexapipes, add \"grid\": \"hexagonal\" or \"square\"";
        return Err(fault.with_flag_help(format!("{help}; {OTHER_GAME_HELP}"), OTHER_GAME_IN_APP));
    }

    let holes = (0..openings.len()).filter(|&place| openings[place].is_empty()).collect();
    let board = Board::new(grid.shape, &vec![columns; size.0], holes);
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

fn read_grid(field: &Field) -> Result<&'static Grid, Fault> {
    let name = field.string()?;
    GRIDS.iter().find(|grid| grid.name == name).ok_or_else(|| {
        let names: Vec<&str> = GRIDS.iter().map(|grid| grid.name).collect();
        let fault = field.fault(format!("there is no grid {}", quoted(name)));
        fault.with_help(format!("the grids are {}", names.join(", ")))
    })
}

/// The rows, and the units in each.
fn read_size(root: &Field, grid: &Grid, wrap: bool) -> Result<(usize, usize), Fault> {
    let field = root.require("width")?;
    let (width, height) = (field.integer()?, root.require("height")?.integer()?);
    let (rows, units) = (grid.size)(height as f64, width as f64, wrap);
    let tiles = rows * units * grid.unit.len() as f64;
    if width.min(height) < 1 || !(1.0..=Board::MAX_PLACES as f64).contains(&tiles) {
        return Err(field.fault(format!("a board has from 1 to {} tiles", Board::MAX_PLACES)));
    }
    Ok((rows as usize, units as usize))
}

/// The number of columns, and the openings of each place.
fn lay_out(
    list: &Field,
    grid: &Grid,
    (rows, units): (usize, usize),
    wrap: bool,
) -> Result<(usize, Vec<Sides>), Fault> {
    let numbers = list.node.items().ok_or_else(|| list.mismatch(list.node, "a list of tiles"))?;
    let tiles = grid.tiles((rows, units), wrap);
    if numbers.len() != tiles.len() {
        return Err(list.fault(format!("expected {} tiles, found {}", tiles.len(), numbers.len())));
    }
    let mut pipes = Vec::with_capacity(tiles.len());
    for ((tile, row, column), number) in tiles.into_iter().zip(numbers) {
        let sides = open_sides(list, number, grid, tile)?;
        if !sides.is_empty() {
            pipes.push((row, column, sides));
        }
    }

    // A tile before the first column makes the board a unit wider.
    let needs_room = pipes.iter().any(|&(_, column, _)| column < 0);
    let spare = if needs_room { grid.unit.len() } else { 0 };
    let columns = spare + units * grid.unit.len();
    let mut openings = vec![Sides::NONE; rows * columns];
    for (row, column, sides) in pipes {
        openings[row * columns + spare.wrapping_add_signed(column)] = sides;
    }
    Ok((columns, openings))
}

fn open_sides(list: &Field, number: &Node, grid: &Grid, tile: &SiteTile) -> Result<Sides, Fault> {
    let Value::Integer(digits) = &number.value else {
        return Err(list.mismatch(number, "a number"));
    };
    let polygon = &grid.shape.tiling().unit[tile.index];
    let sides = digits.parse().ok().and_then(|sum| Sides::from_bits(sum, tile.bits));
    sides.filter(|&sides| polygon.own(sides) == sides).ok_or_else(|| {
        let own_bits = (0..).zip(tile.bits).filter(|(_, side)| polygon.sides().contains(side));
        let values: Vec<String> = own_bits.map(|(bit, _)| (1 << bit).to_string()).collect();
        list.fault_in(
            number,
            format!("expected a tile as a sum of {}, found {digits}", values.join(", ")),
        )
    })
}

/// The site's older boards name no grid. They show in a bit that no square has, and in having just
/// the openings of a tree.
fn could_only_be_hexagons(openings: &[Sides]) -> bool {
    let has_high_bit =
        openings.iter().any(|open| open.has(Side::DownLeft) || open.has(Side::DownRight));
    let tiles = openings.iter().filter(|open| !open.is_empty()).count();
    let ends: usize = openings.iter().map(|open| open.iter().count()).sum();
    has_high_bit && ends + 2 == 2 * tiles
}
