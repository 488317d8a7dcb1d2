//! Bare grids: only a start, with all else taken from a model.
//!
//! Empty lines part the cases. But people also leave one after every row, or put the grid's size above
//! it. So each case is first told from the lines ahead, and then refused if they could as well be cut
//! another way.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod clock;
mod doubts;
mod lines;
mod model;
mod size_line;

use std::ops::Range;

use self::lines::{Gap, Lines};
use self::model::{Model, Size, Typed};
use self::size_line::SizeLine;
use crate::formats::ReadError;
use crate::formats::excerpt::Excerpt;
use crate::formats::source::{Source, is_gap};
use crate::puzzle::Puzzle;

pub(in crate::formats) struct BareGrids {
    model: Model,
    lines: Lines,
    /// The size of the case before, unless it stated that.
    last_size: Option<Size>,
}

/// Some of the lines ahead, read as one grid.
struct Candidate {
    lines: Range<usize>,
    excerpt: Excerpt,
    grid: Result<Typed, ReadError>,
}

impl Candidate {
    fn size(&self) -> Option<Size> {
        self.grid.as_ref().ok().map(Typed::size)
    }
}

impl BareGrids {
    pub fn new(model: Puzzle) -> Self {
        let model = Model::new(model);
        Self { lines: Lines::new(model.punctuation()), model, last_size: None }
    }

    pub fn model(&self) -> &Puzzle {
        self.model.puzzle()
    }

    /// The next case, if there is one.
    pub fn read(&mut self, source: &mut Source) -> Result<Option<Puzzle>, ReadError> {
        if self.model.has_empty_lines_inside() {
            return self.read_whole_input(source);
        }
        let Some(first_line) = self.lines.get(0, source)? else { return Ok(None) };
        let stated = SizeLine::parse(first_line).filter(|_| self.model.takes_a_size_line());
        let whole = self.grid_from(0, source)?;
        let Candidate { lines, excerpt, grid } = match stated {
            Some(stated) => self.with_or_without(stated, whole, source)?,
            None => whole,
        };

        let grid = grid?;
        let is_size_stated = lines.start > 0 || grid.is_array();
        let size = (!is_size_stated).then(|| self.model.board_size(&grid));
        if let Some(size) = size {
            let next_size = self.size_that_could_join(size, lines.end, source)?;
            let neighbours = [self.last_size, next_size];
            doubts::refuse(self.model.size(), size, &excerpt, neighbours)?;
        }
        let puzzle = self.model.with_start(grid, lines.start > 0);
        let puzzle = puzzle.map_err(|fault| fault.locate(&excerpt.text, excerpt.origin))?;
        self.last_size = size;
        self.lines.drop_first(lines.end);
        Ok(Some(puzzle))
    }

    /// Passes over the case that could not be read, unless the lines below may be more of it.
    pub fn skip_faulty(&mut self, source: &mut Source) -> Result<bool, ReadError> {
        if self.model.has_empty_lines_inside() || self.lines.has_lost_text() {
            return Ok(false);
        }
        let end = self.grid_from(0, source)?.lines.end;
        let usual_sizes = [Some(self.model.size()), self.last_size];
        let has_all_rows = usual_sizes.iter().flatten().any(|&(rows, _)| rows as usize == end);
        if !has_all_rows && self.lines.get(end, source)?.is_some() {
            let next_size = self.grid_from(end, source)?.size();
            if next_size.is_none_or(|size| doubts::could_be_a_piece(self.model.size(), size)) {
                return Ok(false);
            }
        }
        self.lines.drop_first(end);
        Ok(true)
    }

    fn read_whole_input(&mut self, source: &mut Source) -> Result<Option<Puzzle>, ReadError> {
        if source.skip(is_gap)?.is_none() {
            return Ok(None);
        }
        let Excerpt { text, origin } = Excerpt::rest(source)?;
        let puzzle = self.model.read(&text).and_then(|grid| self.model.with_start(grid, false));
        puzzle.map(Some).map_err(|fault| fault.locate(&text, origin))
    }

