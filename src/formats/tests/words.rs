//! A puzzle's words go wherever the puzzle goes.

use crate::testing::solver;
use crate::{Format, Generator, Puzzle, Reader, Tile};

const LEVERS: &str = include_str!("../../../tests/format-1/words.toml");

fn refusal(text: &str) -> String {
    text.parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn words_survive_every_writer_and_every_new_start() {
    let awkward = LEVERS.replace("\"Pull\"", r#""It's \"two\"\nlines \u001b""#);
    let puzzle: Puzzle = awkward.parse().unwrap();
    assert_eq!(puzzle.words().move_names["left"], "the left lever");

    let written = [Format::Toml, Format::Json].map(|format| format.case_text(&puzzle).unwrap());
    for text in written.into_iter().chain([puzzle.to_json_arrays()]) {
        assert_eq!(text.parse::<Puzzle>().unwrap(), puzzle, "{text}");
    }
    let played = puzzle.replay(puzzle.parse_moves("left").unwrap()).unwrap().to_puzzle();
    let (generated, _) = Generator::like(puzzle.clone()).case(1, &mut solver()).unwrap();
    let retyped = Reader::like(&b"1 3"[..], puzzle.clone()).unwrap().next().unwrap().unwrap();
    for other in [played, generated, retyped, puzzle.to_draft().build().unwrap()] {
        assert_eq!(other.words(), puzzle.words());
    }
}

#[test]
fn a_grid_of_another_size_keeps_the_words_and_drops_the_names_of_tiles() {
    let model =
        "dials = {start = '1 2', goal = 0}\nwords = {tile = 'drum', names.r1c2 = 'the last'}";
    let mut reader = Reader::like(&b"1 2 3"[..], model.parse().unwrap()).unwrap();
    let wider = reader.next().unwrap().unwrap();
    assert_eq!(wider.tile_in_words(Tile::new(1, 2)), "drum 2");
}

#[test]
fn a_name_for_nothing_is_refused_at_its_line() {
    let with = |line: &str| refusal(&format!("{LEVERS}{line}\n"));
    for (line, cause) in [
        ("r1c3 = 'the third'", "the board has no tile r1c3"),
        ("lfet = 'a lever'", "\"lfet\" is neither a tile nor a named move"),
        ("R1C1 = 'again'", "r1c1 has two names"),
        ("right = ' '", "cannot be empty"),
        ("right = 3", "expected a string"),
        ("locked = 'r1c1'", "belongs at the top level"),
    ] {
        let message = with(line);
        assert!(message.contains(cause) && message.contains("21"), "{message}");
    }
    assert!(refusal(&LEVERS.replace("forwards", "forward")).contains("did you mean \"forwards\""));
}
