//! One line for each level.
//!
//! The name comes last. So the columns line up whatever its length, and a line can be printed as soon as
//! its level is done.

use textwrap::core::display_width;
use turnwise::service::{Findings, printable};
use turnwise::{Analysis, Puzzle, Reasoning};

use super::findings::traps_worth_showing;
use crate::origin::{Case, file_name};
use crate::screen::Screen;

/// The width to keep to where the screen has none.
const USUAL_WIDTH: usize = 80;

/// A title that has to be cut to less than this is left out.
const SHORTEST_TITLE: usize = 8;

const DOES_NOT_APPLY: &str = "-";
const UNKNOWN: &str = "?";

pub fn header(has_traps: bool) -> String {
    columns("Par", "Solutions", "Reasoning", has_traps.then_some("Traps"), "Level") + "\n"
}

pub fn row(case: Case, puzzle: &Puzzle, findings: &Findings, screen: Screen) -> String {
    let analysis = &findings.analysis;
    let reasoning = analysis.reasoning.map_or(DOES_NOT_APPLY, Reasoning::name);
    let traps = findings.traps.is_some().then(|| match traps_worth_showing(findings) {
        Some(Ok(traps)) => traps.len().to_string(),
        Some(Err(_)) => UNKNOWN.to_owned(),
        None => DOES_NOT_APPLY.to_owned(),
    });
    let mut level = file_name(case.file);
    if case.format.holds_many() {
        level += &format!(", case {}", case.number);
    }
    let line = columns(&par(analysis), &solutions(analysis), reasoning, traps.as_deref(), &level);
    let room = screen.width.unwrap_or(USUAL_WIDTH).saturating_sub(display_width(&line));
    let title = puzzle.title().and_then(|title| within(format!(": {}", printable(title)), room));
    line + &title.unwrap_or_default() + "\n"
}

fn columns(
    par: &str,
    solutions: &str,
    reasoning: &str,
    traps: Option<&str>,
    level: &str,
) -> String {
    let traps = traps.map(|traps| format!("{traps:>5}  ")).unwrap_or_default();
    format!("{par:>10}  {solutions:>9}  {reasoning:<12}  {traps}{level}")
}

fn par(analysis: &Analysis) -> String {
    let answer = &analysis.answer;
    match (answer.par(), answer.lower_bound(), answer.length()) {
        (Some(par), ..) => par.to_string(),
        (_, Some(least), Some(most)) => format!("{least}..{most}"),
        _ if analysis.is_solvable() == Some(false) => "unsolvable".to_owned(),
        _ => UNKNOWN.to_owned(),
    }
}

fn solutions(analysis: &Analysis) -> String {
    match (analysis.solutions, analysis.solutions_exact) {
        (count, true) => count.to_string(),
        (0, false) => UNKNOWN.to_owned(),
        (count, false) => format!("{count}+"),
    }
}

fn within(title: String, room: usize) -> Option<String> {
    if display_width(&title) <= room {
        return Some(title);
    }
    let starts = title.char_indices().map(|(end, _)| &title[..end]);
    let kept = starts.take_while(|start| display_width(start) < room).last()?;
    (room >= SHORTEST_TITLE).then(|| format!("{}…", kept.trim_end()))
}
