//! The best solution so far, on its way to a caller who follows the search.
//!
//! It waits for the next poll, so that of a quick succession only the last has to be replayed.

use std::sync::{Mutex, PoisonError};

use crate::puzzle::Handle;

/// Each handle with its signed count of clockwise steps.
pub(crate) type Steps = Vec<(Handle, i32)>;

/// Is given a solution's length and steps, and the lower bound so far.
pub(crate) type Recipient<'a> = &'a (dyn Fn(u64, Steps, u64) + Sync);

pub(super) struct Outbox<'a> {
    recipient: Recipient<'a>,
    waiting: Mutex<Option<(u64, Steps)>>,
}

impl<'a> Outbox<'a> {
    pub fn new(recipient: Recipient<'a>) -> Self {
        Self { recipient, waiting: Mutex::new(None) }
    }

    /// Takes the place of any solution that still waits.
    pub fn put(&self, length: u64, steps: Steps) {
        *self.waiting.lock().unwrap_or_else(PoisonError::into_inner) = Some((length, steps));
    }

    pub fn deliver(&self, lower_bound: u64) {
        // The lock is held during the call, so that threads cannot deliver out of order.
        let mut waiting = self.waiting.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((length, steps)) = waiting.take() {
            (self.recipient)(length, steps, lower_bound);
        }
    }
}
