//! Small boards on which an engine without the right idea gets nowhere.

use chacha20::ChaCha8Rng;
use rand::RngExt;
use rand::seq::SliceRandom;
use serde_json::{Map, Value, json};
use turnwise::{Generator, Kind, Look, Objective, PipeRule, Puzzle, Solver};

use crate::Result;

const SIDES: [char; 4] = ['L', 'U', 'R', 'D'];

/// Each tile has a flag for each of `SIDES`, and is turned at random.
fn closed_pipes(
    tiles: &[[bool; 4]],
    side: usize,
    turns: &str,
    wrap: bool,
    random: &mut ChaCha8Rng,
) -> Result<Puzzle> {
    let mut word = |open: &[bool; 4]| {
        let turn = random.random_range(0..4);
        (0..4).filter(|&at| open[at]).map(|at| SIDES[(at + turn) % 4]).collect::<String>() + " "
    };
    let text: String = tiles
        .chunks(side)
        .map(|row| row.iter().map(&mut word).collect::<String>() + "\n")
        .collect();
    Ok(json!({"turns": turns, "pipes": {"tiles": text, "rule": "closed", "wrap": wrap}})
        .to_string()
        .parse()?)
}

pub fn end_pieces(side: usize, random: &mut ChaCha8Rng) -> Result<Puzzle> {
    closed_pipes(&vec![[true, false, false, false]; side * side], side, "either", false, random)
}

/// All edges of a wrapping board are open at first. Then some are shut, for as long as no tile is left with less than an elbow.
pub fn elbows_and_t_pieces(side: usize, turns: &str, random: &mut ChaCha8Rng) -> Result<Puzzle> {
    let mut tiles = vec![[true; 4]; side * side];
    let mut edges: Vec<_> = (0..side * side).flat_map(|tile| [(tile, 2), (tile, 3)]).collect();
    edges.shuffle(random);
    for &(tile, at) in &edges[..edges.len() * 3 / 5] {
        let other = if at == 2 {
            tile / side * side + (tile + 1) % side
        } else {
            (tile + side) % tiles.len()
        };
        if tiles[tile][at - 2] && tiles[other][at] {
            (tiles[tile][at], tiles[other][at - 2]) = (false, false);
        }
    }
    closed_pipes(&tiles, side, turns, true, random)
}

/// Dials of twelve positions, with 40 moves that each turn about half of them.
pub fn many_moves(dials: usize, random: &mut ChaCha8Rng) -> Result<Puzzle> {
    let mut moves = Map::new();
    while moves.len() < 40 {
        let turned: Vec<String> =
            (1..=dials).filter(|_| random.random()).map(|dial| format!("r1c{dial}")).collect();
        if !turned.is_empty() {
            moves.insert(format!("M{}", moves.len()), Value::from(turned.join(" ")));
        }
    }
    let start: Vec<u16> = (0..dials).map(|_| random.random_range(0..12)).collect();
    let dials = json!({"positions": 12, "start": [start], "goal": 0});
    Ok(json!({"turns": "either", "dials": dials, "links": {"moves": moves}}).to_string().parse()?)
}

/// A board of Net, in which only the end pieces have to be joined.
pub fn many_terminals(side: usize, seed: u64) -> Result<Puzzle> {
    let generator = Generator::new(Kind::Pipes).size(side as u32, side as u32).seed(seed);
    let (net, _) = generator.case(1, &mut Solver::new())?;
    let mut draft = net.to_draft();
    let is_end = |&tile: &_| matches!(draft.piece(tile).map(|piece| &piece.look), Some(Look::Pipe(sides)) if sides.count() == 1);
    draft.terminals = net.tiles().filter(is_end).map(|tile| (tile, None)).collect();
    draft.objective = Objective::Pipes(PipeRule::Path);
    Ok(draft.build()?)
}
