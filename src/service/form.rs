//! A puzzle's settings, and the choices that the editor offers for its tiles.

use std::collections::BTreeSet;

use crate::{Draft, Look, Mechanism, Objective, Piece, Scene, Shape, Sides, Turns};
use serde::Serialize;

use super::edit::{self, Drive, Sizing};
use super::levels::come_in_any_size;
use super::wire::SceneJson;
use crate::service::failure::Failure;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Form {
    face: &'static str,
    sizing: Sizing,
    size: (u32, u32),
    has_levels_of_any_size: bool,
    shape: &'static str,
    /// The names of a tile's sides, clockwise from the left.
    sides: Vec<&'static str>,
    turns: &'static str,
    /// The counts with which a tap may play a move.
    ways: &'static [i32],
    drive: Drive,
    move_names: Vec<String>,
    /// `each` or `same` for dials, and the rule for pipes.
    objective: &'static str,
    /// `None` where there are no pipes.
    wraps_pipes: Option<bool>,
    /// `None` where the moves cannot wrap.
    wraps_pattern: Option<bool>,
    has_stops: bool,
    /// The names of a dial's positions, or what a cell may hold.
    symbols: Vec<String>,
    /// Along a tile.
    cells: usize,
    pipes: Option<PipeChoices>,
}

/// The pieces on offer, each as a bit for every open side, and a scene that has them in one row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct PipeChoices {
    pieces: Vec<u8>,
    scene: SceneJson,
}

impl Form {
    pub fn of(draft: &Draft) -> Result<Self, Failure> {
        let (face, cells, symbols) = match edit::first_look(draft) {
            Look::Picture(lines) => ("picture", lines.len(), picture_symbols(draft)),
            Look::Sudoku(lines) => ("sudoku", lines.len(), sudoku_symbols(draft, lines.len())),
            Look::Pipe(_) => ("pipes", 1, Vec::new()),
            _ => ("dials", 1, draft.symbols.clone()),
        };
        let drive = Drive::of(&draft.mechanism);
        let is_centred = matches!(draft.shape, Shape::HexRows | Shape::HexColumns);
        Ok(Self {
            face,
            sizing: Sizing::of(draft),
            size: edit::size_of(draft),
            has_levels_of_any_size: come_in_any_size(draft),
            shape: draft.shape.name(),
            sides: match draft.shape {
                Shape::Hex => vec!["W", "NW", "NE", "E", "SE", "SW"],
                _ => vec!["Left", "Up", "Right", "Down"],
            },
            turns: draft.turns.name(),
            ways: match draft.turns {
                Turns::Clockwise => &[1],
                Turns::Counterclockwise => &[-1],
                Turns::Either | Turns::Any => &[1, -1],
            },
            drive,
            move_names: match &draft.mechanism {
                Mechanism::Named(moves) => moves.iter().map(|(name, _)| name.clone()).collect(),
                _ => Vec::new(),
            },
            objective: edit::objective_name(draft.objective),
            wraps_pipes: (face == "pipes").then_some(draft.wraps_pipes),
            wraps_pattern: (drive.can_wrap() && !is_centred).then_some(draft.wraps_pattern),
            has_stops: draft.has_stops,
            symbols,
            cells,
            pipes: (face == "pipes").then(|| pipe_choices(draft)).transpose()?,
        })
    }
}

fn looks(draft: &Draft) -> impl Iterator<Item = &Look> {
    let pieces = draft.rows.iter().flatten().flatten();
    pieces.flat_map(|piece| [Some(&piece.look), piece.goal.as_ref()]).flatten()
}

fn picture_symbols(draft: &Draft) -> Vec<String> {
    let mut symbols = BTreeSet::from([edit::INK, edit::BLANK]);
    for look in looks(draft) {
        if let Look::Picture(lines) = look {
            symbols.extend(lines.iter().flat_map(|line| line.chars()));
        }
    }
    symbols.into_iter().map(String::from).collect()
}

/// Those in use, and if they are of a usual alphabet, also the rest of that.
fn sudoku_symbols(draft: &Draft, order: usize) -> Vec<String> {
    let mut used = BTreeSet::new();
    for look in looks(draft) {
        if let Look::Sudoku(lines) = look {
            used.extend(lines.iter().flatten());
        }
    }
    let count = order * order;
    let decimal: Vec<String> = (1..=count).map(|number| number.to_string()).collect();
    let hexadecimal: Vec<String> = (0..count).map(|number| format!("{number:X}")).collect();
    let holds_all = |alphabet: &Vec<String>| used.iter().all(|symbol| alphabet.contains(symbol));
    let usual = [decimal, hexadecimal].into_iter().find(holds_all);
    usual.unwrap_or_else(|| used.iter().map(ToString::to_string).collect())
}

/// Every piece of a square. A hexagon has too many, so there each is offered just one way up.
fn pipe_choices(draft: &Draft) -> Result<PipeChoices, Failure> {
    let sides = draft.shape.sides();
    let all = (1_u8 << sides.len()) - 1;
    let turned = |piece: u8| (piece << 1 | piece >> (sides.len() - 1)) & all;
    let least_turn = |piece: u8| {
        let turns = std::iter::successors(Some(piece), |&piece| Some(turned(piece)));
        turns.take(sides.len()).min()
    };
    let is_offered = |&piece: &u8| draft.shape != Shape::Hex || least_turn(piece) == Some(piece);
    let mut pieces: Vec<u8> = (0..=all).filter(is_offered).collect();
    pieces.sort_by_key(|&piece| (piece.count_ones(), least_turn(piece)));

    let tile = |&piece: &u8| {
        let openings: Sides = edit::sides_in(draft.shape, piece);
        Some(Piece::new(Look::Pipe(openings)))
    };
    let row = pieces.iter().map(tile).collect();
    let mut showcase = Draft::new(vec![row], Objective::Pipes(crate::PipeRule::Closed));
    showcase.shape = draft.shape;
    Ok(PipeChoices { pieces, scene: SceneJson::of(Scene::new(&showcase.build()?))? })
}
