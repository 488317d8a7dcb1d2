//! The free drive: every tile turns alone, so each has an exact cost of its own.

mod engine;
mod flow;
mod patches;
mod polish;
mod prices;
mod rounds;

pub(crate) use engine::Free;
pub(crate) use patches::any_solution;
pub(crate) use rounds::{hold_locked, solve_by_patches};
