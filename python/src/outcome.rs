//! One request to the library.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use turnwise::Limits;
use turnwise::service::Host;

/// Whether it was answered, and then its reply in JSON, or else why not.
pub type Outcome = (bool, String);

fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub fn new_host(limits: Limits) -> Host {
    Host::new(now).within(limits)
}

/// `None` after a panic, which leaves the host unfit for more.
pub fn outcome_of(host: &mut Host, command: &str, request: &str) -> Option<Outcome> {
    let answer = catch_unwind(AssertUnwindSafe(|| host.answer(command, request, &[])));
    Some(answer.ok()?.map_or_else(|failure| (false, failure.message), |reply| (true, reply)))
}
