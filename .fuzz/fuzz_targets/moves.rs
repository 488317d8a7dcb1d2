//! The move parser, for tiles and for named moves.
#![no_main]

use std::sync::LazyLock;

use turnwise::{Attempt, Format, Puzzle};

static PUZZLES: LazyLock<[Puzzle; 2]> = LazyLock::new(|| {
    let dials = r#"dials = { start = "1 2\n3 _", goal = "0" }"#;
    let locked = "locked = 'r2c1'";
    let named = "turns = 'any'\nlinks.moves.A = 'r1c1 r1c2-2'";
    [locked, named].map(|keys| format!("{dials}\n{keys}").parse().unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for puzzle in &*PUZZLES {
        match Format::Toml.read_answer(puzzle, bytes) {
            Ok(Attempt { moves, .. }) => {
                let text: String = moves.iter().map(|next| format!("{next} ")).collect();
                assert_eq!(puzzle.parse_moves(&text).unwrap(), moves);
                _ = puzzle.replay(moves);
            }
            Err(error) => {
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
            }
        }
    }
});
