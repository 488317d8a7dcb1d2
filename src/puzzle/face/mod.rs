//! What tiles show, and when that is solved.

mod dials;
mod network;
mod path;
mod picture;
mod pipes;
mod square;
mod sudoku;

pub(crate) use dials::{Dials, DialsGoal};
pub(crate) use network::Pipe;
pub(crate) use picture::Picture;
pub use pipes::PipeRule;
pub(crate) use pipes::{Pipes, Terminal};
pub(crate) use sudoku::{BareGrid, Sudoku, Symbols};

use super::board::{Board, Place};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Sudoku(Sudoku),
    Picture(Picture),
    Dials(Dials),
    Pipes(Pipes),
}

impl Face {
    /// Its table in the puzzle file.
    pub fn name(&self) -> &'static str {
        let (table, _) = self.grid_key().split_once('.').unwrap_or_default();
        table
    }

    /// The key whose grid lays out the board.
    pub fn grid_key(&self) -> &'static str {
        match self {
            Self::Sudoku(_) => "sudoku.grid",
            Self::Picture(_) => "picture.start",
            Self::Dials(_) => "dials.start",
            Self::Pipes(_) => "pipes.tiles",
        }
    }

    #[inline]
    pub fn sudoku(&self) -> Option<&Sudoku> {
        match self {
            Self::Sudoku(sudoku) => Some(sudoku),
            Self::Picture(_) | Self::Dials(_) | Self::Pipes(_) => None,
        }
    }

    #[inline]
    pub fn picture(&self) -> Option<&Picture> {
        match self {
            Self::Picture(picture) => Some(picture),
            Self::Sudoku(_) | Self::Dials(_) | Self::Pipes(_) => None,
        }
    }

    #[inline]
    pub fn dials(&self) -> Option<&Dials> {
        match self {
            Self::Dials(dials) => Some(dials),
            Self::Sudoku(_) | Self::Picture(_) | Self::Pipes(_) => None,
        }
    }

    #[inline]
    pub fn pipes(&self) -> Option<&Pipes> {
        match self {
            Self::Pipes(pipes) => Some(pipes),
            Self::Sudoku(_) | Self::Picture(_) | Self::Dials(_) => None,
        }
    }

    /// The dials, if they have end stops.
    #[inline]
    pub fn stops(&self) -> Option<&Dials> {
        self.dials().filter(|dials| dials.stops)
    }

    /// The pipes, if their rule is `path` or `sealed`.
    pub fn path(&self) -> Option<&Pipes> {
        self.pipes().filter(|pipes| pipes.rule.has_route())
    }

    /// Whether there is one solved board, in which a tile shows its own goal.
    pub fn has_one_goal(&self) -> bool {
        match self {
            Self::Picture(_) => true,
            Self::Dials(dials) => dials.goal != DialsGoal::Same,
            Self::Sudoku(_) | Self::Pipes(_) => false,
        }
    }

    /// Whether the solved boards follow from a rule between tiles, and so may be many or just one.
    pub fn is_deduced(&self) -> bool {
        match self {
            Self::Sudoku(_) | Self::Pipes(_) => true,
            Self::Picture(_) | Self::Dials(_) => false,
        }
    }

    /// Whether a solved board is still solved with every tile half-turned. The two count as one.
    pub fn has_half_turned_twin(&self) -> bool {
        match self {
            Self::Sudoku(_) => true,
            Self::Picture(_) | Self::Dials(_) | Self::Pipes(_) => false,
        }
    }

    /// The characters or symbols along a tile's side.
    pub fn cells_along(&self) -> usize {
        match self {
            Self::Sudoku(sudoku) => sudoku.order,
            Self::Picture(picture) => picture.size,
            Self::Dials(_) | Self::Pipes(_) => 1,
        }
    }

    /// What a player calls one tile, unless the puzzle has a word for it.
    pub fn tile_noun(&self) -> &'static str {
        match self {
            Self::Sudoku(_) => "box",
            Self::Dials(dials) if dials.are_switches() => "switch",
            Self::Dials(dials) if dials.are_lights() => "light",
            Self::Dials(dials) if dials.stops => "slider",
            Self::Picture(_) | Self::Dials(_) | Self::Pipes(_) => "tile",
        }
    }

    /// What of it a person may have typed wrongly, besides a tile.
    pub fn easily_mistyped(&self) -> &'static str {
        match self {
            Self::Sudoku(_) => "for two symbols that changed places, and any locked boxes",
            Self::Picture(_) | Self::Dials(_) => "the goal, and any locks",
            Self::Pipes(_) => {
                "the goal, any walls, inlets or locks, and whether opposite edges join"
            }
        }
    }

    /// The faces that differ in just this tile, where those are few enough to try. A tile that
    /// `turns_freely` is tried just one way up.
    pub fn retyped(
        &self,
        board: &Board,
        place: Place,
        turns_freely: bool,
    ) -> Box<dyn Iterator<Item = Self> + '_> {
        match self {
            Self::Dials(dials) => Box::new(dials.retyped(place).map(Self::Dials)),
            Self::Pipes(pipes) => {
                Box::new(pipes.retyped(board.polygon(place), place, turns_freely).map(Self::Pipes))
            }
            Self::Sudoku(_) | Self::Picture(_) => Box::new(std::iter::empty()),
        }
    }

    /// The memory of a picture's start and goal, for another to use.
    pub(super) fn into_sheets(self) -> (Vec<char>, Vec<char>) {
        match self {
            Self::Picture(Picture { start, goal, .. }) => (start, goal),
            Self::Sudoku(_) | Self::Dials(_) | Self::Pipes(_) => Default::default(),
        }
    }

    /// The fewest steps after which every tile has come full circle.
    #[inline]
    pub fn positions(&self, board: &Board) -> u16 {
        match self {
            Self::Dials(dials) => dials.positions,
            Self::Sudoku(_) | Self::Picture(_) => 4,
            Self::Pipes(_) => board.shape.tiling().full_turn,
        }
    }

    /// The face after each place has turned clockwise by its number of steps.
    pub fn turned(&self, board: &Board, steps: &[u16]) -> Self {
        match self {
            Self::Sudoku(sudoku) => Self::Sudoku(sudoku.turned(steps)),
            Self::Picture(picture) => Self::Picture(picture.turned(steps)),
            Self::Dials(dials) => Self::Dials(dials.turned(board, steps)),
            Self::Pipes(pipes) => Self::Pipes(pipes.turned(board, steps)),
        }
    }

    /// The places that break the rule, sorted. None do exactly when the face is solved.
    pub fn wrong_places(&self, board: &Board) -> Vec<Place> {
        match self {
            Self::Sudoku(sudoku) => sudoku.wrong_places(),
            Self::Picture(picture) => picture.wrong_places(board),
            Self::Dials(dials) => dials.wrong_places(board),
            Self::Pipes(pipes) => pipes.wrong_places(board),
        }
    }

    /// The fewest steps after which a place looks the same.
    pub fn period(&self, board: &Board, place: Place) -> u16 {
        match self {
            _ if !board.has_tile(place) => 1,
            Self::Sudoku(_) => 4,
            Self::Picture(picture) => picture.period(place),
            Self::Dials(dials) => dials.positions,
            Self::Pipes(pipes) => pipes.period(board, place),
        }
    }
}

impl From<Picture> for Face {
    fn from(picture: Picture) -> Self {
        Self::Picture(picture)
    }
}

impl From<Sudoku> for Face {
    fn from(sudoku: Sudoku) -> Self {
        Self::Sudoku(sudoku)
    }
}

impl From<Dials> for Face {
    fn from(dials: Dials) -> Self {
        Self::Dials(dials)
    }
}

impl From<Pipes> for Face {
    fn from(pipes: Pipes) -> Self {
        Self::Pipes(pipes)
    }
}
