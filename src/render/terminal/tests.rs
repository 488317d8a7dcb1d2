use unicode_width::UnicodeWidthStr;

use crate::Tile;
use crate::render::Drawing;
use crate::testing::random::{Dice, kinds};
use crate::testing::{PuzzleFile, solver};

/// The lines below the caption.
fn drawn(file: PuzzleFile, marked: &[Tile]) -> Vec<String> {
    let text = Drawing::new("Board", &file.puzzle(), marked).to_string();
    text.lines().skip(1).map(str::to_owned).collect()
}

#[test]
fn a_board_that_is_too_wide_or_too_tall_is_not_drawn() {
    for (start, lines) in [("1\n".repeat(400), 402), ("1\n".repeat(401), 1), ("1 ".repeat(134), 1)]
    {
        let puzzle = PuzzleFile::dials(&start, "0").puzzle();
        let text = Drawing::new("Board", &puzzle, &[]).to_string();
        assert_eq!((text.lines().count(), text.contains("too large")), (lines, lines == 1));
    }
}

#[test]
fn a_board_full_of_a_long_symbol_is_not_drawn_however_narrow_that_is() {
    let accented = "a".to_owned() + &"\u{301}".repeat(10_000);
    for symbol in ["a".repeat(10_000), accented] {
        let dials = PuzzleFile::dials(&("b ".repeat(10) + "\n").repeat(10), &symbol);
        let puzzle = dials.with("dials.symbols", format!("{symbol} b")).puzzle();
        let solved = puzzle.replay(solver().solve(&puzzle).moves()).unwrap().to_puzzle();
        assert!(Drawing::may_fit(&puzzle));
        assert!(!Drawing::may_fit(&solved));
        assert_eq!(
            Drawing::new("After", &solved, &[]).to_string(),
            "After: too large to draw here\n"
        );
    }
}

#[test]
fn hexagonal_pipes_join_up() {
    let pipes = || PuzzleFile::pipes("W+E+SE W+SW\nNW+NE _").with("shape", "hex");
    #[rustfmt::skip]
    let close = [
        "     1     2",
        "",
        "1 →──○─────○",
        "      ╲   ╱",
        "       ╲ ╱",
        "2       ●",
        "",
    ];
    assert_eq!(drawn(pipes().with("pipes.terminals", "r1c1W"), &[Tile::new(2, 1)]), close);
    #[rustfmt::skip]
    let walled = [
        "      1       2",
        "",
        "1  ───○───║───○",
        "       ╲     ╱",
        "        ╲   ═",
        "         ╲ ╱",
        "2         ○",
        "",
    ];
    assert_eq!(drawn(pipes().with("pipes.walls", "r1c1E r1c2SW"), &[]), walled);
}

#[test]
fn an_inlet_is_an_arrow_into_its_tile() {
    let pipes = PuzzleFile::pipes("LR LD").with("pipes.terminals", "r1c1L r1c2D");
    assert_eq!(drawn(pipes, &[]), ["    1   2", "1 →─────┐", "        ↑"]);
}

#[test]
fn a_few_dials_with_stops_are_tracks_and_many_are_labels() {
    let sliders = |start, goal, positions| {
        PuzzleFile::dials(start, goal).with("dials.positions", positions).with("dials.stops", true)
    };
    let exact = ["r1c1 ├─●─·─◇─·─┤ [0]", "r1c2 ├─·─·─◆─·─┤  2"];
    assert_eq!(drawn(sliders("0 2", "2", 4), &[Tile::new(1, 1)]), exact);
    let coarse = ["r1c1 ├─·─·─·─·─·─·─◇─·─·─·─·─·─●─┤  3599 → 1800"];
    assert_eq!(drawn(sliders("3599", "1800", 3600), &[]), coarse);
    let many = "1 2 3 1 2\n".repeat(5);
    assert_eq!(drawn(sliders(&many, "0", 4), &[])[5], "5  1  2  3  1  2");
}

#[test]
fn actions_tell_a_tile_with_no_move_and_are_not_given_where_order_matters() {
    let dials = PuzzleFile::dials("2 2 0", "3 3 0").with_move("r1c1", "r1c1 r1c2");
    let dials = dials.with_move("r1c3", "r1c3");
    let actions = |file: PuzzleFile| {
        let puzzle = file.puzzle();
        Drawing::actions(&puzzle, &solver().solve(&puzzle)).map(|it| it.to_string())
    };
    assert!(actions(dials.clone()).unwrap().ends_with("\n   1  2  3\n1  1  -  .\n"));
    assert_eq!(actions(dials.with("dials.stops", true)), None);
}

#[test]
fn terminals_are_marked() {
    let pipes = PuzzleFile::pipes("_ R L\nU U U")
        .with("pipes.rule", "path")
        .with("pipes.terminals", "r1c2 r1c3");
    assert_eq!(drawn(pipes, &[]), ["    1   2   3", "1      (╶)─(╴)", "", "2   ╵   ╵   ╵"]);
}

#[test]
fn only_pipes_that_are_joined_touch() {
    let lines = drawn(PuzzleFile::pipes("LR LR UD\nUD LR UD"), &[]);
    assert_eq!(lines[1..], ["1  ───────  │", "            │", "2   │  ───  │"]);
}

#[test]
fn pipes_get_a_grid_of_actions() {
    let mut puzzle = PuzzleFile::pipes("U LR U").puzzle();
    puzzle.set_turns(crate::Turns::Either).unwrap();
    let answer = solver().solve(&puzzle);
    assert!(Drawing::actions(&puzzle, &answer).unwrap().to_string().ends_with("\n1  ↻1   .  ↺1\n"));
}

#[test]
fn a_wide_board_comes_in_bands_of_whole_columns() {
    let puzzle = PuzzleFile::dials("1 2 3 0 1", "0").puzzle();
    let drawing = Drawing::new("Board", &puzzle, &[Tile::new(1, 4)]).within(12).coloured(true);
    let bands = "Board\n   1  2  3\n1  1  2  3\n\n   4  5\n1 \x1b[1;33m[0]\x1b[0m 1\n";
    assert_eq!(drawing.to_string(), bands);
}

#[test]
fn bands_keep_to_the_width_and_lose_nothing() {
    let ink =
        |text: &str| text.chars().filter(|c| !c.is_whitespace() && !c.is_ascii_digit()).count();
    for (face, drive) in kinds() {
        for seed in 0..5 {
            let drawing = Drawing::new("Board", &Dice::new(seed).small(face, drive), &[]);
            for width in 18..40 {
                let text = drawing.clone().within(width).to_string();
                assert!(text.lines().all(|line| line.width() <= width), "{width}\n{text}");
                assert_eq!(ink(&text), ink(&drawing.to_string()));
            }
        }
    }
}
