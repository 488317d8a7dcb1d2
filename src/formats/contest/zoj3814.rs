//! ZOJ 3814: a count, then for each case two pictures and nine lines of four flags.

use fearless_simd::{Level, dispatch, prelude::*, u8x32};

use super::count::{CaseCount, read_number};
use super::lines::line_ending;
use super::rows::Rows;
use crate::formats::error::ReadError;
use crate::formats::require::require;
use crate::formats::source::{Source, is_gap};
use crate::puzzle::{Board, Drive, Face, Parts, Picture, Puzzle, Side, Sides};

/// Characters along a tile, and along the picture.
pub(super) const SIZE: usize = 8;
const WIDTH: usize = 3 * SIZE;

/// A line of a picture with the spaces between its tiles.
pub(super) const LINE: usize = WIDTH + 2;

/// The line between two rows of tiles.
const BETWEEN_BANDS: &[u8; LINE + 1] = b"                          \n";

const FLAGS: Rows =
    Rows { name: "the teeth", width: 4, cell: "flag", alphabet: "01", is_sudoku: false };

pub(in crate::formats) fn read_count(source: &mut Source) -> Result<CaseCount, ReadError> {
    let line = source.peek_line()?;
    if line.chars().all(|c| is_gap(c) || "#.01".contains(c)) && line.starts_with(['#', '.']) {
        return Ok(CaseCount::UNSTATED);
    }
    Ok(CaseCount { stated: Some(read_number(source, "the number of cases")?), skips_rulers: false })
}

pub(in crate::formats) fn read(
    source: &mut Source,
    simd: Level,
    puzzle: &mut Puzzle,
) -> Result<(), ReadError> {
    let (mut start, mut goal) = puzzle.take_sheets();
    read_picture(source, simd, "the start picture", &mut start)?;
    read_picture(source, simd, "the goal picture", &mut goal)?;
    let teeth = read_teeth(source)?;
    let face = Face::Picture(Picture { size: SIZE, start, goal });
    *puzzle = Puzzle::new(Parts {
        drive: Drive::Gears(teeth),
        ..Parts::new(Board::rectangle(3, 3), face)
    })?;
    Ok(())
}

fn read_teeth(source: &mut Source) -> Result<Vec<Sides>, ReadError> {
    let mut teeth = vec![Sides::NONE; 9];
    source.skip(is_gap)?;
    if let Some(length) = parse_clean_teeth(source.unread(), &mut teeth) {
        source.consume_lines(length, 9);
        return Ok(teeth);
    }
    teeth.fill(Sides::NONE);
    FLAGS.read(source, 0..9, |index, flag| {
        teeth[index / 4].0 |= flag << (index % 4);
    })?;
    Ok(teeth)
}

/// Reads a line of flags for each tile, laid out as in the statement, and gives their length in bytes.
fn parse_clean_teeth(text: &[u8], teeth: &mut [Sides]) -> Option<usize> {
    let mut rest = text;
    for sides in teeth {
        let &[left, b' ', up, b' ', right, b' ', down, ref after @ ..] = rest else { return None };
        let [left, up, right, down] = [left, up, right, down].map(|flag| flag ^ b'0');
        let ending = line_ending(after).filter(|_| left | up | right | down <= 1)?;
        *sides = Sides(left | (up << 1) | (right << 2) | (down << 3));
        rest = &after[ending.len()..];
    }
    Some(text.len() - rest.len())
}

/// The index, in a sheet that goes tile by tile, of the character at this line and column.
fn sheet_index(line: usize, column: usize) -> usize {
    ((line / SIZE * 3 + column / SIZE) * SIZE + line % SIZE) * SIZE + column % SIZE
}

fn read_picture(
    source: &mut Source,
    simd: Level,
    name: &'static str,
    sheet: &mut Vec<char>,
) -> Result<(), ReadError> {
    sheet.resize(WIDTH * WIDTH, '.');
    let mut line = 0;
    while line < WIDTH && source.skip(is_gap)?.is_some() {
        let text = source.unread();
        let (length, lines) = dispatch!(simd, simd => parse_clean_lines(simd, text, line, sheet));
        if lines == 0 {
            break;
        }
        source.consume_lines(length, lines as u64);
        line += lines;
        if line % SIZE == 0 && source.unread().starts_with(BETWEEN_BANDS) {
            source.consume_lines(BETWEEN_BANDS.len(), 1);
        }
    }
    if line == WIDTH {
        return Ok(());
    }
    let rows = Rows { name, width: WIDTH, cell: "character", alphabet: ".#", is_sudoku: false };
    rows.read(source, line..WIDTH, |index, value| {
        sheet[sheet_index(index / WIDTH, index % WIDTH)] = ['.', '#'][usize::from(value)];
    })
}

