//! What single tiles show.

use serde::{Deserialize, Serialize};

use crate::service::failure::Failure;
use crate::{Draft, Look, Piece, Shape, Side, Sides, Tile};

pub const INK: char = '#';
pub const BLANK: char = '.';

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Layer {
    Start,
    Goal,
}

pub fn pieces(draft: &mut Draft) -> impl Iterator<Item = &mut Piece> {
    draft.rows.iter_mut().flatten().flatten()
}

/// Starts and goals alike.
pub fn for_each_look(draft: &mut Draft, mut change: impl FnMut(&mut Look)) {
    for piece in pieces(draft) {
        change(&mut piece.look);
        piece.goal.iter_mut().for_each(&mut change);
    }
}

/// The names of all tiles, in reading order.
pub fn names(draft: &Draft) -> Vec<Tile> {
    let mut names = Vec::new();
    for (row, places) in (1..).zip(&draft.rows) {
        let filled = (1..).zip(places).filter(|(_, place)| place.is_some());
        names.extend(filled.map(|(column, _)| Tile::new(row, column)));
    }
    names
}

pub fn piece(draft: &mut Draft, tile: Tile) -> Result<&mut Piece, Failure> {
    draft.piece_mut(tile).ok_or_else(|| Failure::new(format!("there is no tile at {tile}")))
}

/// It tells the face, since all tiles show the same kind of thing.
pub fn first_look(draft: &Draft) -> &Look {
    let first = draft.rows.iter().flatten().flatten().next();
    first.map_or(&Look::Dial(0), |piece| &piece.look)
}

/// Whether the tiles are the pieces of one full, square grid, so that none can be added or taken away alone.
pub fn is_one_grid(draft: &Draft) -> bool {
    match first_look(draft) {
        Look::Sudoku(_) => true,
        Look::Dial(_) | Look::Pipe(_) | Look::SeparatePipes(_) | Look::Picture(_) => false,
    }
}

pub fn cells_along(look: &Look) -> usize {
    match look {
        Look::Picture(lines) => lines.len(),
        Look::Sudoku(lines) => lines.len(),
        Look::Dial(_) | Look::Pipe(_) | Look::SeparatePipes(_) => 1,
    }
}

pub fn side_at(shape: Shape, tile: Tile, index: usize) -> Result<Side, Failure> {
    shape.sides_at(tile).get(index).copied().ok_or_else(no_such_side)
}

pub fn no_such_side() -> Failure {
    Failure::new("a tile has no such side")
}

/// A tile with nothing on it, for a place that is new or cleared.
pub fn blank(draft: &Draft) -> Piece {
    match first_look(draft) {
        // A beam crosses an empty square either way.
        Look::Pipe(_) | Look::SeparatePipes(_)
            if draft.words.are_of_mirrors() && draft.shape == Shape::Square =>
        {
            let ways = [[Side::Left, Side::Right], [Side::Up, Side::Down]];
            Piece::new(Look::SeparatePipes(ways.map(Sides::from).into()))
        }
        Look::Pipe(_) | Look::SeparatePipes(_) => Piece::new(Look::Pipe(Sides::NONE)),
        Look::Picture(lines) => {
            let empty = Look::Picture(vec![BLANK.to_string().repeat(lines.len()); lines.len()]);
            Piece::new(empty.clone()).with_goal(empty)
        }
        Look::Dial(_) => {
            let mut goals = draft.rows.iter().flatten().flatten().map(|piece| piece.goal.clone());
            let goal = goals.next().flatten();
            // An empty board stays empty as it grows, even if its goal was changed.
            let common_start = common_position(draft, Layer::Start).map(Look::Dial);
            let mut piece = Piece::new(common_start.or(goal.clone()).unwrap_or(Look::Dial(0)));
            piece.goal = goal;
            piece
        }
        // A sudoku has no blanks, so its first symbol stands for one.
        Look::Sudoku(lines) => {
            let boxes = draft.rows.iter().flatten().flatten();
            let cells = boxes.filter_map(|piece| piece.look.box_lines()).flatten().flatten();
            let first = cells.min_by_key(|&cell| (cell.len(), cell)).cloned().unwrap_or_default();
            Piece::new(Look::Sudoku(vec![vec![first; lines.len()]; lines.len()]))
        }
    }
}

/// Whether no tile has anything on it.
pub fn is_blank(draft: &Draft) -> bool {
    let blank = blank(draft);
    let mut pieces = draft.rows.iter().flatten().flatten();
    pieces.all(|piece| piece.look == blank.look && piece.goal == blank.goal)
}

/// Sets each dial to its goal, and empties every other tile.
pub fn clear(draft: &mut Draft) {
    let blank = blank(draft);
    for piece in pieces(draft) {
        match (&piece.look, &piece.goal) {
            (Look::Dial(_), Some(goal)) => piece.look = goal.clone(),
            (Look::Dial(_), None) => piece.look = blank.look.clone(),
            (Look::Pipe(_) | Look::SeparatePipes(_) | Look::Picture(_) | Look::Sudoku(_), _) => {
                *piece = blank.clone()
            }
        }
    }
    draft.walls.clear();
}

/// The position that every dial has, if it is one and the same.
pub fn common_position(draft: &Draft, layer: Layer) -> Option<u16> {
    let pieces = draft.rows.iter().flatten().flatten();
    let mut positions = pieces.map(|piece| look_in(piece, layer)?.position());
    let first = positions.next()??;
    positions.all(|other| other == Some(first)).then_some(first)
}

pub fn look_in(piece: &Piece, layer: Layer) -> Option<Look> {
    if layer == Layer::Start { Some(piece.look.clone()) } else { piece.goal.clone() }
}

pub fn set_look(piece: &mut Piece, layer: Layer, look: Option<Look>) {
    match (layer, look) {
        (Layer::Goal, look) => piece.goal = look,
        (Layer::Start, Some(look)) => piece.look = look,
        (Layer::Start, None) => {}
    }
}

pub fn set_value(
    draft: &mut Draft,
    layer: Layer,
    tile: Tile,
    value: Option<u16>,
) -> Result<(), Failure> {
    set_look(piece(draft, tile)?, layer, value.map(Look::Dial));
    Ok(())
}

pub fn fill(draft: &mut Draft, layer: Layer, tile: Tile) -> Result<(), Failure> {
    let look = look_in(piece(draft, tile)?, layer);
    for piece in pieces(draft) {
        set_look(piece, layer, look.clone());
    }
    Ok(())
}

pub fn toggle_teeth(draft: &mut Draft, tile: Tile, side: usize) -> Result<(), Failure> {
    let side = side_at(draft.shape, tile, side)?;
    let teeth = &mut piece(draft, tile)?.teeth;
    *teeth = if teeth.has(side) { teeth.without(side) } else { teeth.with(side) };
    Ok(())
}
