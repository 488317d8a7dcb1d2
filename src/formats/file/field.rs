//! A value under its key, read as the type that the key takes.

use super::cell::Cell;
use super::document::{Entry, Node, Value};
use super::fault::Fault;
use crate::puzzle::{InvalidPuzzle, find_by_name, is_gap};

#[derive(Clone, Debug)]
pub(in crate::formats) struct Field<'a> {
    /// The full name, such as `dials.start`.
    pub name: String,
    pub key: &'a str,
    pub is_key_quoted: bool,
    key_at: usize,
    pub node: &'a Node,
}

impl<'a> Field<'a> {
    pub fn root(node: &'a Node) -> Self {
        Self { name: String::new(), key: "", is_key_quoted: false, key_at: node.at, node }
    }

    pub fn fault(&self, message: impl AsRef<str>) -> Fault {
        self.fault_in(self.node, message)
    }

    /// A fault at an item of this field's array.
    pub fn fault_in(&self, item: &Node, message: impl AsRef<str>) -> Fault {
        Fault::new(item.at, self.named(message.as_ref()))
    }

    pub(super) fn fault_at(&self, cell: Cell, message: impl AsRef<str>) -> Fault {
        cell.fault(self.named(message.as_ref()))
    }

    pub fn fault_at_key(&self, message: impl AsRef<str>) -> Fault {
        Fault::new(self.key_at, message)
    }

    fn named(&self, message: &str) -> String {
        if self.name.is_empty() { message.to_owned() } else { format!("{}: {message}", self.name) }
    }

    /// What validation found, as a fault of this field or of one of its cells.
    pub(super) fn refuse(&self, cell: Option<Cell>, why: &InvalidPuzzle) -> Fault {
        match cell {
            Some(cell) => self.fault_at(cell, why.message()).advised_by(why),
            None => self.fault(why.message()).advised_by(why),
        }
    }

    pub fn mismatch(&self, item: &Node, expected: &str) -> Fault {
        self.fault_in(item, format!("expected {expected}, found {}", item.value.kind()))
    }

    pub fn string(&self) -> Result<&'a str, Fault> {
        self.node.text().ok_or_else(|| self.mismatch(self.node, "a string in quotes"))
    }

    pub fn integer(&self) -> Result<i64, Fault> {
        let number = match &self.node.value {
            Value::Integer(digits) => digits.parse().ok(),
            _ => None,
        };
        number.ok_or_else(|| self.mismatch(self.node, "a whole number"))
    }

    /// The choice that the text names.
    pub fn choice<T: Copy>(&self, all: &[T], name: fn(T) -> &'static str) -> Result<T, Fault> {
        find_by_name(all, name, self.string()?).map_err(|error| self.fault(error.to_string()))
    }

    /// An item of this field's array as one cell, which is never split.
    pub(super) fn cell(&self, item: &'a Node) -> Result<Cell<'a>, Fault> {
        let cell = Cell::of(item);
        let cell =
            cell.ok_or_else(|| self.mismatch(item, "a string or a whole number as a cell"))?;
        if cell.text.is_empty() || cell.text.contains(is_gap) {
            return Err(self.fault_in(item, "a cell of a list is one word, and is not empty"));
        }
        Ok(cell)
    }

    /// This field's string, or one in its array, to be split into cells.
    pub(super) fn whole_string(&self, node: &'a Node, expected: &str) -> Result<Cell<'a>, Fault> {
        let string = Cell::of(node).filter(|_| node.text().is_some());
        string.ok_or_else(|| self.mismatch(node, expected))
    }

    /// The items of a list: an array, or a string with gaps or commas between them.
    pub(super) fn list(&self) -> Result<Vec<Cell<'a>>, Fault> {
        let (mut items, mut pending) = (Vec::new(), vec![self.node]);
        while let Some(node) = pending.pop() {
            if let Some(inner) = node.items() {
                pending.extend(inner.iter().rev());
                continue;
            }
            let whole = self.whole_string(node, "a string in quotes")?;
            items.extend(whole.text.split(',').flat_map(|part| whole.part(part).words()));
        }
        Ok(items)
    }

    /// The fields of this table.
    pub fn fields(&self) -> Result<impl Iterator<Item = Field<'a>>, Fault> {
        let Value::Table(entries) = &self.node.value else {
            return Err(self.mismatch(self.node, "a table"));
        };
        Ok(entries.iter().map(|entry| self.child(entry)))
    }

    pub fn get(&self, key: &str) -> Option<Field<'a>> {
        let Value::Table(entries) = &self.node.value else { return None };
        entries.iter().find(|entry| entry.key == key).map(|entry| self.child(entry))
    }

    fn child(&self, entry: &'a Entry) -> Field<'a> {
        let dot = if self.name.is_empty() { "" } else { "." };
        let short_key =
            entry.key.char_indices().nth(32).map_or(&*entry.key, |(end, _)| &entry.key[..end]);
        Field {
            name: [&self.name, dot, short_key].concat(),
            key: &entry.key,
            is_key_quoted: entry.is_key_quoted,
            key_at: entry.key_at,
            node: &entry.node,
        }
    }

    /// The field that a dotted key leads to from this table.
    pub fn follow(&self, key: &str) -> Option<Field<'a>> {
        key.split('.').try_fold(self.clone(), |table, key| table.get(key))
    }

    pub fn require(&self, key: &str) -> Result<Field<'a>, Fault> {
        self.get(key).ok_or_else(|| self.fault(format!("the key \"{key}\" is missing")))
    }

    /// The value of a key that is false when absent.
    pub fn flag(&self, key: &str) -> Result<bool, Fault> {
        self.get(key).map_or(Ok(false), |field| match field.node.value {
            Value::Boolean(flag) => Ok(flag),
            _ => Err(field.mismatch(field.node, "true or false")),
        })
    }

    /// The value of a key that may be absent, and takes any text.
    pub fn optional_string(&self, key: &str) -> Result<Option<String>, Fault> {
        self.get(key).map(|field| field.string().map(str::to_owned)).transpose()
    }
}
