//! What `stress` prints for a person. The verdict comes last, where it stays in view.

use std::io::{self, Write};
use std::time::Duration;

use turnwise::service::{Counterexample, Drawing, Fault, Finding, printable};

use crate::screen::Screen;
use crate::steps;
use crate::words::{abridged, counted};

/// A longer solution is told without a board after each move.
const MOST_MOVES_WITH_BOARDS: u64 = 6;

/// Of a longer input, only the case to blame is shown.
const MOST_CASES_SHOWN: usize = 4;

const MOST_ERROR_LINES: usize = 8;

pub fn write(
    output: &mut impl Write,
    screen: Screen,
    finding: &Finding,
    time_limit: Option<Duration>,
) -> io::Result<()> {
    match finding {
        Finding::Passed { runs, cases, slowest, remarks } => {
            let (cases, runs) = (counted(*cases, "case"), counted(*runs, "run"));
            let limit = time_limit.map(|limit| format!(", of {} s allowed", limit.as_secs_f64()));
            let slowest = format!("{:.2} s{}", slowest.as_secs_f64(), limit.unwrap_or_default());
            let text = format!(
                "Passed: {cases} in {runs}. The slowest took {slowest}.\nAnother --seed gives other cases."
            );
            writeln!(output, "{}", screen.wrap(&text))?;
            remarks.iter().try_for_each(|remark| writeln!(output, "{}", screen.wrap(remark)))
        }
        Finding::Failed { runs, cases_at_first, is_cut_short, counterexample } => {
            write_boards(output, screen, counterexample)?;
            let mut text = headline(counterexample, *cases_at_first, *runs, time_limit);
            if *is_cut_short {
                text += " Shrinking was cut short.";
            }
            writeln!(output, "\n{}", screen.wrap(&text))?;
            write_answers(output, screen, counterexample)?;
            write_explanation(output, screen, counterexample)
        }
    }
}

fn write_boards(
    output: &mut impl Write,
    screen: Screen,
    counterexample: &Counterexample,
) -> io::Result<()> {
    let count = counterexample.cases.len();
    let caption = |what: &str, index: usize| match count {
        1 => what.to_owned(),
        _ => format!("{what} of case {}", index + 1),
    };
    let (puzzle, answer) = &counterexample.cases[counterexample.blamed];
    writeln!(output, "{}", screen.wrap(&format!("Rules: {}", puzzle.rules())))?;
    for (index, (other, _)) in counterexample.cases.iter().enumerate() {
        if count <= MOST_CASES_SHOWN && index != counterexample.blamed {
            write!(output, "{}", screen.show(Drawing::new(&caption("Start", index), other, &[])))?;
        }
    }
    let start = Drawing::new(&caption("Start", counterexample.blamed), puzzle, &[]);
    let goal = counterexample
        .goal
        .as_ref()
        .map(|goal| Drawing::new(&caption("Goal", counterexample.blamed), goal, &[]));
    write!(output, "{}", screen.show(goal.into_iter().fold(start, Drawing::then)))?;
    match answer.par() {
        None | Some(0) => Ok(()),
        Some(..=MOST_MOVES_WITH_BOARDS) => steps::write_moves(output, screen, puzzle, answer),
        Some(_) => steps::write_in_words(output, screen, puzzle, answer),
    }
}

fn headline(
    counterexample: &Counterexample,
    cases_at_first: usize,
    runs: u64,
    time_limit: Option<Duration>,
) -> String {
    let verdict = match counterexample.fault {
        Fault::WrongAnswer => "Wrong answer".to_owned(),
        Fault::Crash => "Crash".to_owned(),
        Fault::Timeout => {
            format!("Time-out after {} s", time_limit.unwrap_or_default().as_secs_f64())
        }
    };
    let count = counterexample.cases.len();
    let shrunk = if count < cases_at_first {
        format!(", shrunk from {cases_at_first}")
    } else {
        String::new()
    };
    format!(
        "{verdict} on an input of {}{shrunk}. That took {}.",
        counted(count as u64, "case"),
        counted(runs, "run")
    )
}

fn write_answers(
    output: &mut impl Write,
    screen: Screen,
    counterexample: &Counterexample,
) -> io::Result<()> {
    let grade = &counterexample.grades[counterexample.blamed];
    if counterexample.cases.len() > 1 {
        writeln!(output, "In case {}:", counterexample.blamed + 1)?;
    }
    writeln!(output, "{}", screen.hang("  Expected: ", &abridged(&grade.expected)))?;
    writeln!(
        output,
        "{}",
        screen.hang("  Got:      ", &grade.got.as_deref().map_or("nothing".into(), abridged))
    )?;
    let (_, answer) = &counterexample.cases[counterexample.blamed];
    screen.write_list(output, "  Moves:   ", answer.grouped_moves())
}

fn write_explanation(
    output: &mut impl Write,
    screen: Screen,
    counterexample: &Counterexample,
) -> io::Result<()> {
    for clue in &counterexample.clues {
        writeln!(output, "{}", screen.wrap(clue))?;
    }
    if !counterexample.mistakes.is_empty() {
        let text = format!(
            "Likely mistake: the program {}. That would give each wrong number that it printed.",
            counterexample.mistakes.join(", or ")
        );
        writeln!(output, "{}", screen.wrap(&text))?;
    }
    let errors: Vec<&str> = counterexample.errors.trim_end().lines().collect();
    if counterexample.fault == Fault::Crash && !errors.is_empty() {
        writeln!(output, "Its standard error ends:")?;
        for line in &errors[errors.len().saturating_sub(MOST_ERROR_LINES)..] {
            writeln!(output, "  {}", printable(line))?;
        }
    }
    Ok(())
}
