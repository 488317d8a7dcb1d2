//! The input formats of the contest problems, and the count of cases that they start with.
//!
//! A case that is laid out as in the statement is read with vector code. Anything else falls to
//! [`rows`], which reads character by character and words every error.

mod count;
pub(super) mod hdu6341;
mod lines;
pub(super) mod luogu4003;
pub(super) mod luogu8549;
mod rows;
mod strict;
pub(super) mod zoj3814;

pub(super) use count::CaseCount;
pub(super) use lines::is_ruler;
