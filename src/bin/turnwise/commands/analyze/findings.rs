//! All that was asked about one level.

use turnwise::{Analysis, Distances, DistancesError, Limit, Move, Reply};

pub type Traps = Result<Vec<Move>, Limit>;

/// What was not asked for is `None`.
pub struct Findings {
    pub analysis: Analysis,
    pub traps: Option<Traps>,
    pub distances: Option<Result<Distances, DistancesError>>,
}

impl Findings {
    pub fn reply(&self) -> Reply<'_> {
        let reply = Reply::analyze(&self.analysis, self.distances.as_ref());
        match &self.traps {
            Some(traps) => reply.traps(traps),
            None => reply,
        }
    }

    /// In an unsolvable level every move is a trap, which tells a person nothing.
    pub fn traps_worth_showing(&self) -> Option<&Traps> {
        self.traps.as_ref().filter(|_| self.analysis.is_solvable() != Some(false))
    }
}

pub fn solutions(analysis: &Analysis) -> String {
    format!("{}{}", if analysis.solutions_exact { "" } else { "at least " }, analysis.solutions)
}
