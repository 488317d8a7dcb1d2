//! Each thing that Turnwise can be asked, once: for its program, its app, and its packages for JavaScript and Python.
//!
//! The program reads its own files, and makes each [`Reply`] from what the library found. The others pass
//! requests in JSON to a [`Host`], with a puzzle as the text of its file.
//!
//! The JSON of the commands stays as it is. The Rust names here may change in any release, but for [`Reply`].

#![warn(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod analyze;
mod apply;
mod check;
mod edit;
mod episode;
mod failure;
mod form;
mod gallery;
mod generate;
mod grade;
mod hint;
mod host;
mod impasse;
#[cfg(feature = "system")]
mod judge;
mod levels;
mod moves;
mod options;
mod play;
mod read;
mod receipts;
mod reply;
mod request;
mod save;
mod scan;
mod solve;
#[cfg(feature = "system")]
mod stress;
mod table;
#[cfg(test)]
mod tests;
mod view;
mod wire;

pub use analyze::{AnalyzeReply, Extras, Findings};
pub use apply::ApplyReply;
pub use check::{CheckReply, Ruling};
pub use episode::Episode;
pub use failure::Failure;
pub use generate::{Labelled, Made, Pack, Pars, Recipe, Sizes, size};
pub use grade::{Grade, read_output, split_output};
pub use hint::HintReply;
pub use host::Host;
#[cfg(feature = "system")]
pub use judge::{Verdict, judge};
pub use moves::Watch;
pub use options::read_model;
pub use receipts::Receipt;
pub use reply::Reply;
pub use save::write_drawing;
pub use solve::SolveReply;
#[cfg(feature = "system")]
pub use stress::{
    Counterexample, Ending, Fault, Finding, Program, Run, Stage, Stress, StressReply,
};

pub use crate::puzzle::{doubts, printable};
pub use crate::render::{Drawing, Narrator, effect_in_words, write_sheet_html, write_sheet_svg};
