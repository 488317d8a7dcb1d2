//! The program's flags, as the options of a call from JavaScript or Python.

use std::fmt::Display;
use std::str::FromStr;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::failure::Failure;
use super::wire::PuzzleText;
use crate::{Example, Format, Overrides, Puzzle, Reader, Turns};

/// By their flags' names. Each shell says which of them a function takes, and what type they have there.
#[derive(Default, Deserialize)]
pub struct Options(Map<String, Value>);

impl Options {
    fn value(&self, name: &str) -> Option<&Value> {
        self.0.get(name).filter(|value| !value.is_null())
    }

    /// As it would stand on the command line. An array or a table is its JSON.
    fn text(&self, name: &str) -> Option<String> {
        self.value(name).map(as_typed)
    }

    pub fn flag(&self, name: &str) -> Result<bool, Failure> {
        let value = self.value(name).map_or(Some(false), Value::as_bool);
        value.ok_or_else(|| Failure::new(format!("{name}: expected true or false")))
    }

    pub fn parsed<T: FromStr<Err: Display>>(&self, name: &str) -> Result<Option<T>, Failure> {
        let parsed = self.text(name).map(|text| text.parse()).transpose();
        parsed.map_err(|why| Failure::new(format!("{name}: {why}")))
    }

    pub fn whole<T: FromStr>(&self, name: &str) -> Result<Option<T>, Failure> {
        let parsed = self.text(name).map(|text| text.parse()).transpose();
        parsed.map_err(|_| {
            Failure::new(format!("{name}: expected a whole number, neither negative nor huge"))
        })
    }

    pub fn overrides(&self) -> Overrides {
        let spaced = |list: &Value| match list.as_array() {
            Some(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(" "),
            None => as_typed(list),
        };
        let symbols = self.value("symbols").map(spaced);
        let symbols = symbols.iter().fold(Overrides::new(), |all, it| all.symbols(it));
        self.text("goal").iter().fold(symbols, |all, it| all.goal(it))
    }

    pub fn model(&self) -> Result<Option<Puzzle>, Failure> {
        self.text("like").as_deref().map(read_model).transpose()
    }

    /// The one puzzle that the text holds, or its case of the number `case`.
    pub fn read(&self, PuzzleText(text): &PuzzleText) -> Result<Puzzle, Failure> {
        let reader = match self.model()? {
            Some(model) => Reader::like(text.as_bytes(), model)?,
            None => Reader::new(text.as_bytes(), self.parsed::<Format>("from")?)?,
        };
        let reader = self.parsed("turns")?.into_iter().fold(reader, Reader::with_turns);
        let mut reader = reader.with_overrides(self.overrides())?;
        let Some(number) = self.whole::<u64>("case")? else { return Ok(reader.only_puzzle()?) };
        while let Some(puzzle) = reader.next().transpose()? {
            if reader.cases_read() == number {
                return Ok(puzzle);
            }
        }
        Err(Failure::new(format!(
            "there is no case {number}: they run from 1 to {}",
            reader.cases_read()
        )))
    }

    /// Refuses those that would fit no puzzle.
    pub fn validate(&self) -> Result<(), Failure> {
        self.model()?;
        self.parsed::<Format>("from")?;
        self.parsed::<Turns>("turns")?;
        self.case()?;
        let flags = ["optimal", "traps", "distances", "arrays"];
        flags.iter().try_for_each(|name| self.flag(name).map(drop))
    }

    pub fn case(&self) -> Result<u64, Failure> {
        Ok(self.whole("case")?.unwrap_or(1))
    }
}

/// Reads what the option `like` takes: the name of an example, or a puzzle.
pub fn read_model(like: &str) -> Result<Puzzle, Failure> {
    let could_be_a_name = like.chars().all(|c| c.is_alphanumeric() || "-_./\\".contains(c));
    match Example::find(like) {
        Some(example) => Ok(example.puzzle()?),
        None if could_be_a_name => {
            let names: Vec<&str> = Example::ALL.iter().map(|example| example.name).collect();
            let names = names.join(", ");
            Err(Failure::new(format!("like: expected a puzzle, or one of the examples: {names}")))
        }
        None => Ok(like.parse()?),
    }
}

fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
