//! Reading and writing every format.

mod bad_input;
mod bare_grids;
mod bits;
mod detection;
mod grids;
mod move_grids;
mod negative_values;
mod one_reading;
mod ordinary_files;
mod other_programs;
mod wirings;
mod words;

use crate::puzzle::{Board, Picture};
use crate::testing::random::{Dice, kinds};
use crate::testing::{shown, solver};
use crate::{Format, Generator, Kind, Puzzle, ReadError, Reader};

fn read(bytes: &[u8], format: Option<Format>) -> Result<Vec<Puzzle>, ReadError> {
    Reader::new(bytes, format)?.collect()
}

/// A clean file of two cases, or of one where the format holds no more.
fn sample(format: Format) -> String {
    let kind = match format {
        Format::Tatham => return other_programs::save("Net", "2x2", "3618", 2, &["MOVE C0,1"]),
        Format::Svg => {
            let metadata = super::metadata(&"2x1:24".parse().unwrap()).unwrap();
            return format!("<svg>\n{metadata}</svg>\n");
        }
        Format::Flip => return "2x1:9,8\n2x2c:edb7,6\n".into(),
        Format::Hexapipes => {
            return "{\"width\": 2, \"height\": 1, \"tiles\": [2, 16]}\n".repeat(2);
        }
        Format::WcaClock => return "UR1+ DL3- ALL6+ y2 U2- R5+\nUL2+ D4- y2 L1+ ALL3- DR\n".into(),
        Format::Luogu4003 => return "2 3\n3 14 12\n3 11 12\n".into(),
        Format::Hdu6341 | Format::Luogu8549 => Kind::Sudoku,
        Format::Net => Kind::Pipes,
        _ => Kind::Gears,
    };
    let generator = Generator::new(kind).turns(format.implied_turns().unwrap_or_default());
    let count = 1 + u64::from(format.holds_many());
    let case =
        |number| format.case_text(&generator.case(number, &mut solver()).unwrap().0).unwrap();
    format.header(count).unwrap() + &(1..=count).map(case).collect::<String>()
}

/// The format where it has to be named, and otherwise none.
fn flag(format: Format) -> Option<Format> {
    matches!(format, Format::Luogu8549 | Format::Luogu4003).then_some(format)
}

#[test]
fn every_puzzle_survives_a_trip_through_the_puzzle_file() {
    for (face, drive) in kinds() {
        for seed in 0..40 {
            let title = Some("It's \"quoted\" ''' \\ and\nbroken: é <b>".into());
            let puzzle = Dice::new(seed).small(face, drive).with(|parts| parts.title = title);
            for format in [Format::Toml, Format::Json] {
                let text = format.case_text(&puzzle).unwrap();
                assert!(text.replace('é', "").is_ascii(), "{text}");
                let back: Puzzle = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
                assert_eq!(shown(&back), shown(&puzzle));
                assert_eq!(solver().count(&back), solver().count(&puzzle), "{text}");
            }
        }
    }
}

#[test]
fn every_format_writes_again_what_it_has_read() {
    for &format in Format::ALL.iter().filter(|format| format.is_writable()) {
        let text = sample(format);
        let puzzles = read(text.as_bytes(), flag(format)).unwrap();
        let through_toml = |puzzle| format.case_text(&shown(puzzle).parse().unwrap()).unwrap();
        let cases: String = puzzles.iter().map(through_toml).collect();
        assert_eq!(format.header(puzzles.len() as u64).unwrap() + &cases, text);
    }
}

/// Puzzles of the shapes that the narrow formats hold, under any rule and some with locks.
fn puzzles_for_narrow_formats(seed: u64) -> [Puzzle; 4] {
    let small = |face| Dice::new(seed).small(face, "free");
    let mut dice = Dice::new(seed);
    let contest_sudoku = dice.puzzle(Board::rectangle(4, 4), "sudoku", "free");
    [small("sudoku"), small("pipes"), contest_sudoku, contest_picture(&mut dice)]
}

/// Gears under tiles of 8×8 characters, each with one mark in a corner.
fn contest_picture(dice: &mut Dice) -> Puzzle {
    let goal: Vec<char> = (0..9 * 64).map(|cell| if cell % 64 == 0 { '#' } else { '.' }).collect();
    let face = Picture { size: 8, start: goal.clone(), goal }.into();
    let gears = dice.puzzle(Board::rectangle(3, 3), "dials", "gears");
    dice.scrambled(&gears.with(|parts| parts.face = face))
}

#[test]
fn a_format_that_takes_a_puzzle_keeps_its_answer() {
    let puzzles: Vec<Puzzle> = (0..500).flat_map(puzzles_for_narrow_formats).collect();
    let mut solver = solver();
    for format in [Format::Hdu6341, Format::Zoj3814, Format::Luogu8549, Format::Net] {
        let mut taken = 0;
        for puzzle in &puzzles {
            let Ok(case) = format.case_text(puzzle) else { continue };
            let back = read((format.header(1).unwrap() + &case).as_bytes(), Some(format)).unwrap();
            assert_eq!(solver.count(&back[0]).par(), solver.count(puzzle).par(), "{case}");
            taken += 1;
        }
        assert!(taken > 10, "{format} took only {taken} puzzles");
    }
}

#[test]
fn input_that_arrives_in_crumbs_reads_the_same() {
    struct Crumbs<'a>(&'a [u8], usize);
    impl std::io::Read for Crumbs<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let most = buffer.len().min(self.1);
            self.0.read(&mut buffer[..most])
        }
    }
    for (&format, size) in Format::ALL.iter().flat_map(|f| [1, 7, 300].map(|size| (f, size))) {
        let text = sample(format).replace(' ', "\u{a0}");
        let reader = Reader::new(Crumbs(text.as_bytes(), size), flag(format)).unwrap();
        let puzzles: Vec<Puzzle> = reader.map(Result::unwrap).collect();
        assert_eq!(puzzles, read(sample(format).as_bytes(), flag(format)).unwrap());
    }
}
