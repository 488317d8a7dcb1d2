//! The reader on pictures in random styles. One that misreads a few is within its promise, so boards are counted.

mod boards;
mod grids;
mod painter;
mod style;
mod styles;

use rand::SeedableRng;

use super::{Frame, Pixels, ScanError, Scanner, Shade};
use crate::{Example, Look, Puzzle, Side, Tile};
use boards::Sample;
use style::{FAMILIES, Family, Style};

type Random = chacha20::ChaCha8Rng;

fn example(name: &str) -> Puzzle {
    Example::find(name).unwrap().puzzle().unwrap()
}

fn either() -> Scanner {
    Scanner::like(&example("net")).unwrap().or_like(&example("lights-out")).unwrap()
}

fn looks(puzzle: &Puzzle) -> Vec<Vec<Look>> {
    let row = |row: Vec<Option<crate::Piece>>| {
        row.into_iter().flatten().map(|piece| piece.look).collect()
    };
    puzzle.to_draft().rows.into_iter().map(row).collect()
}

fn with_size_and_box(sample: &Sample, scanner: Scanner) -> Scanner {
    let (rows, columns) = sample.puzzle.size();
    scanner.size(rows, columns).within(sample.rough_box)
}

/// Which look the lights have to end with is for the user to say.
fn is_read(sample: &Sample, scanner: Scanner) -> bool {
    let reads = |scanner: &Scanner| {
        scanner
            .read(&sample.pixels())
            .is_ok_and(|scan| looks(&scan.puzzle) == looks(&sample.puzzle))
    };
    Shade::ALL.into_iter().any(|goal| reads(&scanner.clone().goal(goal)))
}

/// The share of the boards, of every family and of both kinds, that have every tile right.
fn share_read(seeds: std::ops::Range<u64>, help: fn(&Sample, Scanner) -> Scanner) -> f64 {
    let mut outcomes = Vec::new();
    for family in FAMILIES {
        for (seed, is_pipes) in seeds.clone().flat_map(|seed| [(seed, true), (seed, false)]) {
            let sample = Sample::random(is_pipes, family, seed);
            let scanner = Scanner::like(&sample.puzzle).unwrap();
            outcomes.push(is_read(&sample, help(&sample, scanner)));
        }
    }
    outcomes.iter().filter(|&&is_read| is_read).count() as f64 / outcomes.len() as f64
}

#[test]
fn boards_are_read_from_their_size_and_a_rough_box() {
    let share = share_read(0..3, with_size_and_box);
    assert!(share >= 0.95, "{share}");
}

#[test]
fn boards_are_found_and_read_with_no_help() {
    let share = share_read(0..1, |_, scanner| scanner);
    assert!(share >= 0.8, "{share}");
}

#[test]
#[ignore = "slow: prints the shares of 400 boards"]
fn shares_of_many_boards() {
    let shares =
        [share_read(100..125, with_size_and_box), share_read(100..125, |_, scanner| scanner)];
    println!("{shares:.3?}");
    assert!(shares[0] >= 0.95 && shares[1] >= 0.6);
}

#[test]
fn a_rough_box_snaps_to_the_board() {
    for family in FAMILIES {
        let sample = Sample::random(true, family, 1);
        let scanner = with_size_and_box(&sample, Scanner::like(&sample.puzzle).unwrap());
        let (found, board) = (scanner.read(&sample.pixels()).unwrap().frame, sample.shot.board);
        let pitch = board.height / sample.puzzle.size().0 as f32;
        let edges = |frame: Frame| frame.area().map(|span| [span.start, span.end]).concat();
        for (found, right) in edges(found).into_iter().zip(edges(board)) {
            assert!((found - right).abs() < 0.07 * pitch, "{family:?}: {found} for {right}");
        }
    }
}

#[test]
fn pipes_and_lights_are_told_apart() {
    for is_pipes in [true, false] {
        let sample = Sample::random(is_pipes, Family::Thick, 0);
        assert!(is_read(&sample, either()));
        assert!(is_read(&sample, with_size_and_box(&sample, either())));
    }
}

