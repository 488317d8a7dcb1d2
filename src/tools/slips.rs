//! Where to look for a typing slip in an unsolvable puzzle.
//!
//! Each tile is retyped in every other way, and the puzzle is solved again. The tiles nearest to those
//! that the reason names go first, since the work is capped.

use std::fmt;

use crate::puzzle::{Answer, Face, Place, Puzzle, Sides, Slips, Tile};
use crate::solve::{Budget, Engines, Solver};

/// The work for all retyped puzzles together, and for each.
const EFFORT: u64 = 1 << 22;
const EFFORT_FOR_EACH: u64 = 1 << 17;

/// The work that it takes to copy and check a puzzle, for each of its tiles.
const WORK_PER_TILE: u64 = 4;

/// No more tiles than this are named in the words.
const MOST_NAMED: usize = 12;

/// From so many tiles on, naming the first few would mislead.
const MANY_TILES: usize = 4 * MOST_NAMED;

/// What the search for slips found. It displays as advice for a person.
pub(super) struct Suspects {
    /// The tiles to check, in reading order. There may be none to single out.
    pub tiles: Vec<Tile>,
    /// Whether each of them, retyped alone, is proven to make the puzzle solvable. There may be more
    /// such tiles. If false, they are the tiles that the answer's reason is about.
    pub each_would_do: bool,
    /// Whether the work ran out before every tile was tried.
    is_cut_short: bool,
    /// What else is easily mistyped in a puzzle of this kind.
    also_check: &'static str,
}

impl Solver {
    /// If a puzzle's answer is that it is unsolvable, looks for a typing slip. The answer then displays
    /// with advice, and has its [`suspects`](Answer::suspects). This takes a moment at most.
    pub fn find_slips(&mut self, puzzle: &Puzzle, answer: &mut Answer) {
        let Some(disproof) = &mut answer.disproof else { return };
        let suspects = self.suspects(puzzle, &disproof.tiles);
        disproof.slips = Some(Slips { advice: suspects.to_string(), tiles: suspects.tiles });
    }

    /// `named` are the tiles that the proof is about.
    pub(super) fn suspects(&mut self, puzzle: &Puzzle, named: &[Tile]) -> Suspects {
        let (cures, is_cut_short) = self.budgeted(|engines, budget| {
            budget.work.within(EFFORT, || cures(engines, puzzle, named, budget))
        });
        let each_would_do = !cures.is_empty();
        let tiles = if each_would_do { cures } else { named.to_vec() };
        Suspects { tiles, each_would_do, is_cut_short, also_check: also_check(puzzle) }
    }
}

/// The tiles whose change makes the puzzle solvable, and whether some were left in doubt.
fn cures(
    engines: &mut Engines,
    puzzle: &Puzzle,
    named: &[Tile],
    budget: &Budget,
) -> (Vec<Tile>, bool) {
    let board = puzzle.board();
    let mut places: Vec<Place> = board.tiles().collect();
    if let Some(first) = named.first() {
        places.sort_by_cached_key(|&place| {
            let tile = board.name(place);
            let distance =
                tile.row().abs_diff(first.row()) + tile.column().abs_diff(first.column());
            (named.binary_search(&tile).is_err(), distance)
        });
    }
    let (mut cures, mut is_cut_short) = (Vec::new(), false);
    'places: for place in places {
        for face in retyped(puzzle, place) {
            if budget.spend(WORK_PER_TILE * board.places() as u64).is_err() {
                is_cut_short = true;
                break 'places;
            }
            let Ok(other) = puzzle.changed(|parts| parts.face = face) else { continue };
            let answer = budget.work.within(EFFORT_FOR_EACH, || engines.count(&other, budget));
            if answer.length().is_some() {
                cures.push(board.name(place));
                break;
            }
            is_cut_short |= answer.limit().is_some();
        }
    }
    cures.sort_unstable();
    (cures, is_cut_short)
}

/// The faces that differ in just this tile. For a sudoku or a picture, the reason says enough.
fn retyped(puzzle: &Puzzle, place: Place) -> Box<dyn Iterator<Item = Face> + '_> {
    match puzzle.face() {
        Face::Dials(dials) => Box::new((1..dials.positions).map(move |steps| {
            let mut other = dials.clone();
            other.start[place] = (dials.start[place] + steps) % dials.positions;
            Face::Dials(other)
        })),
        Face::Pipes(pipes) => Box::new(pieces(puzzle, place).into_iter().map(move |piece| {
            let mut other = pipes.clone();
            other.openings[place] = piece;
            Face::Pipes(other)
        })),
        Face::Picture(_) | Face::Sudoku(_) => Box::new(std::iter::empty()),
    }
}

/// Every piece of pipe, and just one way up where the tile can be turned alone.
fn pieces(puzzle: &Puzzle, place: Place) -> Vec<Sides> {
    let shape = puzzle.shape();
    let mut pieces = vec![Sides::NONE];
    for &side in shape.sides() {
        let opened: Vec<Sides> = pieces.iter().map(|piece| piece.with(side)).collect();
        pieces.extend(opened);
    }
    if puzzle.drive().turns_tiles_alone() && !puzzle.is_locked(place) {
        pieces.retain(|&piece| {
            (1..puzzle.positions()).all(|by| shape.turned(piece, by).0 >= piece.0)
        });
    }
    pieces
}

fn also_check(puzzle: &Puzzle) -> &'static str {
    puzzle.drive().easily_mistyped().unwrap_or(match puzzle.face() {
        Face::Pipes(_) => "the rule, and any walls, wrapping, terminals or locked tiles",
        Face::Sudoku(_) => "for two symbols that changed places, and any locked boxes",
        Face::Dials(_) | Face::Picture(_) => "the goal, and any locked tiles",
    })
}

impl fmt::Display for Suspects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.tiles.iter().take(MOST_NAMED).map(Tile::to_string).collect();
        let mut names = names.join(" ");
        if self.tiles.len() > MOST_NAMED {
            names += &format!(" and {} more", self.tiles.len() - MOST_NAMED);
        }
        f.write_str("This most often means a typing slip. ")?;
        match (self.tiles.len(), self.each_would_do) {
            (0, _) | (MANY_TILES.., false) => f.write_str("Compare each row with your game.")?,
            (_, false) => write!(f, "Compare your game at and around {names}.")?,
            (1, true) => {
                write!(f, "Check {names}: a change to it alone would make the board solvable.")?
            }
            (_, true) => write!(
                f,
                "Check {names}: a change to any one of them would make the board solvable."
            )?,
        }
        if self.each_would_do && self.is_cut_short {
            f.write_str(" There may be other such tiles.")?;
        }
        write!(f, " If all is as typed, check {}.", self.also_check)
    }
}
