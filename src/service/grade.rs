//! Judging a program's whole output for a file of cases.

use std::io::{self, Read};

use serde::Serialize;

use crate::formats::{Format, decoded_whole};
use crate::puzzle::{Answer, Puzzle, Status, counted};

/// An output that takes more is wrong for certain, and is read no further.
const MOST_BYTES: usize = 1 << 20;
const MOST_BYTES_PER_CASE: usize = 64;

/// The verdict on one case, with the keys of its line of JSON.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Grade {
    /// What `solve --judge` prints.
    pub expected: String,
    /// What the program printed, if it came so far.
    pub got: Option<String>,
    /// `None` if a limit left that open.
    pub accepted: Option<bool>,
    /// What is wrong with it, where the two answers do not show that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remark: Option<String>,
}

/// How many bytes of an output for so many cases are worth reading.
pub fn most_output(cases: usize) -> usize {
    MOST_BYTES + MOST_BYTES_PER_CASE * cases
}

/// A program's output as text. Where there is too much, it ends in `...`, which no judge accepts.
pub fn read_output(output: impl Read, cases: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    let length = output.take(most_output(cases) as u64 + 1).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&decoded_whole(&bytes)?).into_owned();
    Ok(if length > most_output(cases) { text + "..." } else { text })
}

/// One answer for each case, or fewer. The last takes in all that follows it.
///
/// Answers are words, however they are spaced. If there are too many or too few, lines show better which case is to blame.
pub fn split_output(output: &str, cases: usize) -> Vec<&str> {
    if output.split_whitespace().count() == cases {
        return output.split_whitespace().collect();
    }
    let mut answers = Vec::new();
    let mut rest = output.trim();
    while !rest.is_empty() {
        let is_last = answers.len() + 1 >= cases;
        let (answer, later) = rest.split_once('\n').filter(|_| !is_last).unwrap_or((rest, ""));
        answers.push(answer.trim_end());
        rest = later.trim_start();
    }
    answers
}

impl Grade {
    /// For a judge that wants only the count.
    pub fn of_count(format: Format, answer: &Answer, got: Option<&str>) -> Self {
        let expected = verdict(format, answer);
        let count = got.and_then(|text| text.parse::<i64>().ok());
        let is_plain = count.is_some_and(|count| got == Some(&count.to_string()));
        let accepted =
            count.filter(|_| is_plain).map_or(Some(false), |count| is_par(answer, count));
        let is_no_count = got.is_some() && count.is_none();
        let remark = is_no_count
            .then(|| "The judge wants one number for each case, and nothing else.".into());
        Self { expected, got: got.map(str::to_owned), accepted, remark }
    }

    /// For any judge. One that wants the moves too takes any shortest solution. `answer` has to have its moves.
    pub fn of(format: Format, puzzle: &Puzzle, answer: &Answer, got: Option<&str>) -> Self {
        let Some(text) = got.filter(|_| format.judge_lists_moves()) else {
            return Self::of_count(format, answer, got);
        };
        let (accepted, remark) = match count_of_moves(format, puzzle, text) {
            Ok(count) => (is_par(answer, count), None),
            Err(fault) => (Some(false), Some(fault)),
        };
        Self { expected: verdict(format, answer), got: Some(text.to_owned()), accepted, remark }
    }
}

fn verdict(format: Format, answer: &Answer) -> String {
    let mut bytes = Vec::new();
    format.append_verdict(answer, &mut bytes);
    String::from_utf8_lossy(&bytes).trim_end().to_owned()
}

/// -1 stands for no solution. `None` if the answer leaves it open.
fn is_par(answer: &Answer, count: i64) -> Option<bool> {
    let is_possible = match u64::try_from(count) {
        Ok(_) if answer.status() == Status::Unsolvable => false,
        Ok(count) => (answer.lower_bound().unwrap_or(0)..=answer.length().unwrap_or(u64::MAX))
            .contains(&count),
        Err(_) => count == -1 && answer.length().is_none(),
    };
    let is_proven = matches!(answer.status(), Status::Optimal | Status::Unsolvable);
    (is_proven || !is_possible).then_some(is_possible)
}

/// Gives the count that the output states, if its moves bear that out.
fn count_of_moves(format: Format, puzzle: &Puzzle, output: &str) -> Result<i64, String> {
    let form = "The judge wants the count, and then a row and a column for each turn, both counted from 1.";
    let attempt = format.read_answer(puzzle, output.as_bytes()).map_err(|_| form)?;
    let count = attempt.stated.ok_or(form)?;
    if count == -1 && attempt.moves.is_empty() {
        return Ok(count);
    }
    if attempt.miscount().is_some() {
        return Err(format!(
            "The count says {count}, but the list has {}.",
            counted(attempt.moves.len(), "turn")
        ));
    }
    match puzzle.replay(attempt.moves) {
        Ok(end) if end.is_solved() => Ok(count),
        Ok(_) | Err(_) => Err("The program's turns do not restore the grid.".to_owned()),
    }
}
