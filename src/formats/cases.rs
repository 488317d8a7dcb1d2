//! The work of a reader, apart from the type of its input so that it is compiled once.

use std::io::Read;

use fearless_simd::Level;

use super::contest::{CaseCount, hdu6341, luogu8549, zoj3814};
use super::detect::detect;
use super::error::{CHOOSE_THE_FORMAT, ReadError};
use super::file::bare::BareGrids;
use super::file::overrides::Overrides;
use super::format::{Format, FormatHint};
use super::source::{Source, Window, is_gap};
use super::svg;
use super::table::Reading;
#[cfg(feature = "system")]
use crate::puzzle::BareGrid;
use crate::puzzle::{Puzzle, Turns};

/// How far the cases of an input have been read.
pub(super) struct Cases {
    pub window: Window,
    pub format: Format,
    /// Overrides the rule of every puzzle.
    pub turns: Option<Turns>,
    /// Replace the goal and the symbols of every puzzle.
    overrides: Option<Box<Overrides>>,
    /// With these, the input holds only start grids.
    pub bare_grids: Option<Box<BareGrids>>,
    pub read: u64,
    pub count: CaseCount,
    /// Whether it is only a guess that the input holds contest sudokus.
    is_doubtful: bool,
    pub failed: bool,
    simd: Level,
}

impl Cases {
    /// Reads up to the first case.
    pub fn open(input: &mut dyn Read, hint: FormatHint) -> Result<Self, ReadError> {
        let mut window = Window::new();
        window.is_format_guessed = matches!(hint, FormatHint::Extension(_));
        let source = &mut Source::new(&mut window, input);
        if source.skip(is_gap)?.is_none() {
            return Err(ReadError::new("the input is empty"));
        }
        let format = match hint {
            FormatHint::Named(format) => format,
            FormatHint::Extension(extension) => detect(source, extension)?,
        };
        if format == Format::Svg {
            svg::find_puzzle(source)?;
        }
        let count = match format {
            Format::Hdu6341 => hdu6341::read_count(source)?,
            Format::Zoj3814 => zoj3814::read_count(source)?,
            _ => CaseCount::UNSTATED,
        };
        let is_doubtful =
            format == Format::Hdu6341 && window.is_format_guessed && !count.is_stated();
        Ok(Self {
            window,
            format,
            turns: None,
            overrides: None,
            bare_grids: None,
            read: 0,
            count,
            is_doubtful,
            failed: false,
            simd: Level::new(),
        })
    }

    pub fn set_overrides(&mut self, overrides: Overrides) -> Result<(), ReadError> {
        if overrides.is_empty() {
            return Ok(());
        }
        if let Some(grids) = &mut self.bare_grids {
            **grids = BareGrids::new(overrides.prepare_model(grids.model())?);
        }
        self.overrides = Some(Box::new(overrides));
        Ok(())
    }

    pub fn read_into(
        &mut self,
        input: &mut dyn Read,
        puzzle: &mut Puzzle,
    ) -> Result<bool, ReadError> {
        if self.failed {
            return Ok(false);
        }
        match self.read_case(input, puzzle) {
            Ok(found) => {
                self.read += u64::from(found);
                Ok(found)
            }
            Err(error) => {
                self.failed = true;
                *puzzle = Puzzle::default();
                Err(self.explain(error))
            }
        }
    }

    #[cfg(feature = "system")]
    pub fn read_bare_grids(&mut self, input: &mut dyn Read, grids: &mut [BareGrid]) -> usize {
        if self.failed || self.format != Format::Hdu6341 || self.is_doubtful {
            return 0;
        }
        let most = self.count.left_after(self.read).min(grids.len() as u64) as usize;
        let source = &mut Source::new(&mut self.window, input);
        let count = hdu6341::read_clean_run(source, self.simd, &mut grids[..most]);
        self.read += count as u64;
        count
    }

    #[inline(always)]
    fn read_case(&mut self, input: &mut dyn Read, puzzle: &mut Puzzle) -> Result<bool, ReadError> {
        let source = &mut Source::new(&mut self.window, input);
        if let Some(grids) = &mut self.bare_grids {
            let Some(next) = grids.read(source)? else { return Ok(false) };
            *puzzle = next;
        } else if !self.count.has_next(source, self.read)? {
            return Ok(false);
        } else if self.is_doubtful {
            hdu6341::read_doubtfully(source, self.simd, puzzle)?;
        } else if self.format == Format::Hdu6341 {
            hdu6341::read(source, self.simd, puzzle)?;
        } else {
            read_any_format(source, self.format, self.simd, puzzle)?;
        }
        if let Some(overrides) = &self.overrides {
            *puzzle = overrides.apply(puzzle)?;
        }
        if let Some(turns) = self.turns {
            puzzle.set_turns(turns).map_err(|error| ReadError::new(error.to_string()))?;
        }
        Ok(true)
    }

    #[cold]
    fn explain(&self, error: ReadError) -> ReadError {
        let error = error.in_case(self.read + 1);
        if self.format == Format::Hdu6341 && luogu8549::could_be(self.count, self.read) {
            return error.with_flag_help(luogu8549::HELP, CHOOSE_THE_FORMAT);
        }
        error
    }
}

/// Kept apart, so that the quickest format pays nothing for the others.
#[inline(never)]
fn read_any_format(
    source: &mut Source,
    format: Format,
    simd: Level,
    puzzle: &mut Puzzle,
) -> Result<(), ReadError> {
    match format.spec().read {
        Reading::Fresh(read) => *puzzle = read(source)?,
        Reading::InPlace(read) => read(source, simd, puzzle)?,
    }
    Ok(())
}
