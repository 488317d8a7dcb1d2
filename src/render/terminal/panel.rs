//! A board with its caption and its row and column numbers, within a width.

use std::ops::Range;

use textwrap::{Options, WordSplitter};

use super::lines::{Line, Sheet};
use crate::puzzle::printable;

#[derive(Clone, Debug)]
pub(super) struct Panel {
    caption: String,
    sheet: Sheet,
}

impl Panel {
    /// Without a sheet, the caption says that the board is too large.
    pub fn new(caption: &str, sheet: Option<Sheet>) -> Self {
        let excuse = if sheet.is_none() { ": too large to draw here" } else { "" };
        Self { caption: printable(caption) + excuse, sheet: sheet.unwrap_or_default() }
    }

    pub fn is_same_remark(&self, other: &Self) -> bool {
        self.sheet.lines.is_empty() && self.caption == other.caption
    }

    /// A board that is too wide comes in bands of whole columns, one below the other.
    pub fn lines(&self, width: usize) -> Vec<Line> {
        let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation);
        let mut lines: Vec<Line> =
            textwrap::wrap(&self.caption, options).iter().map(|text| plain(text)).collect();
        for (index, band) in self.bands(width.saturating_sub(self.margin())).into_iter().enumerate()
        {
            if index > 0 {
                lines.push(Line::default());
            }
            lines.extend(self.column_numbers(&band));
            lines.extend(self.numbered_rows(&band));
        }
        lines
    }

    /// The columns of text that the row numbers take.
    fn margin(&self) -> usize {
        match self.sheet.rows.len() {
            0 => 0,
            rows => rows.to_string().len() + " ".len(),
        }
    }

    fn bands(&self, room: usize) -> Vec<Range<usize>> {
        let Sheet { lines, columns, pitch, .. } = &self.sheet;
        let Some(width) = lines.iter().map(|line| line.width).max() else { return Vec::new() };
        // What stands to the left of the first tile, such as an inlet, goes with the first band.
        let rim = columns.first().map_or(0, |middle| middle.saturating_sub(pitch / 2));
        let step = (room.saturating_sub(rim) / pitch).max(1) * pitch;
        let (mut bands, mut start, mut end) = (Vec::new(), 0, rim + step);
        while width - start > room && end < width {
            // A band is never left with only the rim to the right of the last tile.
            if columns.last().is_some_and(|&middle| middle < end) && end - start > *pitch {
                end -= pitch;
            }
            bands.push(start..end);
            (start, end) = (end, end + step);
        }
        bands.push(start..width);
        bands
    }

    fn column_numbers(&self, band: &Range<usize>) -> Option<Line> {
        let mut line = Line::default();
        for (index, middle) in self.sheet.columns.iter().enumerate() {
            let number = (index + 1).to_string();
            let start = (self.margin() + middle).saturating_sub(band.start + number.len() / 2);
            // A number that would touch the one before it is left out.
            if band.contains(middle) && start > line.width {
                line.pad_to(start);
                line.push(&number);
            }
        }
        (line.width > 0).then_some(line)
    }

    fn numbered_rows(&self, band: &Range<usize>) -> impl Iterator<Item = Line> {
        self.sheet.lines.iter().enumerate().map(move |(index, drawn)| {
            let mut line = match self.sheet.rows.binary_search(&index) {
                Ok(row) => plain(&format!("{:>1$} ", row + 1, self.margin() - 1)),
                Err(_) => plain(&" ".repeat(self.margin())),
            };
            line.append(&drawn.part(band.clone()));
            line
        })
    }
}

fn plain(text: &str) -> Line {
    let mut line = Line::default();
    line.push(text);
    line
}
