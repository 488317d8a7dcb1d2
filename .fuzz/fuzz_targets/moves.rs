//! The move parser, for tiles and for named moves.
#![no_main]

use std::sync::LazyLock;

use turnwise::{Attempt, Format, Puzzle, PuzzleBuilder, Turns};

static PUZZLES: LazyLock<[Puzzle; 2]> = LazyLock::new(|| {
    let dials = PuzzleBuilder::dials("1 2\n3 _", "0");
    let named = dials.clone().turns(Turns::Any).named_move("A", "r1c1 r1c2-2");
    [dials.locked("r2c1"), named].map(|builder| builder.build().unwrap())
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
