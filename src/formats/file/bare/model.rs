//! Putting a grid's tiles in place of the model's.

use crate::formats::file::cell::words;
use crate::formats::file::delimited::Punctuation;
use crate::formats::file::dials::{self, Start};
use crate::formats::file::document::{Node, Value};
use crate::formats::file::fault::Fault;
use crate::formats::file::field::Field;
use crate::formats::file::grid::Rows;
use crate::formats::file::notation::Notation;
use crate::formats::file::picture::Sheet;
use crate::formats::file::{json, pipes, refusal, schema, sudoku};
use crate::puzzle::{Draft, Face, Piece, Puzzle, Shape, counted, is_gap};

pub(super) struct Model {
    puzzle: Puzzle,
    draft: Draft,
}

/// Rows and columns.
pub(super) type Size = (u32, u32);

/// A grid that has been read, and not yet been fitted to the model.
pub(super) struct Typed {
    node: Node,
    start: Start,
}

impl Typed {
    pub fn size(&self) -> Size {
        size(&self.start.rows)
    }

    pub fn is_array(&self) -> bool {
        self.node.items().is_some()
    }
}

const EDIT_THE_GAME: &str = "if your game differs, open its example and change that under “Edit”";

fn size(rows: &Rows) -> Size {
    (rows.len() as u32, rows.iter().map(Vec::len).max().unwrap_or(0) as u32)
}

fn have_the_same_places(one: &Rows, other: &Rows) -> bool {
    let is_like = |(row, other): (&Vec<Option<Piece>>, &Vec<Option<Piece>>)| {
        row.iter().map(Option::is_some).eq(other.iter().map(Option::is_some))
    };
    one.len() == other.len() && one.iter().zip(other).all(is_like)
}