    /// Decides whether the first line, which reads as a size, is one or is a row of the `whole` grid.
    fn with_or_without(
        &mut self,
        stated: SizeLine,
        whole: Candidate,
        source: &mut Source,
    ) -> Result<Candidate, ReadError> {
        if whole.size() == Some(self.model.size()) || self.lines.get(1, source)?.is_none() {
            return Ok(whole);
        }
        let below = self.grid_from(1, source)?;
        let is_its_size = match &below.grid {
            Ok(grid) => self.model.sizes_to_state(grid).into_iter().any(|size| stated.fits(size)),
            Err(_) => whole.grid.is_err() && stated.counts(below.lines.len()),
        };
        let has_both_readings = whole.lines.end == below.lines.end;
        match (whole.size(), below.size()) {
            (Some(_), Some(size))
                if is_its_size && has_both_readings && size != self.model.size() =>
            {
                Err(doubts::size_or_row(&whole.excerpt, size))
            }
            _ if is_its_size => Ok(below),
            (Some((1, _)), Some(size @ (2.., _))) | (None, Some(size)) => {
                Err(doubts::wrong_size(&whole.excerpt, size))
            }
            _ => Ok(whole),
        }
    }

    /// The grid that begins with this line.
    fn grid_from(&mut self, first: usize, source: &mut Source) -> Result<Candidate, ReadError> {
        let mut last = first;
        while self.lines.is_followed_at_once(last, source)? {
            last += 1;
        }
        if last == first && self.begins_double_spaced_grid(first, source)? {
            let spacing = self.lines.gap_below(first, source)?;
            while self.lines.gap_below(last, source)? <= spacing {
                last += 1;
            }
        }
        Ok(self.candidate(first..last + 1))
    }

    fn candidate(&self, lines: Range<usize>) -> Candidate {
        let excerpt = self.lines.excerpt(lines.clone());
        let grid = self.model.read(&excerpt.text);
        let grid = grid.map_err(|fault| fault.locate(&excerpt.text, excerpt.origin));
        Candidate { lines, excerpt, grid }
    }

    /// Whether this line, which has a gap below it, is only a row, and the next line is another.
    fn begins_double_spaced_grid(
        &mut self,
        line: usize,
        source: &mut Source,
    ) -> Result<bool, ReadError> {
        let (model_rows, _) = self.model.size();
        if model_rows == 1
            || !self.is_a_row(line)
            || self.lines.gap_below(line, source)? == Gap::End
        {
            return Ok(false);
        }
        if !self.is_a_row(line + 1) || self.lines.is_followed_at_once(line + 1, source)? {
            return Ok(false);
        }
        // Lines that differ in length are cases, unless the third shows one of them to be a slip.
        let count = if self.lines.get(line + 2, source)?.is_some() { 3 } else { 2 };
        let mut sizes: Vec<_> =
            (line..line + count).map(|at| self.candidate(at..at + 1).size()).collect();
        sizes.sort_unstable();
        let has_twins = sizes.windows(2).any(|pair| pair[0] == pair[1]);
        Ok(has_twins || sizes[0].is_none() || !self.model.takes_a_size_line())
    }

    /// Whether a line is less than a whole board. One that cannot be read alone may be, unless it is a size.
    fn is_a_row(&self, line: usize) -> bool {
        let Candidate { grid, excerpt, .. } = self.candidate(line..line + 1);
        let has_one_row = match grid {
            Ok(grid) => self.model.board_size(&grid).0 == 1,
            Err(_) => SizeLine::parse(&excerpt.text).is_none_or(SizeLine::may_be_sudoku_row),
        };
        has_one_row && !self.model.is_array(&excerpt.text)
    }

    /// The size of the grid that begins with this line, if one of `size` above it could be only a piece.
    fn size_that_could_join(
        &mut self,
        size: Size,
        line: usize,
        source: &mut Source,
    ) -> Result<Option<Size>, ReadError> {
        if !doubts::could_be_a_piece(self.model.size(), size)
            || self.lines.get(line, source)?.is_none()
        {
            return Ok(None);
        }
        Ok(self.grid_from(line, source)?.size())
    }
}
