//! Each thing that Turnwise can be asked, once: for its program, its app and its npm package.
//!
//! The JSON of the commands stays as it is. The Rust names here may change in any release, but for [`Reply`].

mod analyze;
mod app;
mod check;
mod failure;
mod hint;
mod moves;
mod reply;
mod solve;
#[cfg(test)]
mod tests;

pub use analyze::{AnalyzeReply, Extras, Findings};
pub use app::{answer, host::lend};
pub use check::{CheckReply, Ruling};
pub use failure::Failure;
pub use hint::HintReply;
pub use moves::Watch;
pub use reply::Reply;
pub use solve::SolveReply;
