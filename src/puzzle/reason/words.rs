//! A reason in the terms of its puzzle.

use std::fmt::Write;

use super::facts::{Invariant, Line, Miscount, Reason};
use crate::puzzle::board::{Board, Place};
use crate::puzzle::face::{Dials, DialsGoal, Pipes, Sudoku, Terminal};
use crate::puzzle::model::Puzzle;
use crate::puzzle::text::counted;
use crate::puzzle::tile::Tile;

const NOTHING_REACHED: &str = "no moves solve this board";

const NO_SUM: &str = "no combination of these moves reaches the goal";

impl Reason {
    pub fn in_words(&self, puzzle: &Puzzle) -> String {
        self.words(puzzle).unwrap_or_else(|| NOTHING_REACHED.to_owned())
    }

    /// A weighted sum or a colouring proves the point, but shows a player nothing to look at.
    pub fn is_plain(&self) -> bool {
        !matches!(self, Self::Invariant(_) | Self::Miscount(Miscount::Chequered { .. }))
    }

    /// `None` if the reason is about another face.
    fn words(&self, puzzle: &Puzzle) -> Option<String> {
        let (face, (noun, nouns)) = (puzzle.face(), puzzle.tile_nouns());
        let name = |place: &Place| puzzle.tile_in_words(puzzle.board().name(*place));
        let list = |places: &[Place]| {
            let tiles: Vec<Tile> = places.iter().map(|&place| puzzle.board().name(place)).collect();
            puzzle.tiles_in_words(&tiles)
        };
        // A sentence does not begin with a bare r1c2.
        let subject = |place: &Place| match name(place) {
            bare if Tile::parse(&bare).is_some() => format!("{noun} {bare}"),
            in_words => in_words,
        };
        Some(match self {
            Self::NoWayUp(place) => {
                format!("{} does not match its goal, whichever way it turns", subject(place))
            }
            Self::LockedAndWrong(place) => format!("{} is wrong, but locked", subject(place)),
            Self::PastItsGoal(place) => {
                format!("{} is past its goal, and cannot go back", subject(place))
            }
            Self::NoSum => NO_SUM.into(),
            Self::StopsInTheWay => "every way to the goal runs into an end stop".into(),
            Self::LockedApart(places) => {
                format!("{} are locked, and do not show the same", list(places))
            }
            Self::StrayInBox { place, symbol } => {
                let sudoku = face.sudoku()?;
                let (text, highest) = (sudoku.symbol(*symbol), sudoku.width() - 1);
                format!("{} holds {text}, but the digits run from 0 to {highest}", subject(place))
            }
            Self::RepeatInBox { place, symbol } => {
                let sudoku = face.sudoku()?;
                let (text, note) = (sudoku.symbol(*symbol), note_on_blanks(sudoku, *symbol));
                format!("{} holds {text} twice{note}", subject(place))
            }
            Self::BoxesClash { places: [one, other], line } => {
                let line = if *line == Line::Row { "row" } else { "column" };
                let pair = format!("{} and {}", subject(one), subject(other));
                format!("{pair} repeat a symbol in a {line}, however they turn")
            }
            Self::BoxedIn(place) if !face.pipes()?.inlets[*place].is_empty() => {
                let tile = subject(place);
                format!("{tile} shuts its inlet or has a loose end, whichever way it turns")
            }
            Self::InletShut(place) => {
                format!("{} cannot be open at every inlet that it has", subject(place))
            }
            Self::OutOfReach(terminal) => {
                let pipes = face.pipes()?;
                let end = |&(place, side): &Terminal| match pipes.on(place).is_separate() {
                    true => puzzle.board().name_with_side(place, side),
                    false => name(&place),
                };
                let (first, other) = (end(&pipes.terminals[0]), end(terminal));
                format!("however the {nouns} turn, no pipe leads from {first} to {other}")
            }
            Self::BoxedIn(place) => {
                format!("{} has a loose end whichever way it turns", subject(place))
            }
            Self::Miscount(count) if !face.pipes()?.terminals.is_empty() => {
                format!("inlets apart, {}", miscount(*count, face.pipes()?, &nouns))
            }
            Self::Miscount(count) => miscount(*count, face.pipes()?, &nouns),
            Self::Invariant(sum) => invariant(puzzle.board(), face.dials()?, sum),
            Self::NoTurnLeft(place) => {
                format!(
                    "{} does not fit in with the others, whichever way it turns",
                    subject(place)
                )
            }
            Self::LocksConflict(place) => {
                format!("the locked {nouns}, {} among them, cannot all be right", name(place))
            }
            Self::NoSolvedBoard if face.sudoku().is_some() => {
                format!("however the {nouns} are turned, a symbol repeats")
            }
            Self::NoSolvedBoard => format!("no way to turn the {nouns} solves the board"),
            Self::NoneWithLocks => format!("no way to turn the unlocked {nouns} solves the board"),
            Self::Stuck(places) => match &places[..] {
                [only] => format!("{} cannot turn to its goal", subject(only)),
                _ => format!("whatever the other {nouns} do, {} cannot all be right", list(places)),
            },
            Self::Exhausted => NOTHING_REACHED.to_owned(),
        })
    }
}

