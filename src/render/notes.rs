//! A puzzle's notes and rules, for a screen that has room for a few lines of them.

use serde::Serialize;

use crate::puzzle::{DOUBT_LABEL, Puzzle, printable};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Notes {
    /// Always in view: the goal, the first line, and every doubt about the board. Without notes, the rules.
    pub lead: String,
    /// Shown on request.
    pub rest: String,
}

impl Notes {
    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = format!("Rules: {}", puzzle.rules());
        let notes = puzzle.notes().unwrap_or_default().lines().filter(|it| !it.trim().is_empty());
        let (mut lead, mut rest) = (Vec::new(), Vec::new());
        for line in notes.chain([rules.as_str()]).map(printable) {
            match lead.is_empty() || line.starts_with(DOUBT_LABEL) {
                true => lead.push(line),
                false => rest.push(line),
            }
        }
        if !rest.is_empty() {
            lead[0] = format!("{} {}", puzzle.goal_in_words(), lead[0]);
        }
        Self { lead: lead.join("\n"), rest: rest.join("\n") }
    }
}
