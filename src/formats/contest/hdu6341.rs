//! HDU 6341: a count, then for each case 16 rows of 16 hexadecimal digits.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};

use super::count::{CaseCount, read_number};
use super::lines::{digits_in_grid_line, line_ending};
use super::rows::Rows;
use crate::formats::error::ReadError;
use crate::formats::require::require;
use crate::formats::source::{Source, is_gap};
#[cfg(feature = "system")]
use crate::puzzle::BareGrid;
use crate::puzzle::{Puzzle, Sudoku};

const WIDTH: usize = 16;
const CELLS: usize = WIDTH * WIDTH;

pub(in crate::formats) fn read_count(source: &mut Source) -> Result<CaseCount, ReadError> {
    let line = source.peek_line()?;
    let first_word = line.split(is_gap).next().unwrap_or_default();
    let starts_the_grid = digits_in_grid_line(&line).is_some_and(|digits| {
        let is_number = first_word.len() < WIDTH && first_word.parse::<u64>().is_ok();
        let is_count = is_number && (digits == first_word.len() || digits > CELLS);
        // A row with a digit too few or too many is better refused as a row than as a count.
        let is_mistyped_row = digits > WIDTH / 2 && !is_count;
        digits % WIDTH == 0 || is_mistyped_row
    });
    let stated = (!starts_the_grid).then(|| read_number(source, "the number of cases"));
    Ok(CaseCount { stated: stated.transpose()?, skips_rulers: true })
}

/// Reads a case of a file that has no count, and that nobody named as this format. Any 16×16 grid of
/// hexadecimal digits looks like that, such as pipes, so this one has to have a sudoku's digits.
#[cold]
pub(in crate::formats) fn read_doubtfully(
    source: &mut Source,
    simd: Level,
    puzzle: &mut Puzzle,
) -> Result<(), ReadError> {
    let doubt = source.error("this may be a sudoku with many slips, or the grid of another game");
    read(source, simd, puzzle)?;
    let mut counts = [0_usize; WIDTH];
    for &digit in puzzle.refill_contest_sudoku().iter() {
        counts[usize::from(digit)] += 1;
    }
    let surplus: usize = counts.iter().map(|count| count.saturating_sub(WIDTH)).sum();
    if surplus < WIDTH {
        return Ok(());
    }
    Err(doubt.with_flag_help(
        "for a sudoku, pass --from hdu6341; otherwise name the rules, as in --like lights-out",
        "under “Read as”, choose hdu6341 for a sudoku, or else its game",
    ))
}

#[inline(always)]
pub(in crate::formats) fn read(
    source: &mut Source,
    simd: Level,
    puzzle: &mut Puzzle,
) -> Result<(), ReadError> {
    let cells = puzzle.refill_contest_sudoku();
    match dispatch!(simd, simd => parse_clean(simd, source.unread(), cells)) {
        Some(length) => {
            source.consume_lines(length, WIDTH as u64);
            Ok(())
        }
        None => read_slowly(source, simd, puzzle),
    }
}

#[cold]
#[inline(never)]
fn read_slowly(source: &mut Source, simd: Level, puzzle: &mut Puzzle) -> Result<(), ReadError> {
    // Mostly the case is clean, and only cut off by the end of what has been read.
    let first_ending = source.unread().get(WIDTH..).and_then(line_ending);
    let length = CELLS + WIDTH * first_ending.map_or(0, <[u8]>::len);
    if source.unread().len() < length && source.read_more()? {
        return read(source, simd, puzzle);
    }
    let cells = puzzle.refill_contest_sudoku();
    Rows::sudoku(WIDTH).read(source, 0..WIDTH, |index, digit| {
        cells[index] = digit;
    })
}

/// Fills `grids` for as long as the cases at hand are clean, and counts them. Never waits for input.
#[cfg(feature = "system")]
pub(in crate::formats) fn read_clean_run(
    source: &mut Source,
    simd: Level,
    grids: &mut [BareGrid],
) -> usize {
    // A case before these may have ended in the middle of its line.
    if source.spot().column != 1 {
        return 0;
    }
    let text = source.unread();
    let (mut count, mut bytes, mut lines) = (0, 0, 0);
    dispatch!(simd, simd => for BareGrid(cells) in grids {
        while let Some(empty_line) = line_ending(&text[bytes..]) {
            bytes += empty_line.len();
            lines += 1;
        }
        let Some(length) = parse_clean(simd, &text[bytes..], cells) else { break };
        count += 1;
        bytes += length;
        lines += WIDTH as u64;
    });
    source.consume_lines(bytes, lines);
    count
}

/// Reads 16 lines of 16 digits that all end alike, and gives their length in bytes.
#[inline(always)]
fn parse_clean<S: Simd>(simd: S, text: &[u8], cells: &mut [u8]) -> Option<usize> {
    match line_ending(text.get(WIDTH..)?)? {
        b"\n" => parse_lines(simd, text, *b"\n", cells),
        b"\r\n" => parse_lines(simd, text, *b"\r\n", cells),
        b" \n" => parse_lines(simd, text, *b" \n", cells),
        _ => None,
    }
}

