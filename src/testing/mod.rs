//! For the tests: random puzzles, and solvers too simple to be wrong.

mod file;
pub mod naive;
pub mod random;

use fearless_simd::Level;

pub use self::file::PuzzleFile;
use crate::puzzle::{Board, Drive, Face, Parts, Puzzle, Status};
use crate::{Format, Limits, Solver};

/// Every vector back end that this machine can run, and the scalar fallback.
pub fn simd_levels() -> Vec<Level> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has more levels")]
    let mut levels = vec![Level::fallback(), Level::baseline(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [
            best.as_sse2().map(fearless_simd::Simd::level),
            best.as_sse4_2().map(fearless_simd::Simd::level),
            best.as_avx2().map(fearless_simd::Simd::level),
        ]
        .into_iter()
        .flatten(),
    );
    levels
}

/// No clock, so that a slow machine fails no test.
pub fn limits() -> Limits {
    Limits::new().time(None)
}

pub fn solver() -> Solver {
    Solver::with_limits(limits())
}

/// A puzzle as a file, for a failed test to show.
pub fn shown(puzzle: &Puzzle) -> String {
    Format::Toml.case_text(puzzle).unwrap()
}

#[track_caller]
pub fn assert_par(solver: &mut Solver, puzzle: &Puzzle, par: Option<u64>) {
    let status = if par.is_some() { Status::Optimal } else { Status::Unsolvable };
    for answer in [solver.solve(puzzle), solver.count(puzzle)] {
        assert_eq!((answer.status(), answer.par()), (status, par), "{}", shown(puzzle));
    }
}

impl Puzzle {
    /// The puzzle after a change that has to keep it valid.
    #[track_caller]
    pub(crate) fn with(&self, change: impl FnOnce(&mut Parts)) -> Self {
        self.changed(change).unwrap()
    }

    pub(crate) fn unlocked(&self) -> Self {
        self.with(|parts| parts.locked.clear())
    }

    #[track_caller]
    pub(crate) fn of(board: Board, face: Face, drive: Drive) -> Self {
        Self::new(Parts { drive, ..Parts::new(board, face) }).unwrap()
    }
}

/// Checks a file that is made from the source. With `UPDATE_GENERATED` set, writes it.
pub fn assert_fresh(path: &str, expected: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(&path, expected).unwrap();
    }
    // The packaged crate has no web/.
    if path.parent().unwrap().exists() {
        let found = std::fs::read_to_string(&path).unwrap_or_default().replace('\r', "");
        assert!(
            found == expected,
            "{path:?} is stale: run UPDATE_GENERATED=1 cargo test generated"
        );
    }
}
