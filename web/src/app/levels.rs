//! New levels of the game at hand.

use serde::Deserialize;
use turnwise::{Draft, Generator, Kind, Look, Mechanism, Objective, PipeRule, Puzzle, Solver};

use super::edit::{self, Edit};
use super::search::limits;
use crate::failure::Failure;

#[derive(Deserialize)]
pub struct Wish {
    size: (u32, u32),
    par: Option<u64>,
    seed: u64,
}

/// Tables of moves and pictures fit only the board that they were made for.
pub fn come_in_any_size(model: &Draft) -> bool {
    matches!(
        (edit::first_look(model), &model.mechanism),
        (Look::Pipe(_) | Look::Sudoku(_), Mechanism::Free)
            | (Look::Dial(_), Mechanism::Free | Mechanism::Gears | Mechanism::Pattern(_))
    )
}

pub fn level(model: &Puzzle, wish: &Wish, seconds: f64) -> Result<Puzzle, Failure> {
    let mut solver = Solver::with_limits(limits(seconds)?);
    let tiles = match new_tiles(model, wish, &mut solver)? {
        Some(tiles) => tiles,
        None => Edit::Resize { size: wish.size }.apply_to(model)?,
    };
    let mut generator = Generator::like(tiles).seed(wish.seed);
    if let Some(par) = wish.par {
        generator = generator.par(par..=par);
    }
    Ok(generator.case(1, &mut solver)?.0)
}

/// The model's rules on newly made tiles, where a new start for its own would not be a new level.
fn new_tiles(model: &Puzzle, wish: &Wish, solver: &mut Solver) -> Result<Option<Puzzle>, Failure> {
    let mut draft = model.to_draft();
    let is_resized = wish.size != edit::size_of(&draft);
    if is_resized && !come_in_any_size(&draft) {
        return Err(Failure::new("new levels of this game keep its size"));
    }
    let generator = match (edit::first_look(&draft), &draft.mechanism) {
        (Look::Pipe(_), Mechanism::Free) if draft.wraps_pipes => {
            Generator::new(Kind::Pipes).shape(draft.shape).wrap()
        }
        (Look::Pipe(_), Mechanism::Free) => Generator::new(Kind::Pipes).shape(draft.shape),
        (Look::Sudoku(_), Mechanism::Free) => Generator::new(Kind::Sudoku),
        (Look::Dial(_), Mechanism::Gears) if is_resized => Generator::new(Kind::Gears),
        _ => return Ok(None),
    };
    let (rows, columns) = wish.size;
    let (made, answer) = generator.size(rows, columns).seed(wish.seed).case(1, solver)?;

    let mut made = made.replay(answer.moves())?.to_puzzle().to_draft();
    // The generator draws a picture at the contest's size.
    if matches!(edit::first_look(&made), Look::Picture(_)) {
        for piece in made.rows.iter_mut().flatten().flatten() {
            (piece.look, piece.goal) = (Look::Dial(0), Some(Look::Dial(0)));
        }
    }
    made.title = draft.title.take();
    made.turns = draft.turns;
    // A tree of all the tiles meets every other rule too.
    if let Objective::Pipes(rule) = draft.objective {
        made.objective = draft.objective;
        if rule == PipeRule::Path {
            edit::complete_terminals(&mut made);
        }
    }
    Ok(Some(made.build()?))
}