/// A 0 that stands half as often again as a symbol should is most likely meant as a blank.
fn note_on_blanks(sudoku: &Sudoku, symbol: u8) -> &'static str {
    let times = sudoku.cells.iter().filter(|&&cell| cell == symbol).count();
    let looks_blank = sudoku.symbol(symbol) == "0" && 2 * times > 3 * sudoku.width();
    if looks_blank { " (if 0 is a blank: Turnwise fills in none)" } else { "" }
}

fn miscount(count: Miscount, face: &Pipes, nouns: &str) -> String {
    let those = if face.separate.is_empty() { "of them" } else { "separate pipes" };
    let have = |openings: usize| format!("the {nouns} have {}", counted(openings, "opening"));
    let for_a_tree = |pipes: usize| 2 * pipes.saturating_sub(1);
    match count {
        Miscount::Odd { openings } => {
            format!("{}, an odd number, so one end stays loose", have(openings))
        }
        Miscount::Chequered { dark, light } => format!(
            "coloured like a chessboard, the dark tiles have {dark} openings and the light ones \
             {light}, but every joint takes one of each"
        ),
        Miscount::TooFewToJoin { openings, pipes } => {
            format!("{}, but joining {pipes} {those} takes {}", have(openings), for_a_tree(pipes))
        }
        Miscount::TooManyForATree { openings, pipes } => {
            let needed = for_a_tree(pipes);
            format!("{}, but joining {pipes} {those} with no loop takes {needed}", have(openings))
        }
    }
}

fn invariant(board: &Board, dials: &Dials, invariant: &Invariant) -> String {
    let Invariant { weights, at_start, at_goal } = invariant;
    let modulus = dials.positions;
    let mut terms = String::new();
    for &(place, weight) in weights {
        let sign = if weight > modulus / 2 { '-' } else { '+' };
        _ = match weight.min(modulus - weight) {
            1 => write!(terms, " {sign} {}", board.name(place)),
            times => write!(terms, " {sign} {times}×{}", board.name(place)),
        };
    }
    let sum = terms.trim_start_matches([' ', '+']);
    let when = match dials.goal {
        DialsGoal::Same => "whenever all dials show the same",
        DialsGoal::Each(_) => "at the goal",
    };
    let counting = match &dials.symbols[..] {
        [first, second] => format!(", counting {first} as 0, {second} as 1"),
        [first, second, ..] => format!(", counting {first} as 0, {second} as 1 and so on"),
        _ => String::new(),
    };
    format!(
        "no move changes {sum} (mod {modulus}), which is {at_start} at the start and {at_goal} \
         {when}{counting}"
    )
}
