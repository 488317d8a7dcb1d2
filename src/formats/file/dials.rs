//! The `dials` table.

use std::collections::BTreeMap;

use super::document::{Fault, Field, Value};
use super::grid::{Grid, HOLE, characters, mixes_gaps_and_packing, words};
use super::refusal;
use crate::puzzle::{Board, Dials, DialsGoal, Face, Shape, quoted, validate};

/// In a goal: any value.
const ANY: &str = "*";
const SAME: &str = "same";

const COUNTING_FROM_1: &str =
    "with stops, values run from 0; to count from 1, write symbols = \"1 2 3 ...\"";

pub(super) fn read(root: &Field, table: &Field, shape: Shape) -> Result<(Board, Face), Fault> {
    let notation = Notation::read(root, table)?;
    let start_field = table.require("start")?;
    let grid = notation.grid(&start_field)?;
    let start = grid.plain_board(shape).and_then(|board| {
        let start = grid.values(&board, &notation.expected(), |cell| notation.value(cell))?;
        Ok((board, start))
    });
    let (board, start) = start
        .map_err(|fault| notation.advise(notation.advise_on_spaces(fault, &start_field), &grid))?;
    let field = table.require("goal")?;
    let goal = match read_goal(&field, &notation, &board) {
        // In other letters the word may be a symbol, so it comes second.
        Err(_) if field.text().is_ok_and(|text| text.trim().eq_ignore_ascii_case(SAME)) => {
            DialsGoal::Same
        }
        goal => goal?,
    };
    let counts_from_one = notation.counts_from_one(&grid, &field);
    let symbols = notation.symbols.iter().map(|symbol| symbol.to_string()).collect();
    Ok((
        board,
        Face::Dials(Dials {
            positions: notation.positions,
            start,
            goal,
            symbols,
            stops: notation.stops,
            counts_from_one,
        }),
    ))
}

fn read_goal(field: &Field, notation: &Notation, board: &Board) -> Result<DialsGoal, Fault> {
    let parse = |cell: &str| if cell == ANY { Some(None) } else { notation.value(cell).map(Some) };
    let expected = format!("{} or {ANY}", notation.expected());
    let for_all = |value: Option<Option<u16>>| {
        let value = value.ok_or_else(|| {
            let fault =
                field.fault(format!("expected {}, \"same\" or a grid", notation.expected()));
            let fault = notation.advise_on_spaces(fault, field);
            let counts_from_0 = notation.stops && notation.symbols.is_empty();
            if counts_from_0 { fault.with_help(COUNTING_FROM_1) } else { fault }
        })?;
        let places = 0..board.places();
        Ok(DialsGoal::Each(places.map(|place| value.filter(|_| board.has_tile(place))).collect()))
    };

    if let Value::Integer(number) = field.entry.value {
        // Where symbols are themselves numbers, a number is a symbol.
        let is_symbol = notation.symbols.iter().any(|symbol| symbol.parse::<i64>().is_ok());
        let number = number.to_string();
        let value = if is_symbol { notation.value(&number) } else { notation.number(&number) };
        return for_all(value.map(Some));
    }
    if field.text()?.trim() == SAME {
        return Ok(DialsGoal::Same);
    }
    let grid = notation.grid(field)?;
    if let [only] = grid.cells().take(2).collect::<Vec<_>>()[..] {
        return for_all(parse(only));
    }
    let is_word = words(field.text()?).count() == 1 && board.rows > 1;
    if is_word { for_all(None) } else { grid.values(board, &expected, parse).map(DialsGoal::Each) }
}

/// How this puzzle writes a dial's value.
struct Notation<'a> {
    positions: u16,
    stops: bool,
    symbols: Vec<&'a str>,
    values: BTreeMap<&'a str, u16>,
    /// By a symbol in lower case. `None` where several symbols have those letters.
    in_any_case: BTreeMap<String, Option<u16>>,
}

impl<'a> Notation<'a> {
    fn read(root: &Field<'a>, table: &Field<'a>) -> Result<Self, Fault> {
        let stated = table.get("positions").map(|field| field.integer()).transpose()?;
        let mut symbols = Vec::new();
        if let Some(field) = table.get("symbols") {
            symbols = words(field.text()?).collect();
            let items = field.text()?.lines().count();
            if matches!(field.entry.value, Value::Array { has_cells: false, .. })
                && symbols.len() != items
            {
                return Err(field.fault("a symbol is one word, with no space in it"));
            }
            if symbols.is_empty() {
                return Err(field.fault("expected a symbol for each position, found none"));
            }
        }
        let positions = validate::check_notation(stated, &symbols)
            .map_err(|why| refusal::locate(root, &why))?;
        let values = symbols.iter().copied().zip(0..).collect();
        let mut in_any_case = BTreeMap::new();
        for (symbol, value) in symbols.iter().zip(0..) {
            in_any_case
                .entry(symbol.to_lowercase())
                .and_modify(|only| *only = None)
                .or_insert(Some(value));
        }
        Ok(Self { positions, stops: table.flag("stops")?, symbols, values, in_any_case })
    }