#[test]
fn the_other_goal_swaps_every_light() {
    let sample = Sample::random(false, Family::Thick, 0);
    let scanner = with_size_and_box(&sample, Scanner::like(&example("lights-out")).unwrap());
    let read = |scanner: Scanner| looks(&scanner.read(&sample.pixels()).unwrap().puzzle).concat();
    let [to_dark, to_bright] = Shade::ALL.map(|goal| read(scanner.clone().goal(goal)));
    assert!(to_dark.iter().zip(&to_bright).all(|(one, other)| one != other));
}

#[test]
fn walls_are_read_only_when_asked_for() {
    let random = &mut Random::seed_from_u64(0);
    let sides = Side::SQUARE;
    let mut draft = example("net").to_draft();
    draft.walls =
        vec![(Tile::new(1, 2), sides[2]), (Tile::new(3, 3), sides[3]), (Tile::new(5, 6), sides[2])];
    let sample = Sample::of(draft.build().unwrap(), &Style::random(Family::Thin, random), random);
    let scanner = with_size_and_box(&sample, Scanner::like(&example("net")).unwrap());
    let read = |scanner: Scanner| scanner.read(&sample.pixels()).unwrap().puzzle.to_draft();
    assert_eq!(read(scanner.clone()).walls, []);
    assert_eq!(read(scanner.walls()), draft);
}

#[test]
fn an_unsolvable_board_is_not_repaired() {
    let random = &mut Random::seed_from_u64(1);
    let mut draft = example("net").to_draft();
    draft.piece_mut(Tile::new(4, 4)).unwrap().look = looks(&example("net"))[0][2].clone();
    let sample = Sample::of(draft.build().unwrap(), &Style::random(Family::Thick, random), random);
    let scan = Scanner::like(&example("net")).unwrap().read(&sample.pixels()).unwrap();
    assert_eq!(scan.puzzle.to_draft(), draft);
}

#[test]
fn text_and_buttons_are_no_board() {
    for (seed, family) in (0..).zip(FAMILIES) {
        let random = &mut Random::seed_from_u64(seed);
        let shot = painter::paint(&[], &Style::random(family, random), random);
        let pixels = Pixels::new(shot.width, shot.height, &shot.rgba).unwrap();
        assert_eq!(either().read(&pixels).err(), Some(ScanError::NoBoard), "{family:?}");
    }
}

#[test]
fn a_blank_picture_of_any_shape_is_no_board() {
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (7, 7), (17, 40), (200, 200)] {
        let rgba = vec![200; (4 * width * height) as usize];
        let pixels = Pixels::new(width, height, &rgba).unwrap();
        let whole = Frame::of(pixels.area());
        for game in ["net", "lights-out"] {
            let scanner = Scanner::like(&example(game)).unwrap();
            assert_eq!(scanner.read(&pixels).err(), Some(ScanError::NoBoard));
            assert!(scanner.clone().size(3, 3).read(&pixels).is_err());
            assert!(
                scanner.size(3, 3).within(whole).read(&pixels).is_err(),
                "{width}×{height} as {game}"
            );
        }
    }
}

#[test]
fn what_cannot_be_read_is_refused() {
    assert!(matches!(Pixels::new(8000, 5001, &[]), Err(ScanError::TooLarge { .. })));
    assert_eq!(Pixels::new(2, 2, &[0; 15]).err(), Some(ScanError::WrongLength));
    for game in ["hex-pipes", "clocks", "rocket", "sudoku"] {
        assert_eq!(Scanner::like(&example(game)).err(), Some(ScanError::Unsupported));
    }

    let sample = Sample::random(true, Family::Thin, 0);
    let refusal = |scanner: Scanner| scanner.read(&sample.pixels()).unwrap_err();
    let net = || Scanner::like(&example("net")).unwrap();
    for left in [1e9, f32::NAN, f32::NEG_INFINITY] {
        assert_eq!(
            refusal(net().within(Frame { left, ..sample.rough_box })),
            ScanError::BoxTooSmall
        );
    }
    assert!(matches!(refusal(net().size(0, 5)), ScanError::WrongSize(_)));
    let plumber = Scanner::like(&example("plumber")).unwrap();
    assert!(refusal(plumber.size(2, 2)).to_string().contains("terminals"));
}
