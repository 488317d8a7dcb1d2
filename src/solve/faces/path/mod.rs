//! Pipes under the rules `path` and `sealed`: the routes between terminals, and the cheapest where tiles turn alone.

mod alone;
mod flood;
mod networks;
mod plumbing;
mod route;
mod routes;

pub(crate) use alone::solve_alone;
pub(crate) use plumbing::Locks;
pub(crate) use routes::Routes;
