use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use turnwise::{Analysis, Distances, DistancesError, Drawing, Limit, Puzzle, Reply, Solver};

use crate::boards::{end_to_draw, find_slips};
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::for_each_case;
use crate::origin::Case;
use crate::output::Printer;
use crate::screen::Screen;
use crate::words::{self, case_name, heading, limit_advice, moves};

/// Tell if levels are solvable, their par, and their solutions
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise analyze levels/*.toml --require solvable,unique
  turnwise example lights-out | turnwise analyze --distances")]
pub struct Analyze {
    /// Files of puzzles; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Also count all positions by the moves that they need
    #[arg(long)]
    distances: bool,

    /// Fail, and name the levels at fault, unless every level is all of these
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    require: Vec<Requirement>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Requirement {
    Solvable,
    Unique,
}

/// What one case adds to the output, to standard error, and to the exit code.
struct Report<'a> {
    case: Case<'a>,
    analysis: Analysis,
    distances: Option<Result<Distances, DistancesError>>,
    /// `None` where JSON is wanted.
    text: Option<Text>,
    time_left: Option<Duration>,
    notes: Vec<String>,
    exit: Exit,
}

/// What stands before and after the list of ambiguous tiles.
struct Text {
    verdict: String,
    figures: String,
}

impl Report<'_> {
    fn write(&self, separator: &str, screen: Screen, printer: &mut Printer) -> io::Result<()> {
        let Some(Text { verdict, figures }) = &self.text else {
            let reply = Reply::analyze(&self.analysis, self.distances.as_ref());
            return self.case.label(reply).write_line(printer);
        };
        printer.answer(self.time_left, |printer| {
            write!(printer, "{separator}{}", screen.wrap(verdict))?;
            screen.write_list(printer, "Ambiguous:", &self.analysis.ambiguous)?;
            printer.write_all(figures.as_bytes())
        })
    }
}

impl Analyze {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        if !self.require.is_empty() {
            context.outlast_reader();
        }
        let (mut exit, mut separator) = (Exit::Proven, "");
        let task =
            |solver: &mut Solver, case, puzzle: &Puzzle| self.report(context, solver, case, puzzle);
        for_each_case(context, &self.files, task, |reports: &[Report]| {
            for report in reports {
                context.print_with(|printer| report.write(separator, context.screen, printer))?;
                separator = "\n";
                report.notes.iter().for_each(|note| context.note(note));
                exit = exit.max(report.exit);
            }
            Ok(())
        })?;
        Ok(exit)
    }

    fn report<'a>(
        &self,
        context: &Context,
        solver: &mut Solver,
        case: Case<'a>,
        puzzle: &Puzzle,
    ) -> Report<'a> {
        let started = Instant::now();
        let (analysis, distances) = if self.distances {
            let (analysis, distances) = solver.analyze_with_distances(puzzle);
            (analysis, Some(distances))
        } else {
            (solver.analyze(puzzle), None)
        };
        let name = case_name(Case { names_file: true, ..case }, puzzle);
        let (mut notes, mut exit) = (Vec::new(), Exit::after(analysis.limit));
        let is_worth_a_note =
            |&limit: &Limit| context.flags.json || !self.require.is_empty() || limit == Limit::Bug;
        if let Some(fault) = self.require.iter().find_map(|wish| wish.fault(&analysis)) {
            notes.push(format!("failed: {name}: {fault}"));
            exit = Exit::Failed;
        } else if let Some(limit) = analysis.limit.filter(is_worth_a_note) {
            notes.push(format!("{name}: {}", limit_advice(limit, &context.flags)));
        }

        if let Some(Err(error)) = &distances {
            let advice = match error {
                DistancesError::Limit(limit) => limit_advice(*limit, &context.flags),
                _ => format!("--memory-limit is {} MiB.", context.flags.memory_limit),
            };
            notes.push(format!("error: {name}: {error}. {advice}"));
            exit = exit.max(Exit::Limited);
        }
        let text = (!context.flags.json).then(|| {
            let distances = distances.as_ref().and_then(|result| result.as_ref().ok());
            let verdict = heading(case, puzzle) + &verdict(context, started, puzzle, &analysis);
            let solution = one_solution(context, started, puzzle, &analysis).unwrap_or_default();
            let histogram = distances.map(|distances| histogram(distances, context.screen));
            Text { verdict, figures: solution + &histogram.unwrap_or_default() }
        });
        let time_left = context.flags.time_left(started);
        Report { case, analysis, distances, text, time_left, notes, exit }
    }
}

impl Requirement {
    /// Only what is proven is a fault. What a limit left open ends the run with exit code 3.
    fn fault(self, analysis: &Analysis) -> Option<String> {
        match self {
            _ if analysis.is_solvable() == Some(false) => Some("unsolvable".to_owned()),
            Self::Unique if analysis.is_unique() == Some(false) => {
                Some(format!("not unique, with {} solutions", solutions(analysis)))
            }
            _ => None,
        }
    }
}

fn solutions(analysis: &Analysis) -> String {
    format!("{}{}", if analysis.solutions_exact { "" } else { "at least " }, analysis.solutions)
}

fn verdict(context: &Context, started: Instant, puzzle: &Puzzle, analysis: &Analysis) -> String {
    let slips = find_slips(context, started, puzzle, &analysis.answer);
    let mut text = match analysis.answer.par() {
        Some(par) => format!("Solvable, par {par}.\n"),
        None => words::verdict(&analysis.answer, slips.as_ref()),
    };
    if analysis.is_solvable() == Some(true) {
        text += &format!("Solutions: {}\n", solutions(analysis));
    }
    text.extend(analysis.limit.map(|limit| limit_advice(limit, &context.flags) + "\n"));
    text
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
    let caption = "One solution (ambiguous tiles marked)";
    let board = Drawing::new(caption, &end.to_puzzle(), &analysis.ambiguous);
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
        let caption = format!("The greatest distance is {greatest}, as from here:");
        text += &screen.show(Drawing::new(&caption, farthest, &[]));
    }
    text
}
