//! What `solve` prints for a person.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use turnwise::service::Drawing;
use turnwise::{Answer, Puzzle, Solver, Status};

use crate::boards::{end_to_draw, find_slips, to_check};
use crate::context::Context;
use crate::origin::Case;
use crate::output::Printer;
use crate::screen::Screen;
use crate::steps;
use crate::words::{heading, limit_advice, verdict_with_proof, verdict_without_proof};

/// What is printed only on request.
#[derive(Clone, Copy)]
pub struct Wishes {
    pub steps: bool,
    pub proof: bool,
}

/// An answer, with the text that stands before and after its moves.
pub struct ForPerson {
    pub answer: Answer,
    verdict: String,
    /// The moves in the format's own notation, if it has one.
    notation: Option<String>,
    guide: Guide,
    boards: String,
    time_left: Option<Duration>,
}

/// The parts that grow with the number of moves, and so are made as they are printed.
enum Guide {
    None,
    InWords(Box<Puzzle>),
    Steps(Box<Puzzle>),
}

impl ForPerson {
    pub fn solve(
        context: &Context,
        case: Case,
        puzzle: &Puzzle,
        solver: &mut Solver,
        wishes: Wishes,
    ) -> Self {
        let (started, screen) = (Instant::now(), context.screen);
        let mut answer = solver.solve(puzzle);
        find_slips(context, started, puzzle, &mut answer);
        let in_words = if wishes.proof { verdict_with_proof } else { verdict_without_proof };
        let mut verdict = format!("{}{}\n", heading(case, puzzle), in_words(&answer));
        if let Some(limit) = answer.limit() {
            verdict += &(limit_advice(limit, &context.flags) + "\n");
        }
        let (guide, boards) = match answer.status() {
            Status::Unsolvable => (Guide::None, screen.show(to_check(puzzle, &answer))),
            _ if answer.grouped_moves().is_empty() => {
                (Guide::None, boards(context, started, puzzle, &answer))
            }
            _ if wishes.steps => (Guide::Steps(Box::new(puzzle.clone())), String::new()),
            _ => {
                let boards = boards(context, started, puzzle, &answer);
                match Drawing::actions(puzzle, &answer) {
                    Some(_) if is_best_told(puzzle, &answer) => {
                        (Guide::InWords(Box::new(puzzle.clone())), boards)
                    }
                    Some(grid) => (Guide::None, boards + &screen.show(grid)),
                    None => (Guide::InWords(Box::new(puzzle.clone())), boards),
                }
            }
        };
        let notation = case.format.notation(&answer);
        let time_left = context.flags.time_left(started);
        Self { answer, verdict, notation, guide, boards, time_left }
    }

    pub fn print(&self, printer: &mut Printer, screen: Screen) -> io::Result<()> {
        printer.answer(self.time_left, |printer| {
            printer.write_all(screen.wrap(&self.verdict).as_bytes())?;
            screen.write_list(printer, "Moves:", self.answer.grouped_moves())?;
            if let Some(notation) = &self.notation {
                writeln!(printer, "{}", screen.hang("As cubers write it: ", notation))?;
            }
            match &self.guide {
                Guide::None => {}
                Guide::InWords(puzzle) => {
                    steps::write_in_words(printer, screen, puzzle, &self.answer)?
                }
                Guide::Steps(puzzle) => steps::write_boards(printer, screen, puzzle, &self.answer)?,
            }
            printer.write_all(self.boards.as_bytes())
        })
    }
}

/// Whether a short list in the game's own words does better than a grid of counts.
fn is_best_told(puzzle: &Puzzle, answer: &Answer) -> bool {
    const MOST_STEPS: usize = 24;
    let (rows, columns) = puzzle.size();
    let words = puzzle.words();
    let says_more_than_a_grid = words.verb.is_some()
        || words.forwards.is_some()
        || words.backwards.is_some()
        || !words.tile_names.is_empty()
        || words.tile.is_some() && rows.min(columns) == 1;
    says_more_than_a_grid && answer.grouped_moves().len() <= MOST_STEPS
}

/// The board before and after, and the route of a path.
fn boards(context: &Context, started: Instant, puzzle: &Puzzle, answer: &Answer) -> String {
    let start_alone = || Drawing::new("Board", puzzle, &[]);
    let Some(end) = end_to_draw(context, started, puzzle, answer) else {
        return context.screen.show(start_alone());
    };
    let route = end.route();
    let caption = if route.is_empty() { "After" } else { "After (the route is marked)" };
    let after = Drawing::new(caption, end.now(), &route);
    context.screen.show(match end.moves_played() {
        0 if route.is_empty() => start_alone(),
        0 => Drawing::new("Board (the route is marked)", puzzle, &route),
        _ => Drawing::to_play("Before", puzzle, answer.grouped_moves()).then(after),
    })
}
