//! A smaller board, fewer pipes and fewer turns.

use crate::puzzle::Puzzle;
use crate::tools::stress::pipe_board::PipeBoard;

/// The tiles of a larger board are not edited one by one.
const MOST_TILES_TO_EDIT: usize = 100;

pub fn edits(board: &PipeBoard) -> Vec<Option<Puzzle>> {
    let (places, columns) = (board.solved.len(), board.columns);
    let rows = places / columns;
    let mut boards = Vec::new();
    for [fewer_rows, fewer_columns] in [[rows / 2, columns / 2], [rows / 4, columns / 4], [1, 1]] {
        boards.push(board.cropped(fewer_rows..rows, 0..columns));
        boards.push(board.cropped(0..rows - fewer_rows, 0..columns));
        boards.push(board.cropped(0..rows, fewer_columns..columns));
        boards.push(board.cropped(0..rows, 0..columns - fewer_columns));
    }
    for place in (0..places).filter(|_| places <= MOST_TILES_TO_EDIT) {
        let mut restored = board.clone();
        restored.owed[place] = 0;
        boards.extend([Some(board.without(|other| other == place)), Some(restored)]);
    }
    let changed = |edited: Option<PipeBoard>| edited.filter(|edited| edited != board);
    boards.into_iter().map(|edited| changed(edited).map(|edited| edited.puzzle())).collect()
}