#[inline(always)]
fn parse_lines<S: Simd, const N: usize>(
    simd: S,
    text: &[u8],
    ending: [u8; N],
    cells: &mut [u8],
) -> Option<usize> {
    let stride = WIDTH + N;
    let (text, cells) = (text.get(..WIDTH * stride)?, cells.get_mut(..CELLS)?);
    let (in_endings, endings) = endings_of_a_band(simd, ending);
    let mut faults = u8x64::splat(simd, 0);
    for band in 0..4 {
        let text = &text[4 * band * stride..][..4 * stride];
        let [a, b, c, d] = [0, 1, 2, 3].map(|row| &text[row * stride..][..WIDTH]);
        let upper = u8x16::from_slice(simd, a).combine(u8x16::from_slice(simd, b));
        let lower = u8x16::from_slice(simd, c).combine(u8x16::from_slice(simd, d));
        let values = digit_values(upper.combine(lower));
        values.store_slice(&mut cells[64 * band..][..64]);
        faults |= values & 0xF0;
        faults |= (u8x64::from_slice(simd, &text[text.len() - 64..]) ^ endings) & in_endings;
    }
    faults.simd_eq(0).all_true().then_some(text.len())
}

/// The last 64 bytes of four lines hold all their endings: a mask of where, and the bytes there.
#[inline(always)]
fn endings_of_a_band<S: Simd, const N: usize>(simd: S, ending: [u8; N]) -> (u8x64<S>, u8x64<S>) {
    let (mut mask, mut bytes) = ([0; 64], [0; 64]);
    for lines_after in 0..4 {
        let start = 64 - lines_after * (WIDTH + N) - N;
        mask[start..][..N].fill(u8::MAX);
        bytes[start..][..N].copy_from_slice(&ending);
    }
    (u8x64::simd_from(simd, mask), u8x64::simd_from(simd, bytes))
}

/// The value of each hexadecimal digit, in either case, and 16 or more for any other byte.
#[inline(always)]
fn digit_values<S: Simd>(bytes: u8x64<S>) -> u8x64<S> {
    // '9' is moved to 255, so that what lies above it wraps to 0 and ends up at 240 or more.
    let as_digit = (bytes + (255 - b'9')).saturating_sub(6) - 240;
    let as_letter = ((bytes & !0x20) - b'A').saturating_add(10);
    as_digit.min(as_letter)
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let sudoku = free_sudoku(puzzle)?;
    require(sudoku.order == 4, "the format holds only 16×16 grids")?;
    Ok(hexadecimal_rows(sudoku))
}

pub(super) fn free_sudoku(puzzle: &Puzzle) -> Result<&Sudoku, String> {
    let sudoku = puzzle.face().sudoku().filter(|_| puzzle.drive().turns_tiles_alone());
    sudoku.ok_or_else(|| "the format holds only sudokus whose boxes turn alone".into())
}

/// The grid, with its own symbols if they are the contest's, and otherwise with their indices.
pub(super) fn hexadecimal_rows(sudoku: &Sudoku) -> String {
    let digits = b"0123456789ABCDEF";
    let own = |&cell: &u8| {
        let symbol = sudoku.symbol(cell).as_bytes();
        digits[..sudoku.width()].iter().copied().find(|&digit| symbol == [digit])
    };
    let cells: Option<Vec<u8>> = sudoku.cells.iter().map(own).collect();
    let cells =
        cells.unwrap_or_else(|| sudoku.cells.iter().map(|&c| digits[usize::from(c)]).collect());
    let rows = cells.chunks(sudoku.width());
    rows.flat_map(|row| row.iter().map(|&digit| char::from(digit)).chain(['\n'])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::simd_levels;

    #[test]
    fn every_back_end_takes_exactly_the_hexadecimal_digits() {
        for level in simd_levels() {
            for ending in ["\n", "\r\n", " \n"] {
                let clean = format!("0123456789abcDEF{ending}").repeat(WIDTH).into_bytes();
                let stride = WIDTH + ending.len();
                for (at, byte) in (0..clean.len()).flat_map(|at| (0..=255).map(move |b| (at, b))) {
                    let (mut text, mut cells) = (clean.clone(), [0; CELLS]);
                    text[at] = byte;
                    let length = dispatch!(level, simd => parse_clean(simd, &text, &mut cells));

                    let digit = char::from(byte).to_digit(16).filter(|_| at % stride < WIDTH);
                    assert_eq!(length, (digit.is_some() || text == clean).then_some(text.len()));
                    if let Some(digit) = digit {
                        let mut expected: [u8; CELLS] = std::array::from_fn(|i| i as u8 % 16);
                        expected[at / stride * WIDTH + at % stride] = digit as u8;
                        assert_eq!(cells, expected);
                    }
                }
            }
        }
    }
}
