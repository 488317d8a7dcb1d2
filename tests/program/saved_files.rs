//! Files in format 1, one for each feature. They must open and keep their answers for ever, so add
//! to them but never change them.

use std::collections::BTreeMap;

use turnwise::{Format, Puzzle, Reader, Solver};

use crate::files_in;

/// Each title ends with the par, or with "none".
#[test]
fn every_saved_file_keeps_its_title_and_its_answer() {
    let mut wrong = BTreeMap::new();
    for path in files_in("tests/format-1", &["toml", "json", "jsonl"]) {
        for puzzle in Reader::new(std::fs::File::open(&path).unwrap(), None).unwrap() {
            let puzzle = puzzle.unwrap_or_else(|error| panic!("{path:?}: {error}"));
            let (_, par) = puzzle.title().unwrap().rsplit_once(' ').unwrap();
            let rewritten: Puzzle = Format::Toml.case_text(&puzzle).unwrap().parse().unwrap();
            assert_eq!(rewritten, puzzle, "{path:?}");
            let found = Solver::new().solve(&puzzle).par();
            wrong.extend((found != par.parse().ok()).then(|| (path.clone(), found)));
        }
    }
    assert_eq!(wrong, BTreeMap::new());
}
