//! New levels of the game at hand.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chacha20::ChaCha8Rng;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use serde::Deserialize;

use super::edit::{self, Edit};
use super::failure::Failure;
use super::host::Seconds;
use super::request::Call;
use super::wire::{PuzzleText, file_text};
use crate::{Draft, Generator, Kind, Look, Mechanism, Piece, PipeRule, Puzzle, Solver, Status};

/// In all tries at a board that can be solved.
const MOST_TILES_DEALT: usize = 50_000;

const SIZE_OF_NEW_PICTURES: (u32, u32) = (3, 3);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Wish {
    size: (u32, u32),
    par: Option<u64>,
    seed: u64,
}

/// Tables of moves and pictures fit only the board that they were made for.
pub fn come_in_any_size(model: &Draft) -> bool {
    let can_be_laid_anew = match model.mechanism {
        Mechanism::Free | Mechanism::Gears | Mechanism::Pattern(_) => true,
        Mechanism::Named(_) | Mechanism::OnTiles(_) => false,
    };
    match edit::first_look(model) {
        Look::Dial(_) => can_be_laid_anew,
        Look::Pipe(_) | Look::SeparatePipes(_) | Look::Sudoku(_) => {
            model.mechanism == Mechanism::Free
        }
        Look::Picture(_) => false,
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NewLevel {
    puzzle: PuzzleText,
    wish: Wish,
    seconds: Seconds,
}

pub fn new_level(request: NewLevel, call: Call) -> Result<String, Failure> {
    let (wish, solver) = (&request.wish, call.host.solver(request.seconds));
    if wish.par == Some(0) {
        return Err(Failure::new("a level needs at least one move"));
    }
    let tiles = with_new_tiles(&request.puzzle.read()?, wish, solver)?;
    let mut generator = Generator::like(tiles).seed(wish.seed);
    if let Some(par) = wish.par {
        generator = generator.par(par..=par);
    }
    let (level, _) = generator.case(1, solver)?;
    if level.start().is_solved() {
        return Err(Failure::new("this board is solved however it starts, so it has no levels"));
    }
    file_text(&level)
}

/// The model's rules on newly made tiles, where a new start for its own would not be a new level.
/// It starts from the model, so that whatever is not replaced is kept.
fn with_new_tiles(model: &Puzzle, wish: &Wish, solver: &mut Solver) -> Result<Puzzle, Failure> {
    let is_resized = wish.size != edit::size_of(&model.to_draft());
    if is_resized && !come_in_any_size(&model.to_draft()) {
        return Err(Failure::new("new levels of this game keep its size"));
    }
    let mut draft = Edit::Resize { size: wish.size }.apply_to(model)?.to_draft();
    let own = draft.clone();
    let needs_new_tiles = draft.mechanism == Mechanism::Free || !has_usable_tiles(&own, solver);
    let has_route = draft.objective.pipe_rule().is_some_and(PipeRule::has_route);
    if needs_new_tiles
        && has_route
        && let Some(dealt) = dealt_anew(&draft, model, wish.seed, solver)
    {
        return Ok(dealt);
    }
    let mut solved = |generator: Generator| -> Result<Draft, Failure> {
        let (rows, columns) = wish.size;
        let (made, answer) = generator.size(rows, columns).seed(wish.seed).case(1, solver)?;
        Ok(made.replay(answer.moves())?.to_puzzle().to_draft())
    };
    match edit::first_look(&own) {
        Look::Pipe(_) | Look::SeparatePipes(_) if needs_new_tiles => {
            let pipes = Generator::new(Kind::Pipes).shape(draft.shape);
            let tree = solved(if draft.wraps_pipes { pipes.wrap() } else { pipes })?;
            take_pipes(&mut draft, tree);
        }
        Look::Sudoku(_) if needs_new_tiles => {
            take_boxes(&mut draft, solved(Generator::new(Kind::Sudoku))?);
        }
        Look::Picture(_) if edit::is_blank(&own) => {
            if wish.size != SIZE_OF_NEW_PICTURES {
                return Err(Failure::new("draw a picture first: a level is made from its tiles"));
            }
            draft.rows = solved(Generator::new(Kind::Gears))?.rows;
        }
        Look::Picture(_) if needs_new_tiles => edit::pieces(&mut draft).for_each(mend_start),
        Look::Dial(_)
        | Look::Pipe(_)
        | Look::SeparatePipes(_)
        | Look::Picture(_)
        | Look::Sudoku(_) => {}
    }
    let has_teeth = own.rows.iter().flatten().flatten().any(|piece| !piece.teeth.is_empty());
    let needs_new_teeth = own.mechanism == Mechanism::Gears && (is_resized || !has_teeth);
    let gears = if needs_new_teeth { solved(Generator::new(Kind::Gears))? } else { own };
    take_teeth(&mut draft, &gears);
    Ok(draft.build()?)
}

/// A game with a route is known by its kinds of piece, such as mirrors. So each tile gets one of the model's at random, until the
/// board can be solved.
fn dealt_anew(board: &Draft, model: &Puzzle, seed: u64, solver: &mut Solver) -> Option<Puzzle> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let pieces_like = |tile| -> Vec<Look> {
        let alike =
            model.tiles().filter(|&own| board.shape.sides_at(own) == board.shape.sides_at(tile));
        alike.filter_map(|own| model.piece(own)).map(|piece| piece.look).collect()
    };
    let mut draft = board.clone();
    let tiles: Vec<_> = board.build().ok()?.tiles().collect();
    let mut stocks = HashMap::new();
    for _ in 0..MOST_TILES_DEALT / tiles.len() {
        for &tile in &tiles {
            let stock =
                stocks.entry(board.shape.sides_at(tile)).or_insert_with(|| pieces_like(tile));
            *draft.piece_mut(tile)? = Piece::new(stock.choose(&mut random)?.clone());
        }
        let Ok(dealt) = draft.build() else { continue };
        let answer = solver.count(&dealt);
        if answer.par().is_some_and(|par| par > 1) {
            return Some(dealt);
        }
        if answer.limit().is_some() {
            break;
        }
    }
    None
}

/// Whether the tiles have something on them, and could be solved if each turned alone. Any dials can.
fn has_usable_tiles(draft: &Draft, solver: &mut Solver) -> bool {
    if edit::first_look(draft).position().is_some() {
        return true;
    }
    let mut alone = draft.clone();
    alone.mechanism = Mechanism::Free;
    edit::pieces(&mut alone).for_each(|piece| piece.is_locked = false);
    let is_unsolvable = |puzzle: Puzzle| solver.solve(&puzzle).status() == Status::Unsolvable;
    !edit::is_blank(draft) && !alone.build().is_ok_and(is_unsolvable)
}

/// The goal of a picture is what was drawn, and a start that is no turn of it is a slip.
fn mend_start(piece: &mut Piece) {
    if let Some(goal) = &piece.goal {
        piece.look = goal.clone();
    }
}

/// A tree of all the tiles meets every rule, once it is open at the inlets. The model's walls, holes and
/// locks were made for its own pipes.
fn take_pipes(draft: &mut Draft, tree: Draft) {
    (draft.rows, draft.walls) = (tree.rows, tree.walls);
    edit::complete_terminals(draft);
    for (tile, side) in draft.terminals.clone() {
        if let (Some(Piece { look: Look::Pipe(openings), .. }), Some(side)) =
            (draft.piece_mut(tile), side)
        {
            *openings = openings.with(side);
        }
    }
}

/// In the model's own symbols, if it has as many.
fn take_boxes(draft: &mut Draft, mut sudoku: Draft) {
    let own: BTreeSet<String> = cells(draft).map(|cell| cell.clone()).collect();
    let made: BTreeSet<String> = cells(&mut sudoku).map(|cell| cell.clone()).collect();
    if own.len() == made.len() {
        let own_for: BTreeMap<String, String> = made.into_iter().zip(own).collect();
        cells(&mut sudoku).for_each(|cell| *cell = own_for[cell.as_str()].clone());
    }
    draft.rows = sudoku.rows;
}

fn cells(sudoku: &mut Draft) -> impl Iterator<Item = &mut String> {
    let boxes = edit::pieces(sudoku).filter_map(|piece| match &mut piece.look {
        Look::Sudoku(lines) => Some(lines),
        Look::Dial(_) | Look::Pipe(_) | Look::SeparatePipes(_) | Look::Picture(_) => None,
    });
    boxes.flatten().flatten()
}

fn take_teeth(draft: &mut Draft, gears: &Draft) {
    for (place, gear) in draft.rows.iter_mut().flatten().zip(gears.rows.iter().flatten()) {
        if let (Some(piece), Some(gear)) = (place, gear) {
            piece.teeth = gear.teeth;
        }
    }
}
