//! Where to look for a typing slip in an unsolvable puzzle.
//!
//! Each tile is retyped in every other way, and the puzzle is solved again. The tiles nearest to those
//! that the reason names go first, since the work is capped.

use crate::puzzle::{Answer, Place, Puzzle, Slips, Tile};
use crate::solve::{Budget, Engines, Solver};

/// The work for all retyped puzzles together, and for each.
const EFFORT: u64 = 1 << 22;
const EFFORT_FOR_EACH: u64 = 1 << 17;

/// The work that it takes to copy and check a puzzle, for each of its tiles.
const WORK_PER_TILE: u64 = 4;

/// From so many tiles on, naming the first few would mislead.
const MANY_TILES: usize = 48;

/// What the search for slips found.
pub(super) struct Suspects {
    /// The tiles to check, in reading order. There may be none to single out.
    pub tiles: Vec<Tile>,
    /// Whether each of them, retyped alone, is proven to make the puzzle solvable. There may be more
    /// such tiles. If false, they are the tiles that the answer's reason is about.
    pub each_would_do: bool,
    /// Whether the work ran out before every tile was tried.
    is_cut_short: bool,
}

impl Solver {
    /// If a puzzle's answer is that it is unsolvable, looks for a typing slip. The answer then displays
    /// with advice, and has its [`suspects`](Answer::suspects). This takes a moment at most.
    pub fn find_slips(&mut self, puzzle: &Puzzle, answer: &mut Answer) {
        let Some(disproof) = &mut answer.disproof else { return };
        let suspects = self.suspects(puzzle, &disproof.tiles);
        disproof.slips = Some(Slips { advice: suspects.advice(puzzle), tiles: suspects.tiles });
    }

    /// `named` are the tiles that the proof is about.
    pub(super) fn suspects(&mut self, puzzle: &Puzzle, named: &[Tile]) -> Suspects {
        let (cures, is_cut_short) = self.budgeted(|engines, budget| {
            budget.work.within(EFFORT, || cures(engines, puzzle, named, budget))
        });
        let each_would_do = !cures.is_empty();
        let tiles = if each_would_do { cures } else { named.to_vec() };
        Suspects { tiles, each_would_do, is_cut_short }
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
        let turns_freely = puzzle.drive().turns_tiles_alone() && !puzzle.is_locked(place);
        for face in puzzle.face().retyped(board, place, turns_freely) {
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

impl Suspects {
    fn advice(&self, puzzle: &Puzzle) -> String {
        let names = puzzle.tiles_in_words(&self.tiles);
        let cure = "would make the board solvable";
        let mut check = match (self.tiles.len(), self.each_would_do) {
            (0, _) | (MANY_TILES.., false) => "Compare each row with your game.".to_owned(),
            (_, false) => format!("Compare your game at and around {names}."),
            (1, true) => format!("Check {names}: a change to it alone {cure}."),
            (_, true) => format!("Check {names}: a change to any one of them {cure}."),
        };
        let (_, nouns) = puzzle.tile_nouns();
        if self.each_would_do && self.is_cut_short {
            check += &format!(" There may be other such {nouns}.");
        }
        let also = puzzle.drive().easily_mistyped().unwrap_or(puzzle.face().easily_mistyped());
        format!("This most often means a typing slip. {check} If all is as typed, check {also}.")
    }
}
