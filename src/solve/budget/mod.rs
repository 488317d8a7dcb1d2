//! What one puzzle may use: a type each for time, work, memory, threads and progress.

mod account;
mod halt;
mod limits;
mod memory;
mod outbox;
mod pool;
mod progress;
mod threads;
mod time;
mod work;

pub use limits::Limits;
pub use progress::Progress;

pub(crate) use account::Budget;
pub(crate) use halt::Halt;
pub(crate) use memory::Lease;
pub(crate) use outbox::{Recipient, Steps};
pub(crate) use pool::Pool;
