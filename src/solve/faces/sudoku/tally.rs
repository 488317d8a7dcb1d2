//! The work of the 16×16 engine on this thread. It has no time for a budget, so it counts only in tests.

use std::cell::Cell;

thread_local! {
    /// The choices of quarters that were tried.
    pub static CHOICES: Cell<u64> = const { Cell::new(0) };
    /// The passes over the ties of up to sixteen choices that it took to find their components.
    pub static PASSES: Cell<u64> = const { Cell::new(0) };
}
