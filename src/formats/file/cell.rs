//! One cell of a grid, or one item of a list.

use super::document::{Node, Value};
use super::fault::Fault;
use crate::puzzle::is_gap;

/// A place with no tile.
pub(super) const HOLE: &str = "_";

/// A piece of text that knows where it was written.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    /// If the node is a string, a slice of it.
    pub text: &'a str,
    node: &'a Node,
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn characters(word: &str) -> impl Iterator<Item = &str> {
    word.split_inclusive(|_| true)
}

impl<'a> Cell<'a> {
    /// All of a string or a number, or the hole that `null` stands for.
    pub fn of(node: &'a Node) -> Option<Self> {
        let text = match &node.value {
            Value::Text(text) | Value::Bare(text) | Value::Integer(text) => text,
            Value::Null => HOLE,
            Value::Boolean(_) | Value::Array(_) | Value::Table(_) | Value::Other(_) => return None,
        };
        Some(Self { text, node })
    }

    /// The cell of `text`, which is a slice of this one's.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.text.lines().map(move |line| self.part(line))
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        words(self.text).map(move |word| self.part(word))
    }

    pub fn characters(self) -> impl Iterator<Item = Self> {
        characters(self.text).map(move |character| self.part(character))
    }

    pub fn is_hole(self) -> bool {
        self.text == HOLE
    }

    pub fn is_one_character(self) -> bool {
        self.text.chars().nth(1).is_none()
    }

    pub fn fault(self, message: String) -> Fault {
        let offset_in = |whole: &str| self.text.as_ptr().addr().wrapping_sub(whole.as_ptr().addr());
        match &self.node.value {
            Value::Bare(whole) => Fault::new(self.node.at + offset_in(whole), message),
            Value::Text(whole) => {
                let before = whole.get(..offset_in(whole)).unwrap_or_default();
                let characters = before.chars().filter(|&c| c != '\r').count();
                Fault::new(self.node.at, message).inside_literal(characters)
            }
            _ => Fault::new(self.node.at, message),
        }
    }
}
