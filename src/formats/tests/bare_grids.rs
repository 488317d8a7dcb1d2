//! Grids that take all else from a model.

use crate::testing::shown;
use crate::{Example, Format, Puzzle, ReadError, Reader};

fn like(example: &str, grids: &str) -> Result<Vec<Puzzle>, ReadError> {
    Reader::like(grids.as_bytes(), Example::find(example).unwrap().puzzle()?)?.collect()
}

fn sizes(example: &str, grids: &str) -> Vec<(u32, u32)> {
    let cases = like(example, grids).unwrap_or_else(|error| panic!("{error}\n{grids:?}"));
    cases.iter().map(|case| case.size()).collect()
}

#[test]
fn a_bare_grid_may_be_written_in_many_ways() {
    let plain = like("lights-out", ". x .\nx x x").unwrap();
    assert!(shown(&plain[0]).contains("pattern = \"cross\""));
    for grid in
        ["010\n111\n", ".X.\r\nXXX", "0,1,0\n1,1,1", "[[0,1,0],\n [1,1,1]]\n", "2 3\n010\n111"]
    {
        assert_eq!(like("lights-out", grid).unwrap(), plain, "{grid}");
    }
    assert_eq!(
        like("genshin-cubes", "0,2,0,1,3").unwrap(),
        like("genshin-cubes", "n s n e w").unwrap()
    );
    assert_eq!(
        like("clocks", "3,6,9,12,3,6,9,12,3").unwrap(),
        like("clocks", "3 6 9\n12 3 6\n9 12 3").unwrap()
    );
    assert_eq!(like("net", "┌╴\n└╴").unwrap(), like("net", "RD L\nUR L").unwrap());
}

#[test]
fn empty_lines_part_bare_grids() {
    for end in ["\n", "\r\n", "\r"] {
        let grids = "\n01\n10\n \n\n111\n\n".replace('\n', end);
        let sizes: Vec<_> =
            like("lights-out", &grids).unwrap().iter().map(|one| one.tiles().count()).collect();
        assert_eq!(sizes, [4, 3]);
    }
}

#[test]
fn every_example_is_like_its_own_start() {
    for example in Example::ALL {
        let model = example.puzzle().unwrap();
        let file: serde_json::Value =
            serde_json::from_str(&Format::Json.case_text(&model).unwrap()).unwrap();
        let keys = ["/dials/start", "/picture/start", "/pipes/tiles", "/sudoku/grid"];
        let grid = keys.iter().find_map(|key| file.pointer(key)?.as_str()).unwrap();
        assert_eq!(like(example.name, grid).unwrap(), [model], "{}", example.name);
    }
}

#[test]
fn a_bare_grid_that_does_not_fit_is_told_why_and_where() {
    assert!(like("clocks", "3 6\n9 12").unwrap_err().message().contains("this game's moves"));
    assert!(like("lights-out", "01\n1").is_err() && like("lights-out", "1 1\n1").is_err());
    assert!(like("rubiks-clock", &"1 ".repeat(14)).is_err());
    let error = like("lights-out", "..\n..\n\n.x\n.?").unwrap_err();
    assert_eq!((error.case(), error.line(), error.column()), (Some(2), Some(5), Some(2)));
}

#[test]
fn a_size_is_no_row_and_a_row_is_no_size() {
    for (example, variant, plain) in [
        ("lights-out", "2 2\n0 1\n1 1", "01\n11"),
        ("lights-out", "2x2\n01\n11", "01\n11"),
        ("compass", "3\n2 1 4", "2 1 4"),
        ("lights-out", &"01000".repeat(5), &"01000\n".repeat(5)),
    ] {
        assert_eq!(like(example, variant).unwrap(), like(example, plain).unwrap(), "{variant}");
    }
    assert!(like("lights-out", "012\n111").is_err() && like("arrow-puzzle", "1 2\n3 4").is_err());
    assert_eq!(like("lights-out", "3 3\n010\n11\n010").unwrap_err().line(), Some(3));
}