    fn grid(&self, field: &Field<'a>) -> Result<Grid<'a>, Fault> {
        let may_be_packed = match &self.symbols[..] {
            // With ten positions and stops, 10 is more likely a slip than two dials.
            [] if self.stops && self.positions == 10 => {
                !words(field.text()?).any(|word| word == "10")
            }
            [] => self.positions < 10,
            symbols => symbols.iter().all(|symbol| symbol.chars().count() == 1),
        };
        let is_packed = may_be_packed && !field.text()?.lines().any(mixes_gaps_and_packing);
        if self.symbols.iter().any(|symbol| symbol.contains(',')) {
            return Grid::split_keeping_commas(field, |_| is_packed);
        }
        Grid::split(field, |_| is_packed)
    }

    /// On a dial that goes round, the number of positions stands for 0.
    fn highest_number(&self) -> u16 {
        self.positions - u16::from(self.stops)
    }

    /// Whether the value 0 is only ever written as the number of positions: in the start, or in the
    /// goal if no dial starts there.
    fn counts_from_one(&self, start: &Grid, goal: &Field<'a>) -> bool {
        if !self.symbols.is_empty() {
            return false;
        }
        let habit_in = |grid: &Grid| {
            let writes = |number: u16| grid.cells().any(|cell| cell.parse() == Ok(number));
            if writes(0) { Some(false) } else { writes(self.positions).then_some(true) }
        };
        let in_goal = || match goal.entry.value {
            Value::Integer(number) => Some(number == i64::from(self.positions)),
            _ => habit_in(&self.grid(goal).ok()?),
        };
        habit_in(start).or_else(in_goal).unwrap_or(false)
    }

    fn number(&self, cell: &str) -> Option<u16> {
        let number: u16 = cell.parse().ok().filter(|&number| number <= self.highest_number())?;
        Some(number % self.positions)
    }

    fn value(&self, cell: &str) -> Option<u16> {
        if self.symbols.is_empty() {
            return self.number(cell);
        }
        self.values.get(cell).copied().or_else(|| *self.in_any_case.get(&cell.to_lowercase())?)
    }

    fn expected(&self) -> String {
        match &self.symbols[..] {
            [] => format!("a number from 0 to {}", self.highest_number()),
            symbols => format!("one of the symbols {}", quoted(&symbols.join(" "))),
        }
    }

    /// From ten positions on, a run of digits is one value.
    fn advise_on_spaces(&self, fault: Fault, field: &Field) -> Fault {
        let text = match field.entry.value {
            Value::Integer(number) => number.to_string(),
            _ => field.text().unwrap_or_default().to_owned(),
        };
        let is_run = |word: &&str| word.len() > 2 && word.bytes().all(|byte| byte.is_ascii_digit());
        let run = words(&text).filter(is_run).find(|word| self.number(word).is_none());
        match run.filter(|_| self.symbols.is_empty() && self.positions >= 10) {
            Some(run) => {
                let spaced = characters(run).collect::<Vec<_>>().join(" ");
                fault.with_help(format!(
                    "if these are several values, add spaces: {}",
                    quoted(&spaced)
                ))
            }
            None => fault,
        }
    }

    fn advise(&self, fault: Fault, grid: &Grid) -> Fault {
        let is_number = |cell: &str| cell == HOLE || cell.parse::<i64>().is_ok();
        if self.symbols.is_empty() && !grid.cells().all(is_number) {
            return fault.with_help(
                "to write positions as other than numbers, list them in order: symbols = \". x\"",
            );
        }
        if self.stops && grid.cells().any(|cell| cell.parse() == Ok(self.positions)) {
            return fault.with_help(COUNTING_FROM_1);
        }
        if self.symbols.is_empty()
            && grid.cells().any(|cell| self.number(cell).is_none() && cell != HOLE)
        {
            return fault.with_help(
                "larger values need positions = N, and packed cells need a line for each row",
            );
        }
        fault
    }
}
