//! A reason in the terms of its puzzle.

use std::fmt::Write;

use super::facts::{Invariant, Line, Miscount, Reason};
use crate::puzzle::board::{Board, Place};
use crate::puzzle::face::{Dials, DialsGoal, Sudoku};
use crate::puzzle::model::Puzzle;
use crate::puzzle::text::counted;

const NOTHING_REACHED: &str = "no reachable position is solved";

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
        let name = |place: &Place| puzzle.board().name(*place);
        let face = puzzle.face();
        Some(match self {
            Self::NoWayUp(place) => format!("tile {} matches its goal no way up", name(place)),
            Self::LockedAndWrong(place) => format!("tile {} is locked and wrong", name(place)),
            Self::PastItsGoal(place) => {
                format!(
                    "dial {} is past its goal, and moves turn {} only",
                    name(place),
                    puzzle.turns()
                )
            }
            Self::NoSum => NO_SUM.into(),
            Self::StopsInTheWay => format!("between the end stops, {NOTHING_REACHED}"),
            Self::LockedApart([one, other]) => {
                format!("the locked dials {} and {} do not show the same", name(one), name(other))
            }
            Self::StrayInBox { place, symbol } => {
                let sudoku = face.sudoku()?;
                let (text, highest) = (sudoku.symbol(*symbol), sudoku.width() - 1);
                format!("box {} holds {text}, but the digits run from 0 to {highest}", name(place))
            }
            Self::RepeatInBox { place, symbol } => {
                let sudoku = face.sudoku()?;
                let (text, note) = (sudoku.symbol(*symbol), note_on_blanks(sudoku, *symbol));
                format!("box {} holds {text} twice{note}", name(place))
            }
            Self::BoxesClash { places: [one, other], line } => {
                let line = if *line == Line::Row { "row" } else { "column" };
                let pair = format!("boxes {} and {}", name(one), name(other));
                format!("{pair} repeat a symbol in a {line}, however they turn")
            }
            Self::BoxedIn(place) if !face.pipes()?.inlets[*place].is_empty() => {
                format!(
                    "tile {} shuts its inlet or has a loose end, whichever way it turns",
                    name(place)
                )
            }
            Self::InletShut(place) => {
                format!("tile {} cannot be open at every inlet that it has", name(place))
            }
            Self::OutOfReach(place) => {
                let (first, other) = (name(&face.pipes()?.terminals[0].0), name(place));
                format!(
                    "however the tiles turn, no pipe leads from {first} to the terminal {other}"
                )
            }
            Self::BoxedIn(place) => {
                format!("tile {} has a loose end whichever way it turns", name(place))
            }
            Self::Miscount(count) if !face.pipes()?.terminals.is_empty() => {
                format!("inlets apart, {}", miscount(*count))
            }
            Self::Miscount(count) => miscount(*count),
            Self::Invariant(sum) => invariant(puzzle.board(), face.dials()?, sum),
            Self::NoTurnLeft(place) => {
                let (rule, tile) = (face.pipes()?.rule.name(), name(place));
                format!("under the rule \"{rule}\", the other tiles leave {tile} no way to turn")
            }
            Self::LocksConflict(place) => {
                let tile = name(place);
                format!("no solved board leaves the locked tiles, {tile} among them, as they stand")
            }
            Self::NoSolvedBoard if face.sudoku().is_some() => {
                "however the boxes are turned, a symbol repeats".into()
            }
            Self::NoSolvedBoard => "no way to turn the tiles solves the board".into(),
            Self::NoneWithLocks => "no way to turn the unlocked tiles solves the board".into(),
            Self::Stuck(places) => {
                let names: Vec<String> = places.iter().map(|at| name(at).to_string()).collect();
                format!("{NOTHING_REACHED}: {}", stuck(&names))
            }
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

fn stuck(names: &[String]) -> String {
    match names {
        [only] => format!("{only} cannot turn to its goal"),
        _ => format!("whatever the other tiles do, {} cannot all be right", names.join(" ")),
    }
}

fn miscount(count: Miscount) -> String {
    let have = |openings: usize| format!("the tiles have {}", counted(openings, "opening"));
    let for_a_tree = |tiles: usize| 2 * tiles.saturating_sub(1);
    match count {
        Miscount::Odd { openings } => {
            format!("{}, an odd number, so one end stays loose", have(openings))
        }
        Miscount::Chequered { dark, light } => format!(
            "coloured like a chessboard, the dark tiles have {dark} openings and the light ones \
             {light}, but every joint takes one of each"
        ),
        Miscount::TooFewToJoin { openings, tiles } => {
            format!("{}, but joining {tiles} tiles takes {}", have(openings), for_a_tree(tiles))
        }
        Miscount::TooManyForATree { openings, tiles } => {
            let needed = for_a_tree(tiles);
            format!("{}, but joining {tiles} tiles with no loop takes {needed}", have(openings))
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
