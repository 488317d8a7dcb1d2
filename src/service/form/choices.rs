//! What a tile or a cell may be set to.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::puzzle::{Draft, Look, Objective, Piece, PipeRule, PipeSet, Sides};
use crate::render::Scene;
use crate::service::edit;
use crate::service::failure::Failure;
use crate::service::wire::SceneJson;

/// An octagon has too many pieces for a key each.
const MOST_SIDES_FOR_KEYS: usize = 6;

/// Of a tile with four sides: a bridge, and the two double bends.
const SEPARATE_PIECES: [[u8; 2]; 3] = [[0b0101, 0b1010], [0b0011, 0b1100], [0b1001, 0b0110]];

/// The pieces on offer, each as its pipes with a bit for every open side, and a scene that has them in one row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PipeChoices {
    pieces: Vec<Vec<u8>>,
    scene: SceneJson,
}

fn looks(draft: &Draft) -> impl Iterator<Item = &Look> {
    let pieces = draft.rows.iter().flatten().flatten();
    pieces.flat_map(|piece| [Some(&piece.look), piece.goal.as_ref()]).flatten()
}

pub fn picture_symbols(draft: &Draft) -> Vec<String> {
    let mut symbols = BTreeSet::from([edit::INK, edit::BLANK]);
    symbols.extend(
        looks(draft).filter_map(Look::picture_lines).flatten().flat_map(|line| line.chars()),
    );
    symbols.into_iter().map(String::from).collect()
}

/// Those in use, and if they are of a usual alphabet, also the rest of that.
pub fn sudoku_symbols(draft: &Draft, order: usize) -> Vec<String> {
    let used: BTreeSet<&String> =
        looks(draft).filter_map(Look::box_lines).flatten().flatten().collect();
    let count = order * order;
    let decimal: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
    let hexadecimal: Vec<String> = (0..count).map(|number| format!("{number:X}")).collect();
    let holds_all = |alphabet: &Vec<String>| used.iter().all(|symbol| alphabet.contains(symbol));
    let usual = [decimal, hexadecimal].into_iter().find(holds_all);
    usual.unwrap_or_else(|| used.iter().map(ToString::to_string).collect())
}

impl PipeChoices {
    /// For each tile of the unit that has any.
    pub fn of(draft: &Draft) -> Result<Vec<Option<Self>>, Failure> {
        (0..draft.shape.tiling().unit.len()).map(|index| Self::for_tile(draft, index)).collect()
    }

    fn for_tile(draft: &Draft, index: usize) -> Result<Option<Self>, Failure> {
        let unit = &draft.shape.tiling().unit;
        let sides = unit[index].sides();
        if sides.len() > MOST_SIDES_FOR_KEYS {
            return Ok(None);
        }
        let mut pieces: Vec<Vec<u8>> =
            single_pipes(sides.len()).into_iter().map(|pipe| vec![pipe]).collect();
        if sides.len() == 4 && draft.words.are_of_mirrors() {
            pieces.retain(|piece| is_wall_lamp_or_mirror(piece[0]));
            pieces.splice(..0, SEPARATE_PIECES.map(Vec::from));
        } else if sides.len() == 4 && has_separate_pipes(draft) {
            pieces.extend(SEPARATE_PIECES.map(Vec::from));
        }

        let mut row = vec![None; pieces.len() * unit.len()];
        for (places, piece) in row.chunks_mut(unit.len()).zip(&pieces) {
            let pipes = piece.iter().filter_map(|&pipe| Sides::from_bits(pipe, sides));
            places[index] = PipeSet::of(pipes).map(Look::of_pipes).map(Piece::new);
        }
        let mut showcase = Draft::new(vec![row], Objective::Pipes(PipeRule::Closed));
        showcase.shape = draft.shape;
        showcase.words.tile = draft.words.tile.clone();
        Ok(Some(Self { pieces, scene: SceneJson::of(Scene::new(&showcase.build()?))? }))
    }
}

/// Of the single pipes on four sides, those that a game of mirrors has. A bend is a mirror with one face.
fn is_wall_lamp_or_mirror(pipe: u8) -> bool {
    pipe.count_ones() <= 2 && !SEPARATE_PIECES[0].contains(&pipe)
}

pub fn has_separate_pipes(draft: &Draft) -> bool {
    looks(draft).filter_map(Look::pipes).any(PipeSet::is_separate)
}

/// Pieces of one form stand together, each a step on from the one before.
fn single_pipes(sides: usize) -> Vec<u8> {
    let all = (1_u8 << sides) - 1;
    let turned = |piece: u8| ((piece << 1) | (piece >> (sides - 1))) & all;
    let mut pieces = Vec::new();
    for mut piece in 0..=all {
        while !pieces.contains(&piece) {
            pieces.push(piece);
            piece = turned(piece);
        }
    }
    pieces.sort_by_key(|piece| piece.count_ones());
    pieces
}
