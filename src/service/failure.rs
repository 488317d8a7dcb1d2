//! Why a request failed.

use serde::Serialize;

use crate::ReadError;

/// Why a request was not answered.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Failure {
    /// As the program gives it.
    pub message: String,
    /// The line and the column at fault, from 1.
    pub place: Option<(u64, u64)>,
}

impl Failure {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None }
    }

    /// With the keys `message` and `place`.
    pub fn to_json(&self) -> String {
        serde_json::json!(self).to_string()
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let unread = (&error as &dyn std::error::Error).downcast_ref::<ReadError>();
        let place = unread.and_then(|error| error.line().zip(error.column()));
        Self { message: error.to_string(), place }
    }
}
