use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use turnwise::service::{self, Verdict, doubts, printable};
use turnwise::{Answer, Puzzle, Reply, Solver};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::for_person::{ForPerson, Wishes};
use crate::input::{Run, for_each_case, run_each_case};
use crate::origin::Case;
use crate::output::Printer;
use crate::words::{case_name, limit_advice};

/// Find the fewest moves, and prove it
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise example rocket | turnwise solve
  turnwise solve mine.toml --steps
  turnwise solve --judge < contest.in")]
pub struct Solve {
    /// Files of puzzles; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Write only what the format's judge expects: the count, -1, or ? if unproven
    #[arg(long)]
    judge: bool,

    /// Show the board after each move, with the tiles that it drove
    #[arg(long, conflicts_with = "judge")]
    steps: bool,

    /// For an unsolvable puzzle, show the proof even if it is algebra
    #[arg(long, conflicts_with = "judge")]
    why: bool,
}

impl Solve {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        match (self.judge, context.flags.json) {
            (true, true) => Err(Failure::bad_input("--judge and --json cannot be used together")),
            (true, false) => self.for_judge(context),
            (false, true) if self.steps => {
                Err(Failure::bad_input("--steps and --json cannot be used together"))
            }
            (false, true) => self.for_scripts(context),
            (false, false) => self.for_people(context),
        }
    }

    fn for_judge(&self, context: &Context) -> Result<Exit, Failure> {
        let (mut exit, mut text) = (Exit::Proven, Vec::new());
        let task = |solver: &mut Solver, case: Case, puzzle: &Puzzle| {
            let aside = |answer: &Answer| Aside::of(context, case, puzzle, answer);
            Verdict::of(solver, case.format, puzzle, aside)
        };
        let sink = |verdicts: &[Verdict<Aside>]| {
            text.clear();
            for verdict in verdicts {
                if let Some(aside) = verdict.append_to(&mut text) {
                    aside.print(context);
                    exit = exit.max(aside.exit);
                }
            }
            context.print(&text)
        };
        let run: Run<_> = |batch, reader, task, sink| service::judge(batch, reader, task, sink);
        run_each_case(context, &self.files, run, task, sink)?;
        Ok(exit)
    }

    fn for_scripts(&self, context: &Context) -> Result<Exit, Failure> {
        let mut exit = Exit::Proven;
        let task = |solver: &mut Solver, case, puzzle: &Puzzle| {
            let started = Instant::now();
            let answer = solver.solve(puzzle);
            let aside = Aside::of(context, case, puzzle, &answer);
            ForScript { case, answer, aside, time_left: context.flags.time_left(started) }
        };
        for_each_case(context, &self.files, task, |results: &[ForScript]| {
            for ForScript { aside, .. } in results {
                aside.print(context);
                exit = exit.max(aside.exit);
            }
            context
                .print_with(|printer| results.iter().try_for_each(|result| result.print(printer)))
        })?;
        Ok(exit)
    }

    fn for_people(&self, context: &Context) -> Result<Exit, Failure> {
        let (mut exit, mut separator) = (Exit::Proven, "");
        let task = |solver: &mut Solver, case: Case, puzzle: &Puzzle| {
            ForPerson::solve(
                context,
                case,
                puzzle,
                solver,
                Wishes { steps: self.steps, proof: self.why },
            )
        };
        for_each_case(context, &self.files, task, |results: &[ForPerson]| {
            for result in results {
                exit = exit.max(Exit::after(result.answer.limit()));
                context.note_any_bug(result.answer.limit());
            }
            context.print_with(|printer| {
                for result in results {
                    printer.write_all(separator.as_bytes())?;
                    separator = "\n";
                    result.print(printer, context.screen)?;
                }
                Ok(())
            })
        })?;
        Ok(exit)
    }
}

struct ForScript<'a> {
    case: Case<'a>,
    answer: Answer,
    aside: Aside,
    time_left: Option<Duration>,
}

impl ForScript<'_> {
    fn print(&self, printer: &mut Printer) -> io::Result<()> {
        let reply = |watch| self.case.label(Reply::solve(&self.answer).until(watch));
        printer.reply(self.time_left, reply)
    }
}

/// For standard error, where the output has no room for a doubt about the board or for what a limit left open.
struct Aside {
    lines: Vec<String>,
    exit: Exit,
}

impl Aside {
    fn of(context: &Context, case: Case, puzzle: &Puzzle, answer: &Answer) -> Self {
        let left_open = |limit| format!("{answer} {}", limit_advice(limit, &context.flags));
        let named = |line: String| match case_name(case, puzzle).as_str() {
            "" => line,
            name => format!("{name}: {line}"),
        };
        let doubts = doubts(puzzle).map(|doubt| format!("Note: {}", printable(doubt)));
        let lines = doubts.chain(answer.limit().map(left_open));
        Self { lines: lines.map(named).collect(), exit: Exit::after(answer.limit()) }
    }

    fn print(&self, context: &Context) {
        self.lines.iter().for_each(|line| context.note(line));
    }
}
