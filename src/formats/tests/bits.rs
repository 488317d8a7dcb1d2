//! Pipes as numbers.

use crate::testing::PuzzleFile;
use crate::{Format, Puzzle, Reader};

fn as_letters(puzzle: &Puzzle) -> Puzzle {
    let mut draft = puzzle.to_draft();
    draft.bits.clear();
    draft.build().unwrap()
}

#[test]
fn numbers_give_the_same_tiles_as_letters_and_are_written_as_they_came() {
    for (shape, bits, numbers, letters) in [
        ("square", "URDL", "1 6 0\n5/10 _ 15", "U RD -\nUD/LR _ LURD"),
        ("square", "n e s w", "01 12", "U LD"),
        ("square", "RULD", "1 6", "R UL"),
        ("hex", "E NE NW W SW SE", "33 18", "E+SE NE+SW"),
        ("octagonal", "N+NE+E+SE+S+SW+W+NW", "129 130", "N+NW NE+NW"),
    ] {
        let file = |tiles| PuzzleFile::pipes(tiles).with("shape", shape);
        let puzzle = file(numbers).with("pipes.bits", bits).puzzle();
        assert_eq!(as_letters(&puzzle), file(letters).puzzle());
        for text in [Format::Toml.case_text(&puzzle).unwrap(), puzzle.to_json_arrays()] {
            assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle, "{text}");
        }
    }
}

#[test]
fn a_bare_grid_takes_the_bits_of_its_model() {
    let with_bits = |tiles| PuzzleFile::pipes(tiles).with("pipes.bits", "URDL").puzzle();
    let read = Reader::like("6,12\n3,9\n".as_bytes(), with_bits("2 8")).unwrap().next();
    assert_eq!(read.unwrap().unwrap(), with_bits("RD LD\nUR LU"));
}

#[test]
fn numbers_with_no_one_reading_are_refused() {
    let refusal = |file: PuzzleFile| file.read().unwrap_err().to_string();
    let with_bits = |tiles, bits| refusal(PuzzleFile::pipes(tiles).with("pipes.bits", bits));
    assert!(refusal(PuzzleFile::pipes("2 8")).contains("as in bits = "));
    for bits in ["URD", "URDD", "URDLL", "URDX", ""] {
        assert!(with_bits("2 8", bits).contains("each side once"), "{bits}");
    }
    for tiles in ["2 16", "2 0010", "2 -8"] {
        assert!(
            with_bits(tiles, "URDL").contains("a sum of open sides (8, 1, 2, 4) at r1c2"),
            "{tiles}"
        );
    }
}
