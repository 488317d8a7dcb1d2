//! Which of the new symbols each value of a puzzle becomes.

use std::collections::BTreeMap;

use crate::formats::ReadError;
use crate::formats::file::cell::words;
use crate::formats::file::notation::starts_with_a_number;
use crate::puzzle::{Dials, Draft, Look, Piece, quoted, validate};

/// For each old position, the new one, if it has one.
type Translation = Vec<Option<u16>>;

/// Commas part the symbols if one follows each but the last. A comma by itself is a symbol.
pub(super) fn split(list: &str) -> Vec<String> {
    let has_commas =
        list.split(',').all(|part| words(part).count() == 1) && words(list).all(|word| word != ",");
    let parts = list.split(|c| has_commas && c == ',');
    parts.flat_map(words).map(str::to_owned).collect()
}

pub(super) fn replace_in_puzzle(
    draft: &mut Draft,
    old: &Dials,
    symbols: &[String],
) -> Result<(), ReadError> {
    set(draft, symbols)?;
    let mut translation = by_name(old, symbols);
    if let Some(lost) = first_lost(draft, &translation, start_and_goal) {
        translation = by_position(old, symbols);
        let may_rename = is_renaming(old, symbols) || has_position_numbers(old, symbols);
        if !may_rename || first_lost(draft, &translation, start_and_goal).is_some() {
            let help =
                "list every symbol that the puzzle has, or just one new name for each position";
            return Err(lacks("the puzzle's", old, lost).with_help(help));
        }
    }
    translate(draft, &translation, start_and_goal);
    Ok(())
}

/// The typed grid is in the new symbols, so their order cannot tell which of them is the old goal.
pub(super) fn replace_in_model(
    draft: &mut Draft,
    old: &Dials,
    symbols: &[String],
) -> Result<(), ReadError> {
    let positions = set(draft, symbols)?;
    let translation = match has_position_numbers(old, symbols) {
        true => by_position(old, symbols),
        false => by_name(old, symbols),
    };
    if let Some(lost) = first_lost(draft, &translation, goal) {
        let help = "add --goal, with the symbol that the dials have to end on";
        return Err(lacks("the goal", old, lost).with_help(help));
    }
    translate(draft, &translation, goal);

    let any_start: Translation = (0..old.positions).map(|value| Some(value % positions)).collect();
    translate(draft, &any_start, |piece| vec![&mut piece.look]);
    Ok(())
}

/// Gives the number of positions.
fn set(draft: &mut Draft, symbols: &[String]) -> Result<u16, ReadError> {
    let positions = validate::check_notation(Some(symbols.len() as i64), symbols);
    let positions = positions.map_err(|why| {
        let error = ReadError::new(format!("--symbols: {}", why.message()));
        error.with_help("name each position in order, as in --symbols \"N E S W\"")
    })?;
    draft.positions = Some(positions);
    draft.symbols = symbols.to_vec();
    Ok(positions)
}

fn by_name(old: &Dials, symbols: &[String]) -> Translation {
    let values: BTreeMap<&str, u16> = symbols.iter().map(String::as_str).zip(0..).collect();
    (0..old.positions).map(|value| values.get(&*old.label(value)).copied()).collect()
}

fn by_position(old: &Dials, symbols: &[String]) -> Translation {
    let is_listed = |&index: &u16| usize::from(index) < symbols.len();
    (0..old.positions).map(|value| Some(index_of(old, value)).filter(is_listed)).collect()
}

/// Where a value stands among the old ones as they are written. Counted from 1, position 0 is the last.
fn index_of(old: &Dials, value: u16) -> u16 {
    old.number(value) - u16::from(old.counts_from_one)
}

/// Whether there is a new name for each position, and none was the name of another.
fn is_renaming(old: &Dials, symbols: &[String]) -> bool {
    let old_name = |value| (old.label(value).to_lowercase(), index_of(old, value));
    let old_values: BTreeMap<String, u16> = (0..old.positions).map(old_name).collect();
    let stays = |(symbol, value): (&String, u16)| {
        old_values.get(&symbol.to_lowercase()).is_none_or(|&old_value| old_value == value)
    };
    symbols.len() == usize::from(old.positions) && symbols.iter().zip(0..).all(stays)
}

/// Where no symbol is a number, numbers from 0 stand for the positions, as they do in a bare grid.
fn has_position_numbers(old: &Dials, symbols: &[String]) -> bool {
    let counts_from_0 = old.symbols.is_empty() && !old.counts_from_one;
    counts_from_0 && !symbols.iter().any(|symbol| starts_with_a_number(symbol))
}

/// Which of a piece's values are meant.
type Values = fn(&mut Piece) -> Vec<&mut Look>;

fn start_and_goal(piece: &mut Piece) -> Vec<&mut Look> {
    std::iter::once(&mut piece.look).chain(&mut piece.goal).collect()
}

fn goal(piece: &mut Piece) -> Vec<&mut Look> {
    piece.goal.iter_mut().collect()
}

/// The first of these values that has no new position.
fn first_lost(draft: &mut Draft, translation: &Translation, values: Values) -> Option<u16> {
    let looks = draft.rows.iter_mut().flatten().flatten().flat_map(values);
    looks.filter_map(|look| look.position()).find(|&old| translation[usize::from(old)].is_none())
}

fn translate(draft: &mut Draft, translation: &Translation, values: Values) {
    for look in draft.rows.iter_mut().flatten().flatten().flat_map(values) {
        if let Some(new) = look.position().and_then(|old| translation[usize::from(old)]) {
            *look = Look::Dial(new);
        }
    }
}

fn lacks(what: &str, old: &Dials, value: u16) -> ReadError {
    ReadError::new(format!("--symbols does not list {what} {}", quoted(&old.label(value))))
}