#[test]
fn an_empty_line_after_each_row_or_under_the_size_parts_nothing() {
    let plain = like("lights-out", "110\n011\n010").unwrap();
    for grid in [
        "1 1 0\r\r\n0 1 1\r\r\n0 1 0\r\r\n",
        "1 1 0\n\n0 1 1\n\n0 1 0\n",
        "110\r\n\r\n011\r\n\r\n010",
        "110\r\r011\r\r010",
        "3\n\n110\n011\n010",
        "3\n110\n\n011\n\n010",
        "3x3\n110\n\n011\n\n010",
        "3 3\n\n110\n\n011\n\n010",
        "3x3\r\r\n110\r\r\n011\r\r\n010",
    ] {
        assert_eq!(like("lights-out", grid).unwrap(), plain, "{grid:?}");
    }
    for side in [10, 11] {
        let row = "1".repeat(side as usize) + "\n";
        let grid = format!("{side}\n\n{}", row.repeat(side as usize));
        assert_eq!(sizes("lights-out", &grid), [(side, side)]);
    }
    assert_eq!(sizes("lights-out", "10\n\n01\n\n\n\n111\n\n010\n"), [(2, 2), (2, 3)]);
    assert_eq!(sizes("lights-out", "10\r\r\n01\r\r\n\r\r\n11\r\r\n00\r\r\n"), [(2, 2), (2, 2)]);
    assert_eq!(sizes("sudoku", "1234\n\n3412\n\n2143\n\n4321"), [(2, 2)]);
    assert_eq!(like("lights-out", "10\n\n0?").unwrap_err().line(), Some(3));
}

#[test]
fn a_line_that_is_a_whole_board_stays_a_case() {
    assert_eq!(sizes("compass", "2 1 4\n\n0 1 2\n\n3 3 3"), [(1, 3); 3]);
    assert_eq!(sizes("lights-out", &format!("{}\n\n", "01000".repeat(5)).repeat(2)), [(5, 5); 2]);
    assert_eq!(sizes("lights-out", "101\n\n10101\n\n000111"), [(1, 3), (1, 5), (1, 6)]);
    assert_eq!(sizes("lights-out", "[1, 0, 1]\n\n[0, 0, 1]"), [(1, 3); 2]);
    assert_eq!(sizes("lights-out", "1x4\n1011\n\n1x4\n0011"), [(1, 4); 2]);
    assert_eq!(sizes("lights-out", &"1x9\n\n010111010\n\n".repeat(2)), [(1, 9); 2]);
    assert_eq!(sizes("sudoku", "4\n\n1, 2, 3, 4\n3, 4, 1, 2\n2, 1, 4, 3\n4, 3, 2, 1"), [(2, 2)]);
    assert_eq!(sizes("sudoku", &"1234341221434321\n\n".repeat(4)), [(2, 2); 4]);
}

#[test]
fn a_spreadsheet_gives_the_same_grids() {
    let plain = like("lights-out", "10\n01\n\n11\n00").unwrap();
    for sheet in [
        "1;0\r\n0;1\r\n;\r\n1;1\r\n0;0\r\n;\r\n",
        "\"1\",\"0\"\n\"0\",\"1\"\n\n\"1\",\"1\"\n\"0\",\"0\"",
        ",,,\n1,0,,\n0,1,,\n,,,\n1,1,,\n0,0,,",
        "  \"x\"\t\".\"\n  \".\"\t\"x\"\n\n1 ; 1\n0 ; 0",
    ] {
        assert_eq!(like("lights-out", sheet).unwrap(), plain, "{sheet:?}");
    }
}

