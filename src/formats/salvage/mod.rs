//! Reading an input that is all at hand, and going on after a case that cannot be read.

mod bounds;

use super::cases::Cases;
use super::error::{ReadError, Spot};
use super::file::bare::BareGrids;
use super::format::{Format, FormatHint};
use super::source::{Source, is_gap};
use crate::puzzle::{Puzzle, Sudoku};

/// Each fault fills the window anew, and an input with more is hardly in its format.
const MOST_FAULTS: usize = 1000;

const LINES_OF_HDU: usize = 16;
const LINES_OF_ZOJ: usize = 2 * 24 + 9;

/// A case that could not be read.
pub(crate) struct Faulty {
    pub error: ReadError,
    /// Whether the reading ends with it, though more may follow.
    pub hides_the_rest: bool,
}

pub(crate) struct Salvage<'a> {
    text: &'a [u8],
    /// What has not gone into the window yet.
    input: &'a [u8],
    cases: Cases,
    /// For a contest's file whose lines are as many as its cases need.
    lines_each: Option<usize>,
    /// What is wrong with a file of sudokus whose lines are not. A lost row shifts all below it unnoticed.
    miscount: Option<ReadError>,
    faults: usize,
}

/// Where a case begins.
#[derive(Clone, Copy)]
struct Start {
    offset: usize,
    spot: Spot,
}

impl<'a> Salvage<'a> {
    /// `text` has been decoded. With a `model`, it holds bare grids.
    pub fn new(text: &'a [u8], hint: FormatHint, model: Option<Puzzle>) -> Result<Self, ReadError> {
        let mut input = text;
        let first_hint = if model.is_some() { FormatHint::Named(Format::Json) } else { hint };
        let mut cases = Cases::open(&mut input, first_hint)?;
        cases.bare_grids = model.map(|model| Box::new(BareGrids::new(model)));
        let mut salvage = Self { text, input, cases, lines_each: None, miscount: None, faults: 0 };

        let layouts: &[usize] = match salvage.cases.format {
            Format::Hdu6341 => &[LINES_OF_HDU, 1],
            Format::Zoj3814 => &[LINES_OF_ZOJ],
            _ => &[],
        };
        let (body, count) = (&text[salvage.offset()..], salvage.cases.count.stated());
        // Any file has a line for each of some number of cases.
        let is_telling = |&lines: &usize| lines > 1 || count.is_some();
        let fits = |&lines: &usize| bounds::has_fitting_lines(body, count, lines);
        salvage.lines_each = layouts.iter().copied().filter(is_telling).find(fits);
        if salvage.cases.format == Format::Hdu6341 && salvage.lines_each.is_none() {
            salvage.miscount = first_error(text, hint);
        }
        Ok(salvage)
    }

    /// Reads the next case into `puzzle`. `None` at the end.
    pub fn read_into(&mut self, puzzle: &mut Puzzle) -> Option<Result<(), Faulty>> {
        let start = self.next_start()?;
        let error = match self.cases.read_into(&mut self.input, puzzle) {
            Ok(false) => return None,
            Ok(true) => return Some(self.refuse_if_shifted(puzzle)),
            Err(error) => error,
        };
        self.faults += 1;
        Some(Err(self.pass_over(start, error)))
    }

    fn offset(&self) -> usize {
        self.text.len() - self.input.len() - self.cases.window.unread().len()
    }

    fn next_start(&mut self) -> Option<Start> {
        let mut source = Source::new(&mut self.cases.window, &mut self.input);
        // Bare grids are parted by their empty lines.
        if self.cases.bare_grids.is_none() {
            source.skip(is_gap).ok()?;
        }
        let start = Start { spot: source.spot(), offset: self.offset() };
        // The reader takes a list's last bracket with its last item, which may have been passed over.
        let is_json = matches!(self.cases.format, Format::Json | Format::Hexapipes);
        let may_have_bracket = is_json && self.faults > 0 && self.cases.bare_grids.is_none();
        let is_end = may_have_bracket && bounds::is_end_of_json(&self.text[start.offset..]);
        (!is_end).then_some(start)
    }

    /// Rows of two sudokus hardly ever make boxes that each have every digit.
    fn refuse_if_shifted(&mut self, puzzle: &Puzzle) -> Result<(), Faulty> {
        let is_suspect = |_: &mut ReadError| !puzzle.face().sudoku().is_some_and(has_whole_boxes);
        let Some(error) = self.miscount.take_if(is_suspect) else { return Ok(()) };
        self.cases.failed = true;
        Err(Faulty { error, hides_the_rest: true })
    }

    /// Goes on after the case at `start`, if its end is certain.
    fn pass_over(&mut self, start: Start, error: ReadError) -> Faulty {
        let rest = &self.text[start.offset..];
        if self.faults == MOST_FAULTS {
            return Faulty { error, hides_the_rest: true };
        }
        if let Some(grids) = &mut self.cases.bare_grids {
            let source = &mut Source::new(&mut self.cases.window, &mut self.input);
            let is_passed = grids.skip_faulty(source).unwrap_or(false);
            self.cases.failed = !is_passed;
            self.cases.read += 1;
            return Faulty { error, hides_the_rest: !is_passed };
        }
        let Some(length) = self.length_of_case(rest) else {
            return Faulty { error, hides_the_rest: !rest.is_empty() };
        };
        let (mut case, after) = rest.split_at(length);
        let end = start.spot.after(case);

        // An object that is left open runs into the next, which is not to blame.
        let number = self.cases.read + 1;
        let is_misplaced = error.line().is_some_and(|line| line > end.line);
        let own_error = is_misplaced.then(|| {
            self.restart_at(start.spot);
            self.cases.read_into(&mut case, &mut Puzzle::default()).err()
        });
        self.restart_at(end);
        self.input = after;
        self.cases.read = number;
        Faulty { error: own_error.flatten().unwrap_or(error), hides_the_rest: false }
    }

    fn restart_at(&mut self, spot: Spot) {
        self.cases.window.restart_at(spot);
        self.cases.failed = false;
    }

    fn length_of_case(&self, rest: &[u8]) -> Option<usize> {
        match self.cases.format {
            Format::Net | Format::Flip => Some(bounds::of_line(rest)),
            Format::WcaClock => bounds::of_scramble(rest),
            Format::Json | Format::Hexapipes => bounds::of_json(rest),
            Format::Hdu6341 | Format::Zoj3814 => {
                let is_announced =
                    self.cases.count.stated().is_none_or(|count| self.cases.read < count);
                bounds::of_filled_lines(rest, self.lines_each.filter(|_| is_announced)?)
            }
            Format::Toml | Format::Luogu4003 | Format::Luogu8549 | Format::Tatham | Format::Svg => {
                None
            }
        }
    }
}

fn first_error(mut text: &[u8], hint: FormatHint) -> Option<ReadError> {
    let mut cases = Cases::open(&mut text, hint).ok()?;
    let mut puzzle = Puzzle::default();
    loop {
        match cases.read_into(&mut text, &mut puzzle) {
            Ok(true) => {}
            Ok(false) => return None,
            Err(error) => return Some(error),
        }
    }
}

fn has_whole_boxes(sudoku: &Sudoku) -> bool {
    (0..sudoku.width()).all(|place| {
        let cells = sudoku.box_cells().map(|(row, column)| sudoku.cell(place, row, column, 0));
        let digits = cells.fold(0_u16, |digits, digit| digits | (1 << digit));
        digits == u16::MAX
    })
}
