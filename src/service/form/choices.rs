//! What a tile or a cell may be set to.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::puzzle::{Draft, Look, Objective, Piece, PipeRule, Shape, Side, Sides};
use crate::render::Scene;
use crate::service::edit;
use crate::service::failure::Failure;
use crate::service::wire::SceneJson;

/// The pieces on offer, each as a bit for every open side, and a scene that has them in one row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PipeChoices {
    pieces: Vec<u8>,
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
    pub fn of(shape: Shape) -> Result<Vec<Self>, Failure> {
        (0..shape.tiling().unit.len()).map(|index| Self::for_tile(shape, index)).collect()
    }

    fn for_tile(shape: Shape, index: usize) -> Result<Self, Failure> {
        let unit = &shape.tiling().unit;
        let sides = unit[index].sides();
        let all = u8::MAX >> (Side::COUNT - sides.len());
        let turned = |piece: u8| ((piece << 1) | (piece >> (sides.len() - 1))) & all;
        // Pieces of one form stand together, each a step on from the one before.
        let mut pieces = Vec::new();
        for mut piece in 0..=all {
            while !pieces.contains(&piece) {
                pieces.push(piece);
                piece = turned(piece);
            }
        }
        pieces.sort_by_key(|piece| piece.count_ones());

        let mut row = vec![None; pieces.len() * unit.len()];
        for (places, &piece) in row.chunks_mut(unit.len()).zip(&pieces) {
            places[index] = Sides::from_bits(piece, sides).map(Look::Pipe).map(Piece::new);
        }
        let showcase = Draft { shape, ..Draft::new(vec![row], Objective::Pipes(PipeRule::Closed)) };
        Ok(Self { pieces, scene: SceneJson::of(Scene::new(&showcase.build()?))? })
    }
}
