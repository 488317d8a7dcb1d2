mod answers;
mod validate;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use turnwise::service::{Drawing, Receipt, Ruling};
use turnwise::{Reply, Status};

use crate::boards::find_slips;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::played::Played;
use crate::words::{limit_advice, moves, verdict_without_proof, write_tiles};

/// Judge moves or a program's output; with neither, only validate the file
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise example lights-out | turnwise check - r1c1 r2c3
  turnwise check level.toml --moves solution.txt
  turnwise check 01.in --strict
  ./mine < 01.in | turnwise check 01.in --answers -
  turnwise check 01.in --from luogu8549 --moves student.out --optimal")]
pub struct Check {
    #[command(flatten)]
    played: Played,

    /// Exit 1 unless the moves are as few as the par, and 3 if that is unproven
    #[arg(long)]
    optimal: bool,

    /// Exit 2 unless a contest file is as its statement has it, to the byte
    #[arg(long, conflicts_with_all = ["moves", "moves_file", "optimal"])]
    strict: bool,

    /// Judge a program's output for all cases of the file; - is standard input
    #[arg(long, value_name = "OUTPUT", conflicts_with_all = ["moves", "moves_file", "strict"])]
    answers: Option<PathBuf>,
}

impl Check {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        context.outlast_reader();
        if self.strict {
            return validate::strictly(context, self.played.file());
        }
        if let Some(output) = &self.answers {
            return answers::judge(context, self.played.file(), output);
        }
        if !self.played.has_moves() && !self.optimal {
            return validate::every_case(context, self.played.file());
        }
        let read = self.played.read(context, self.optimal);
        if context.flags.json && matches!(read, Err(Failure::Message(Exit::Failed, _))) {
            context.print_reply(&Reply::new(Receipt::Unreadable { accepted: false }))?;
        }
        let (puzzle, attempt) = read?;
        let started = Instant::now();
        let mut ruling = Ruling::of(&mut context.solver(), &puzzle, &attempt, self.optimal);
        context.note_any_bug(ruling.check.limit);
        let miscount = ruling.miscount.map(|stated| {
            let listed = moves(attempt.moves.len() as u64);
            format!("Wrong: the count says {stated}, but the list has {listed}.")
        });

        if context.flags.json {
            miscount.iter().for_each(|text| context.note(text));
            context.print_reply(&Reply::check(&ruling))?;
        } else if ruling.gives_up {
            context.print(context.screen.wrap(&(on_giving_up(context, &ruling.check) + "\n")))?;
        } else {
            find_slips(context, started, &puzzle, &mut ruling.check.best);
            context.print_answer(started, |printer| {
                if let Some(text) = &miscount {
                    writeln!(printer, "{}", context.screen.wrap(text))?;
                }
                write_text(context, &ruling.check, printer)
            })?;
        }
        Ok(match ruling.is_right {
            Some(true) => Exit::Proven,
            Some(false) => Exit::Failed,
            None => Exit::Limited,
        })
    }
}

/// The verdict on an answer of -1, which says that there is no solution.
fn on_giving_up(context: &Context, check: &turnwise::Check) -> String {
    match (check.best.length(), check.limit) {
        (Some(length), _) => format!("Wrong: the answer is -1, but {} will do.", moves(length)),
        (None, Some(limit)) => {
            let advice = limit_advice(limit, &context.flags);
            format!("Unknown: -1 is neither proven nor refuted. {advice}")
        }
        (None, None) => format!("Right: the answer is -1. {}", verdict_without_proof(&check.best)),
    }
}

fn verdict(check: &turnwise::Check) -> String {
    let length = moves(check.length);
    match (&check.illegal_move, check.solved, check.best.par()) {
        (Some(illegal), ..) => format!("Not solved: {illegal}."),
        (_, false, _) => format!("Not solved after {length}."),
        (_, _, Some(par)) if par == check.length => {
            format!("Solved in {length}, the fewest possible.")
        }
        (_, _, Some(par)) => {
            format!("Solved in {length}, {} above the par of {par}.", check.length - par)
        }
        (_, _, None) => format!("Solved in {length}."),
    }
}

fn write_text(
    context: &Context,
    check: &turnwise::Check,
    output: &mut impl Write,
) -> io::Result<()> {
    let screen = context.screen;
    if let Some(limit) = check.limit.filter(|_| !check.is_complete) {
        let (length, advice) = (moves(check.length), limit_advice(limit, &context.flags));
        let text = format!("Unknown: the replay ended after {length}. {advice}");
        return writeln!(output, "{}", screen.wrap(&text));
    }
    writeln!(output, "{}", screen.wrap(&verdict(check)))?;
    write_tiles(screen, output, "Not fitting:", &check.end, &check.wrong)?;
    if check.best.status() == Status::Unsolvable {
        writeln!(output, "{}", screen.wrap(&verdict_without_proof(&check.best)))?;
    } else if let Some(limit) = check.limit {
        let bound = check.best.lower_bound().unwrap_or(0);
        let advice = limit_advice(limit, &context.flags);
        let most = check.best.length().map(|best| format!(" and at most {best}"));
        let most = most.unwrap_or_default();
        let text = format!("The par is at least {bound}{most}, but not proven. {advice}");
        writeln!(output, "{}", screen.wrap(&text))?;
    }
    if check.wrong.is_empty() {
        return Ok(());
    }
    let board = Drawing::new("Now (tiles that do not fit are marked)", &check.end, &check.wrong);
    write!(output, "{}", screen.show(board))
}
