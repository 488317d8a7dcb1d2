//! A caller's change to each board, before it is scrambled.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use super::error::GenerateError;
use crate::puzzle::Puzzle;

type Change = dyn Fn(&Puzzle) -> Result<Puzzle, String> + Send + Sync + RefUnwindSafe;

#[derive(Clone)]
pub(super) struct Adaptation(pub Arc<Change>);

impl Adaptation {
    pub fn of(&self, board: &Puzzle) -> Result<Puzzle, GenerateError> {
        (self.0)(board).map_err(GenerateError::Invalid)
    }
}

impl fmt::Debug for Adaptation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Adaptation")
    }
}
