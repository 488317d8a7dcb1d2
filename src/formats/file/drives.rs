//! The `gears` and `links` tables.

use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::Grid;
use super::tiles::{find_tile, parse_sides};
use super::{keys, move_grid, pattern};
use crate::puzzle::{Draft, Mechanism, Objective, Shape, Side, Tile, split_count};

pub(super) fn read_gears(table: &Field, draft: &mut Draft) -> Result<(), Fault> {
    draft.mechanism = Mechanism::Gears;
    let grid = Grid::split(&table.require("teeth")?, Punctuation::ALL)?;
    let expected = "toothed sides (L, U, R, D, each at most once) or -";
    grid.fill(&mut draft.rows, expected, |piece, cell| {
        piece.teeth = parse_sides(Shape::Square, &Side::SQUARE, cell)?;
        Some(())
    })
}

pub(super) fn read_links(table: &Field, draft: &mut Draft) -> Result<(), Fault> {
    draft.wraps_pattern = table.flag("wrap")?;
    draft.mechanism = match (table.get("pattern"), table.get("moves")) {
        (Some(name), None) => Mechanism::Pattern(pattern::read(&name)?.0),
        (None, Some(moves)) => read_moves(&moves, draft)?,
        (Some(_), Some(moves)) => return Err(moves.fault("give a pattern or moves, not both")),
        (None, None) => return Err(table.fault("expected a pattern or moves")),
    };
    Ok(())
}

/// The keys are all tiles, or else they are names.
fn read_moves(table: &Field, draft: &Draft) -> Result<Mechanism, Fault> {
    let tiles: Option<Vec<Tile>> = table.fields()?.map(|field| Tile::parse(field.key)).collect();
    let Some(tiles) = tiles else {
        let moves = table.fields()?.map(|field| read_named_move(&field, draft));
        return moves.collect::<Result<_, _>>().map(Mechanism::Named);
    };
    let mut moves = Vec::new();
    for (tile, field) in tiles.into_iter().zip(table.fields()?) {
        if draft.piece(tile).is_none() {
            let message = format!("{}: the board has no tile {tile}", table.name);
            return Err(field.fault_at_key(message));
        }
        moves.push((tile, read_effect(&field, draft)?));
    }
    Ok(Mechanism::OnTiles(moves))
}

/// Whether this name of a move is also a key that lists tiles, so that one could pass for the other.
pub(super) fn could_be_a_key(name: &str, objective: Objective) -> bool {
    let is_for_pipes = objective.pipe_rule().is_some();
    name.eq_ignore_ascii_case("locked") || is_for_pipes && name.eq_ignore_ascii_case("terminals")
}

/// The same for a move that is a grid: the optional keys whose text may be all numbers.
pub(super) fn grid_could_be_a_key(name: &str) -> bool {
    ["symbols", "pattern", "title", "notes"].iter().any(|key| name.eq_ignore_ascii_case(key))
}

/// In TOML, a key that is added at the end of the file lands among the moves.
fn read_named_move(field: &Field, draft: &Draft) -> Result<(String, Vec<(Tile, i32)>), Fault> {
    let name = field.key;
    let home = || keys::home(&name.to_lowercase());
    let has_two_readings = could_be_a_key(name, draft.objective)
        || grid_could_be_a_key(name) && move_grid::is_grid(field);
    if has_two_readings && !field.is_key_quoted {
        let message = format!("under [links.moves], {name} may be a move or a misplaced key");
        let home = home().unwrap_or_default();
        let help = format!("{home}; for a move of that name, put the name in quotes");
        return Err(field.fault_at_key(message).with_help(help));
    }
    let effect = read_effect(field, draft);
    let effect = effect.map_err(|fault| home().into_iter().fold(fault, Fault::with_help))?;
    Ok((name.to_owned(), effect))
}

fn read_effect(field: &Field, draft: &Draft) -> Result<Vec<(Tile, i32)>, Fault> {
    if move_grid::is_grid(field) {
        return move_grid::read(field, draft);
    }
    let items = field.list()?;
    if let Some(&first) = items.first().filter(|first| first.is_one_character()) {
        let fault = field.fault_at(first, "expected tiles such as r1c2, or a grid of steps");
        return Err(fault.with_help("in a grid, write 1 for a tile that turns, and 0 for the rest"));
    }
    let mut effect = Vec::new();
    for item in items {
        let (name, count) = split_count(item.text).map_err(|why| field.fault_at(item, why))?;
        effect.push((find_tile(field, draft, item.part(name))?, count.unwrap_or(1)));
    }
    Ok(effect)
}