/// Reads a picture's lines from `first` on, while they are laid out as in the statement. Gives their
/// length in bytes, and their number.
#[inline(always)]
fn parse_clean_lines<S: Simd>(
    simd: S,
    text: &[u8],
    first: usize,
    sheet: &mut [char],
) -> (usize, usize) {
    let (mut rest, mut line) = (text, first);
    while line < WIDTH
        && let Some(length) = clean_line_length(simd, rest)
    {
        for tile in 0..3 {
            let cells = &mut sheet[sheet_index(line, tile * SIZE)..][..SIZE];
            let bytes = &rest[tile * (SIZE + 1)..][..SIZE];
            cells.copy_from_slice(&std::array::from_fn::<_, SIZE, _>(|at| bytes[at].into()));
        }
        rest = &rest[length..];
        line += 1;
    }
    (text.len() - rest.len(), line - first)
}

/// The length in bytes of the first line, if it is laid out as in the statement.
#[inline(always)]
fn clean_line_length<S: Simd>(simd: S, text: &[u8]) -> Option<usize> {
    const SPACES: u64 = (1 << SIZE) | (1 << (2 * SIZE + 1));
    const WHOLE: u64 = (1 << LINE) - 1;
    let bytes = u8x32::from_slice(simd, text.get(..32)?);
    let cells = (bytes.simd_eq(b'#') | bytes.simd_eq(b'.')).to_bitmask();
    let spaces = bytes.simd_eq(b' ').to_bitmask();
    let is_clean = ((cells & !SPACES) | (spaces & SPACES)) & WHOLE == WHOLE;
    line_ending(&text[LINE..]).filter(|_| is_clean).map(|ending| LINE + ending.len())
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let (Some(picture), Some(teeth)) = (puzzle.face().picture(), puzzle.drive().all_teeth()) else {
        return Err("the format holds only pictures with gears".into());
    };
    let shape = (puzzle.board().rows, puzzle.board().columns, picture.size);
    require(
        shape == (3, 3, SIZE) && puzzle.board().is_full_rectangle(),
        "the format holds only 3×3 tiles of 8×8 characters",
    )?;
    let is_plain = picture.start.iter().chain(&picture.goal).all(|c| matches!(c, '#' | '.'));
    require(is_plain, "the format draws pictures with # and . alone")?;

    let mut text = String::new();
    for sheet in [&picture.start, &picture.goal] {
        for line in 0..WIDTH {
            if line > 0 && line % SIZE == 0 {
                text += &format!("{:LINE$}\n", "");
            }
            for (tile, separator) in [' ', ' ', '\n'].into_iter().enumerate() {
                text.extend(&sheet[sheet_index(line, tile * SIZE)..][..SIZE]);
                text.push(separator);
            }
        }
        text.push('\n');
    }
    for sides in teeth {
        text += &Side::SQUARE.map(|side| if sides.has(side) { "1" } else { "0" }).join(" ");
        text.push('\n');
    }
    Ok(text + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::simd_levels;

    #[test]
    fn exactly_the_clean_lines_of_flags_are_read_quickly() {
        let clean = b"1 0 1 1\n".to_vec();
        for (at, byte) in (0..clean.len()).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let (mut text, mut teeth) = (clean.clone(), [Sides::NONE]);
            text[at] = byte;
            let is_clean = text == clean || b"01".contains(&byte) && at % 2 == 0;
            assert_eq!(parse_clean_teeth(&text, &mut teeth), is_clean.then_some(clean.len()));
            if is_clean {
                let flags = Side::SQUARE.map(|side| b'0' + u8::from(teeth[0].has(side)));
                assert_eq!(flags, [text[0], text[2], text[4], text[6]]);
            }
        }
    }

    #[test]
    fn every_back_end_takes_exactly_the_clean_lines() {
        let clean = b"#..##... ........ .#######\n#####".to_vec();
        for level in simd_levels() {
            for (at, byte) in (0..=LINE).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
                let mut text = clean.clone();
                text[at] = byte;
                let is_clean = text == clean || b"#.".contains(&byte) && b"#.".contains(&clean[at]);
                let length = dispatch!(level, simd => clean_line_length(simd, &text));
                assert_eq!(length, is_clean.then_some(LINE + 1));
            }
        }
    }
}