#[test]
fn a_bare_grid_with_two_readings_is_told_both() {
    for (example, grid, readings) in [
        ("lights-out", "101\n111\n\n010", ["part two cases", "inside one of 3×3"]),
        ("lights-out", "001\n\n111\n010", ["part two cases", "inside one of 3×3"]),
        ("lights-out", "10101\n11111\n\n01010\n00000\n00100", ["two cases", "one of 5×5"]),
        ("lights-out", "00\n\n01\n\n11\n\n00", ["one grid of 4×2", "2 square grids"]),
        ("lights-out", "0,1,0,1,1,1,0,1,0", ["1×9", "3×3"]),
        ("lights-out", "[0,1,0,1,1,1,0,1,0]", ["1×9", "3×3"]),
        ("lights-out", "1 0 1; 0 1 0", ["a cell", "a whole row"]),
        ("lights-out", "1,0,1;0,1,0", ["a cell", "a whole row"]),
        ("lights-out", "10\n\n111\n010\n111", ["neither a row", "size"]),
        ("lights-out", "1\n010\n111\n010", ["neither a row nor the size", "no count"]),
        ("lights-out", "010111010\n\n110100000", ["one grid of 2×9", "2 boards"]),
        ("genshin-cubes", "NNESW\nNNESS", ["one grid of 2×5", "2 boards"]),
        ("lights-out", "1,1,1\n,,\n,,\n1,0,1", ["two cases", "inside one"]),
        ("lights-out", "1,,\n1,,\n1,,", ["padding", "tiles"]),
        ("lights-out", "1\t\t1\n\t1\t1\n1\t1\t", ["gaps or tiles", "no cell empty"]),
        ("lights-out", "x\t\tx\n\t\t\nx\t\tx", ["gaps or tiles", "no cell empty"]),
        ("lights-out", "\t\t\t\r\n\tx\tx\t\r\n\tx\tx\t\r\n", ["gaps or tiles", "no cell empty"]),
        ("lights-out", "x\tx\tx\n\t\t\nx\tx\tx", ["two cases", "inside one"]),
        ("net", r#"["R", "L"]"#, ["one row", "one column"]),
    ] {
        let error = like(example, grid).unwrap_err().to_string();
        assert!(readings.iter().all(|reading| error.contains(reading)), "{error}");
    }

    let dials: Puzzle = "[dials]\nstart = ['000', '000', '000']\ngoal = 0".parse().unwrap();
    let read = |grid: &'static str| Reader::like(grid.as_bytes(), dials.clone())?.next().unwrap();
    assert!(read("2 2\n1 0\n0 3").unwrap_err().message().contains("size of a 2×2 grid, or a row"));
    assert_eq!(read("2x2\n1 0\n0 3").unwrap().size(), (2, 2));
    assert_eq!(read("3x2\n2 2\n1 0\n0 3").unwrap().size(), (3, 2));
    assert!(read("0 1\n3 4").unwrap_err().message().contains("or the last of 5"));
}

#[test]
fn doubts_about_a_models_picture_stay_with_it() {
    let notes = "notes = \"Face north.\\nFrom a screenshot: r1c1 is doubtful.\"";
    let model: Puzzle = format!("{notes}\n[dials]\nstart = '1 2'\ngoal = 0").parse().unwrap();
    let typed = Reader::like("3 3".as_bytes(), model.clone()).unwrap().next().unwrap().unwrap();
    let (made, _) = crate::Generator::like(model).case(1, &mut crate::Solver::new()).unwrap();
    assert_eq!([typed.notes(), made.notes()], [Some("Face north.\n"); 2]);
}

#[test]
fn a_clock_may_be_typed_with_the_corners_of_its_back() {
    let clock = crate::Example::find("rubiks-clock").unwrap().puzzle().unwrap();
    let read =
        |grid: &str| crate::Reader::like(grid.as_bytes(), clock.clone()).unwrap().next().unwrap();
    let typed = "4 9 1  11 7 8\n11 2 6  3 10 5\n8 12 3  9 1 4\n";
    assert_eq!(read(typed).unwrap(), clock);
    let slip = read(&typed.replace("7 8", "7 9")).unwrap_err().to_string();
    assert!(slip.contains("the upper right dial of the back has to show 8"), "{slip}");
}
