//! The short replies of the commands that write files, list examples or check a contest's input.

use serde::Serialize;

use crate::puzzle::{Answer, Limit, Status};

/// The keys of a reply that says what was done, and holds no moves.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the fields are keys of the JSON, which the manual describes")]
pub enum Receipt<'a> {
    /// Of `render`. Only a page has an answer.
    Drawn { status: Option<Status>, length: Option<u64>, limit: Option<Limit> },
    /// Of `generate`, for each file in a folder.
    Generated { cases: u64, answers: Option<&'a str> },
    /// Of `example`, for each in the list.
    Example { name: &'a str, title: Option<&'a str> },
    /// Of `check --strict`.
    Conforms { format: &'a str, cases: u64, limit: Option<Limit> },
    /// Of `check`, for a contestant's output that cannot be read.
    Unreadable { accepted: bool },
}

impl Receipt<'_> {
    /// For a drawing, with the answer that it shows.
    pub fn drawn(answer: Option<&Answer>) -> Self {
        Self::Drawn {
            status: answer.map(Answer::status),
            length: answer.and_then(Answer::length),
            limit: answer.and_then(Answer::limit),
        }
    }
}
