//! What each statement says of its input.

use super::exact::Exact;
use crate::formats::contest::zoj3814::{LINE, SIZE};
use crate::formats::contest::{CaseCount, luogu8549};
use crate::formats::error::ReadError;
use crate::puzzle::{Answer, Puzzle, Status, counted};

const MOST_HDU_CASES: u64 = 1000;
const MOST_PIPES: u64 = 2000;
const DIGITS: &str = "0123456789ABCDEF";

pub(super) fn hdu6341(
    text: &mut Exact,
    solve: &mut dyn FnMut(&Puzzle) -> Answer,
) -> Result<u64, ReadError> {
    let what = format!("the number of cases (1 to {MOST_HDU_CASES})");
    let count = text.number_line(1..=MOST_HDU_CASES, &what)?;
    let mut puzzle = Puzzle::default();
    let outcome = each_case(text, count, |text, _| {
        let (start, first_row) = (text.0.spot(), text.0.peek_line()?);
        grid(text, DIGITS.len(), puzzle.refill_contest_sudoku())?;
        let answer = solve(&puzzle);
        if answer.status() != Status::Unsolvable {
            return Ok(());
        }
        let reason = answer.reason().map(|reason| format!(": {reason}")).unwrap_or_default();
        let message = format!("expected a sudoku that can be restored, but this cannot{reason}");
        Err(ReadError::new(message).at(first_row.as_bytes(), 0, start))
    });
    outcome.map_err(|error| {
        let stated = CaseCount { stated: Some(count), ..CaseCount::UNSTATED };
        match error.case() {
            Some(case) if luogu8549::could_be(stated, case - 1) => error.with_help(luogu8549::HELP),
            _ => error,
        }
    })?;
    text.end(&counted(count, "case"))?;
    Ok(count)
}

pub(super) fn zoj3814(text: &mut Exact) -> Result<u64, ReadError> {
    let count = text.number_line(1..=u64::MAX, "the number of cases (1 or more)")?;
    each_case(text, count, |text, number| {
        if number > 1 {
            text.empty_line()?;
        }
        for _start_and_goal in 0..2 {
            picture(text)?;
            text.empty_line()?;
        }
        (0..9).try_for_each(|_| teeth(text))
    })?;
    // A writer that goes case by case ends the last one like the others.
    if text.0.peek()? == Some('\n') {
        text.empty_line()?;
    }
    text.end(&counted(count, "case"))?;
    Ok(count)
}

/// The statement has an answer for a grid that cannot be restored, so only the layout is at stake.
pub(super) fn luogu8549(text: &mut Exact) -> Result<u64, ReadError> {
    let order = text.number_line(2..=4, "the size of a box (2, 3 or 4)")? as usize;
    let width = order * order;
    grid(text, width, &mut vec![0; width * width])?;
    text.end(&counted(width, "row"))?;
    Ok(1)
}

pub(super) fn luogu4003(text: &mut Exact) -> Result<u64, ReadError> {
    let rows = text.number(1..=MOST_PIPES, &format!("the number of rows (1 to {MOST_PIPES})"))?;
    text.space()?;
    let most = MOST_PIPES / rows;
    let columns = text.number_line(1..=most, &format!("the number of columns (1 to {most})"))?;
    for index in 1..=rows * columns {
        text.number(0..=15, "a tile (0 to 15)")?;
        if index % columns == 0 { text.line_end()? } else { text.space()? }
    }
    text.end(&counted(rows, "row"))?;
    Ok(1)
}

fn each_case(
    text: &mut Exact,
    count: u64,
    mut case: impl FnMut(&mut Exact, u64) -> Result<(), ReadError>,
) -> Result<(), ReadError> {
    (1..=count).try_for_each(|number| case(text, number).map_err(|error| error.in_case(number)))
}

fn grid(text: &mut Exact, width: usize, cells: &mut [u8]) -> Result<(), ReadError> {
    let what = match width {
        ..=10 => format!("a digit (0-{})", width - 1),
        _ => "an upper-case hexadecimal digit (0-9, A-F)".to_owned(),
    };
    for row in cells.chunks_mut(width).take(width) {
        for cell in row {
            *cell = text.one_of(&DIGITS[..width], &what)?;
        }
        text.line_end()?;
    }
    Ok(())
}

fn picture(text: &mut Exact) -> Result<(), ReadError> {
    let gap = format!("a line of {LINE} spaces between rows of tiles");
    for line in 0..3 * SIZE {
        if line > 0 && line % SIZE == 0 {
            (0..LINE).try_for_each(|_| text.one_of(" ", &gap).map(drop))?;
            text.line_end()?;
        }
        words(text, 3, SIZE, "#.", "# or . in a picture")?;
    }
    Ok(())
}

fn teeth(text: &mut Exact) -> Result<(), ReadError> {
    words(text, 4, 1, "01", "0 or 1 in the teeth")
}

/// A line of `count` words of this `length`, with one space between each two.
fn words(
    text: &mut Exact,
    count: usize,
    length: usize,
    alphabet: &str,
    what: &str,
) -> Result<(), ReadError> {
    for word in 0..count {
        if word > 0 {
            text.space()?;
        }
        (0..length).try_for_each(|_| text.one_of(alphabet, what).map(drop))?;
    }
    text.line_end()
}
