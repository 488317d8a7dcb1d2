//! What is no puzzle gets an error that names the cause and the place.

use std::io::Read;

use rand::RngExt;

use super::{flag, read, sample};
use crate::testing::random::Dice;
use crate::{Format, ReadError, Reader};

#[track_caller]
fn assert_fails(text: &str, cause: &str) -> ReadError {
    assert!(!cause.is_empty(), "every message holds the empty cause");
    let error = read(text.as_bytes(), None).unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    error
}

#[test]
fn an_error_points_at_the_cell_inside_a_grid() {
    let error = assert_fails("[dials]\nstart = '''\n0 1\n2 9\n'''\ngoal = 0", "\"9\"");
    assert_eq!((error.line(), error.column()), (Some(4), Some(3)));
    let error = assert_fails("\n{\"dials\": {\"start\": \"0 1\\n2 9\", \"goal\": 0}}", "\"9\"");
    assert_eq!((error.line(), error.column()), (Some(2), Some(29)));

    let mut text = sample(Format::Hdu6341);
    let (last_row, _) = text.trim_end().rsplit_once('\n').unwrap();
    text.replace_range(last_row.len() + 3..last_row.len() + 4, "G");
    let error = assert_fails(&text, "hexadecimal");
    assert_eq!((error.case(), error.line(), error.column()), (Some(2), Some(33), Some(3)));
}

#[test]
fn the_parts_of_an_error_can_be_read_one_by_one() {
    let error = assert_fails("5x5#12345", "seed");
    assert_eq!(error.message(), "this ID does not hold the board itself");
    assert!(error.help().unwrap().starts_with("open it in Net"));
    assert_eq!(error.file(), None);
    assert_eq!(error.in_file("levels.txt").file(), Some("levels.txt"));
    assert_eq!(assert_fails("", "empty").help(), None);

    let error = Format::Toml.header(2).unwrap_err();
    assert_eq!((error.format(), error.reason()), (Format::Toml, "a file holds exactly one"));
    assert_eq!(error.to_string(), "toml cannot hold 2 puzzles: a file holds exactly one");
}

#[test]
fn common_slips_are_named() {
    let contest = sample(Format::Hdu6341);
    assert_fails(&format!("Sample Input\n{contest}"), "heading");
    assert_fails(&contest.replacen('2', "3", 1), "count");
    assert_fails(&contest.replacen('2', "1", 1), "count");
    assert_fails(&contest.replacen('A', ".", 1), "blank");
    assert_fails("2\n0123\n2301\n1032\n3210\n", "--from luogu8549");
    assert_fails("5x5#12345", "seed");
    assert_fails("[sudoku]\ngrid = '''\n12.4\n3412\n2143\n4321'''", "blank");
    assert_fails("[dials]\nstart = 'x . x'\ngoal = 0", "symbols");
    assert_fails("[dials]\nstrat = '0'\ngoal = 0", "\"start\"");
    assert_fails("[dials]\nstart = '0'\ngoal = 0\nturns = 'either'", "top");
    assert_fails("format = 2\n[dials]\nstart = '0'\ngoal = 0", "newer");
}

#[test]
fn what_could_be_read_in_two_ways_is_refused() {
    for tiles in ["╶┐ \n └╴", "╶ ┐\n  └ ╴", "┌┐ ┌┐\n└┘ └┘"] {
        assert_fails(&format!("[pipes]\ntiles = '''\n{tiles}'''"), "an empty tile is -");
    }
    assert_fails("[dials]\nstart = '10 20 30'\ngoal = 0", "positions = N");
    let oblong = "#...\n....\n\n....\n....";
    assert_fails(&format!("[picture]\nstart = '''{oblong}'''\ngoal = '''{oblong}'''"), "square");
}

#[test]
fn another_encoding_is_named() {
    let text = sample(Format::Hdu6341);
    let latin: Vec<u8> =
        text.bytes().flat_map(|b| if b == b'\n' { vec![0xA0, b] } else { vec![b] }).collect();
    for bytes in [latin, text.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        assert!(read(&bytes, None).unwrap_err().to_string().contains("UTF-8"));
    }
}

#[test]
fn what_is_far_too_large_is_refused() {
    assert_fails(&sample(Format::Hdu6341).replacen('2', "1000000000000", 1), "count");
    assert_fails("99999x99999:1", "1048576");
    assert_fails("[dials]\npositions = 99999999999\nstart = '0'\ngoal = 0", "3600");
    assert_fails(&"{\"dials\":".repeat(100_000), "nest at most 16 deep");
    assert_fails(&format!("a = {}", "[".repeat(100_000)), "recurs");
    assert_fails(&format!("a = [{}]", "{a.a=1},".repeat(200_000)), "tokens");
    let gear = crate::testing::PuzzleFile::dials("0", "0").with("gears.teeth", "U").puzzle();
    assert!(gear.parse_moves(&"r1c1+10000 ".repeat(1000)).is_err());
    for &format in Format::ALL {
        let endless = Reader::new(std::io::repeat(b'1').take(300 << 20), Some(format));
        let error = endless.and_then(|reader| reader.collect::<Result<Vec<_>, _>>()).unwrap_err();
        assert!(error.to_string().len() < 500);
    }
}

#[test]
fn damage_gives_a_puzzle_or_an_error_that_is_safe_to_print() {
    let mut dice = Dice::new(0);
    for &format in Format::ALL {
        let (clean, mut errors) = (sample(format), 0);
        for _ in 0..300 {
            let mut bytes = clean.clone().into_bytes();
            let at = dice.0.random_range(0..bytes.len());
            match dice.below(3) {
                0 => bytes.truncate(at),
                1 => bytes[at] = dice.pick(b"\x1b\0\xff\n\r _9-\"\\"),
                _ => bytes.insert(at, dice.0.random()),
            }
            if let Err(error) = read(&bytes, flag(format)) {
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'));
                errors += 1;
            }
        }
        assert!(errors > 100, "{format}");
    }
}
