//! Keys and values that remember where they were written.

use crate::formats::ReadError;
use crate::formats::error::Spot;
use crate::puzzle::InvalidPuzzle;

/// The newest format that this release reads, and the one that it writes.
pub(super) const FORMAT: i64 = 1;

#[derive(Clone, Debug)]
pub(super) enum Value {
    Text(String),
    /// An array as the text of a grid. If it gave cells one by one, no word of that is a packed row.
    Array {
        text: String,
        has_cells: bool,
    },
    /// An array of rows of tiles that are arrays themselves, as the text of a picture.
    Pictures(String),
    Integer(i64),
    Boolean(bool),
    Table(Vec<Entry>),
    /// A kind of value that no key takes, by its name.
    Other(&'static str),
}

impl Value {
    /// Some programs write 4 as `4.0`.
    pub fn from_decimal(text: &str) -> Self {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let number = whole.parse().ok().filter(|_| fraction.bytes().all(|digit| digit == b'0'));
        number.map_or(Self::Other("a fraction or a huge number"), Self::Integer)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub key: String,
    pub value: Value,
    /// Byte offsets in the source.
    pub key_at: usize,
    pub value_at: usize,
}

impl Entry {
    /// An entry that was not read from any text.
    pub fn new(key: &str, value: Value) -> Self {
        Self { key: key.to_owned(), value, key_at: 0, value_at: 0 }
    }
}

/// What is wrong with a document, and where.
#[derive(Debug)]
pub(super) struct Fault {
    error: ReadError,
    at: usize,
    /// How many characters into the string that starts at `at`.
    inside: Option<usize>,
}

impl Fault {
    pub fn new(at: usize, message: String) -> Self {
        Self { error: ReadError::new(message), at, inside: None }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { error: self.error.with_help(help), ..self }
    }

    pub fn advised_by(self, why: &InvalidPuzzle) -> Self {
        why.help().into_iter().fold(self, Self::with_help)
    }

    pub fn unlocated(self) -> ReadError {
        self.error
    }

    pub fn locate(self, source: &str, origin: Spot) -> ReadError {
        let literal = source.get(self.at..).unwrap_or_default();
        let at = self.at + self.inside.map_or(0, |skipped| offset_in_literal(literal, skipped));
        self.error.at(source.as_bytes(), at, origin)
    }
}

/// Where a TOML or JSON string literal stands after so many characters of its value. Carriage
/// returns are not counted, since a parser may drop them.
fn offset_in_literal(literal: &str, characters: usize) -> usize {
    let has_escapes = literal.starts_with('"');
    let mut rest = match literal.strip_prefix("'''").or(literal.strip_prefix("\"\"\"")) {
        Some(body) => body.strip_prefix('\n').or(body.strip_prefix("\r\n")).unwrap_or(body),
        None => literal.strip_prefix(['"', '\'']).unwrap_or(literal),
    };
    let mut left = characters;
    while let Some(c) = rest.chars().next() {
        let (length, counts) = match rest.as_bytes() {
            [b'\\', escape @ ..] if has_escapes => match escape {
                // The first half of a surrogate pair.
                [b'u', b'd' | b'D', b'8' | b'9' | b'a' | b'b' | b'A' | b'B', ..] => (6, false),
                [b'u', ..] => (6, true),
                [b'U', ..] => (10, true),
                [b'x', ..] => (4, true),
                [b'r', ..] => (2, false),
                [b'\n' | b'\r' | b' ', ..] => (rest.len() - rest[1..].trim_start().len(), false),
                _ => (2, true),
            },
            _ => (c.len_utf8(), c != '\r'),
        };
        if counts && left == 0 {
            break;
        }
        left -= usize::from(counts);
        rest = rest.get(length..).unwrap_or_default();
    }
    literal.len() - rest.len()
}

/// A value with the full name of its key, such as `dials.start`.
#[derive(Clone, Debug)]
pub(super) struct Field<'a> {
    pub name: String,
    pub entry: &'a Entry,
}

impl<'a> Field<'a> {
    pub fn root(entry: &'a Entry) -> Self {
        Self { name: String::new(), entry }
    }

