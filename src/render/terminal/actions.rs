//! Drawings that tell a player what to do.

use std::collections::BTreeMap;

use super::{Drawing, clock, tiles};
use crate::puzzle::{Answer, Move, Place, Puzzle, Tile, Turns, spoken};
use crate::render::instruction::{Instruction, capitalized};
use crate::render::way::Way;

impl Drawing {
    /// The start of `puzzle`, with the tiles marked that these moves choose. The caption goes on to say
    /// what to do with them.
    pub fn to_play(caption: &str, puzzle: &Puzzle, moves: &[Move]) -> Self {
        if let ([next], Some(dials)) = (moves, puzzle.face().dials())
            && let Some(turn) = puzzle.clock_move(next)
        {
            let sheet = clock::draw(dials, &vec![false; puzzle.board().places()], Some(&turn));
            return Self::captioned(&format!("{caption} (put the filled pins up)"), Some(sheet));
        }
        let chosen: Vec<Tile> = moves.iter().filter_map(Move::tile).collect();
        let Some(first) = chosen.first() else { return Self::new(caption, puzzle, &[]) };
        let verb = Instruction::of(puzzle, &moves[0]).phrase.verb.to_lowercase();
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
    /// `None` unless the moves choose tiles and may be played in any order, on a shape that text can show.
    pub fn actions(puzzle: &Puzzle, answer: &Answer) -> Option<Self> {
        if !puzzle.has_free_order() || !Self::knows_shape(puzzle) {
            return None;
        }
        if !Self::may_fit(puzzle) {
            return Some(Self::captioned("What to do on each tile", None));
        }
        let count = |chosen| Some((puzzle.handle_of(chosen)?.place()?, chosen));
        let counts: BTreeMap<Place, &Move> =
            answer.grouped_moves().iter().filter_map(count).collect();
        let ways = ways_of(puzzle);
        let needs_signs = ways.len() > 1 && !puzzle.has_lights();
        let label = |place| match counts.get(&place) {
            Some(chosen) => count_of(puzzle, chosen, needs_signs),
            None if puzzle.drive().has_move_on(place) => ".".to_owned(),
            None => "-".to_owned(),
        };
        let unmarked = vec![false; puzzle.board().places()];
        Some(Self::captioned(
            &legend(puzzle, &ways),
            tiles::labels(puzzle.board(), label, &unmarked),
        ))
    }
}

/// Backwards and forwards.
const SLIDER_SIGNS: [&str; 2] = ["-", "+"];

fn count_of(puzzle: &Puzzle, chosen: &Move, needs_sign: bool) -> String {
    let way = Way::of(puzzle, puzzle.handle_of(chosen), chosen.steps());
    let sign = if needs_sign { way.sign(puzzle, SLIDER_SIGNS) } else { "" };
    format!("{sign}{}", chosen.steps().unsigned_abs())
}

/// How to read a grid of counts.
fn legend(puzzle: &Puzzle, ways: &[Way]) -> String {
    let own_verb = puzzle.words().verb.as_deref().map(|verb| capitalized(&spoken(verb)));
    let counts = match &own_verb {
        Some(verb) => format!("{verb} each {} so many times", puzzle.tile_nouns().0),
        None if puzzle.has_lights() => "Presses".to_owned(),
        None if puzzle.face().stops().is_some() => "Steps".to_owned(),
        None => "Turns".to_owned(),
    };
    match *ways {
        _ if puzzle.has_lights() => format!("{counts}, in any order"),
        [only] if own_verb.is_none() && only.is_of_tile => {
            format!("{counts} {}, in any order", only.in_words(puzzle))
        }
        [_] => format!("{counts}, in any order"),
        _ => {
            let key =
                |way: &Way| format!("{} {}", way.sign(puzzle, SLIDER_SIGNS), way.in_words(puzzle));
            let keys: Vec<String> = ways.iter().map(key).collect();
            format!("{counts}, in any order ({})", keys.join(", "))
        }
    }
}

/// Every way in which some move of the puzzle may go.
fn ways_of(puzzle: &Puzzle) -> Vec<Way> {
    let counts: &[i32] = match puzzle.turns() {
        Turns::Clockwise => &[1],
        Turns::Counterclockwise => &[-1],
        Turns::Either | Turns::Any => &[1, -1],
    };
    let mut ways = Vec::new();
    for handle in puzzle.handles() {
        for way in counts.iter().map(|&count| Way::of(puzzle, Some(handle), count)) {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
    }
    ways
}
