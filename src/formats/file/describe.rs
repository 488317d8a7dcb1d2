//! A puzzle as the keys and values of its file.

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

use serde_json::{Map, Value as Json};
use unicode_width::UnicodeWidthStr;

use super::cell::HOLE;
use super::document::FORMAT;
use super::drives::grid_could_be_a_key;
use super::pattern;
use crate::puzzle::{
    Board, Dials, DialsGoal, Drive, Face, Family, Links, Picture, PipeSet, Pipes, Place, Puzzle,
    Side, Sudoku, Wiring, Words,
};

/// Whether cells are padded into columns, for people, or left short.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    Aligned,
    Compact,
}

type Entry = (String, Json);

/// A move's key, and the places that it turns with their steps.
type KeyedMove<'a> = (String, &'a [(Place, i32)]);

/// A list of more tiles is hard to picture.
const NAMES_AT_A_GLANCE: usize = 5;

pub(super) fn describe(puzzle: &Puzzle, spacing: Spacing) -> Map<String, Json> {
    let board = puzzle.board();
    let mut entries = vec![entry("format", FORMAT)];
    entries.extend(puzzle.title().map(|title| entry("title", title)));
    entries.extend(puzzle.notes().map(|notes| entry("notes", notes)));
    match board.shape.family() {
        Family::Hexagons | Family::Mosaic => entries.push(entry("shape", board.shape.name())),
        // The default, and those that a pattern names.
        Family::Squares | Family::Centred => {}
    }
    entries.push(entry("turns", puzzle.turns().name()));
    if !puzzle.locked().is_empty() {
        entries.push(list("locked", puzzle.locked().iter().map(|&place| board.name(place))));
    }
    if puzzle.words() != Words::NONE {
        entries.push(table("words", words_entries(puzzle.words())));
    }
    entries.push(match puzzle.face() {
        Face::Sudoku(sudoku) => table("sudoku", vec![entry("grid", sudoku_grid(sudoku, spacing))]),
        Face::Picture(picture) => {
            let sheet = |key, sheet| entry(key, picture_sheet(board, picture, sheet));
            table("picture", vec![sheet("start", &picture.start), sheet("goal", &picture.goal)])
        }
        Face::Dials(dials) => table("dials", dials_entries(board, dials, spacing)),
        Face::Pipes(pipes) => table("pipes", pipes_entries(board, pipes, spacing)),
    });
    entries.extend(match puzzle.drive() {
        Drive::Free => None,
        Drive::Gears(teeth) => {
            let teeth = grid(board, spacing, |place| teeth[place].to_string());
            Some(table("gears", vec![entry("teeth", teeth)]))
        }
        Drive::Links(links) => Some(table("links", links_entries(board, links, spacing))),
    });
    entries.into_iter().collect()
}

fn entry(key: &str, value: impl Into<Json>) -> Entry {
    (key.to_owned(), value.into())
}

fn list(key: &str, items: impl Iterator<Item = impl ToString>) -> Entry {
    entry(key, items.map(|item| item.to_string()).collect::<Vec<_>>().join(" "))
}

fn table(key: &str, entries: Vec<Entry>) -> Entry {
    entry(key, Map::from_iter(entries))
}

