//! The values that a program builds, reads and edits a puzzle by.

use std::collections::BTreeSet;

use crate::puzzle::face::PipeRule;
use crate::puzzle::pattern::Pattern;
use crate::puzzle::pipe_set::PipeSet;
use crate::puzzle::shape::Shape;
use crate::puzzle::sides::{Side, Sides};
use crate::puzzle::tile::Tile;
use crate::puzzle::turns::Turns;
use crate::puzzle::words::Words;

/// What a tile shows. All tiles of a puzzle show the same kind of thing.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Look {
    /// A dial's position, from 0.
    Dial(u16),
    /// A pipe's openings.
    Pipe(Sides),
    /// Several pipes on one tile that do not meet, such as those of a bridge.
    SeparatePipes(Vec<Sides>),
    /// A square of a picture, line by line.
    Picture(Vec<String>),
    /// The symbols in a sudoku's box, line by line.
    Sudoku(Vec<Vec<String>>),
}

impl Look {
    pub(crate) fn position(&self) -> Option<u16> {
        match self {
            Self::Dial(position) => Some(*position),
            Self::Pipe(_) | Self::SeparatePipes(_) | Self::Picture(_) | Self::Sudoku(_) => None,
        }
    }

    /// `None` also for pipes that share a side.
    pub(crate) fn pipes(&self) -> Option<PipeSet> {
        match self {
            Self::Pipe(openings) => Some(PipeSet::single(*openings)),
            Self::SeparatePipes(pipes) => PipeSet::of(pipes.iter().copied()),
            Self::Dial(_) | Self::Picture(_) | Self::Sudoku(_) => None,
        }
    }

    pub(crate) fn of_pipes(pipes: PipeSet) -> Self {
        match pipes.is_separate() {
            true => Self::SeparatePipes(pipes.iter().collect()),
            false => Self::Pipe(pipes.openings()),
        }
    }

    pub(crate) fn picture_lines(&self) -> Option<&[String]> {
        match self {
            Self::Picture(lines) => Some(lines),
            Self::Dial(_) | Self::Pipe(_) | Self::SeparatePipes(_) | Self::Sudoku(_) => None,
        }
    }

    pub(crate) fn box_lines(&self) -> Option<&[Vec<String>]> {
        match self {
            Self::Sudoku(lines) => Some(lines),
            Self::Dial(_) | Self::Pipe(_) | Self::SeparatePipes(_) | Self::Picture(_) => None,
        }
    }
}

/// One tile, with all that belongs to it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Piece {
    /// What it shows at the start.
    pub look: Look,
    /// What it has to show, under [`Objective::Goals`]. A dial without a goal may show anything.
    pub goal: Option<Look>,
    /// Its toothed sides at the start, under [`Mechanism::Gears`].
    pub teeth: Sides,
    /// Whether a move may not choose it. A drive can still turn it.
    pub is_locked: bool,
}

impl Piece {
    /// A tile with no goal of its own, no teeth and no lock.
    pub fn new(look: Look) -> Self {
        Self { look, goal: None, teeth: Sides::NONE, is_locked: false }
    }

    /// The same with a goal.
    #[must_use]
    pub fn with_goal(self, goal: Look) -> Self {
        Self { goal: Some(goal), ..self }
    }

    /// The same with teeth.
    #[must_use]
    pub fn with_teeth(self, teeth: impl Into<Sides>) -> Self {
        Self { teeth: teeth.into(), ..self }
    }
}

/// When a puzzle is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objective {
    /// For dials and pictures: each tile shows its own goal.
    Goals,
    /// For dials: all show one value, whichever it is.
    Same,
    /// For a sudoku: no symbol repeats in a row, a column or a box.
    NoRepeats,
    /// For pipes: they meet this rule.
    Pipes(PipeRule),
}

impl Objective {
    pub(crate) fn pipe_rule(self) -> Option<PipeRule> {
        match self {
            Self::Pipes(rule) => Some(rule),
            Self::Goals | Self::Same | Self::NoRepeats => None,
        }
    }
}

/// What a move turns: a puzzle's drive.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mechanism {
    /// Just the chosen tile.
    Free,
    /// The chosen tile, and all that mesh with it.
    Gears,
    /// The chosen tile, and these of its neighbours.
    Pattern(Pattern),
    /// Moves with names, each with its tiles and their clockwise steps.
    Named(Vec<(String, Vec<(Tile, i32)>)>),
    /// The same, where a move is made by choosing a tile. A tile that is not listed cannot be chosen.
    OnTiles(Vec<(Tile, Vec<(Tile, i32)>)>),
}

impl Mechanism {
    /// Its moves, if a player chooses them by name and not by tile.
    pub(crate) fn named_moves(&self) -> Option<&[NamedMove]> {
        match self {
            Self::Named(moves) => Some(moves),
            Self::Free | Self::Gears | Self::Pattern(_) | Self::OnTiles(_) => None,
        }
    }
}

