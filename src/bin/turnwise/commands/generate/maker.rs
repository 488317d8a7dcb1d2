//! One case after another, with what has to be said about them.

use std::time::Instant;

use turnwise::service::{Labelled, Made, Pack};
use turnwise::{Answer, GenerateError, Limit, Reply, Solver};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::interrupt;
use crate::words::limit_advice;

pub struct Maker {
    pack: Pack,
    solver: Solver,
    has_labels: bool,
    pub repeats: u64,
    /// Whether a case that was to be the hardest is not proven so.
    pub has_fallen_short: bool,
}

impl Maker {
    pub fn new(pack: Pack, solver: Solver, has_labels: bool) -> Self {
        Self { pack, solver, has_labels, repeats: 0, has_fallen_short: false }
    }

    /// The next case's text, and its answer.
    pub fn next_case(&mut self, context: &Context) -> Result<(Vec<u8>, Answer), Failure> {
        let number = self.pack.number();
        let made = self.draw(context)?;
        if let Some(limit) = made.limit {
            self.has_fallen_short = true;
            let par = made.answer.length().unwrap_or_default();
            let advice = match limit {
                Limit::Memory => "The table of its distances does not fit in memory.".to_owned(),
                _ => limit_advice(limit, &context.flags),
            };
            context.note(&format!(
                "note: case {number} reached par {par}. A harder start may exist. {advice}"
            ));
        }
        context.progress.add_cases(1);
        self.repeats += u64::from(made.is_repeat);
        if !self.has_labels {
            return Ok((made.text.into_bytes(), made.answer));
        }
        let (labelled, mut line) = (Labelled::of(&made).map_err(Failure::bad_input)?, Vec::new());
        Reply::new(labelled).write_line(&mut line).map_err(Failure::bad_input)?;
        Ok((line, made.answer))
    }

    /// All draws of a case share its time.
    fn draw(&mut self, context: &Context) -> Result<Made, Failure> {
        let (number, started) = (self.pack.number(), Instant::now());
        let mut later_solver = None;
        loop {
            // A small case is made before the solver looks at the stop signal.
            if interrupt::has_come() {
                return Err(Failure::Message(
                    Exit::Interrupted,
                    format!("case {number}: interrupted"),
                ));
            }
            let drawn = self.pack.draw(later_solver.as_mut().unwrap_or(&mut self.solver));
            if let Some(made) = drawn.map_err(|error| failure(context, number, error))? {
                return Ok(made);
            }
            later_solver = Some(context.solver_with_time_left(started));
        }
    }
}

fn failure(context: &Context, number: u64, error: GenerateError) -> Failure {
    let advice = match error {
        GenerateError::Invalid(_) => return Failure::bad_input(error),
        GenerateError::Limit { limit, .. } => {
            format!(". {}", limit_advice(limit, &context.flags))
        }
        _ => String::new(),
    };
    Failure::Message(Exit::Limited, format!("case {number}: {error}{advice}"))
}
