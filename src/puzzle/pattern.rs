//! Links that are the same around every tile.

use super::board::{Board, Offset, Place};

/// Which tiles turn with the one that is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// Those that share a side with it: four of a square, and six of a hexagon.
    Cross,
    /// All eight around a square.
    Square,
    /// The four at its corners.
    Diagonal,
    /// Its whole row and its whole column.
    RowColumn,
    /// Rows of clockwise steps, with odd sides. The middle stands for the chosen tile.
    Drawn(Vec<Vec<i32>>),
}

const CORNERS: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

impl Pattern {
    /// In reading order.
    pub(crate) fn effect(&self, board: &Board, chosen: Place, wrap: bool) -> Vec<(Place, i32)> {
        let touching = || board.neighbours(chosen, wrap).map(|(_, place)| place);
        let at_corners = || CORNERS.iter().filter_map(|&offset| board.offset(chosen, offset, wrap));
        let mut places: Vec<Place> = match self {
            Self::Cross => touching().collect(),
            Self::Square => touching().chain(at_corners()).collect(),
            Self::Diagonal => at_corners().collect(),
            Self::RowColumn => {
                let (row, column) = board.coordinates(chosen);
                let in_column = (column..board.places()).step_by(board.columns);
                board.row(row).chain(in_column).filter(|&place| board.has_tile(place)).collect()
            }
            Self::Drawn(rows) => return drawn_effect(rows, board, chosen, wrap),
        };
        // Wrapping can reach a tile in two ways, and it still turns once.
        places.push(chosen);
        places.sort_unstable();
        places.dedup();
        places.into_iter().map(|place| (place, 1)).collect()
    }
}

/// Where wrapping lays several cells on one tile, their steps add up.
fn drawn_effect(rows: &[Vec<i32>], board: &Board, chosen: Place, wrap: bool) -> Vec<(Place, i32)> {
    let (chosen_row, chosen_column) = board.coordinates(chosen);
    // Without wrapping, a large drawing mostly lies off a small board.
    let within = |length: usize, at: usize, size: usize| {
        let middle = length / 2;
        if wrap { 0..length } else { middle.saturating_sub(at)..length.min(middle + size - at) }
    };
    let (height, width) = (rows.len(), rows[0].len());
    let mut cells = Vec::new();
    for row in within(height, chosen_row, board.rows) {
        for column in within(width, chosen_column, board.columns) {
            let steps = rows[row][column];
            let offset = (row as isize - height as isize / 2, column as isize - width as isize / 2);
            if steps != 0 {
                cells.extend(board.offset(chosen, offset, wrap).map(|place| (place, steps)));
            }
        }
    }
    cells.sort_unstable();
    let on_one_tile = cells.chunk_by(|one, next| one.0 == next.0);
    let sums = on_one_tile.map(|cells| (cells[0].0, cells.iter().map(|cell| cell.1).sum()));
    sums.filter(|&(_, steps)| steps != 0).collect()
}