type NamedMove = (String, Vec<(Tile, i32)>);

/// A puzzle to be, in values that can be set to anything. [`build`](Self::build) checks them by the
/// same rules as a puzzle file. [`Puzzle::to_draft`](crate::Puzzle::to_draft) goes the other way.
///
/// ```
/// use turnwise::{Draft, Look, Mechanism, Objective, Pattern, Piece, Solver, Tile};
///
/// let light = Piece::new(Look::Dial(1)).with_goal(Look::Dial(0));
/// let mut draft = Draft::new(vec![vec![Some(light); 3]; 3], Objective::Goals);
/// draft.positions = Some(2);
/// draft.mechanism = Mechanism::Pattern(Pattern::Cross);
/// let puzzle = draft.build()?;
/// assert_eq!(Solver::new().solve(&puzzle).par(), Some(5));
///
/// let mut edited = puzzle.to_draft();
/// edited.piece_mut(Tile::new(2, 2)).unwrap().look = Look::Dial(7);
/// assert_eq!(edited.build().unwrap_err().tile(), Some(Tile::new(2, 2)));
/// # Ok::<(), turnwise::InvalidPuzzle>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The title.
    pub title: Option<String>,
    /// What to show with the board.
    pub notes: Option<String>,
    /// What the game calls its tiles and its moves.
    pub words: Words,
    /// How the tiles lie against each other.
    pub shape: Shape,
    /// The places of the board. `None` is a place with no tile.
    pub rows: Vec<Vec<Option<Piece>>>,
    /// When it is solved.
    pub objective: Objective,
    /// What a move turns.
    pub mechanism: Mechanism,
    /// Which way a move may turn.
    pub turns: Turns,
    /// For dials: how many steps make a full turn. `None` is the number of symbols, or else 4.
    pub positions: Option<u16>,
    /// For dials: a name for each position, or none at all.
    pub symbols: Vec<String>,
    /// For dials: whether they have ends, past which no move may take them.
    pub has_stops: bool,
    /// For dials without symbols or stops: whether position 0 is shown as the number of positions,
    /// as 12 is on a clock.
    pub counts_from_one: bool,
    /// For pipes: the walls, each by one of the tiles beside it.
    pub walls: Vec<(Tile, Side)>,
    /// For pipes: the terminals, each with its side if it is an inlet.
    pub terminals: Vec<(Tile, Option<Side>)>,
    /// For pipes that a file gives as numbers: the side of each bit, from the lowest up.
    pub bits: Vec<Side>,
    /// For pipes: whether they join across opposite edges.
    pub wraps_pipes: bool,
    /// For a pattern: whether it reaches across opposite edges.
    pub wraps_pattern: bool,
}

impl Draft {
    /// A square board of these tiles, each of which turns alone and clockwise.
    pub fn new(rows: Vec<Vec<Option<Piece>>>, objective: Objective) -> Self {
        Self {
            title: None,
            notes: None,
            words: Words::default(),
            shape: Shape::Square,
            rows,
            objective,
            mechanism: Mechanism::Free,
            turns: Turns::Clockwise,
            positions: None,
            symbols: Vec::new(),
            has_stops: false,
            counts_from_one: false,
            walls: Vec::new(),
            terminals: Vec::new(),
            bits: Vec::new(),
            wraps_pipes: false,
            wraps_pattern: false,
        }
    }

    /// Puts other tiles in place of all. A name such as "the last wheel" holds only for a board of
    /// the same size, and is dropped on any other.
    pub(crate) fn replace_rows(&mut self, rows: Vec<Vec<Option<Piece>>>) {
        if !rows.iter().map(Vec::len).eq(self.rows.iter().map(Vec::len)) {
            self.words.tile_names.clear();
        }
        self.rows = rows;
        self.drop_unused_names();
    }

    /// Drops the names of tiles and of moves that are gone.
    pub(crate) fn drop_unused_names(&mut self) {
        let mut words = std::mem::take(&mut self.words);
        let moves = self.mechanism.named_moves().unwrap_or_default();
        let keys: BTreeSet<&String> = moves.iter().map(|(key, _)| key).collect();
        words.tile_names.retain(|&tile, _| self.piece(tile).is_some());
        words.move_names.retain(|key, _| keys.contains(key));
        self.words = words;
    }

    /// The tile of this name, if there is one.
    pub fn piece(&self, tile: Tile) -> Option<&Piece> {
        let row = self.rows.get((tile.row() as usize).checked_sub(1)?)?;
        row.get((tile.column() as usize).checked_sub(1)?)?.as_ref()
    }

    /// The same, to be changed.
    pub fn piece_mut(&mut self, tile: Tile) -> Option<&mut Piece> {
        let row = self.rows.get_mut((tile.row() as usize).checked_sub(1)?)?;
        row.get_mut((tile.column() as usize).checked_sub(1)?)?.as_mut()
    }
}
