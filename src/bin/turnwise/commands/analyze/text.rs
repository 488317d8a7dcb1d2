//! The full report on one level, for a person.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use turnwise::service::{Drawing, Findings};
use turnwise::{Analysis, Distances, Puzzle, Reasoning};

use super::findings::{solutions, traps_worth_showing};
use crate::boards::{end_to_draw, find_slips};
use crate::context::Context;
use crate::origin::Case;
use crate::output::Printer;
use crate::screen::Screen;
use crate::words::{heading, limit_advice, moves, verdict_without_proof};

/// What stands before and after the lists of tiles and moves.
#[derive(Clone)]
pub struct Text {
    verdict: String,
    figures: String,
    time_left: Option<Duration>,
}

impl Text {
    pub fn new(
        context: &Context,
        started: Instant,
        case: Case,
        puzzle: &Puzzle,
        findings: &Findings,
    ) -> Self {
        let analysis = &findings.analysis;
        let verdict = heading(case, puzzle) + &verdict(context, started, puzzle, analysis);
        let mut figures = one_solution(context, started, puzzle, analysis).unwrap_or_default();
        if let Some(Ok(distances)) = &findings.distances {
            figures += &histogram(distances, context.screen);
        }
        Self { verdict, figures, time_left: context.flags.time_left(started) }
    }

    pub fn write(
        &self,
        findings: &Findings,
        is_first: bool,
        screen: Screen,
        printer: &mut Printer,
    ) -> io::Result<()> {
        let separator = if is_first { "" } else { "\n" };
        printer.answer(self.time_left, |printer| {
            write!(printer, "{separator}{}", screen.wrap(&self.verdict))?;
            screen.write_list(printer, "Ambiguous:", &findings.analysis.ambiguous)?;
            match traps_worth_showing(findings) {
                Some(Ok(traps)) if traps.is_empty() => writeln!(printer, "Traps: none")?,
                Some(Ok(traps)) => screen.write_list(printer, "Traps:", traps)?,
                Some(Err(_)) => writeln!(printer, "Traps: unknown")?,
                None => {}
            }
            printer.write_all(self.figures.as_bytes())
        })
    }
}

fn verdict(context: &Context, started: Instant, puzzle: &Puzzle, analysis: &Analysis) -> String {
    let mut text = match analysis.answer.par() {
        Some(par) => format!("Solvable, par {par}.\n"),
        None => {
            let mut answer = analysis.answer.clone();
            find_slips(context, started, puzzle, &mut answer);
            verdict_without_proof(&answer) + "\n"
        }
    };
    if analysis.is_solvable() == Some(true) {
        text += &format!("Solutions: {}\n", solutions(analysis));
    }
    if let Some(reasoning) = analysis.reasoning {
        text += &format!("Reasoning: {}{}\n", reasoning.name(), what_it_takes(reasoning));
    }
    text.extend(analysis.limit.map(|limit| limit_advice(limit, &context.flags) + "\n"));
    text
}

fn what_it_takes(reasoning: Reasoning) -> &'static str {
    match reasoning {
        Reasoning::Edges => " (each pipe follows from its neighbours)",
        Reasoning::Connectivity => " (a player also has to avoid loops or sealed-off parts)",
        Reasoning::Search => " (a player has to try a turn and see)",
        _ => "",
    }
}

fn one_solution(
    context: &Context,
    started: Instant,
    puzzle: &Puzzle,
    analysis: &Analysis,
) -> Option<String> {
    if analysis.ambiguous.is_empty() {
        return None;
    }
    let end = end_to_draw(context, started, puzzle, &analysis.answer)?;
    let caption = "One solution (the marked tiles differ in others)";
    let board = Drawing::new(caption, end.now(), &analysis.ambiguous);
    Some(context.screen.show(board))
}

fn histogram(distances: &Distances, screen: Screen) -> String {
    const LONGEST_BAR: usize = 50;
    const BEFORE_A_BAR: usize = 19;
    let room = screen.width.map_or(LONGEST_BAR, |width| width.saturating_sub(BEFORE_A_BAR));
    let longest_bar = room.min(LONGEST_BAR) as u64;
    let mut text = "\nMoves   Positions\n".to_owned();
    let most = distances.counts.iter().copied().max().unwrap_or(1);
    for (distance, &count) in distances.counts.iter().enumerate() {
        let bar = "█".repeat(((count * longest_bar + most / 2) / most) as usize);
        text += format!("{distance:>5} {count:>11}  {bar}").trim_end();
        text.push('\n');
    }
    text += &format!("never {:>11}\n", distances.unsolvable);
    if let Some(farthest) = &distances.farthest {
        let greatest = moves(distances.counts.len() as u64 - 1);
        let caption = format!("The hardest starts take {greatest}, such as this one:");
        text += &screen.show(Drawing::new(&caption, farthest, &[]));
    }
    text
}
