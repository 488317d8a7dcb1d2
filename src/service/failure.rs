//! Why a request failed.
//!
//! Each kind of error has a conversion of its own, so that none reaches the app before someone has
//! said how it reads to a player, who knows of no flags and of no keys in a file.

use std::fmt;

use serde::Serialize;

use crate::{
    GenerateError, IllegalMove, InvalidPuzzle, ParseMoveError, ParseNameError, ReadError,
    ScanError, WriteError,
};

/// Why a request was not answered.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    /// As the program gives it.
    #[serde(skip)]
    pub message: String,
    /// As the app gives it. It names a key only in a puzzle file that the user wrote.
    #[serde(rename = "message")]
    pub for_player: String,
    /// The line and the column at fault, from 1.
    pub place: Option<(u64, u64)>,
}

impl Failure {
    /// One that reads the same to everyone.
    pub(super) fn new(message: impl Into<String>) -> Self {
        let message = message.into();
        Self { for_player: message.clone(), message, place: None }
    }

    /// For the app, with the keys `message` and `place`.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        let place = error.line().zip(error.column());
        Self { message: error.to_string(), for_player: error.for_player(), place }
    }
}

impl From<InvalidPuzzle> for Failure {
    fn from(why: InvalidPuzzle) -> Self {
        Self { message: why.to_string(), for_player: why.message().to_owned(), place: None }
    }
}

impl From<IllegalMove> for Failure {
    fn from(illegal: IllegalMove) -> Self {
        let for_player = format!("That cannot be played: {}.", illegal.rule());
        Self { message: illegal.to_string(), for_player, place: None }
    }
}

macro_rules! as_they_display {
    ($($error:ty),*) => {$(
        impl From<$error> for Failure {
            fn from(error: $error) -> Self {
                Self::new(error.to_string())
            }
        }
    )*};
}

// These speak only of puzzles, moves and pictures.
as_they_display!(GenerateError, ParseMoveError, ParseNameError, ScanError, WriteError);

// Only a fault in a shell leads to these.
as_they_display!(serde_json::Error, std::io::Error, std::string::FromUtf8Error);
