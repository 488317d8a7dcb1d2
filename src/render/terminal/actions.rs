//! Drawings that tell a player what to do.

use std::collections::BTreeMap;

use super::{Drawing, tiles};
use crate::puzzle::{Answer, Move, Place, Puzzle, Tile, Turns};
use crate::render::instruction::Phrase;

impl Drawing {
    /// The start of `puzzle`, with the tiles marked that these moves choose. The caption goes on to say
    /// what to do with them.
    pub fn to_play(caption: &str, puzzle: &Puzzle, moves: &[Move]) -> Self {
        let chosen: Vec<Tile> = moves.iter().filter_map(Move::tile).collect();
        let Some(first) = chosen.first() else { return Self::new(caption, puzzle, &[]) };
        let verb = Phrase::of(puzzle, &moves[0]).verb.to_lowercase();
        let (one, many) = puzzle.tile_nouns();
        let noun = if chosen.iter().all(|tile| tile == first) { one } else { many };
        Self::new(&format!("{caption} ({verb} the marked {noun})"), puzzle, &chosen)
    }

    /// The board with the tiles of [`Hint::astray`](crate::Hint::astray) marked. `None` if there are
    /// none, or if tiles drive each other: a player would take the marks for tiles to choose.
    pub fn astray(puzzle: &Puzzle, tiles: &[Tile]) -> Option<Self> {
        let is_of_use = !tiles.is_empty() && puzzle.drive().turns_tiles_alone();
        is_of_use.then(|| Self::new("Astray (marked)", puzzle, tiles))
    }

    /// What to do on each tile, in the shape of the board, under a caption that says how to read it.
    /// `None` unless the moves choose tiles and may be played in any order.
    pub fn actions(puzzle: &Puzzle, answer: &Answer) -> Option<Self> {
        let caption = match (puzzle.turns(), puzzle.face().stops().is_some()) {
            _ if puzzle.has_lights() => "Presses, in any order",
            (Turns::Clockwise, true) => "Steps up, in any order",
            (Turns::Counterclockwise, true) => "Steps down, in any order",
            (_, true) => "Steps up (+) or down (-), in any order",
            (Turns::Clockwise, false) => "Clockwise turns, in any order",
            (Turns::Counterclockwise, false) => "Counterclockwise turns, in any order",
            (_, false) => "Turns, in any order (↻ clockwise, ↺ counterclockwise)",
        };
        if !puzzle.has_free_order() {
            return None;
        }
        if !Self::may_fit(puzzle) {
            return Some(Self::captioned(caption, None));
        }
        let count = |chosen| Some((puzzle.handle_of(chosen)?.place()?, chosen));
        let counts: BTreeMap<Place, &Move> =
            answer.grouped_moves().iter().filter_map(count).collect();
        let label = |place| match counts.get(&place) {
            Some(chosen) => Phrase::of(puzzle, chosen).badge,
            None if puzzle.drive().has_move_on(place) => ".".to_owned(),
            None => "-".to_owned(),
        };
        let unmarked = vec![false; puzzle.board().places()];
        Some(Self::captioned(caption, tiles::labels(puzzle.board(), label, &unmarked)))
    }
}
