//! The requests of the app.

use crate::failure::Failure;

pub fn answer(request: &str, _bytes: &[u8]) -> Result<String, Failure> {
    Err(Failure::new(format!("unknown request: {request}")))
}