fn grid(board: &Board, spacing: Spacing, cell: impl Fn(Place) -> String) -> String {
    let cell = |place| if board.has_tile(place) { cell(place) } else { HOLE.to_owned() };
    let cells: Vec<String> = (0..board.places()).map(cell).collect();
    // Padding is capped, so that one long symbol or line cannot blow up the file.
    let is_aligned = spacing == Spacing::Aligned && board.columns <= 256;
    let widest = cells.iter().map(|cell| cell.width()).max().unwrap_or(0).min(4);
    let lines = (0..board.rows).map(|row| {
        let tiling = board.shape.tiling();
        let half_cells =
            (board.indent(row) * tiling.unit.len()).saturating_sub(2 * tiling.lead(row));
        let mut line = " ".repeat(if is_aligned { half_cells * (widest + 1) / 2 } else { 0 });
        for cell in &cells[board.row(row)] {
            let padding = if is_aligned { widest.saturating_sub(cell.width()) } else { 0 };
            line += cell;
            line.extend(std::iter::repeat_n(' ', padding + 1));
        }
        line.trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn sudoku_grid(sudoku: &Sudoku, spacing: Spacing) -> String {
    let cells = Board::rectangle(sudoku.width(), sudoku.width());
    grid(&cells, spacing, |cell| sudoku.symbol(sudoku.cells[cell]).to_owned())
}

fn picture_sheet(board: &Board, picture: &Picture, sheet: &[char]) -> String {
    let line = |row: usize, line: usize| {
        let part = |place| picture.tile(sheet, place)[line * picture.size..][..picture.size].iter();
        board.row(row).map(|place| part(place).collect()).collect::<Vec<String>>().join(" ")
    };
    let band = |row| (0..picture.size).map(|index| line(row, index)).collect::<Vec<_>>().join("\n");
    (0..board.rows).map(band).collect::<Vec<_>>().join("\n\n")
}

fn dials_entries(board: &Board, dials: &Dials, spacing: Spacing) -> Vec<Entry> {
    // Scripts rely on values below `positions`, so only a file for people counts from 1.
    // In a single column, its 10 could be taken for two dials.
    let could_be_packed = dials.positions == 10 && board.columns == 1;
    let counts_from_one = dials.counts_from_one && spacing == Spacing::Aligned && !could_be_packed;
    let dials = &Dials { counts_from_one, ..dials.clone() };
    let mut entries = vec![entry("positions", dials.positions)];
    if !dials.symbols.is_empty() {
        entries.push(list("symbols", dials.symbols.iter()));
    }
    if dials.stops {
        entries.push(entry("stops", true));
    }
    entries
        .push(entry("start", grid(board, spacing, |place| dials.label(dials.start[place]).into())));
    entries.push(match (&dials.goal, dials.common_goal(board)) {
        (DialsGoal::Same, _) => entry("goal", "same"),
        (_, Some(all)) if dials.symbols.is_empty() => entry("goal", dials.number(all)),
        (_, Some(all)) => entry("goal", dials.label(all)),
        (DialsGoal::Each(values), None) => {
            let label =
                |place: Place| values[place].map_or("*".into(), |value| dials.label(value).into());
            entry("goal", grid(board, spacing, label))
        }
    });
    entries
}

fn pipes_entries(board: &Board, pipes: &Pipes, spacing: Spacing) -> Vec<Entry> {
    // Letters, since box-drawing characters do not survive every shell's `>`.
    let cell = |place| match pipes.bits.is_empty() {
        true => board.shape.spell(pipes.on(place)),
        false => as_numbers(pipes.on(place), &pipes.bits),
    };
    let mut entries = vec![entry("tiles", grid(board, spacing, cell))];
    if !pipes.bits.is_empty() {
        let names: Vec<&str> = pipes.bits.iter().map(|&side| board.shape.side_name(side)).collect();
        entries.push(entry("bits", names.join(if board.shape.has_letters() { "" } else { " " })));
    }
    let walls: Vec<_> = pipes.listed_walls(board).collect();
    if !walls.is_empty() {
        let name = |&(place, side): &(Place, Side)| board.name_with_side(place, Some(side));
        entries.push(list("walls", walls.iter().map(name)));
    }
    if pipes.wrap {
        entries.push(entry("wrap", true));
    }
    entries.push(entry("rule", pipes.rule.name()));
    if !pipes.terminals.is_empty() {
        let name = |&(place, side): &(Place, Option<Side>)| board.name_with_side(place, side);
        entries.push(list("terminals", pipes.terminals.iter().map(name)));
    }
    entries
}

fn as_numbers(pipes: PipeSet, bits: &[Side]) -> String {
    let numbers: Vec<String> = pipes.iter().map(|pipe| pipe.to_bits(bits).to_string()).collect();
    if numbers.is_empty() { "0".to_owned() } else { numbers.join("/") }
}

fn links_entries(board: &Board, links: &Links, spacing: Spacing) -> Vec<Entry> {
    match &links.wiring {
        Wiring::Pattern(pattern) => {
            let wrap = links.wrap.then(|| entry("wrap", true));
            [entry("pattern", pattern::text(pattern, board.shape))]
                .into_iter()
                .chain(wrap)
                .collect()
        }
        Wiring::Named(named) => {
            let moves = named.iter().map(|(name, effect)| (name.to_owned(), effect));
            vec![moves_table(board, moves.collect(), spacing)]
        }
        Wiring::Tiles(moves) => {
            let moves = moves.iter().map(|(at, effect)| (board.name(*at).to_string(), &effect[..]));
            vec![moves_table(board, moves.collect(), spacing)]
        }
    }
}

/// Scripts rely on lists, so only a file for people has grids.
fn moves_table(board: &Board, moves: Vec<KeyedMove>, spacing: Spacing) -> Entry {
    let has_grids = spacing == Spacing::Aligned && read_better_as_grids(board, &moves);
    let write = if has_grids { move_as_grid } else { move_as_list };
    table("moves", moves.iter().map(|(key, effect)| write(board, key, effect)).collect())
}

/// Whether the lists are too long to take in, and grids are shorter and read back the same.
fn read_better_as_grids(board: &Board, moves: &[KeyedMove]) -> bool {
    let names: usize = moves.iter().map(|(_, effect)| effect.len()).sum();
    let are_long = names > NAMES_AT_A_GLANCE * moves.len();
    let are_dense = names * "r1c1 ".len() > moves.len() * board.places() * "0 ".len();
    let reads_back = |(key, effect): &KeyedMove| {
        !grid_could_be_a_key(key) && effect.is_sorted_by_key(|&(place, _)| place)
    };
    are_long && are_dense && moves.iter().all(reads_back)
}

fn move_as_grid(board: &Board, key: &str, effect: &[(Place, i32)]) -> Entry {
    let mut steps = vec![0; board.places()];
    for &(place, amount) in effect {
        steps[place] = amount;
    }
    // Without its sign, 10 could be a packed row.
    let cell = |place: Place| match steps[place] {
        long @ 10.. => format!("{long:+}"),
        short => short.to_string(),
    };
    entry(key, grid(board, Spacing::Aligned, cell))
}

fn move_as_list(board: &Board, key: &str, effect: &[(Place, i32)]) -> Entry {
    let item = |&(place, steps): &(Place, i32)| match steps {
        1 => board.name(place).to_string(),
        _ => format!("{}{steps:+}", board.name(place)),
    };
    list(key, effect.iter().map(item))
}

fn words_entries(words: &Words) -> Vec<Entry> {
    let mut entries: Vec<Entry> = words.by_key().map(|(key, word)| entry(key, word)).collect();
    let names: Vec<Entry> = words.names().map(|(key, name)| entry(&key, name)).collect();
    if !names.is_empty() {
        entries.push(table("names", names));
    }
    entries
}
