use crate::testing::PuzzleFile;

fn board() -> PuzzleFile {
    PuzzleFile::dials("000\n00_\n000", "0").with("dials.positions", 9)
}

fn effect(file: PuzzleFile, chosen: &str) -> String {
    let puzzle = file.puzzle();
    match puzzle.start().play_for_effect(&puzzle.parse_moves(chosen).unwrap()[0]) {
        Ok(effect) => {
            effect.iter().map(|(at, by)| format!("{at}{by:+}")).collect::<Vec<_>>().join(" ")
        }
        Err(illegal) => illegal.rule().to_owned(),
    }
}

#[test]
fn corners_rows_and_columns_turn_once() {
    assert_eq!(effect(board().with("links.pattern", "diagonal"), "r1c2"), "r1c2+1 r2c1+1");
    assert_eq!(
        effect(board().with("links.pattern", "diagonal").with("links.wrap", true), "r1c2"),
        "r1c2+1 r2c1+1 r3c1+1 r3c3+1"
    );
    assert_eq!(
        effect(board().with("links.pattern", "row-column"), "r1c3"),
        "r1c1+1 r1c2+1 r1c3+1 r3c3+1"
    );
}

#[test]
fn a_drawn_pattern_lies_around_the_chosen_tile_and_adds_up_where_it_wraps() {
    assert_eq!(effect(board().with("links.pattern", "1 2 -1"), "r1c2"), "r1c1+1 r1c2+2 r1c3-1");
    assert_eq!(effect(board().with("links.pattern", "3\n0\n1"), "r2c1"), "r1c1+3 r3c1+1");
    assert_eq!(
        effect(board().with("links.pattern", "010\n.11\n000"), "r3c1"),
        "r2c1+1 r3c1+1 r3c2+1"
    );
    assert_eq!(
        effect(board().with("links.pattern", "1 2 0 4 -2").with("links.wrap", true), "r1c2"),
        "r1c3+5"
    );
}

#[test]
fn a_move_on_a_tile_need_not_turn_it_and_a_tile_without_one_cannot_be_chosen() {
    let keyed = board().with_move("r3c3", "r1c1").with_move("R1C2", "r1c2 r2c2-2");
    assert_eq!(effect(keyed.clone(), "r3c3"), "r1c1+1");
    assert_eq!(effect(keyed.clone(), "r1c2+2"), "r1c2+2 r2c2-4");
    assert_eq!(effect(keyed.clone(), "r1c1"), "r1c1 has no move of its own");
    assert_eq!(effect(keyed.with("locked", "r3c3"), "r3c3"), "r3c3 is locked");
}

#[test]
fn a_refusal_says_how_to_write_what_was_meant() {
    let refused = [
        (board().with("links.pattern", "plus"), "write pattern = \"cross\""),
        (board().with("links.pattern", "X"), "write pattern = \"diagonal\""),
        (board().with("links.pattern", "row_column"), "write pattern = \"row-column\""),
        (board().with("links.pattern", "diagnal"), "write pattern = \"diagonal\""),
        (board().with("links.pattern", "col"), "above and below"),
        (board().with("links.pattern", "010 111 010"), "a line of its own"),
        (board().with("links.pattern", "111 101 111"), "a line of its own"),
        (board().with("links.pattern", "010/111/010"), "a line of its own"),
        (board().with("links.pattern", "knight"), "a grid of steps"),
        (board().with("links.pattern", "1 1"), "\"0 1 1\""),
        (board().with("links.pattern", ". x .\nx x x\n. x ."), "write 1 for a tile"),
        (board().with("shape", "hex").with("links.pattern", "square"), "write \"cross\""),
        (board().with_move("1", "r1c1"), "write M1:"),
        (board().with_move("r1 c2", "r1c1"), "write r1c2:"),
        (board().with_move("1,2", "r1c1"), "write r1c2:"),
        (board().with_move("outer ring", "r1c1"), "write outer_ring:"),
        (board().with_move("A", "r1c1").with_move("r1c1", "r1c1"), "all tiles or all names"),
        (board().with_move("r1c1", "r1c1").with_move("R1C1", "r1c1"), "r1c1 has two moves"),
        (board().with_move("r2c3", "r1c1"), "no tile r2c3"),
    ];
    for (file, advice) in refused {
        let error = file.read().unwrap_err().to_string();
        assert!(error.contains(advice), "{error}");
    }
}
