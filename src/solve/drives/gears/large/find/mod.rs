//! Finding and shortening a part's solution. These searches prove nothing.

pub mod beam;
pub mod replan;
