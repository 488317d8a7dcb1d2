use std::io::{self, Write};
use std::time::Instant;

use turnwise::{Drawing, Puzzle, Reply, Slips, Status};

use crate::boards::find_slips;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::played::Played;
use crate::words::{self, limit_advice, moves};

/// Replay moves and judge them; with none, only validate the puzzle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise example lights-out | turnwise check - r1c1 r2c3
  turnwise check level.toml --moves solution.txt")]
pub struct Check {
    #[command(flatten)]
    played: Played,
}

impl Check {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        context.outlast_reader();
        let (puzzle, played) = self.played.read(context)?;
        let Some(played) = played else { return validate(context, &puzzle) };
        let started = Instant::now();
        let check = context.solver().check(&puzzle, &played);
        context.note_any_bug(check.limit);
        if context.flags.json {
            context.print_reply(&Reply::check(&check))?;
        } else {
            let slips = find_slips(context, started, &puzzle, &check.best);
            context.print_answer(started, |printer| {
                write_text(context, &check, slips.as_ref(), printer)
            })?;
        }
        let has_failed = check.is_complete && !check.solved;
        Ok(if has_failed { Exit::Failed } else { Exit::after(check.limit) })
    }
}

fn validate(context: &Context, puzzle: &Puzzle) -> Result<Exit, Failure> {
    if context.flags.json {
        context.print_reply(&Reply::validation(puzzle))?;
    } else {
        let text = format!("The puzzle is valid.\nRules: {}\n", puzzle.rules());
        context.print(context.screen.wrap(&text))?;
    }
    Ok(Exit::Proven)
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
    slips: Option<&Slips>,
    output: &mut impl Write,
) -> io::Result<()> {
    let screen = context.screen;
    if let Some(limit) = check.limit.filter(|_| !check.is_complete) {
        let (length, advice) = (moves(check.length), limit_advice(limit, &context.flags));
        let text = format!("Unknown: the replay ended after {length}. {advice}");
        return writeln!(output, "{}", screen.wrap(&text));
    }
    writeln!(output, "{}", screen.wrap(&verdict(check)))?;
    screen.write_list(output, "Not fitting:", &check.wrong)?;
    if check.best.status() == Status::Unsolvable {
        write!(output, "{}", screen.wrap(&words::verdict(&check.best, slips)))?;
    } else if let Some(limit) = check.limit {
        let bound = check.best.lower_bound().unwrap_or(0);
        let advice = limit_advice(limit, &context.flags);
        let text = format!("The par is at least {bound}, but not proven. {advice}");
        writeln!(output, "{}", screen.wrap(&text))?;
    }
    if check.wrong.is_empty() {
        return Ok(());
    }
    let board = Drawing::new("Now (tiles that do not fit are marked)", &check.end, &check.wrong);
    write!(output, "{}", screen.show(board))
}