    pub fn fault(&self, message: impl AsRef<str>) -> Fault {
        let separator = if self.name.is_empty() { "" } else { ": " };
        Fault::new(self.entry.value_at, format!("{}{separator}{}", self.name, message.as_ref()))
    }

    /// A fault at `part`, which is a slice of this field's text.
    pub fn fault_at(&self, part: &str, message: impl AsRef<str>) -> Fault {
        let Value::Text(text) = &self.entry.value else { return self.fault(message) };
        let before = text.get(..part.as_ptr().addr().wrapping_sub(text.as_ptr().addr()));
        let inside = before.map(|before| before.chars().filter(|&c| c != '\r').count());
        Fault { inside, ..self.fault(message) }
    }

    /// What validation found, as a fault of this field.
    pub fn refuse(&self, why: &InvalidPuzzle) -> Fault {
        self.fault(why.message()).advised_by(why)
    }

    /// The same at `part`, which is a slice of this field's text.
    pub fn refuse_at(&self, part: &str, why: &InvalidPuzzle) -> Fault {
        self.fault_at(part, why.message()).advised_by(why)
    }

    /// The field that a dotted key leads to from this table.
    pub fn follow(&self, key: &str) -> Option<Field<'a>> {
        key.split('.').try_fold(self.clone(), |table, key| table.get(key))
    }

    fn mismatch(&self, expected: &str) -> Fault {
        let found = match self.entry.value {
            Value::Text(_) => "a string",
            Value::Array { .. } => "a list",
            Value::Pictures(_) => "a list whose cells are lists",
            Value::Integer(_) => "a number",
            Value::Boolean(_) => "true or false",
            Value::Table(_) => "a table",
            Value::Other(kind) => kind,
        };
        self.fault(format!("expected {expected}, found {found}"))
    }

    /// A grid or a list, be it a string or an array.
    pub fn text(&self) -> Result<&'a str, Fault> {
        match &self.entry.value {
            Value::Array { text, .. } => Ok(text),
            Value::Pictures(text) if self.name.starts_with("picture.") => Ok(text),
            Value::Pictures(_) | Value::Other(_) => {
                Err(self.mismatch("a string in quotes, or a list of rows"))
            }
            _ => self.string(),
        }
    }

    pub fn has_separate_cells(&self) -> bool {
        matches!(self.entry.value, Value::Array { has_cells: true, .. })
    }

    pub fn string(&self) -> Result<&'a str, Fault> {
        match &self.entry.value {
            Value::Text(text) => Ok(text),
            _ => Err(self.mismatch("a string in quotes")),
        }
    }

    pub fn integer(&self) -> Result<i64, Fault> {
        match self.entry.value {
            Value::Integer(integer) => Ok(integer),
            _ => Err(self.mismatch("a whole number")),
        }
    }

    /// The choice that the text names.
    pub fn choice<T: Copy>(&self, all: &[T], name: fn(T) -> &'static str) -> Result<T, Fault> {
        crate::puzzle::find_by_name(all, name, self.string()?)
            .map_err(|e| self.fault(e.to_string()))
    }

    /// The fields of this table.
    pub fn fields(&self) -> Result<impl Iterator<Item = Field<'a>>, Fault> {
        let Value::Table(entries) = &self.entry.value else { return Err(self.mismatch("a table")) };
        let dot = if self.name.is_empty() { "" } else { "." };
        Ok(entries.iter().map(move |entry| {
            let key: String = entry.key.chars().take(32).collect();
            Field { name: format!("{}{dot}{key}", self.name), entry }
        }))
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        self.fields().ok()?.find(|field| field.entry.key == key)
    }

    pub fn require(&self, key: &str) -> Result<Field<'a>, Fault> {
        self.get(key).ok_or_else(|| self.fault(format!("the key \"{key}\" is missing")))
    }

    /// The value of a key that is false when absent.
    pub fn flag(&self, key: &str) -> Result<bool, Fault> {
        self.get(key).map_or(Ok(false), |field| match field.entry.value {
            Value::Boolean(flag) => Ok(flag),
            _ => Err(field.mismatch("true or false")),
        })
    }
}
