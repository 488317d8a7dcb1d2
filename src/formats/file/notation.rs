//! How a puzzle writes the value of a dial, and where one value ends and the next begins.

use std::collections::BTreeMap;

use super::cell::{Cell, characters};
use super::delimited::Punctuation;
use super::fault::Fault;
use super::field::Field;
use super::grid::Grid;
use crate::puzzle::{Shape, quoted};

/// With up to so many positions, every value can be written as one digit.
pub(super) const DIGITS: u16 = 10;

const COUNTING_FROM_1: &str =
    "with stops, values run from 0; to count from 1, write symbols = \"1 2 3 ...\"";

const BELOW_A_STOP: &str = "a dial with stops does not go round, so no value is below 0; \
    if the game shows such numbers, list them all: symbols = \"-1 0 1\"";

pub(super) struct Notation {
    pub positions: u16,
    stops: bool,
    symbols: Vec<String>,
    /// Whether a value is the number of its position, and so may be counted back.
    is_numeric: bool,
    values: BTreeMap<String, u16>,
    /// By a symbol in lower case. `None` where several symbols have those letters.
    in_any_case: BTreeMap<String, Option<u16>>,
}

fn is_run_of_digits(word: &str) -> bool {
    word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn starts_with_a_number(word: &str) -> bool {
    word.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
}

fn spaced(word: &str) -> String {
    quoted(&characters(word).take(32).collect::<Vec<_>>().join(" "))
}

impl Notation {
    pub fn new(positions: u16, symbols: Vec<String>, stops: bool) -> Self {
        let values = symbols.iter().cloned().zip(0..).collect();
        let mut in_any_case = BTreeMap::new();
        for (symbol, value) in symbols.iter().zip(0..) {
            let entry = in_any_case.entry(symbol.to_lowercase());
            entry.and_modify(|only| *only = None).or_insert(Some(value));
        }
        let is_numeric = symbols.is_empty();
        Self { positions, stops, symbols, is_numeric, values, in_any_case }
    }

    /// For a grid from outside a puzzle's file. Where no symbol is a number, numbers from 0 may stand
    /// for the positions.
    pub fn or_numbers(self, words: &Grid) -> Self {
        let mut values = words.cells().map(|word| word.text.trim_start_matches(['_', '*']));
        let has_numbers = values.find(|value| !value.is_empty()).is_some_and(starts_with_a_number);
        let could_be_symbols = self.symbols.iter().any(|symbol| starts_with_a_number(symbol));
        if self.is_numeric || !has_numbers || could_be_symbols {
            return self;
        }
        let numbers = (0..self.positions).map(|number| number.to_string());
        Self { is_numeric: true, ..Self::new(self.positions, numbers.collect(), self.stops) }
    }

    pub fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    /// The words of a grid.
    pub fn split<'a>(&self, field: &Field<'a>) -> Result<Grid<'a>, Fault> {
        Grid::split(field, Punctuation::outside(&self.symbols))
    }

    /// Whether every value can be written as one character, so that a row needs no gaps.
    pub fn can_pack(&self) -> bool {
        match &self.symbols[..] {
            [] => self.positions <= DIGITS,
            symbols => symbols.iter().all(|symbol| symbol.chars().count() == 1),
        }
    }

    fn is_negative(&self, word: &str) -> bool {
        self.is_numeric && word.starts_with('-') && starts_with_a_number(word)
    }

    /// The grid with a cell for each character, if its rows may be packed. A number below 0 is no such row.
    pub fn unpacked<'a>(&self, words: &Grid<'a>) -> Result<Option<Grid<'a>>, Fault> {
        if !words.may_be_packed(|word| self.is_negative(word)) {
            return Ok(None);
        }
        words.unpacked(|word| !self.is_negative(word)).map(Some)
    }

    /// The values of a start, one in each cell.
    pub fn start<'a>(&self, words: Grid<'a>, shape: Shape) -> Result<Grid<'a>, Fault> {
        let Some(digits) = self.unpacked(&words)? else { return Ok(words) };
        if !self.can_pack() {
            // Nobody pads the value of a lone dial, but a lock's code may well start with 0.
            let is_code = |word: &Cell| word.text.starts_with('0') && is_run_of_digits(word.text);
            return match words.only_cell().filter(is_code) {
                Some(word) if !self.has_symbols() => Err(self.one_or_several(&words.field, word)),
                _ => Ok(words),
            };
        }
        // On ten positions, 10 is a value as well as two digits.
        let is_ten = |word: &Cell| word.text == "10";
        let is_one_value = |word: &Cell| word.is_one_character() || self.is_negative(word.text);
        let has_tens = !self.has_symbols()
            && self.positions == DIGITS
            && words.cells().all(|word| is_ten(&word) || is_one_value(&word));
        let first_ten = words.cells().find(is_ten).filter(|_| has_tens);
        match first_ten {
            None => Ok(digits),
            Some(_) if digits.check_rows(shape).is_err() => Ok(words),
            Some(_) if words.check_rows(shape).is_err() => Ok(digits),
            Some(ten) => Err(self.one_or_several(&words.field, ten)),
        }
    }

    /// The fault of a run of digits that has two readings.
    pub fn one_or_several(&self, field: &Field, run: Cell) -> Fault {
        let (word, count) = (quoted(run.text), run.text.len());
        let fault =
            field.fault_at(run, format!("{word} may be one value, or {count} of one digit"));
        let several = format!("for {count} values, add spaces: {}", spaced(run.text));
        match run.text.parse::<u16>() {
            Ok(number) if number <= self.highest_number() => fault
                .with_help(format!("{several}; for one, put it in an array, as in [[{number}]]")),
            _ if self.stops => fault.with_help(format!("{several}; {COUNTING_FROM_1}")),
            _ => fault.with_help(several),
        }
    }

    /// On a dial that goes round, the number of positions stands for 0.
    fn highest_number(&self) -> u16 {
        self.positions - u16::from(self.stops)
    }

    /// A number below 0 is counted back from a full turn, by at most one turn.
    fn number(&self, cell: &str) -> Option<u16> {
        let Some(digits) = cell.strip_prefix('-') else { return self.unsigned_number(cell) };
        if self.stops || digits.starts_with('+') {
            return None;
        }
        let steps_back = self.unsigned_number(digits)?;
        Some((self.positions - steps_back) % self.positions)
    }

    /// A number may be padded with zeros to the width of the highest. Any longer run is a code.
    fn unsigned_number(&self, cell: &str) -> Option<u16> {
        let highest = self.highest_number();
        let number: u16 = cell.parse().ok().filter(|&number| number <= highest)?;
        let width = highest.ilog10() as usize + 1;
        (cell.trim_start_matches('+').len() <= width).then_some(number % self.positions)
    }

    pub fn value(&self, cell: &str) -> Option<u16> {
        if !self.has_symbols() || self.is_negative(cell) {
            return self.number(cell);
        }
        self.values.get(cell).copied().or_else(|| *self.in_any_case.get(&cell.to_lowercase())?)
    }

    /// The value of a number that stands without quotes. Where symbols are numbers, it is a symbol.
    pub fn value_of_integer(&self, digits: &str) -> Option<u16> {
        let is_symbol = self.symbols.iter().any(|symbol| symbol.parse::<i64>().is_ok());
        if is_symbol { self.value(digits) } else { self.number(digits) }
    }

    pub fn expected(&self) -> String {
        match &self.symbols[..] {
            [] => format!("a number from 0 to {}", self.highest_number()),
            symbols => format!("one of the symbols {}", quoted(&symbols.join(" "))),
        }
    }

    fn advice_below_0(&self) -> String {
        if self.stops {
            return BELOW_A_STOP.into();
        }
        let lowest = -i32::from(self.positions);
        format!(
            "a value below 0 is counted back from a full turn, from -1 to {lowest}, and has spaces around it"
        )
    }

    /// Adds what most likely went wrong in a grid of these cells.
    pub fn advise<'a>(&self, fault: Fault, cells: impl Iterator<Item = Cell<'a>>) -> Fault {
        let is_wrong = |cell: &&str| !["_", "*"].contains(cell) && self.number(cell).is_none();
        let mut wrong = cells.map(|cell| cell.text).filter(is_wrong);
        let Some(cell) = wrong.next() else { return fault };
        if self.is_negative(cell) {
            return fault.with_help(self.advice_below_0());
        }
        if self.has_symbols() {
            return fault;
        }
        let is_code = is_run_of_digits(cell)
            && (cell.starts_with('0') || cell.len() > 2 && self.positions >= DIGITS);
        fault.with_help(match cell.parse::<i64>() {
            Ok(number) if is_code && self.number(&number.to_string()).is_some() => {
                format!("write {number}; if these are several values, add spaces: {}", spaced(cell))
            }
            _ if is_code => format!("if these are several values, add spaces: {}", spaced(cell)),
            Ok(number) if self.stops && number == i64::from(self.positions) => {
                COUNTING_FROM_1.into()
            }
            Ok(_) => {
                "larger values need positions = N, and packed cells need a line for each row".into()
            }
            Err(_) => "to write positions as other than numbers, list them in order: \
                       symbols = \". x\""
                .into(),
        })
    }
}
