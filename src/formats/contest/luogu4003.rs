//! Luogu P4003: the rows and the columns, then a number for each pipe. No end may be loose, and straights do not turn.

use crate::formats::error::ReadError;
use crate::formats::excerpt::Excerpt;
use crate::formats::require::require;
use crate::formats::source::Source;
use crate::puzzle::{
    Board, Face, Parts, PipeRule, Pipes, Place, Puzzle, Shape, Side, Sides, Turns, counted, quoted,
};

/// The sides that the bits of a number stand for, lowest first.
const BITS: [Side; 4] = [Side::Up, Side::Right, Side::Down, Side::Left];

pub(in crate::formats) fn read(source: &mut Source) -> Result<Puzzle, ReadError> {
    let input = Excerpt::rest(source)?;
    let mut words = input.text.split_whitespace();
    let mut number = |what: &str, range: std::ops::RangeInclusive<usize>| {
        let missing =
            || input.error_after(input.text.trim_end(), format!("expected {what}, found the end"));
        let word = words.next().ok_or_else(missing)?;
        let number = word.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| input.error(word, format!("expected {what}, found {}", quoted(word))))
    };
    let rows = number("the number of rows", 1..=Board::MAX_PLACES)?;
    let most_columns = Board::MAX_PLACES / rows;
    let columns =
        number(&format!("the number of columns (1 to {most_columns})"), 1..=most_columns)?;

    let mut openings = Vec::new();
    for _ in 0..rows * columns {
        let bits = number("a tile (0 to 15)", 0..=15)?;
        openings.push((0..4).filter(|bit| (bits >> bit) & 1 == 1).map(|bit| BITS[bit]).collect());
    }
    if let Some(word) = words.next() {
        let tiles = counted(rows * columns, "tile");
        return Err(input.error(word, format!("expected the end of the input after {tiles}")));
    }
    let locked = straights(&openings);
    let face = Face::Pipes(Pipes::new(openings, false, PipeRule::Closed));
    let parts = Parts::new(Board::rectangle(rows, columns), face);
    Ok(Puzzle::new(Parts { turns: Turns::Either, locked, ..parts })?)
}

fn straights(openings: &[Sides]) -> Vec<Place> {
    (0..openings.len()).filter(|&place| openings[place].period() == 2).collect()
}

pub(in crate::formats) fn write(puzzle: &Puzzle) -> Result<String, String> {
    let Some(pipes) = puzzle.face().pipes().filter(|_| puzzle.drive().turns_tiles_alone()) else {
        return Err("the format holds only pipes whose tiles turn alone".into());
    };
    let board = puzzle.board();
    require(puzzle.shape() == Shape::Square, "the format holds only square tiles")?;
    require(pipes.separate.is_empty(), "the format has one pipe on a tile")?;
    require(pipes.rule == PipeRule::Closed, "the format implies rule = \"closed\"")?;
    let is_plain = !pipes.wrap
        && pipes.terminals.is_empty()
        && pipes.walls.iter().all(|walls| walls.is_empty());
    require(is_plain, "the format has no wrapping, terminals or walls")?;
    require(
        puzzle.locked() == straights(&pipes.openings),
        "the format locks the straights, and no other tile",
    )?;

    let number = |sides: &Sides| {
        (0..4).map(|bit| u8::from(sides.has(BITS[bit])) << bit).sum::<u8>().to_string()
    };
    let line = |row: &[Sides]| row.iter().map(number).collect::<Vec<_>>().join(" ") + "\n";
    let lines: String = pipes.openings.chunks(board.columns).map(line).collect();
    Ok(format!("{} {}\n{lines}", board.rows, board.columns))
}
