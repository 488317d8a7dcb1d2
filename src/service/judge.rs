//! `solve --judge`: what a contest's judge expects, as fast as it can be had.

use std::io::Read;
use std::ops::ControlFlow;

use crate::batch::Batch;
use crate::formats::{Format, ReadError, Reader};
use crate::puzzle::{Answer, Puzzle};
use crate::solve::Solver;

/// One case for a judge. The common kind is small, since a sudoku is solved in little more time than
/// a whole answer takes to pass along.
#[derive(Debug)]
pub struct Verdict<Aside>(Kind<Aside>);

#[derive(Debug)]
enum Kind<Aside> {
    Par(u64),
    /// The text, and what the shell has to say beside it.
    Full(Box<(Vec<u8>, Aside)>),
}

impl<Aside> Verdict<Aside> {
    /// Solves a case. `aside` is not called for a bare par of a puzzle without notes.
    #[inline]
    pub fn of(
        solver: &mut Solver,
        format: Format,
        puzzle: &Puzzle,
        aside: impl FnOnce(&Answer) -> Aside,
    ) -> Self {
        let lists_moves = format.judge_lists_moves();
        let answer = if lists_moves { solver.solve(puzzle) } else { solver.count(puzzle) };
        if let Some(par) = answer.par().filter(|_| !lists_moves && puzzle.notes().is_none()) {
            return Self(Kind::Par(par));
        }
        let mut text = Vec::new();
        format.append_verdict(&answer, &mut text);
        Self(Kind::Full(Box::new((text, aside(&answer)))))
    }

    /// Appends the count or `-1`, or `?` for an unproven count, and any moves that the judge wants.
    #[inline]
    pub fn append_to(&self, text: &mut Vec<u8>) -> Option<&Aside> {
        match &self.0 {
            Kind::Par(par) => {
                append_line(*par, text);
                None
            }
            Kind::Full(full) => {
                text.extend(&full.0);
                Some(&full.1)
            }
        }
    }
}

/// Runs a batch whose `task` gives verdicts. Solvable sudokus of HDU 6341 are counted in bulk, without it.
pub fn judge<Aside: Send>(
    batch: &Batch,
    reader: Reader<impl Read + Send>,
    task: impl Fn(&mut Solver, u64, &Puzzle) -> Verdict<Aside> + Sync,
    sink: impl FnMut(&[Verdict<Aside>]) -> ControlFlow<()> + Send,
) -> Result<(), ReadError> {
    batch.run_with(reader, Some(|par| Verdict(Kind::Par(par))), task, sink)
}

/// The line of each par below 100, padded to a length that is quick to copy.
const SHORT_LINES: [[u8; 4]; 100] = {
    let (mut lines, mut par) = ([[0; 4]; 100], 0);
    while par < 100 {
        let (tens, ones) = (b'0' + par / 10, b'0' + par % 10);
        lines[par as usize] = if par < 10 { [ones, b'\n', 0, 0] } else { [tens, ones, b'\n', 0] };
        par += 1;
    }
    lines
};

/// Nearly every par of a contest has one digit or two, which this writes without a branch on which.
#[inline]
fn append_line(par: u64, text: &mut Vec<u8>) {
    if par >= 100 {
        text.extend(itoa::Buffer::new().format(par).bytes());
        return text.push(b'\n');
    }
    let end = text.len() + 2 + usize::from(par >= 10);
    text.extend_from_slice(&SHORT_LINES[par as usize]);
    text.truncate(end);
}
