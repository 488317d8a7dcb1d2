//! Dials of two positions, seen as lights.

use crate::puzzle::{Dials, Puzzle};

/// What people write for a light that is off.
const NAMES_OF_DARK: [&str; 6] = ["0", ".", "-", "·", "off", "dark"];

impl Puzzle {
    pub(crate) fn has_lights(&self) -> bool {
        self.face().dials().is_some_and(Dials::are_lights)
    }
}

/// The position of a light whose name says that it is off, if there is one.
pub(super) fn dark_position(dials: &Dials) -> Option<u16> {
    (0..2).find(|&value| NAMES_OF_DARK.contains(&dials.label(value).to_lowercase().as_str()))
}
