//! Fewer teeth, plainer pictures and fewer moves.

use crate::puzzle::{Puzzle, Side, Sides};
use crate::tools::stress::cases::Case;
use crate::tools::stress::sawtooth::{Ink, Piece, SIZE, Sawtooth, TILES, neighbour};

/// The cells that turns take to each other form an orbit, and each has one cell in a quarter of the tile.
const ORBITS: usize = SIZE * SIZE / 4;

/// How hard the pictures are to take in.
pub fn clutter(Sawtooth(pieces): Sawtooth) -> u64 {
    let of_piece = |piece: &Piece| match plainest(*piece) {
        _ if piece.start == Ink::BLANK && piece.goal == Ink::BLANK => 0,
        plain if plain == *piece => 1,
        _ => 2 + u64::from(piece.start.0.count_ones() + piece.goal.0.count_ones()),
    };
    pieces.iter().map(of_piece).sum()
}

/// With the simplest pictures that fit after the same turns.
fn plainest(piece: Piece) -> Piece {
    if piece.misfit() > 0 {
        return Piece { start: Ink::ARROW, goal: Ink::BLANK, ..piece };
    }
    let shape = match piece.goal.period() {
        1 => Ink::BLANK,
        2 => Ink::BAR,
        _ => Ink::ARROW,
    };
    piece.showing(shape, piece.nearest_turns())
}

/// The list has one length for all boards. `None` stands for an edit that would change nothing.
pub fn edits(board: Sawtooth, case: &Case) -> Vec<Option<Puzzle>> {
    let everywhere = |edit: fn(Piece) -> Piece| Sawtooth(board.0.map(edit));
    let toothless = |piece| Piece { teeth: Sides::NONE, ..piece };
    let mut boards = vec![everywhere(toothless), everywhere(plainest)];
    boards.extend((0..TILES).map(|tile| Sawtooth([Piece::EMPTY; TILES]).with(tile, board.0[tile])));

    let mut on_each_tile = |edit: &dyn Fn(Piece) -> Piece| {
        boards.extend((0..TILES).map(|tile| board.with(tile, edit(board.0[tile]))));
    };
    on_each_tile(&|_| Piece::EMPTY);
    on_each_tile(&toothless);
    on_each_tile(&|piece| piece.showing(Ink::BLANK, 0));
    on_each_tile(&plainest);
    for side in Side::SQUARE {
        on_each_tile(&|piece| Piece { teeth: piece.teeth.without(side), ..piece });
    }
    for quarters in 1..4 {
        on_each_tile(&|piece| Piece { start: piece.start.turned(quarters), ..piece });
    }
    // A mistake in comparing pictures needs some of the ink. Whole orbits go, so that what fitted still does.
    for orbit in (0..ORBITS).map(orbit) {
        on_each_tile(&|piece| keeping(piece, orbit));
    }
    for orbit in (0..ORBITS).map(orbit) {
        on_each_tile(&|piece| keeping(piece, !orbit));
    }
    boards.extend(without_pairs(board));

    let mut puzzles: Vec<_> =
        boards.into_iter().map(|each| (each != board).then(|| each.puzzle())).collect();
    puzzles.push(after_first_move(case));
    puzzles
}

fn orbit(number: usize) -> u64 {
    let (row, column) = (number / (SIZE / 2), number % (SIZE / 2));
    let cell = Ink(1 << (row * SIZE + column));
    (0..4).map(|quarters| cell.turned(quarters).0).sum()
}

/// Pictures that are plain already stay.
fn keeping(piece: Piece, cells: u64) -> Piece {
    if plainest(piece) == piece {
        return piece;
    }
    Piece { start: Ink(piece.start.0 & cells), goal: Ink(piece.goal.0 & cells), ..piece }
}

/// Without both teeth at one edge.
fn without_pairs(board: Sawtooth) -> impl Iterator<Item = Sawtooth> {
    let edges = (0..TILES).flat_map(|tile| [(tile, Side::Right), (tile, Side::Down)]);
    edges.filter_map(move |(tile, side)| {
        let mut edited = board;
        for (tile, side) in [(tile, side), (neighbour(tile, side)?, side.opposite())] {
            edited.0[tile].teeth = edited.0[tile].teeth.without(side);
        }
        Some(edited)
    })
}

fn after_first_move(Case { puzzle, answer }: &Case) -> Option<Puzzle> {
    let first = answer.moves().next()?;
    Some(puzzle.replay([first]).ok()?.to_puzzle())
}
