//! The lines of a puzzle's notes that are about its start alone.

use super::model::Puzzle;

/// Begins each line that tells of a doubt about the reading of a picture.
pub(crate) const DOUBT_LABEL: &str = "From a screenshot: ";

/// The lines of a puzzle's notes that say that its start may have been misread.
pub fn doubts(puzzle: &Puzzle) -> impl Iterator<Item = &str> {
    puzzle.notes().unwrap_or_default().lines().filter(|line| line.starts_with(DOUBT_LABEL))
}

impl Puzzle {
    /// The notes that hold for another start too, which doubts about this one's picture do not.
    pub(crate) fn lasting_notes(&self) -> Option<String> {
        let lines = self.notes()?.split_inclusive('\n');
        let lasting: String = lines.filter(|line| !line.starts_with(DOUBT_LABEL)).collect();
        Some(lasting).filter(|lasting| !lasting.is_empty())
    }
}
