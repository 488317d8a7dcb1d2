//! Puzzle files that a test writes key by key, and reads as a user's file is read.

use serde_json::{Value, json};

use crate::{Puzzle, ReadError};

#[derive(Clone)]
#[must_use]
pub struct PuzzleFile(Value);

impl PuzzleFile {
    pub fn sudoku(grid: &str) -> Self {
        Self(json!({"sudoku": {"grid": grid}}))
    }

    pub fn picture(start: &str, goal: &str) -> Self {
        Self(json!({"picture": {"start": start, "goal": goal}}))
    }

    pub fn dials(start: &str, goal: &str) -> Self {
        Self(json!({"dials": {"start": start, "goal": goal}}))
    }

    pub fn pipes(tiles: &str) -> Self {
        Self(json!({"pipes": {"tiles": tiles}}))
    }

    /// Sets a key, which is dotted as in TOML: `dials.positions`.
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        let slot = key.split('.').fold(&mut self.0, |table, name| &mut table[name]);
        *slot = value.into();
        self
    }

    pub fn with_move(mut self, name: &str, tiles: &str) -> Self {
        self.0["links"]["moves"][name] = tiles.into();
        self
    }

    pub fn read(self) -> Result<Puzzle, ReadError> {
        self.0.to_string().parse()
    }

    #[track_caller]
    pub fn puzzle(self) -> Puzzle {
        self.read().unwrap()
    }
}
