//! Putting a grid's tiles in place of the model's.

use super::blocks::Spacing;
use super::size_line::SizeLine;
use crate::formats::file::delimited::Punctuation;
use crate::formats::file::dials::{self, Start};
use crate::formats::file::document::{Node, Value};
use crate::formats::file::fault::Fault;
use crate::formats::file::field::Field;
use crate::formats::file::grid::Rows;
use crate::formats::file::notation::Notation;
use crate::formats::file::picture::Sheet;
use crate::formats::file::{json, pipes, refusal, schema, sudoku};
use crate::puzzle::{Draft, Face, Piece, Puzzle, counted};

pub(super) struct Model {
    puzzle: Puzzle,
    draft: Draft,
}

pub(super) struct Case {
    pub puzzle: Puzzle,
    /// By a line above it, or as an array.
    pub states_its_size: bool,
}

/// A grid that has been read, and not yet been fitted to the model.
struct Typed {
    node: Node,
    start: Start,
}

fn size(rows: &Rows) -> (u32, u32) {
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
        Self { draft: puzzle.to_draft(), puzzle }
    }

    pub fn size(&self) -> (u32, u32) {
        self.puzzle.size()
    }

    pub fn has_several_rows(&self) -> bool {
        self.draft.rows.len() > 1
    }

    pub fn spacing(&self) -> Spacing {
        match self.puzzle.face() {
            Face::Picture(_) => Spacing::PartsRows,
            Face::Dials(_) | Face::Pipes(_) | Face::Sudoku(_) => {
                Spacing::PartsCases(Punctuation::outside(&self.draft.symbols))
            }
        }
    }

    pub fn is_array(&self, text: &str) -> bool {
        let may_be_a_cell = matches!(self.puzzle.face(), Face::Picture(_))
            || self.draft.symbols.iter().any(|symbol| symbol.starts_with('['));
        !may_be_a_cell && text.trim_start().starts_with('[')
    }

    /// The size of the board that this text gives by itself, if it gives one.
    pub fn size_of(&self, text: &str) -> Option<(u32, u32)> {
        let rows = self.typed(text).ok()?.start.rows;
        Some(if self.is_listed_in(&rows) { self.size() } else { size(&rows) })
    }

    /// Reads a grid whose first line may state its size.
    pub fn read(&self, text: &str) -> Result<Case, Fault> {
        let whole = self.typed(text);
        let Some((first_line, rest)) = text.split_once('\n') else {
            return self.case(whole?, false);
        };
        let Some(stated) = SizeLine::parse(first_line).filter(|_| !self.draft.shape.is_centred())
        else {
            return self.case(whole?, false);
        };
        let below = self.typed_below_first_line(text);
        let is_stated = match &below {
            Ok(below) => {
                stated.fits(size(&below.start.rows))
                    || self.is_listed_in(&below.start.rows) && stated.fits(self.size())
            }
            Err(_) => {
                whole.is_err() && stated.counts(rest.lines().filter(|it| !it.is_empty()).count())
            }
        };
        match whole {
            _ if !is_stated => self.case(whole?, false),
            Ok(whole) if size(&whole.start.rows) == self.size() => self.case(whole, false),
            Ok(whole) => {
                let below = below?;
                let (rows, columns) = size(&below.start.rows);
                if (rows, columns) == self.size() {
                    return self.case(below, true);
                }
                let message =
                    format!("this line may be the size of a {rows}×{columns} grid, or a row");
                let (all_rows, _) = size(&whole.start.rows);
                let help = format!(
                    "write {rows}x{columns} in its place, or {all_rows}x{columns} on a line above it"
                );
                Err(Fault::new(0, message).with_help(help))
            }
            Err(_) => self.case(below?, true),
        }
    }

    /// Reads a grid whose first line can only be its size.
    pub fn below_size(&self, text: &str, stated: SizeLine) -> Result<Case, Fault> {
        let below = self.typed_below_first_line(text)?;
        let (rows, columns) = size(&below.start.rows);
        if stated.fits((rows, columns)) {
            return self.case(below, true);
        }
        let message = format!("this line is not the size of the {rows}×{columns} grid below it");
        let help = "remove it; if it is a case of its own, write it as an array, as in [[1, 0]]";
        Err(Fault::new(0, message).with_help(help))
    }

    fn typed_below_first_line(&self, text: &str) -> Result<Typed, Fault> {
        let (first_line, rest) = text.split_once('\n').unwrap_or((text, ""));
        // Spaces take its place, so that a fault is still found where it stands.
        self.typed(&format!("{}\n{rest}", " ".repeat(first_line.len())))
    }

    fn typed(&self, text: &str) -> Result<Typed, Fault> {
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
            Face::Dials(_) => return self.dials(field),
            Face::Picture(picture) => Sheet::read(field, Some(picture.size))?.into_pieces(shape)?,
            Face::Pipes(_) => pipes::read_tiles(field, shape)?,
            Face::Sudoku(_) => sudoku::read_boxes(field)?,
        };
        Ok(Start { rows, counts_from_one: None })
    }

    /// Where no symbol is a number, numbers from 0 may stand for the positions.
    fn dials(&self, field: &Field) -> Result<Start, Fault> {
        let Draft { symbols, has_stops, shape, .. } = &self.draft;
        let positions = self.puzzle.positions();
        let mut notation = Notation::new(positions, symbols.clone(), *has_stops);
        let words = notation.split(field)?;
        let starts_with_a_digit = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
        let first_value =
            words.cells().map(|it| it.text.trim_start_matches('_')).find(|it| !it.is_empty());
        if notation.has_symbols()
            && !symbols.iter().any(|symbol| starts_with_a_digit(symbol))
            && first_value.is_some_and(starts_with_a_digit)
        {
            let numbers = (0..positions).map(|number| number.to_string());
            notation = Notation::new(positions, numbers.collect(), *has_stops);
        }
        dials::read_start(words, &notation, *shape, false)
    }

    fn advised(&self, fault: Fault, text: &str) -> Fault {
        let text = text.trim_start();
        match self.puzzle.face() {
            _ if text.starts_with('{') || text.contains(" = ") => {
                fault.with_help("a whole puzzle needs no --like")
            }
            _ if text.starts_with('[') => {
                fault.with_help("a grid is one array of rows, and an empty line starts the next")
            }
            Face::Picture(picture) => {
                fault.with_help(format!("the model's tiles are {0}×{0} characters", picture.size))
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
            matches!(self.puzzle.face(), Face::Dials(_)) && board.tiles().count() == board.places();
        is_full && length_of_line(rows) == Some(board.places())
    }

    fn case(&self, typed: Typed, has_size_line: bool) -> Result<Case, Fault> {
        let Typed { node, start } = typed;
        let is_array_of_rows = node.items().is_some_and(|rows| rows[0].items().is_some());
        let states_its_size = has_size_line || node.items().is_some();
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
            draft.rows = start.rows;
            draft.rows.iter_mut().flatten().flatten().for_each(|piece| piece.goal = goal.clone());
        }
        let field = Field::root(&node);
        schema::refuse_row_or_column(&field, &draft)?;
        match draft.build_as_stated(&|_| false) {
            Ok(puzzle) => Ok(Case { puzzle, states_its_size }),
            Err(why) => Err(field.refuse(refusal::culprit(&node, &why), &why)),
        }
    }

    fn check_other_size(&self, rows: &Rows, is_stated: bool) -> Result<(), Fault> {
        let is_picture = matches!(self.puzzle.face(), Face::Picture(_));
        if let Some(what) = self.puzzle.what_fixes_the_size().or(is_picture.then_some("goals")) {
            return Err(other_size(rows, &self.draft.rows, what));
        }
        // Games often keep a square board as one list.
        let side = length_of_line(rows)
            .filter(|&length| length.isqrt().pow(2) == length)
            .map(usize::isqrt);
        match side.filter(|&side| side > 1 && self.has_several_rows() && !is_stated) {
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
            "this grid has its _ in other places than the board that the model's {what} are for"
        )
    } else {
        format!("this grid has {found}, but the model's {what} are for {expected}")
    };
    Fault::new(0, message).with_help("for another board, save the model as a file and edit that")
}