impl Model {
    pub fn new(puzzle: Puzzle) -> Self {
        let draft = Draft { notes: puzzle.lasting_notes(), ..puzzle.to_draft() };
        Self { draft, puzzle }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn size(&self) -> Size {
        self.puzzle.size()
    }

    pub fn punctuation(&self) -> Punctuation {
        Punctuation::outside(&self.draft.symbols)
    }

    /// Then the input holds just one grid.
    pub fn has_empty_lines_inside(&self) -> bool {
        match self.puzzle.face() {
            Face::Picture(_) => true,
            Face::Sudoku(_) | Face::Dials(_) | Face::Pipes(_) => false,
        }
    }

    /// Centred rows differ in length, so a short first line is one of them.
    pub fn takes_a_size_line(&self) -> bool {
        !self.draft.shape.is_centred()
    }

    pub fn is_array(&self, text: &str) -> bool {
        let may_be_a_cell = self.has_empty_lines_inside()
            || self.draft.symbols.iter().any(|symbol| symbol.starts_with('['));
        !may_be_a_cell && text.trim_start().starts_with('[')
    }

    /// The size of the board that a grid stands for.
    pub fn board_size(&self, grid: &Typed) -> Size {
        if self.is_listed_in(&grid.start.rows) { self.size() } else { grid.size() }
    }

    /// What a line above this grid may give as its size. That of a sudoku is in boxes or in cells.
    pub fn sizes_to_state(&self, grid: &Typed) -> [Size; 2] {
        let (rows, columns) = grid.size();
        match self.puzzle.face() {
            Face::Sudoku(_) => [(rows, columns), (rows * rows, columns * columns)],
            Face::Dials(_) | Face::Picture(_) | Face::Pipes(_) => {
                [grid.size(), self.board_size(grid)]
            }
        }
    }

    pub fn read(&self, text: &str) -> Result<Typed, Fault> {
        if self.draft.shape == Shape::Square && !self.is_array(text) {
            refuse_empty_cells(text)?;
        }
        let node = match self.is_array(text) {
            true => json::parse(text),
            false => Ok(Node { value: Value::Bare(text.to_owned()), at: 0 }),
        };
        let typed =
            node.and_then(|node| Ok(Typed { start: self.start(&Field::root(&node))?, node }));
        typed.map_err(|fault| self.advised(fault, text))
    }

    /// Reads the grid as the model's own table would have it.
    fn start(&self, field: &Field) -> Result<Start, Fault> {
        let shape = self.draft.shape;
        let rows = match self.puzzle.face() {
            Face::Dials(_) => {
                // The advice on dials is about the keys of a file, and a bare grid has none.
                return self
                    .dials(field)
                    .map_err(|fault| fault.with_other_help_in_app(EDIT_THE_GAME));
            }
            Face::Picture(picture) => Sheet::read(field, Some(picture.size))?.into_pieces(shape)?,
            Face::Pipes(_) => pipes::read_tiles(field, shape, &self.draft.bits)?,
            Face::Sudoku(_) => sudoku::read_boxes(field)?,
        };
        Ok(Start { rows, counts_from_one: None })
    }

    fn dials(&self, field: &Field) -> Result<Start, Fault> {
        let Draft { symbols, has_stops, shape, .. } = &self.draft;
        let notation = Notation::new(self.puzzle.positions(), symbols.clone(), *has_stops);
        let words = notation.split(field)?;
        let notation = notation.or_numbers(&words);
        dials::read_start(words, &notation, *shape, false)
    }

    fn advised(&self, fault: Fault, text: &str) -> Fault {
        let text = text.trim_start();
        match self.puzzle.face() {
            _ if text.starts_with('{') || text.contains(" = ") => fault.with_flag_help(
                "a whole puzzle needs no --like",
                "this is a whole puzzle: choose no game under “Read as”",
            ),
            _ if text.starts_with('[') => {
                fault.with_help("a grid is one array of rows, and an empty line starts the next")
            }
            Face::Picture(picture) => {
                fault.with_help(format!("this game's tiles are {0}×{0} characters", picture.size))
            }
            Face::Sudoku(_) => {
                fault.with_help("an empty line starts a new case, so leave none inside a grid")
            }
            Face::Dials(_) | Face::Pipes(_) => fault,
        }
    }

    /// Whether one row, or one column, has a dial for each tile of the model.
    fn is_listed_in(&self, rows: &Rows) -> bool {
        // With gaps in the model, the line may well go piece by piece.
        let board = self.puzzle.board();
        let is_full =
            self.puzzle.face().dials().is_some() && board.tiles().count() == board.places();
        is_full && length_of_line(rows) == Some(board.places())
    }

    pub fn with_start(&self, grid: Typed, has_size_line: bool) -> Result<Puzzle, Fault> {
        let Typed { node, mut start } = grid;
        super::clock::fit(&self.puzzle, &mut start.rows)?;
        let is_array_of_rows = node.items().is_some_and(|rows| rows[0].items().is_some());
        let mut draft = self.draft.clone();
        draft.counts_from_one = start.counts_from_one.unwrap_or(draft.counts_from_one);
        if have_the_same_places(&start.rows, &draft.rows) || self.is_listed_in(&start.rows) {
            let typed = start.rows.into_iter().flatten().flatten();
            for (piece, typed) in draft.rows.iter_mut().flatten().flatten().zip(typed) {
                piece.look = typed.look;
            }
        } else {
            self.check_other_size(&start.rows, has_size_line || is_array_of_rows)?;
            let goal = draft.rows.iter().flatten().flatten().find_map(|piece| piece.goal.clone());
            draft.replace_rows(start.rows);
            draft.rows.iter_mut().flatten().flatten().for_each(|piece| piece.goal = goal.clone());
        }
        let field = Field::root(&node);
        schema::refuse_row_or_column(&field, &draft)?;
        let puzzle = draft.build_as_stated(&|_| false);
        puzzle.map_err(|why| field.refuse(refusal::culprit(&node, &why), &why))
    }

    fn check_other_size(&self, rows: &Rows, is_stated: bool) -> Result<(), Fault> {
        if let Some(what) = self.puzzle.what_fixes_the_size() {
            return Err(other_size(rows, &self.draft.rows, what));
        }
        // Games often keep a square board as one list.
        let side = length_of_line(rows)
            .filter(|&length| length.isqrt().pow(2) == length)
            .map(usize::isqrt);
        match side.filter(|&side| side > 1 && self.draft.rows.len() > 1 && !is_stated) {
            Some(side) => {
                let (rows, columns) = size(rows);
                let message = format!(
                    "this may be a board of {rows}×{columns}, or the tiles of one of {side}×{side}"
                );
                let help = format!(
                    "write each row on a line of its own, or {rows}x{columns} above the grid"
                );
                Err(Fault::new(0, message).with_help(help))
            }
            None => Ok(()),
        }
    }
}

/// Cells that were pasted from a spreadsheet have tabs between them, and an empty one leaves just its tab.
fn refuse_empty_cells(text: &str) -> Result<(), Fault> {
    let is_pasted = |line: &str| !line.trim_matches(is_gap).contains(' ');
    let lines = || text.lines().filter(|line| !line.chars().all(is_gap));
    if !text.contains('\t') || !lines().all(is_pasted) {
        return Ok(());
    }
    let columns = |line: &str| -> Vec<usize> {
        let cells = line.split(is_gap).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty()).map(|(column, _)| column).collect()
    };
    let first = lines().next().map(columns).unwrap_or_default();
    // Beside a single value, even empty cells that line up may be the other one.
    let has_one_value = words(text).all(|word| Some(word) == words(text).next());
    let skips_a_column = first.len() > 1 && first.last() != Some(&(first.len() - 1));
    let is_odd = |line: &&str| columns(line) != first || has_one_value && skips_a_column;
    let Some(line) = lines().find(is_odd) else { return Ok(()) };
    let at = line.as_ptr().addr() - text.as_ptr().addr();
    let fault =
        Fault::new(at, "this row has empty cells between its tabs, which may be gaps or tiles");
    Err(fault.with_help("leave no cell empty: write 0, or its symbol, for a light that is off"))
}

/// The number of tiles, if they make one row or one column without a hole.
fn length_of_line(rows: &Rows) -> Option<usize> {
    let (height, width) = size(rows);
    let is_line = height.min(width) == 1 && rows.iter().flatten().all(Option::is_some);
    is_line.then_some(height.max(width) as usize)
}

fn other_size(found: &Rows, model: &Rows, what: &str) -> Fault {
    let describe = |rows: &Rows| {
        let tiles = rows.iter().flatten().flatten().count();
        format!("{} in {}", counted(tiles, "tile"), counted(rows.len(), "row"))
    };
    let (found, expected) = (describe(found), describe(model));
    let message = if found == expected {
        format!(
            "this grid has its _ in other places than the board that this game's {what} are for"
        )
    } else {
        format!("this grid has {found}, but this game's {what} are for {expected}")
    };
    Fault::new(0, message)
        .with_flag_help("for another board, save the model as a file and edit that", EDIT_THE_GAME)
}
