//! What the shell lends to a call: limits with its clock, and an ear for news.

use std::cell::Cell;
use std::time::Duration;

use crate::Limits;

type Loan = (fn(Option<Duration>) -> Limits, fn(&str));

thread_local! {
    static LOAN: Cell<Loan> = const { Cell::new((|time| Limits::new().time(time), |_| {})) };
}

/// For the calls from here on.
pub fn lend(limits: fn(Option<Duration>) -> Limits, announce: fn(&str)) {
    LOAN.set((limits, announce));
}

pub fn limits(time: Option<Duration>) -> Limits {
    LOAN.get().0(time)
}

pub fn announce(json: &str) {
    LOAN.get().1(json);
}
