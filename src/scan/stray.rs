//! Outer lines of a grid that are no part of the board, such as a heading or a row of buttons.
//!
//! The tiles of a line on the board have twins in other lines. Those of a stray line have none.

use super::board::Board;
use super::find;
use super::grid::End;
use super::pixels::Pixels;
use super::settle::settle;
use super::split::median;

/// Twins are looked for among so many tiles.
const MOST_TWINS: usize = 100;

/// A line is stray if its twins are so many times as far as those of the best line, and this much more.
const FURTHER: f32 = 2.0;
const FAR: f32 = 0.4;

/// The board without stray lines, as far as that makes it squarer. Others only cast doubt.
pub fn trimmed<'a>(pixels: &Pixels, mut board: Board<'a>) -> Board<'a> {
    for end in stray_ends(&board) {
        let smaller = end.shorten(board.grid);
        if !end.is_short(smaller) {
            board = settle(pixels, smaller, find::FOUND_REACH, board.model).unwrap_or(board);
        }
    }
    board
}

pub fn stray_ends(board: &Board) -> Vec<End> {
    if board.grid.iter().any(|ruling| ruling.count < 3) {
        return Vec::new();
    }
    let distances = End::ALL.map(|end| distance_to_twins(board, end));
    let least = distances.into_iter().fold(f32::MAX, f32::min);
    let ends = End::ALL.into_iter().zip(distances);
    ends.filter(|&(_, distance)| distance > FURTHER * least + FAR).map(|(end, _)| end).collect()
}

/// The median square distance from a tile of the outer line to the nearest in another line.
fn distance_to_twins(board: &Board, end: End) -> f32 {
    let Board { tiles, grid, .. } = board;
    let is_in_line = |&tile: &usize| end.has_tile(*grid, tile);
    let (line, others): (Vec<usize>, Vec<usize>) = (0..tiles.count).partition(is_in_line);
    let to_twin = |&tile: &usize| {
        let turns = tiles.sketches[tile].turns();
        let others = others.iter().take(MOST_TWINS).map(|&other| &tiles.sketches[other]);
        let distances = others.flat_map(|other| turns.iter().map(|turn| turn.distance(other)));
        distances.fold(f32::MAX, f32::min)
    };
    median(line.iter().map(to_twin)).unwrap_or_default()
}
