//! The stretches of the input that lie between empty lines.

use std::collections::VecDeque;

use crate::formats::ReadError;
use crate::formats::error::Spot;
use crate::formats::file::delimited::Punctuation;
use crate::formats::file::fault::Fault;
use crate::formats::source::{Source, check_length, is_gap};

/// What an empty line means.
#[derive(Clone, Copy)]
pub(super) enum Spacing {
    /// It ends a block. So does a spreadsheet's empty row, which has only this punctuation.
    PartsCases(Punctuation),
    /// It is part of the one grid that the input holds.
    PartsRows,
}

pub(super) struct Block {
    pub text: String,
    pub origin: Spot,
    /// Those that are not empty.
    pub lines: usize,
    empty_lines_above: usize,
    /// How many blocks were joined to make it.
    parts: usize,
}

impl Block {
    /// Keeps the empty lines between them, so that an error still has the right line.
    pub fn append(&mut self, next: &Self) -> Result<(), ReadError> {
        self.text.extend(std::iter::repeat_n('\n', next.empty_lines_above));
        self.text += &next.text;
        self.lines += next.lines;
        self.parts += next.parts;
        check_length(self.text.as_bytes(), self.origin)
    }

    pub fn is_double_spaced(&self) -> bool {
        self.lines > 1 && self.parts == self.lines
    }

    pub fn locate(&self, fault: Fault) -> ReadError {
        fault.locate(&self.text, self.origin)
    }
}

pub(super) struct Blocks {
    spacing: Spacing,
    /// Read from the input, and not yet taken.
    ahead: VecDeque<Block>,
    /// Those that have been passed since the last block.
    empty_lines: usize,
}

impl Blocks {
    pub fn new(spacing: Spacing) -> Self {
        Self { spacing, ahead: VecDeque::new(), empty_lines: 0 }
    }

    pub fn next(&mut self, source: &mut Source) -> Result<Option<Block>, ReadError> {
        self.peek(source)?;
        Ok(self.ahead.pop_front())
    }

    pub fn peek(&mut self, source: &mut Source) -> Result<Option<&Block>, ReadError> {
        if self.ahead.is_empty() {
            let block = self.read(source)?;
            self.ahead.extend(block);
        }
        Ok(self.ahead.front())
    }

    pub fn put_back(&mut self, blocks: Vec<Block>) {
        blocks.into_iter().rev().for_each(|block| self.ahead.push_front(block));
    }

    /// Takes the next blocks that are `wanted`, up to a wider gap than that above the first.
    pub fn evenly_spaced(
        &mut self,
        source: &mut Source,
        is_wanted: impl Fn(&Block) -> bool,
    ) -> Result<Vec<Block>, ReadError> {
        let (mut taken, mut text) = (Vec::<Block>::new(), Vec::new());
        while let Some(next) = self.peek(source)? {
            let gap = taken.first().unwrap_or(next).empty_lines_above;
            if next.empty_lines_above > gap || !is_wanted(next) {
                break;
            }
            text.extend(next.text.bytes());
            check_length(&text, taken.first().unwrap_or(next).origin)?;
            taken.extend(self.ahead.pop_front());
        }
        Ok(taken)
    }

    /// Stops at the first empty line, so that a case is answered before the next is typed.
    fn read(&mut self, source: &mut Source) -> Result<Option<Block>, ReadError> {
        let mut block: Option<Block> = None;
        while source.peek()?.is_some() {
            let origin = source.spot();
            let (line, line_ends) = source.take_line()?;
            let (is_empty, ends_block) = match self.spacing {
                Spacing::PartsCases(marks) => {
                    let is_empty = line.chars().all(|c| is_gap(c) || marks.parts_cells(c));
                    (is_empty, is_empty || line_ends > 1)
                }
                Spacing::PartsRows => (block.is_none() && line.chars().all(is_gap), false),
            };
            if is_empty {
                self.empty_lines += line_ends;
            } else {
                let empty_lines_above = std::mem::take(&mut self.empty_lines);
                let fresh =
                    Block { text: String::new(), origin, lines: 0, empty_lines_above, parts: 1 };
                let block = block.get_or_insert(fresh);
                block.text += &line;
                block
                    .text
                    .extend(std::iter::repeat_n('\n', if ends_block { 1 } else { line_ends }));
                block.lines += 1;
                check_length(block.text.as_bytes(), block.origin)?;
                self.empty_lines = if ends_block { line_ends - 1 } else { 0 };
            }
            if ends_block && block.is_some() {
                break;
            }
        }
        Ok(block)
    }
}
