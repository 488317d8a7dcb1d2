//! Looking inside a puzzle.

use super::values::{Draft, Look, Mechanism, Objective, Piece};
use crate::puzzle::board::Place;
use crate::puzzle::drive::Drive;
use crate::puzzle::face::{DialsGoal, Face};
use crate::puzzle::links::{Links, Wiring};
use crate::puzzle::model::Puzzle;
use crate::puzzle::shape::Shape;
use crate::puzzle::tile::Tile;

impl Puzzle {
    /// The number of rows, and of places in the longest.
    pub fn size(&self) -> (u32, u32) {
        (self.board().rows as u32, self.board().columns as u32)
    }

    /// What in this puzzle would not fit a board of another size.
    pub(crate) fn what_fixes_the_size(&self) -> Option<&'static str> {
        let of_drive = match self.drive() {
            Drive::Gears(_) => Some("teeth"),
            Drive::Links(Links { wiring: Wiring::Named(_) | Wiring::Tiles(_), .. }) => {
                Some("moves")
            }
            Drive::Free | Drive::Links(Links { wiring: Wiring::Pattern(_), .. }) => None,
        };
        let locks = (!self.locked().is_empty()).then_some("locked tiles");
        let of_face = || match self.face() {
            Face::Pipes(pipes) if !pipes.terminals.is_empty() => Some("terminals"),
            Face::Pipes(pipes) => pipes.listed_walls(self.board()).next().map(|_| "walls"),
            Face::Dials(dials) if dials.goal == DialsGoal::Same => None,
            Face::Dials(dials) => dials.common_goal(self.board()).is_none().then_some("goals"),
            Face::Picture(_) => Some("goals"),
            Face::Sudoku(_) => None,
        };
        of_drive.or(locks).or_else(of_face)
    }

    /// How the tiles lie against each other.
    pub fn shape(&self) -> Shape {
        self.board().shape
    }

    /// The look, the goal, the teeth and the lock of a tile. `None` if the board has no such tile.
    pub fn piece(&self, tile: Tile) -> Option<Piece> {
        self.board().find(tile).map(|place| self.piece_at(place))
    }

    /// When it is solved.
    pub fn objective(&self) -> Objective {
        match self.face() {
            Face::Dials(dials) if dials.goal == DialsGoal::Same => Objective::Same,
            Face::Dials(_) | Face::Picture(_) => Objective::Goals,
            Face::Sudoku(_) => Objective::NoRepeats,
            Face::Pipes(pipes) => Objective::Pipes(pipes.rule),
        }
    }

    /// Everything in the puzzle, to read or to edit.
    pub fn to_draft(&self) -> Draft {
        let board = self.board();
        let piece = |place| board.has_tile(place).then(|| self.piece_at(place));
        let rows = (0..board.rows).map(|row| board.row(row).map(piece).collect()).collect();
        let mut draft = Draft {
            title: self.title().map(str::to_owned),
            notes: self.notes().map(str::to_owned),
            words: self.words().clone(),
            shape: board.shape,
            mechanism: self.mechanism(),
            turns: self.turns(),
            wraps_pattern: self.drive().links().is_some_and(|links| links.wrap),
            ..Draft::new(rows, self.objective())
        };
        match self.face() {
            Face::Dials(dials) => {
                draft.positions = Some(dials.positions);
                draft.has_stops = dials.stops;
                draft.counts_from_one = dials.counts_from_one;
                draft.symbols = dials.symbols.clone();
            }
            Face::Pipes(pipes) => {
                let walls = pipes.listed_walls(board);
                draft.walls = walls.map(|(place, side)| (board.name(place), side)).collect();
                let terminals = pipes.terminals.iter();
                draft.terminals =
                    terminals.map(|&(place, side)| (board.name(place), side)).collect();
                draft.wraps_pipes = pipes.wrap;
                draft.bits = pipes.bits.clone();
            }
            Face::Picture(_) | Face::Sudoku(_) => {}
        }
        draft
    }

    fn piece_at(&self, place: Place) -> Piece {
        let (look, goal) = match self.face() {
            Face::Dials(dials) => {
                (Look::Dial(dials.start[place]), dials.wanted(place).map(Look::Dial))
            }
            Face::Pipes(pipes) => (Look::of_pipes(pipes.on(place)), None),
            Face::Picture(picture) => {
                let look = |sheet| {
                    let lines = picture.tile(sheet, place).chunks(picture.size);
                    Look::Picture(lines.map(String::from_iter).collect())
                };
                (look(&picture.start), Some(look(&picture.goal)))
            }
            Face::Sudoku(sudoku) => {
                let symbol = |row, column| sudoku.symbol(sudoku.cell(place, row, column, 0)).into();
                let line = |row| (0..sudoku.order).map(|column| symbol(row, column)).collect();
                (Look::Sudoku((0..sudoku.order).map(line).collect()), None)
            }
        };
        Piece { look, goal, teeth: self.drive().teeth(place), is_locked: self.is_locked(place) }
    }

    fn mechanism(&self) -> Mechanism {
        let by_name = |effect: &[(Place, i32)]| {
            effect.iter().map(|&(place, steps)| (self.board().name(place), steps)).collect()
        };
        match self.drive() {
            Drive::Free => Mechanism::Free,
            Drive::Gears(_) => Mechanism::Gears,
            Drive::Links(links) => match &links.wiring {
                Wiring::Pattern(pattern) => Mechanism::Pattern(pattern.clone()),
                Wiring::Tiles(moves) => {
                    let moves =
                        moves.iter().map(|(at, effect)| (self.board().name(*at), by_name(effect)));
                    Mechanism::OnTiles(moves.collect())
                }
                Wiring::Named(named) => {
                    let moves = named.iter().map(|(name, effect)| (name.into(), by_name(effect)));
                    Mechanism::Named(moves.collect())
                }
            },
        }
    }
}
