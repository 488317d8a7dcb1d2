//! Every reader. The first byte names a format, or leaves it to be detected. The highest values
//! name an example, for a bare grid.
#![no_main]

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use turnwise::service::Drawing;
use turnwise::{Example, Format, Limits, Puzzle, Reader, Solver};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, text)) = bytes.split_first() else { return };
    let format = Format::ALL.get(usize::from(choice) % (Format::ALL.len() + 1)).copied();
    let reader = match Example::ALL.get(usize::from(u8::MAX - choice)) {
        Some(model) => Reader::like(text, model.puzzle().unwrap()),
        None => Reader::new(text, format),
    };
    let read = reader.and_then(|reader| reader.collect::<Result<Vec<_>, _>>());
    match read {
        Ok(puzzles) => puzzles.iter().take(2).for_each(exercise),
        Err(error) => assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n')),
    }
});

/// Whatever is read can be written, read again, drawn and searched.
fn exercise(puzzle: &Puzzle) {
    for format in [Format::Toml, Format::Json] {
        // A digit that is too high for its sudoku is all that a puzzle file cannot hold.
        let Ok(text) = format.case_text(puzzle) else { continue };
        assert_eq!(format.case_text(&text.parse().unwrap()).unwrap(), text);
    }
    Drawing::new("", puzzle, &[]).to_string();
    puzzle.write_svg(std::io::sink()).unwrap();

    let stop = Arc::new(AtomicBool::new(false));
    let limits = Limits::new().memory(64 << 20).stop_signal(stop.clone());
    let limits = limits.on_progress(move |_| stop.store(true, Ordering::Relaxed));
    Solver::with_limits(limits).analyze(puzzle);
}
