use std::io::{self, Write};
use std::time::Instant;

use turnwise::service::{Drawing, Narrator};
use turnwise::{Impasse, Reply, Status};

use crate::boards::{find_slips, to_check};
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::played::Played;
use crate::screen::Screen;
use crate::words::{limit_advice, moves, verdict_with_proof, verdict_without_proof, write_tiles};

/// Give a best next move, after the moves already played
#[derive(clap::Args)]
#[command(after_help = "Examples:
  turnwise hint mine.toml
  turnwise example lights-out | turnwise hint - r1c1 r2c3 --more")]
pub struct Hint {
    #[command(flatten)]
    played: Played,

    /// Also show the moves that remain and the first mistake, or the proof that the puzzle is unsolvable
    #[arg(long)]
    more: bool,
}

impl Hint {
    pub fn run(&self, context: &Context) -> Result<Exit, Failure> {
        let (puzzle, attempt) = self.played.read(context, false)?;
        let played = &attempt.moves;
        if let Some(count) = attempt.miscount() {
            let listed = moves(played.len() as u64);
            let message = format!("the count says {count}, but the list has {listed}");
            return Err(Failure::bad_input(message));
        }
        let started = Instant::now();
        let mut hint = context.solver().hint(&puzzle, played).map_err(Failure::bad_input)?;
        context.note_any_bug(hint.limit);
        if context.flags.json {
            let time_left = context.flags.time_left(started);
            context.print_with(|printer| {
                printer.reply(time_left, |watch| Reply::hint(&hint, Some(watch)))
            })?;
            return Ok(Exit::after(hint.limit));
        }

        // Without --more, only what to do next was asked for, and so only that needs a proof.
        let next_limit = hint.impasse.as_ref().map_or(hint.rest.limit(), Impasse::limit);
        let limit = if self.more { hint.limit } else { next_limit };
        if let Some(Impasse::FromTheStart(answer)) = &mut hint.impasse {
            find_slips(context, started, &puzzle, answer);
        }
        let screen = context.screen;
        context.print_answer(started, |printer| {
            if let Some(Impasse::FromTheStart(answer)) = &hint.impasse {
                let in_words = if self.more { verdict_with_proof } else { verdict_without_proof };
                writeln!(printer, "{}", screen.wrap(&in_words(answer)))?;
                return write!(printer, "{}", screen.show(to_check(&puzzle, answer)));
            }
            write!(printer, "{}", screen.wrap(&next_move(&hint, played)))?;
            write_astray(&hint, screen, printer)?;
            if self.more {
                write_more(&hint, !played.is_empty(), screen, printer)?;
            }
            if let Some(limit) = limit {
                writeln!(printer, "{}", screen.wrap(&limit_advice(limit, &context.flags)))?;
            }
            if !hint.is_complete {
                return Ok(());
            }
            write!(printer, "{}", screen.show(boards(&hint)))
        })?;
        Ok(Exit::after(limit))
    }
}

/// The next move with its count, as `check` takes it and then in words.
fn next_move(hint: &turnwise::Hint, played: &[turnwise::Move]) -> String {
    if let Some(impasse) = &hint.impasse {
        return format!("{impasse}\n");
    }
    match (hint.rest.grouped_moves().first(), hint.rest.status()) {
        (Some(next), status) => {
            let doubt = match status {
                Status::Optimal => "",
                _ => " That leads to a solution, perhaps not a best one.",
            };
            format!("Next: {next}\n{}.{doubt}\n", Narrator::new(&hint.now, played).say(next))
        }
        (None, Status::Optimal) => "Solved: there is nothing left to do.\n".to_owned(),
        (None, _) => format!("{}\n", hint.rest),
    }
}

fn write_astray(hint: &turnwise::Hint, screen: Screen, output: &mut impl Write) -> io::Result<()> {
    let note = match hint.blamed() {
        [] => return Ok(()),
        [_] => "Your moves left it in the wrong position.",
        _ => "Your moves left them in the wrong position.",
    };
    write_tiles(screen, output, "Astray:", &hint.now, hint.blamed())?;
    writeln!(output, "{}", screen.wrap(note))
}

fn write_more(
    hint: &turnwise::Hint,
    has_played: bool,
    screen: Screen,
    output: &mut impl Write,
) -> io::Result<()> {
    if let Some(length) = hint.rest.length() {
        screen.write_list(output, &format!("Remaining ({length}):"), hint.rest.grouped_moves())?;
    }
    let review = match hint.mistake.as_ref().map(|mistake| &mistake.lasting) {
        Some(Some((number, mistake))) => format!("First mistake: move {number} ({mistake})"),
        Some(None) => "It could have been done in fewer moves.".to_owned(),
        _ if has_played && hint.limit.is_none() && hint.rest.par().is_some() => {
            "No move was wasted.".to_owned()
        }
        _ => return Ok(()),
    };
    writeln!(output, "{}", screen.wrap(&review))
}

fn boards(hint: &turnwise::Hint) -> Drawing {
    let now = Drawing::to_play("Now", &hint.now, hint.next_move().as_slice());
    match Drawing::astray(&hint.now, hint.blamed()) {
        Some(astray) => now.then(astray),
        None => now,
    }
}
