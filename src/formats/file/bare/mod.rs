//! Bare grids: only a start, with all else taken from a model.
//!
//! Empty lines part the cases. But people also leave one after every row, or under the grid's size,
//! so blocks that make no board by themselves are joined to the next.

mod blocks;
mod model;
mod size_line;

use self::blocks::{Block, Blocks};
use self::model::Model;
use self::size_line::SizeLine;
use crate::formats::ReadError;
use crate::formats::source::Source;
use crate::puzzle::{Puzzle, counted};

pub(in crate::formats) struct BareGrids {
    model: Model,
    blocks: Blocks,
    /// How many of the next blocks are known to be cases of one row.
    rows_on_their_own: usize,
    /// The size of the case before, unless it stated that.
    last_size: Option<(u32, u32)>,
}

impl BareGrids {
    pub fn new(model: Puzzle) -> Self {
        let model = Model::new(model);
        Self { blocks: Blocks::new(model.spacing()), model, rows_on_their_own: 0, last_size: None }
    }

    /// The next case, if there is one.
    pub fn read(&mut self, source: &mut Source) -> Result<Option<Puzzle>, ReadError> {
        let Some(mut block) = self.blocks.next(source)? else { return Ok(None) };
        let mut size_line = None;
        if self.is_only_a_size(&block, source)? {
            size_line = SizeLine::parse(&block.text);
            let grid = self.blocks.next(source)?;
            let grid = grid.map(|grid| self.with_its_other_rows(grid, source)).transpose()?;
            grid.into_iter().try_for_each(|grid| block.append(&grid))?;
        } else {
            block = self.with_its_other_rows(block, source)?;
        }
        let case = match size_line {
            Some(size) if block.lines > 2 && !block.is_double_spaced() => {
                self.model.below_size(&block.text, size)
            }
            _ => self.model.read(&block.text),
        };
        let case = case.map_err(|fault| block.locate(fault))?;
        let size = (!case.states_its_size).then(|| case.puzzle.size());
        if let Some(size) = size {
            self.refuse_stack(&block, size)?;
            self.refuse_stray_gap(&block, size, source)?;
        }
        self.last_size = size;
        Ok(Some(case.puzzle))
    }

    /// Whether the block states the size of the next.
    fn is_only_a_size(&mut self, block: &Block, source: &mut Source) -> Result<bool, ReadError> {
        let Some(stated) = SizeLine::parse(&block.text).filter(|_| block.lines == 1) else {
            return Ok(false);
        };
        let size_alone = self.model.size_of(&block.text);
        if size_alone == Some(self.model.size()) || size_alone.is_some_and(|(rows, _)| rows > 1) {
            return Ok(false);
        }
        let Some(next) = self.blocks.peek(source)? else { return Ok(false) };
        let is_stated = self.model.size_of(&next.text).is_some_and(|size| stated.fits(size));
        Ok(is_stated || next.lines > 1 || size_alone.is_none() && self.model.has_several_rows())
    }

    /// Joins the rows of a double-spaced grid, which are blocks of one line with equal gaps.
    fn with_its_other_rows(
        &mut self,
        first: Block,
        source: &mut Source,
    ) -> Result<Block, ReadError> {
        if self.rows_on_their_own > 0 {
            self.rows_on_their_own -= 1;
            return Ok(first);
        }
        let is_a_row = |block: &Block| {
            block.lines == 1
                && !self.model.is_array(&block.text)
                && self.model.size_of(&block.text).is_none_or(|(rows, _)| rows == 1)
        };
        if !self.model.has_several_rows() || !is_a_row(&first) {
            return Ok(first);
        }
        let rows = self.blocks.evenly_spaced(source, is_a_row)?;

        // Rows that all differ in length are no grid.
        let mut sizes: Vec<_> =
            rows.iter().chain([&first]).map(|it| self.model.size_of(&it.text)).collect();
        sizes.sort_unstable();
        if sizes[0].is_some() && sizes.windows(2).all(|pair| pair[0] != pair[1]) {
            self.rows_on_their_own = rows.len();
            self.blocks.put_back(rows);
            return Ok(first);
        }
        let mut grid = first;
        rows.iter().try_for_each(|row| grid.append(row))?;
        Ok(grid)
    }

    /// Double-spaced grids that follow each other look like one tall grid.
    fn refuse_stack(&self, block: &Block, (rows, columns): (u32, u32)) -> Result<(), ReadError> {
        let is_stack = rows > columns && columns > 1 && rows.is_multiple_of(columns);
        if !block.is_double_spaced() || !is_stack || (rows, columns) == self.model.size() {
            return Ok(());
        }
        let grids = counted(rows / columns, "square grid");
        Err(two_readings(block, format!("this may be one grid of {rows}×{columns}, or {grids}")))
    }

    /// An empty line inside a grid leaves two pieces, of which one is a single row, or which are
    /// unequal and together have the model's size or are square.
    fn refuse_stray_gap(
        &mut self,
        block: &Block,
        (rows, columns): (u32, u32),
        source: &mut Source,
    ) -> Result<(), ReadError> {
        if !self.model.has_several_rows() || (rows, columns) == self.model.size() || rows >= columns
        {
            return Ok(());
        }
        let next = self.blocks.peek(source)?.filter(|next| !self.model.is_array(&next.text));
        let next_size = next.and_then(|next| self.model.size_of(&next.text));
        for (other_rows, other_columns) in [self.last_size, next_size].into_iter().flatten() {
            let whole = (rows + other_rows, columns);
            let is_likely = whole.0 == columns || whole == self.model.size() || rows == 1;
            if other_columns == columns && other_rows != rows && is_likely {
                let message = format!(
                    "an empty line beside this grid of {rows}×{columns} may part two cases, \
                     or lie inside one of {}×{columns}",
                    whole.0
                );
                return Err(two_readings(block, message));
            }
        }
        Ok(())
    }
}

fn two_readings(block: &Block, message: String) -> ReadError {
    let help = "leave no empty line inside a grid; to keep a case as it is, write its size above \
                it, as in 2x3";
    ReadError::new(message).at(block.text.as_bytes(), 0, block.origin).with_help(help)
}
