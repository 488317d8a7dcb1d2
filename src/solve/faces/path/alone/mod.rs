//! The cheapest route where tiles turn alone: a Steiner tree, in which each tile has one way up.

mod branching;
mod prices;
mod relaxation;
mod rerouting;
mod rounds;
mod sealed;
mod water;

pub(crate) use rounds::solve_alone;
