//! Every drive, fitted to a board.

use turnwise::{Draft, Mechanism, Pattern, Side, Sides, Tile};

use crate::puzzles::{Size, noise};

/// The most cells along a drawn pattern.
const WIDEST_DRAWING: usize = 63;

/// The board under each drive that goes with it.
pub fn all(board: &Draft, size: Size) -> Vec<Draft> {
    let side = board.rows.len();
    let named = |index| (format!("M{index}"), effect(index, side, size.positions));
    let mut mechanisms = vec![Mechanism::Named((0..size.named_moves).map(named).collect())];
    // The other drives have at most one move for each tile.
    if size.named_moves <= size.side * size.side {
        let on_tile = |index| (tile(index, side), effect(index, side, size.positions));
        mechanisms.push(Mechanism::OnTiles((0..side * side).map(on_tile).collect()));
        mechanisms.extend(patterns().map(Mechanism::Pattern));
        mechanisms.push(Mechanism::Free);
        mechanisms.extend((size.positions == 4 && !board.has_stops).then_some(Mechanism::Gears));
    }
    mechanisms.into_iter().map(|mechanism| fitted(board, mechanism)).collect()
}

/// A new arm here needs a mechanism in [`all`].
pub fn name(draft: &Draft) -> &'static str {
    match &draft.mechanism {
        Mechanism::Free => "free",
        Mechanism::Gears => "gears",
        Mechanism::Named(_) => "named moves",
        Mechanism::OnTiles(_) => "moves on tiles",
        Mechanism::Pattern(pattern) => match pattern {
            Pattern::Cross => "cross",
            Pattern::Square => "square",
            Pattern::Diagonal => "diagonal",
            Pattern::RowColumn => "row-column",
            Pattern::Drawn(_) => "drawn pattern",
            _ => unreachable!(),
        },
        _ => unreachable!(),
    }
}

/// One for each cost of a move. `Square` and `Diagonal` would only repeat `Cross`.
fn patterns() -> [Pattern; 3] {
    let drawing = vec![vec![1; WIDEST_DRAWING]; WIDEST_DRAWING];
    [Pattern::Cross, Pattern::RowColumn, Pattern::Drawn(drawing)]
}

fn fitted(board: &Draft, mechanism: Mechanism) -> Draft {
    let mut draft = board.clone();
    if mechanism == Mechanism::Gears {
        for (index, piece) in draft.rows.iter_mut().flatten().flatten().enumerate() {
            let sides = [Side::Left, Side::Up, Side::Right, Side::Down].into_iter().enumerate();
            let toothed = sides.filter(|&(at, _)| !noise(4 * index + at).is_multiple_of(3));
            piece.teeth = toothed.map(|(_, side)| side).fold(Sides::NONE, Sides::with);
        }
    }
    draft.mechanism = mechanism;
    draft
}

/// A tile and the next, so that all tiles are linked. Moves beyond one for each tile turn two more, so
/// that few of them are alike.
fn effect(index: usize, side: usize, positions: u16) -> Vec<(Tile, i32)> {
    let is_extra = index >= side * side;
    let (tiles, farthest) = if is_extra { (4, positions.min(16) - 1) } else { (2, 1) };
    let term = |at: usize| {
        let steps = 1 + noise(8 * index + at) % usize::from(farthest);
        let way = [1, -1][noise(8 * index + 4 + at) % 2];
        (tile(index + at, side), way * steps as i32)
    };
    (0..tiles).map(term).collect()
}

/// In reading order, and round again after the last.
pub fn tile(index: usize, side: usize) -> Tile {
    Tile::new((index / side % side + 1) as u32, (index % side + 1) as u32)
}
