//! What the table and the full report both say of a level.

use turnwise::service::Findings;
use turnwise::{Analysis, Limit, Move};

/// In an unsolvable level every move is a trap, which tells a person nothing.
pub fn traps_worth_showing(findings: &Findings) -> Option<&Result<Vec<Move>, Limit>> {
    findings.traps.as_ref().filter(|_| findings.analysis.is_solvable() != Some(false))
}

pub fn solutions(analysis: &Analysis) -> String {
    format!("{}{}", if analysis.solutions_exact { "" } else { "at least " }, analysis.solutions)
}
