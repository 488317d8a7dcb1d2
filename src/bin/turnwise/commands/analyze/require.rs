//! What `--require` asks of levels. Only what is proven is a fault. What a limit left open ends the run
//! with exit code 3.

use turnwise::{Analysis, Answer};

use super::findings::solutions;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Requirement {
    Solvable,
    Unique,
    Rising,
}

impl Requirement {
    /// What is wrong with a level by itself. Each requirement takes a solvable one.
    pub fn fault(self, analysis: &Analysis) -> Option<String> {
        match self {
            _ if analysis.is_solvable() == Some(false) => Some("unsolvable".to_owned()),
            Self::Unique if analysis.is_unique() == Some(false) => {
                Some(format!("not unique, with {} solutions", solutions(analysis)))
            }
            _ => None,
        }
    }
}

/// Compares each level's par with that of the one before it. It passes over unsolvable levels.
#[derive(Default)]
pub struct Rising {
    previous: Option<Level>,
}

struct Level {
    name: String,
    lower_bound: u64,
    is_proven: bool,
}

impl Rising {
    /// Takes the next level.
    pub fn fault(&mut self, name: &str, answer: &Answer) -> Option<String> {
        let is_proven = answer.par().is_some();
        let level = Level { name: name.to_owned(), lower_bound: answer.lower_bound()?, is_proven };
        let previous = self.previous.replace(level)?;
        let length = answer.length().filter(|&length| length < previous.lower_bound)?;
        let at_most = if is_proven { "" } else { "at most " };
        let at_least = if previous.is_proven { "" } else { "at least " };
        let Level { name, lower_bound, .. } = previous;
        Some(format!(
            "not rising, with par {at_most}{length} after {at_least}{lower_bound} in {name}"
        ))
    }
}
