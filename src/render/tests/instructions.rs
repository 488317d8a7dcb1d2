//! What a player is told to do.

use crate::render::effect_in_words;
use crate::testing::PuzzleFile;
use crate::{Game, Puzzle};

fn said(file: PuzzleFile, word: &str) -> String {
    let puzzle = file.puzzle();
    puzzle.instruction(&puzzle.parse_moves(word).unwrap()[0])
}

fn either_way(start: &str) -> PuzzleFile {
    PuzzleFile::dials(start, "0").with("turns", "either")
}

#[test]
fn an_instruction_has_the_puzzles_words() {
    let cubes =
        PuzzleFile::dials("0 0 0", "0").with("words.tile", "cube").with("words.verb", "hit");
    assert_eq!(said(cubes.clone(), "r1c3+2"), "Hit cube 3 twice");
    assert_eq!(said(cubes.clone(), "r1c3+3"), "Hit cube 3 three times");
    assert_eq!(said(cubes.clone().with("dials.start", "0\n0"), "r2c1"), "Hit cube 2 once");
    assert_eq!(said(cubes.clone().with("dials.start", "0 0\n0 0"), "r2c1"), "Hit cube r2c1 once");
    assert_eq!(
        said(cubes.clone().with("turns", "either"), "r1c1-1"),
        "Hit cube 1 counterclockwise once"
    );
    assert_eq!(
        said(cubes.with("words.names.r1c1", "the red cube"), "r1c1"),
        "Hit the red cube once"
    );

    let levers: Puzzle = include_str!("../../../tests/format-1/words.toml").parse().unwrap();
    let moves = levers.parse_moves("left right-2").unwrap();
    assert_eq!(levers.instruction(&moves[0]), "Pull the left lever down once");
    assert_eq!(levers.instruction(&moves[1]), "Pull right up twice");
}

#[test]
fn without_words_it_suits_the_kind_of_tile() {
    let lever = either_way("0 0").with_move("left", "r1c1 r1c2");
    assert_eq!(said(lever.clone(), "left-2"), "Use \"left\" backwards twice");
    assert_eq!(said(lever.clone().with("turns", "clockwise"), "left"), "Use \"left\" once");
    assert_eq!(said(lever.with("dials.positions", 2), "left"), "Press \"left\"");
    let switches = PuzzleFile::dials("up", "up").with("dials.symbols", "up down");
    assert_eq!(said(switches, "r1c1"), "Flip r1c1");
}

#[test]
fn a_tile_is_told_the_way_that_it_moves_however_it_is_wired() {
    let dials = either_way("1 1 1").with_move("r1c1", "r1c1 r1c2").with_move("r1c2", "r1c2-1");
    let dials = dials.with_move("r1c3", "r1c2-1");
    assert_eq!(said(dials.clone(), "r1c1-2"), "Turn r1c1 counterclockwise twice");
    assert_eq!(said(dials.clone(), "r1c2+3"), "Turn r1c2 counterclockwise 3 times");

    let sliders = dials.with("dials.stops", true);
    assert_eq!(said(sliders.clone(), "r1c1"), "Slide r1c1 once towards \"3\"");
    assert_eq!(said(sliders.clone(), "r1c2"), "Slide r1c2 once towards \"0\"");
    assert_eq!(said(sliders.clone(), "r1c3"), "Use r1c3 once, so that r1c2 slides towards \"0\"");

    let plates = sliders.with("words.forwards", "up").with("words.backwards", "down");
    assert_eq!(said(plates.clone(), "r1c2"), "Slide r1c2 down once");
    assert_eq!(said(plates.clone(), "r1c2-1"), "Slide r1c2 up once");

    let puzzle = plates.with("words.tile", "plate").puzzle();
    let effect = Game::new(puzzle.clone()).effect(&puzzle.parse_moves("r1c2").unwrap()[0]).unwrap();
    assert_eq!(effect_in_words(&puzzle, &effect), "It slides plate 2 down.");
}

#[test]
fn a_long_stride_is_told_as_it_is_seen() {
    let three_quarters = either_way("1").with_move("r1c1", "r1c1+3");
    assert_eq!(said(three_quarters, "r1c1"), "Turn r1c1 counterclockwise once");
    let two_notches =
        PuzzleFile::dials("0", "4").with("dials.positions", 7).with("dials.stops", true);
    let two_notches = two_notches.with("turns", "any").with_move("r1c1", "r1c1+2");
    assert_eq!(said(two_notches, "r1c1+2"), "Slide r1c1 by 4 steps towards \"6\"");
}

#[test]
fn a_switch_is_told_no_way_that_may_be_the_wrong_one() {
    let lever = PuzzleFile::dials("down", "up").with("dials.symbols", "up down");
    let lever = lever.with("words.forwards", "down").with("words.backwards", "up");
    assert_eq!(said(lever.with("words.verb", "Pull"), "r1c1"), "Pull r1c1 once");
}

#[test]
fn every_example_has_words_and_a_how_to_that_no_edit_can_drop() {
    for example in crate::Example::ALL {
        let puzzle = example.puzzle().unwrap();
        assert!(puzzle.words().tile.is_some() && puzzle.notes().is_some(), "{}", example.name);
        assert!(!example.text.lines().any(|line| line.starts_with("# ")), "{}", example.name);
    }
}
