//! Solved pipes, from a random weight on every edge: the cheapest spanning tree, the light edges, or both.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::RngExt;

use super::error::GenerateError;
use super::kind::Outline;
use super::scramble::Scrambler;
use crate::puzzle::{
    Board, Face, Parts, PipeRule, Pipes, Place, Polygon, Puzzle, Side, Sides, Turns,
};
use crate::solve::faces::pipes::{Plain, deduce_plainly};
use crate::tools::reasoning::Reasoning;

/// How often the ambiguous places of one board are drawn again.
const MOST_REDRAWS: usize = 200;

/// Small boards seldom need much reasoning, so they are drawn until so many tiles have been.
const MOST_TILES_REDRAWN: usize = 2_000_000;

/// Where loops are allowed, so many edges are joined for each tile: in all, and with a tree to lean on.
const CLOSED_EDGES: f64 = 1.15;
const CONNECTED_EDGES: f64 = 0.95;

/// The weights are drawn again wherever the board is not as wanted, which leaves the rest of it much as it was.
pub(super) fn solved(
    scrambler: &mut Scrambler,
    board: Board,
    Outline { wrap, rule, reasoning, .. }: Outline,
    unique: bool,
) -> Result<Puzzle, GenerateError> {
    let edges_each = edges_each(&board);
    let mut weights: Vec<u32> =
        (0..board.places() * edges_each).map(|_| scrambler.random.random()).collect();
    let redraws = if reasoning.is_some() { MOST_TILES_REDRAWN / board.places() } else { 0 };
    let mut fewest = usize::MAX;
    for _ in 0..redraws.max(MOST_REDRAWS) {
        let puzzle = pipes(scrambler, &board, wrap, rule.unwrap_or(PipeRule::Tree), &weights)?;
        let unwanted = match reasoning {
            Some(reasoning) => in_the_way_of(reasoning, scrambler, &puzzle)?,
            None if unique => scrambler.ambiguous_tiles(&puzzle)?,
            None => Vec::new(),
        };
        if unwanted.is_empty() {
            return Ok(puzzle);
        }
        fewest = fewest.min(unwanted.len());
        for place in unwanted {
            weights[place * edges_each..][..edges_each].fill_with(|| scrambler.random.random());
        }
    }
    Err(GenerateError::NotMet(match reasoning {
        Some(Reasoning::Edges) => format!("edges left at least {fewest} tiles open on every board"),
        Some(reasoning) => format!(
            "no board that was tried needs {} and has one solution. Larger and wrapping ones do more often",
            reasoning.name()
        ),
        None => format!("the best board still had {fewest} ambiguous tiles"),
    }))
}

/// The tiles that are too hard for this reasoning, or all of them if the board is too easy.
fn in_the_way_of(
    reasoning: Reasoning,
    scrambler: &mut Scrambler,
    puzzle: &Puzzle,
) -> Result<Vec<Place>, GenerateError> {
    let Some(pipes) = puzzle.face().pipes() else { return Ok(Vec::new()) };
    let left_open = |rule| match deduce_plainly(puzzle, pipes, rule, scrambler.budget) {
        Ok(Plain::Stuck(open)) => Ok(open),
        Ok(Plain::Settled | Plain::Contradiction) => Ok(Vec::new()),
        Err(halt) => Err(scrambler.halted(halt)),
    };
    let by_edges = left_open(PipeRule::Closed)?;
    if reasoning == Reasoning::Edges {
        return Ok(by_edges);
    }
    let by_connectivity = left_open(pipes.rule)?;
    let is_too_easy =
        by_edges.is_empty() || reasoning == Reasoning::Search && by_connectivity.is_empty();
    match reasoning {
        _ if is_too_easy => Ok(puzzle.board().tiles().collect()),
        Reasoning::Search => scrambler.ambiguous_tiles(puzzle),
        _ => Ok(by_connectivity),
    }
}

fn pipes(
    scrambler: &mut Scrambler,
    board: &Board,
    wrap: bool,
    rule: PipeRule,
    weights: &[u32],
) -> Result<Puzzle, GenerateError> {
    let mut openings = match rule {
        PipeRule::Closed => vec![Sides::NONE; board.places()],
        _ => tree(scrambler, board, wrap, weights)?,
    };
    match rule {
        PipeRule::Closed => join_light_edges(board, wrap, weights, CLOSED_EDGES, &mut openings),
        PipeRule::Connected => {
            join_light_edges(board, wrap, weights, CONNECTED_EDGES, &mut openings)
        }
        _ => {}
    }
    let face = Face::Pipes(Pipes::new(openings, wrap, rule));
    let parts = Parts::new(board.clone(), face);
    Ok(Puzzle::new(Parts { turns: Turns::Either, ..parts })?)
}

fn join_light_edges(
    board: &Board,
    wrap: bool,
    weights: &[u32],
    for_each_tile: f64,
    openings: &mut [Sides],
) {
    let unit = &board.shape.tiling().unit;
    let sides_in_unit: u16 = unit.iter().map(Polygon::steps).sum();
    let share = for_each_tile / (f64::from(sides_in_unit) / (2 * unit.len()) as f64);
    let heaviest = (f64::from(u32::MAX) * share) as u32;
    for place in board.tiles() {
        for (side, other) in board.neighbours(place, wrap) {
            if other != place && weights[edge(board, place, side, other)] <= heaviest {
                openings[place] = openings[place].with(side);
            }
        }
    }
}

/// A place has the weights of the edges that lead on from it. This is the most that one has.
fn edges_each(board: &Board) -> usize {
    let leading_on = |polygon: &Polygon| polygon.sides().iter().filter(|it| it.leads_on()).count();
    board.shape.tiling().unit.iter().map(leading_on).max().unwrap_or(0)
}

/// Where the edge between two neighbours has its weight.
fn edge(board: &Board, place: Place, side: Side, other: Place) -> usize {
    let (owner, side) = if side.leads_on() { (place, side) } else { (other, side.opposite()) };
    let leading_on = board.polygon(owner).sides().iter().filter(|it| it.leads_on());
    owner * edges_each(board) + leading_on.take_while(|&&it| it != side).count()
}

/// Prim's algorithm.
fn tree(
    scrambler: &mut Scrambler,
    board: &Board,
    wrap: bool,
    weights: &[u32],
) -> Result<Vec<Sides>, GenerateError> {
    let mut openings = vec![Sides::NONE; board.places()];
    let mut newest = board.tiles().min_by_key(|&place| Reverse(board.polygon(place).steps()));
    let mut edges = BinaryHeap::new();
    while let Some(place) = newest {
        scrambler.pace(1)?;
        for (side, other) in board.neighbours(place, wrap).filter(|&(_, other)| other != place) {
            let weight = weights[edge(board, place, side, other)];
            edges.push(Reverse((weight, place, other, side as usize)));
        }
        let mut cheapest = std::iter::from_fn(|| edges.pop()).map(|Reverse(edge)| edge);
        let edge = cheapest.find(|&(_, _, other, _)| openings[other].is_empty());
        newest = edge.map(|(_, from, to, index)| {
            openings[from] = openings[from].with(Side::EVERY[index]);
            openings[to] = openings[to].with(Side::EVERY[index].opposite());
            to
        });
    }
    Ok(openings)
}
