//! The `pipes` table.

use super::cell::{Cell, characters};
use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::{Grid, Rows};
use super::mirrors;
use super::tiles::{find_tile, parse_sides};
use crate::puzzle::{
    Draft, Look, Objective, PipeRule, PipeSet, Shape, Side, Sides, Tile, is_gap, quoted, validate,
};

const SHAPE_HELP: &str = "for hexagons, write shape = \"hex\" above the tables";
const SEPARATE_HELP: &str = "separate pipes have / between them, and share no side";
const MIRROR_HELP: &str =
    "mirrors are drawn on squares, with only / and \\, . for an empty square, and * for a wall";
const BITS_HELP: &str =
    "for numbers, say which side each bit is, from the lowest up, as in bits = \"URDL\"";
const BITS_HELP_IN_APP: &str =
    "pipes that are numbers need a puzzle file whose bits say which side each is, such as URDL";
const EMPTY_TILE_HELP: &str = "an empty tile is -, and no tile is _";

pub(super) fn read(table: &Field, shape: Shape) -> Result<Draft, Fault> {
    let bits =
        table.get("bits").map(|field| read_bits(&field, shape)).transpose()?.unwrap_or_default();
    let rows = read_tiles(&table.require("tiles")?, shape, &bits)?;
    let rule = table.get("rule").map(|rule| rule.choice(PipeRule::ALL, PipeRule::name));
    let objective = Objective::Pipes(rule.unwrap_or(Ok(PipeRule::Tree))?);
    let mut draft = Draft { shape, bits, ..Draft::new(rows, objective) };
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

fn read_bits(field: &Field, shape: Shape) -> Result<Vec<Side>, Fault> {
    let sides = shape.tiling().sides();
    let mut names = Vec::new();
    for word in field.list()? {
        match shape.has_letters() {
            true => names.extend(characters(word.text)),
            false => names.extend(word.text.split('+')),
        }
    }
    let bits: Option<Vec<Side>> = names.iter().map(|name| shape.find_side(&sides, name)).collect();
    let bits = bits.unwrap_or_default();
    validate::check_bits(shape, &bits).map_err(|why| field.refuse(None, &why))?;
    Ok(bits)
}

pub(super) fn read_tiles(field: &Field, shape: Shape, bits: &[Side]) -> Result<Rows, Fault> {
    let words = Grid::split(field, Punctuation::ALL)?;
    if shape == Shape::Square && mirrors::is_drawing(&words) {
        return mirrors::read(&words);
    }
    let grid = words.unpacked(is_drawn)?;
    let lined_up = grid.check_rows(shape).and_then(|()| refuse_blank_tiles(&words));
    lined_up.map_err(|fault| fault.with_help(EMPTY_TILE_HELP))?;
    let expected = |tile| {
        let sides = shape.sides_at(tile);
        match shape.has_letters() {
            _ if !bits.is_empty() => {
                let values = sides.iter().map(|&side| Sides::from(side).to_bits(bits).to_string());
                format!("a sum of open sides ({})", values.collect::<Vec<_>>().join(", "))
            }
            true => "open sides (L, U, R, D), a box-drawing character or -".to_owned(),
            false => format!("open sides ({}) joined by +, or -", shape.side_names(sides)),
        }
    };
    let parse = |tile, cell: &str| pipes_in(cell, |pipe| openings(shape, tile, bits, pipe));
    let pieces = grid.pieces_by_tile(shape, expected, parse);
    pieces.map_err(|fault| match advice(&grid, shape, bits) {
        Some(BITS_HELP) => fault.with_flag_help(BITS_HELP, BITS_HELP_IN_APP),
        Some(help) => fault.with_help(help),
        None => fault,
    })
}

/// What the cells of a grid that is refused were likely meant as.
fn advice(grid: &Grid, shape: Shape, bits: &[Side]) -> Option<&'static str> {
    let some_cell = |is_so: fn(&str) -> bool| grid.cells().any(|cell| is_so(cell.text));
    if bits.is_empty() && some_cell(|cell| cell.parse::<u32>().is_ok()) {
        Some(BITS_HELP)
    } else if shape.has_letters() && some_cell(|cell| cell.contains('+') && cell.len() > 1) {
        Some(SHAPE_HELP)
    } else if some_cell(|cell| cell == "/" || cell == "\\") {
        Some(MIRROR_HELP)
    } else {
        some_cell(|cell| cell.contains('/')).then_some(SEPARATE_HELP)
    }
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

/// Of one pipe.
fn openings(shape: Shape, tile: Tile, bits: &[Side], text: &str) -> Option<Sides> {
    let polygon = shape.polygon_at(tile);
    if text.starts_with(|c: char| c.is_ascii_digit()) {
        // Such as 0101, which may be binary, or a packed row.
        let is_padded = text.len() > 2 && text.starts_with('0');
        let number = text.parse().ok().filter(|_| !is_padded && !bits.is_empty())?;
        return Sides::from_bits(number, bits).filter(|&sides| polygon.own(sides) == sides);
    }
    let drawn = text.parse().ok().and_then(Sides::from_glyph).filter(|_| shape.has_letters());
    drawn.or_else(|| parse_sides(shape, polygon.sides(), if text == "·" { "-" } else { text }))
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
