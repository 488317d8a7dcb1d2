//! The `pipes` table.

use super::cell::Cell;
use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows};
use super::tiles::{find_tile, parse_sides};
use crate::puzzle::{
    Draft, Look, Objective, PipeRule, PipeSet, Shape, Side, Sides, Tile, is_gap, quoted,
};

const SHAPE_HELP: &str = "for hexagons, write shape = \"hex\" above the tables";
const SEPARATE_HELP: &str = "separate pipes have / between them, and share no side";
const EMPTY_TILE_HELP: &str = "an empty tile is -, and no tile is _";

pub(super) fn read(table: &Field, shape: Shape) -> Result<Draft, Fault> {
    let rows = read_tiles(&table.require("tiles")?, shape)?;
    let rule = table.get("rule").map(|rule| rule.choice(PipeRule::ALL, PipeRule::name));
    let objective = Objective::Pipes(rule.unwrap_or(Ok(PipeRule::Tree))?);
    let mut draft = Draft { shape, ..Draft::new(rows, objective) };
    draft.wraps_pipes = table.flag("wrap")?;
    if let Some(field) = table.get("walls") {
        for wall in field.list()? {
            let (tile, Some(side)) = tile_and_side(&field, &draft, wall)? else {
                let example = shape.side_name(shape.sides_at(Tile::new(1, 2))[2]);
                let found = quoted(wall.text);
                let message = format!("expected a wall such as r1c2{example}, found {found}");
                return Err(field.fault_at(wall, message));
            };
            draft.walls.push((tile, side));
        }
    }
    if let Some(field) = table.get("terminals") {
        for terminal in field.list()? {
            draft.terminals.push(tile_and_side(&field, &draft, terminal)?);
        }
    }
    Ok(draft)
}

pub(super) fn read_tiles(field: &Field, shape: Shape) -> Result<Rows, Fault> {
    let words = Grid::split(field, Punctuation::ALL)?;
    let grid = words.unpacked(is_drawn)?;
    let lined_up = grid.check_rows(shape).and_then(|()| refuse_blank_tiles(&words));
    lined_up.map_err(|fault| fault.with_help(EMPTY_TILE_HELP))?;
    let pieces =
        if shape.has_letters() { square_pieces(&grid, shape) } else { other_pieces(&grid, shape) };
    pieces.map_err(|fault| match grid.cells().any(|cell| cell.text.contains('/')) {
        true => fault.with_help(SEPARATE_HELP),
        false => fault,
    })
}

fn other_pieces(grid: &Grid, shape: Shape) -> Result<Rows, Fault> {
    let expected =
        |tile| format!("open sides ({}) joined by +, or -", shape.side_names(shape.sides_at(tile)));
    let parse =
        |tile, cell: &str| pipes_in(cell, |pipe| parse_sides(shape, shape.sides_at(tile), pipe));
    grid.pieces_by_tile(shape, expected, parse)
}

fn square_pieces(grid: &Grid, shape: Shape) -> Result<Rows, Fault> {
    let expected = "open sides (L, U, R, D), a box-drawing character or -";
    grid.pieces(shape, expected, |cell| pipes_in(cell, square_openings)).map_err(|fault| {
        let is_hexagonal = grid.cells().any(|cell| cell.text.contains('+') && cell.text.len() > 1);
        if is_hexagonal { fault.with_help(SHAPE_HELP) } else { fault }
    })
}

/// Separate pipes have `/` between them.
fn pipes_in(cell: &str, parse: impl Fn(&str) -> Option<Sides>) -> Option<Look> {
    if let Some(openings) = parse(cell) {
        return Some(Look::Pipe(openings));
    }
    let pipes = cell.split('/').map(|pipe| parse(pipe).filter(|sides| !sides.is_empty()));
    PipeSet::of(pipes.collect::<Option<Vec<_>>>()?).map(Look::of_pipes)
}

fn is_drawn(word: &str) -> bool {
    word.chars().all(|c| "-_".contains(c) || !c.is_ascii())
}

fn square_openings(cell: &str) -> Option<Sides> {
    let drawn = cell.parse().ok().and_then(Sides::from_glyph);
    drawn
        .or_else(|| parse_sides(Shape::Square, &Side::SQUARE, if cell == "·" { "-" } else { cell }))
}

/// Reads `r1c2` or `r1c2R`.
fn tile_and_side(field: &Field, draft: &Draft, item: Cell) -> Result<(Tile, Option<Side>), Fault> {
    let name = item.text.trim_end_matches(|c: char| !c.is_ascii_digit());
    let tile = find_tile(field, draft, if name.is_empty() { item } else { item.part(name) })?;
    let (shape, letters) = (draft.shape, &item.text[name.len()..]);
    let side = shape.find_side(shape.sides_at(tile), letters);
    if side.is_none() && !letters.is_empty() {
        let names = shape.side_names(shape.sides_at(tile));
        let message = format!("expected a side ({names}), found {}", quoted(letters));
        return Err(field.fault_at(item.part(letters), message));
    }
    Ok((tile, side))
}

/// In a drawing, a gap that is not the same in every row may be meant as an empty tile.
fn refuse_blank_tiles(words: &Grid) -> Result<(), Fault> {
    let is_drawing = words.cells().all(|word| is_drawn(word.text))
        && words.cells().any(|word| !word.text.is_ascii());
    if words.has_whole_cells || !is_drawing {
        return Ok(());
    }
    let node = words.field.node;
    let strings = node.items().unwrap_or(std::slice::from_ref(node)).iter().filter_map(Cell::of);
    let mut lines =
        strings.flat_map(Cell::lines).filter(|it| it.words().next().is_some()).peekable();
    let gaps = |line: &Cell| -> Vec<bool> {
        line.text.trim_end_matches(is_gap).chars().map(is_gap).collect()
    };
    let is_partly_packed = |line: &Cell| {
        line.words().nth(1).is_some() && line.words().any(|word| !word.is_one_character())
    };
    let first = lines.peek().map(gaps).unwrap_or_default();
    let message = "a space cannot stand for a tile: columns line up, all packed or all spaced";
    match lines.find(|line| gaps(line) != first || is_partly_packed(line)) {
        Some(line) => Err(words.field.fault_at(line, message)),
        None => Ok(()),
    }
}
