//! The `pipes` table.

use super::document::{Fault, Field};
use super::grid::{Grid, Shape, find_tile, items, parse_sides};
use crate::puzzle::{Board, Face, PipeRule, Pipes, Side, Sides, quoted};

pub(super) fn read(table: &Field) -> Result<(Board, Face), Fault> {
    let is_drawn = |word: &str| word.chars().all(|c| "-_".contains(c) || !c.is_ascii());
    let grid = Grid::split(&table.require("tiles")?, is_drawn)?;
    let board = grid.plain_board(Shape::Rectangular);
    let board = board.map_err(|fault| fault.with_help("an empty tile is -, and no tile is _"))?;
    let expected = "open sides (L, U, R, D), a box-drawing character or -";
    let openings = grid.values(&board, expected, |cell| {
        cell.parse().ok().and_then(Sides::from_glyph).or_else(|| parse_sides(cell))
    })?;

    let rule = table.get("rule").map(|rule| rule.choice(PipeRule::ALL, PipeRule::name));
    let mut pipes = Pipes::new(openings, table.flag("wrap")?, rule.unwrap_or(Ok(PipeRule::Tree))?);
    if let Some(field) = table.get("walls") {
        for wall in items(field.text()?) {
            let Some(side) = wall.chars().next_back().and_then(Side::from_letter) else {
                let message = format!("expected a wall such as r1c2R, found {}", quoted(wall));
                return Err(field.fault_at(wall, message));
            };
            pipes.add_wall(&board, find_tile(&field, &board, &wall[..wall.len() - 1])?, side);
        }
    }
    Ok((board, Face::Pipes(pipes)))
}
