//! Solved pipes, from a random weight on every edge: the cheapest spanning tree, the light edges, or both.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::RngExt;

use super::error::GenerateError;
use super::kind::Outline;
use super::scramble::Scrambler;
use crate::puzzle::{Board, Drive, Face, Parts, PipeRule, Pipes, Puzzle, Sides, Turns};

/// How often the ambiguous places of one board are drawn again.
const MOST_REDRAWS: u32 = 200;

/// Where loops are allowed, so many edges are joined for each tile: in all, and with a tree to lean on.
const CLOSED_EDGES: f64 = 1.15;
const CONNECTED_EDGES: f64 = 0.95;

/// For one solution only, the weights are drawn again wherever the tree is ambiguous, which leaves
/// the rest of it much as it was.
pub(super) fn solved(
    scrambler: &mut Scrambler,
    board: Board,
    Outline { wrap, rule, .. }: Outline,
    unique: bool,
) -> Result<Puzzle, GenerateError> {
    let rule = rule.unwrap_or(PipeRule::Tree);
    let edges_each = board.shape.sides().len() / 2;
    let mut weights: Vec<u32> =
        (0..board.places() * edges_each).map(|_| scrambler.random.random()).collect();
    let mut fewest = usize::MAX;
    for _ in 0..MOST_REDRAWS {
        let mut openings = match rule {
            PipeRule::Closed => vec![Sides::NONE; board.places()],
            _ => tree(scrambler, &board, wrap, &weights)?,
        };
        match rule {
            PipeRule::Closed => {
                join_light_edges(&board, wrap, &weights, CLOSED_EDGES, &mut openings)
            }
            PipeRule::Connected => {
                join_light_edges(&board, wrap, &weights, CONNECTED_EDGES, &mut openings)
            }
            _ => {}
        }
        let face = Face::Pipes(Pipes::new(openings, wrap, rule));
        let parts = Parts::new(board.clone(), face, Drive::Free);
        let puzzle = Puzzle::new(Parts { turns: Turns::Either, ..parts })?;
        let ambiguous = if unique { scrambler.ambiguous_tiles(&puzzle)? } else { Vec::new() };
        if ambiguous.is_empty() {
            return Ok(puzzle);
        }
        fewest = fewest.min(ambiguous.len());
        for place in ambiguous {
            weights[place * edges_each..][..edges_each].fill_with(|| scrambler.random.random());
        }
    }
    Err(GenerateError::NotMet(format!("the best board still had {fewest} ambiguous tiles")))
}

fn join_light_edges(
    board: &Board,
    wrap: bool,
    weights: &[u32],
    for_each_tile: f64,
    openings: &mut [Sides],
) {
    let sides = board.shape.sides();
    let edges_each = sides.len() / 2;
    let heaviest = (f64::from(u32::MAX) * for_each_tile / edges_each as f64) as u32;
    for (edge, _) in weights.iter().enumerate().filter(|&(_, &weight)| weight <= heaviest) {
        let (place, side) = (edge / edges_each, sides[edges_each + edge % edges_each]);
        if let Some(other) = board.neighbour(place, side, wrap).filter(|&other| other != place) {
            openings[place] = openings[place].with(side);
            openings[other] = openings[other].with(side.opposite());
        }
    }
}

/// Prim's algorithm. Each place has the weights of the edges on the second half of its sides.
fn tree(
    scrambler: &mut Scrambler,
    board: &Board,
    wrap: bool,
    weights: &[u32],
) -> Result<Vec<Sides>, GenerateError> {
    let sides = board.shape.sides();
    let edges_each = sides.len() / 2;
    let mut openings = vec![Sides::NONE; board.places()];
    let (mut edges, mut newest) = (BinaryHeap::new(), Some(0));
    while let Some(place) = newest {
        scrambler.pace(1)?;
        for (index, &side) in sides.iter().enumerate() {
            if let Some(other) = board.neighbour(place, side, wrap).filter(|&other| other != place)
            {
                let owner = if index < edges_each { other } else { place };
                let weight = weights[owner * edges_each + index % edges_each];
                edges.push(Reverse((weight, place, other, index)));
            }
        }
        let mut cheapest = std::iter::from_fn(|| edges.pop()).map(|Reverse(edge)| edge);
        let edge = cheapest.find(|&(_, _, other, _)| openings[other].is_empty());
        newest = edge.map(|(_, from, to, index)| {
            openings[from] = openings[from].with(sides[index]);
            openings[to] = openings[to].with(sides[index].opposite());
            to
        });
    }
    Ok(openings)
}
