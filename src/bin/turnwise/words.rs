//! Wording that several commands share.

use std::io::{self, Write};

use turnwise::service::printable;
use turnwise::{Answer, Limit, Puzzle, Tile};

use crate::flags::SharedFlags;
use crate::origin::{Case, file_name};
use crate::screen::Screen;

pub const BUG: &str = "This is a bug in Turnwise: a result failed its own check, and was dropped. \
                       Please report it with the puzzle.";

pub fn moves(count: u64) -> String {
    counted(count, "move")
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The start of a program's output, on one line.
pub fn abridged(output: &str) -> String {
    const MOST_CHARACTERS: usize = 120;
    let start: String = output.chars().take(MOST_CHARACTERS).collect();
    let lines: Vec<String> = start.lines().map(|line| printable(line.trim_end())).collect();
    lines.join(" / ") + if start.len() < output.len() { "..." } else { "" }
}

/// The file, the case and the title, as far as there are any.
pub fn case_name(case: Case, puzzle: &Puzzle) -> String {
    let number = case.format.holds_many().then(|| format!("case {}", case.number));
    let place: Vec<String> =
        [case.names_file.then(|| file_name(case.file)), number].into_iter().flatten().collect();
    match (place.join(", "), puzzle.title().map(printable)) {
        (place, None) => place,
        (place, Some(title)) if place.is_empty() => title,
        (place, Some(title)) => format!("{place}: {title}"),
    }
}

/// The puzzle's notes. Each line has a label, so that none passes for a line of the answer.
fn note_lines(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let lines = puzzle.notes().unwrap_or_default().lines().map(str::trim);
    lines.filter(|line| !line.is_empty()).map(|line| format!("Note: {}", printable(line)))
}

/// The name of the case, its rules and its notes, as the first lines of a report.
pub fn heading(case: Case, puzzle: &Puzzle) -> String {
    let name = Some(case_name(case, puzzle)).filter(|name| !name.is_empty());
    let rules = format!("Rules: {}", puzzle.rules());
    let lines = name.into_iter().chain([rules]).chain(note_lines(puzzle));
    lines.map(|line| line + "\n").collect()
}

/// An answer's verdict, and where to get a proof that it leaves out.
pub fn verdict_without_proof(answer: &Answer) -> String {
    match answer.proof() {
        Some(_) => format!("{answer}\nFor the proof, run solve with --why."),
        None => answer.to_string(),
    }
}

pub fn verdict_with_proof(answer: &Answer) -> String {
    match answer.proof() {
        Some(proof) => format!("{answer}\nProof: {}.", printable(proof)),
        None => answer.to_string(),
    }
}

/// A labelled list of tiles: in the game's words if it has some and they are few, or else as `r1c2 r1c3`.
pub fn write_tiles(
    screen: Screen,
    output: &mut impl Write,
    label: &str,
    puzzle: &Puzzle,
    tiles: &[Tile],
) -> io::Result<()> {
    const MOST_IN_WORDS: usize = 8;
    let has_a_name = |&tile: &Tile| puzzle.tile_in_words(tile) != tile.to_string();
    if tiles.len() > MOST_IN_WORDS || !tiles.iter().any(has_a_name) {
        return screen.write_list(output, label, tiles);
    }
    writeln!(output, "{}", screen.wrap(&format!("{label} {}", puzzle.tiles_in_words(tiles))))
}

/// Which limit it was, and how to raise it.
pub fn limit_advice(limit: Limit, flags: &SharedFlags) -> String {
    match limit {
        Limit::Time => format!(
            "The time limit of {} s came first; raise it with --time-limit (0 for none).",
            flags.time_limit().unwrap_or_default().as_secs_f64()
        ),
        Limit::Memory => format!(
            "The memory limit of {} MiB came first; raise it with --memory-limit.",
            flags.memory_limit
        ),
        Limit::Interrupt => "The run was interrupted.".to_owned(),
        Limit::Bug => BUG.to_owned(),
        other => format!("The {other} limit came first."),
    }
}
