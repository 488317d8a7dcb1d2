//! What the engines share: goals, outcomes, and the traits of a face and a drive.

pub(crate) mod bits;
pub(crate) mod deduction;
pub(crate) mod drive;
pub(crate) mod goal;
pub(crate) mod groups;
pub(crate) mod moves;
pub(crate) mod outcome;
pub(crate) mod space;
pub(crate) mod tie_break;
