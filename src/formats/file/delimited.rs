//! Rows as a spreadsheet saves them: commas or semicolons between cells, which may be in quotes.

use super::cell::Cell;
use super::fault::Fault;
use super::field::Field;
use crate::puzzle::is_gap;

/// Which of a spreadsheet's marks are punctuation in a grid. One that a cell can hold is not.
#[derive(Clone, Copy)]
pub(super) struct Punctuation {
    comma: bool,
    semicolon: bool,
    quote: bool,
}

impl Punctuation {
    pub const ALL: Self = Self { comma: true, semicolon: true, quote: true };
    pub const NONE: Self = Self { comma: false, semicolon: false, quote: false };

    /// The marks that are in none of these symbols.
    pub fn outside(symbols: &[String]) -> Self {
        let is_free = |mark: char| !symbols.iter().any(|symbol| symbol.contains(mark));
        Self { comma: is_free(','), semicolon: is_free(';'), quote: is_free('"') }
    }

    pub fn parts_cells(self, c: char) -> bool {
        c == ',' && self.comma || c == ';' && self.semicolon
    }

    /// What stands between the cells of this text, if it is a spreadsheet's.
    pub fn delimiter(self, text: &str) -> Option<char> {
        let is_used = |&mark: &char| self.parts_cells(mark) && text.contains(mark);
        let has_quotes = self.quote && text.contains('"');
        let gap = if text.trim().contains("\"\t") { '\t' } else { ' ' };
        [';', ','].into_iter().find(is_used).or(has_quotes.then_some(gap))
    }
}

/// The cells of each line of `text`.
pub(super) fn rows<'a>(
    field: &Field,
    text: Cell<'a>,
    delimiter: char,
    punctuation: Punctuation,
) -> Result<Vec<Vec<Cell<'a>>>, Fault> {
    let trimmed = text.lines().map(|line| line.part(line.text.trim_matches(is_gap)));
    let lines: Vec<Cell> = trimmed.filter(|line| !line.text.is_empty()).collect();
    let input: String = lines.iter().flat_map(|line| [line.text, "\n"]).collect();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter as u8)
        .quoting(punctuation.quote)
        .from_reader(input.as_bytes());

    let (mut rows, mut first_padded) = (Vec::new(), None);
    for (line, record) in lines.into_iter().zip(reader.records()) {
        let record = record.map_err(|error| field.fault_at(line, error.to_string()))?;
        let values = values_in_line(field, line, &record)?;
        let padding = values.iter().rev().take_while(|value| value.text.is_empty()).count();
        if padding > 1 && padding < values.len() {
            first_padded.get_or_insert(line);
        }
        rows.push(cells(field, &values[..values.len() - padding], delimiter, punctuation)?);
    }

    // A spreadsheet pads its rows with empty cells. But beside a single value, they may be the other one.
    let mut values = rows.iter().flatten().map(|cell| cell.text);
    let first = values.next();
    if let Some(line) = first_padded.filter(|_| values.all(|value| Some(value) == first)) {
        return Err(field.fault_at(line, "the empty cells of this row may be padding, or tiles"));
    }
    Ok(rows)
}

/// Finds each value of a record in its line, so that an error can point at it.
fn values_in_line<'a>(
    field: &Field,
    line: Cell<'a>,
    record: &csv::StringRecord,
) -> Result<Vec<Cell<'a>>, Fault> {
    let (mut values, mut rest) = (Vec::new(), line.text);
    for value in record {
        let start = rest.find(value).ok_or_else(|| {
            field.fault_at(line.part(rest), "expected quotation marks around one whole cell")
        })?;
        let (found, after) = rest[start..].split_at(value.len());
        values.push(line.part(found.trim_matches(is_gap)));
        rest = after;
    }
    Ok(values)
}

fn cells<'a>(
    field: &Field,
    values: &[Cell<'a>],
    delimiter: char,
    punctuation: Punctuation,
) -> Result<Vec<Cell<'a>>, Fault> {
    if delimiter.is_whitespace() || values.len() == 1 {
        return Ok(values.iter().copied().flat_map(Cell::words).collect());
    }
    let mark = if delimiter == ',' { "comma" } else { "semicolon" };
    for &value in values {
        if value.text.is_empty() {
            let fault = field.fault_at(value, format!("expected a cell before each {mark}"));
            return Err(fault.with_help("leave no cell empty: write 0 for a light that is off"));
        }
        if value.text.contains(|c| is_gap(c) || delimiter == ';' && punctuation.parts_cells(c)) {
            let message = format!("in this line, a {mark} may end a cell or a whole row");
            let help = "write each row on a line of its own, and part all its cells alike";
            return Err(field.fault_at(value, message).with_help(help));
        }
    }
    Ok(values.to_vec())
}
