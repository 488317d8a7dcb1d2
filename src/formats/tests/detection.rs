//! Telling formats apart, and from what is none of them.

use super::{flag, read, sample};
use crate::{Format, Reader};

#[track_caller]
fn detected(text: &str, extension: &str) -> Format {
    Reader::new(text.as_bytes(), crate::FormatHint::Extension(extension)).unwrap().format()
}

#[test]
fn the_content_wins_over_the_extension() {
    for &format in Format::ALL.iter().filter(|&&format| flag(format).is_none()) {
        for extension in ["", "toml", "sav"] {
            assert_eq!(detected(&sample(format), extension), format);
        }
    }
}

#[test]
fn the_extension_settles_a_doubt() {
    let banner = "######## ######## ########\n";
    assert_eq!(detected(banner, ""), Format::Zoj3814);
    assert_eq!(detected(banner, "TOML"), Format::Toml);
    assert_eq!(detected("GAME    :3:Net\n", "sav"), Format::Tatham);
}

#[test]
fn a_banner_does_not_hide_a_puzzle_file() {
    for banner in [
        "######## ######## ########",
        "#.#.#.#.#.#.#.#.#.#.#.#.",
        "# UR1+ DR2-",
        "# net.html#2x1:24",
        "# flip.html#2x1:9,8",
    ] {
        let text = format!("{banner}\n\nformat = 1\n[dials]\nstart = '3'\ngoal = 0");
        assert_eq!(detected(&text, ""), Format::Toml);
    }
}

#[test]
fn a_block_of_digits_is_a_sudoku_only_if_it_looks_like_one() {
    for grid in [
        "0123012301230123\n".repeat(16),
        "1\n".to_owned() + &"0110011001100110\n".repeat(16),
        "16\n".to_owned() + &"0 1 1 0 0 1 1 0 0 1 1 0 0 1 1 0\n".repeat(16),
        "01100110011001100110011001100110\n".repeat(8),
        "0110\n".repeat(64),
        "1a3c5a9e1a3c5a9e\n".repeat(16),
    ] {
        let help = read(grid.as_bytes(), None).unwrap_err().help().unwrap().to_owned();
        assert!(help.contains("--like") && help.contains("--from hdu6341"), "{help}");
    }
    let named = read("0123012301230123\n".repeat(16).as_bytes(), Some(Format::Hdu6341));
    assert_eq!(named.unwrap().len(), 1);
    let with_a_slip = "0123456789ABCDEF\n".repeat(16).replacen('0', "1", 1);
    assert_eq!(read(with_a_slip.as_bytes(), None).unwrap().len(), 1);
}

#[test]
fn a_contest_file_needs_no_cases() {
    assert_eq!(read(b"0\n", None).unwrap(), []);
}

#[test]
fn a_bare_grid_is_pointed_to_like() {
    let wide = "01010101010101010101\n".repeat(20);
    for grid in [
        "010\n111\n010\n",
        "4\n0110\n1001\n1001\n0110",
        "2 3\n0 1 0\n1 1 1",
        "2x2\n0 1\n1 1",
        "n = 2\n0 1\n1 1",
        "0,2,0,1",
        "[[0, 1], [1, 1]]",
        "[\n  [0, 1],\n  [1, 1]\n]",
        "[\"01\", \"11\"]",
        "┌┐\n└┘",
        &wide,
    ] {
        let error = read(grid.as_bytes(), None).unwrap_err();
        assert!(error.message().starts_with("this looks like"), "{error}");
        assert!(error.help().unwrap().contains("--like"), "{error}");
    }
}

#[test]
fn other_text_gets_no_formats_error() {
    for text in ["# Notes\nBuy milk.", "12:30 lunch", "R U2 F' D2", "3x faster"] {
        let error = read(text.as_bytes(), None).unwrap_err();
        assert_eq!(error.message(), "cannot tell which format this is");
    }
}

#[test]
fn a_contest_sudoku_may_break_its_rows_anywhere() {
    for (digits, count) in [("0123456789ABCDEF", ""), ("0123456789ABCDEF", "1\n")] {
        for width in [20, 32] {
            let cells = digits.repeat(16);
            let lines: Vec<_> =
                cells.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
            let text = count.to_owned() + &lines.join("\n");
            assert_eq!(
                crate::Reader::new(text.as_bytes(), None).unwrap().format(),
                crate::Format::Hdu6341
            );
        }
    }
}

#[test]
fn what_only_resembles_a_format_does_not_get_its_error() {
    let foreign = [
        r#"{"width":3,"height":3,"grid":[[0,1,0]]}"#,
        "4x4:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0",
        "1#.\n.#.",
        "0:15",
        "da39a3ee5e6b4b0d3255bfef95601890afd80709",
    ];
    for text in foreign {
        let format = crate::Reader::new(text.as_bytes(), None).map(|reader| reader.format());
        assert!(matches!(format, Err(_) | Ok(crate::Format::Json)), "{text}");
    }
}

#[test]
fn another_programs_json_is_told_so() {
    let error = r#"{"level": 3, "board": [[0, 1]]}"#.parse::<crate::Puzzle>().unwrap_err();
    assert!(
        error.message().contains("another program's") && error.help().unwrap().contains("--like")
    );
}
