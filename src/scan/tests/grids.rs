//! Doubts about a grid as a whole, and what a box may change.

use rand::SeedableRng;

use super::boards::{Sample, lights_of, pipes};
use super::style::{FAMILIES, Family, Style};
use super::{Random, looks};
use crate::scan::{Frame, Misfit, Pixels, Scan, Scanner, Shade};

/// Of lights and of pipes, each 5×5.
fn samples() -> [Sample; 2] {
    let random = &mut Random::seed_from_u64(0);
    let style = Style::random(Family::Curved, random);
    let boards = [lights_of("10010\n01101\n00110\n10001\n01100"), pipes(5, 5, random)];
    boards.map(|board| Sample::of(board, &style, random))
}

fn scanner(sample: &Sample) -> Scanner {
    Scanner::like(&sample.puzzle).unwrap().goal(Shade::Dark)
}

#[test]
fn a_board_that_the_picture_cuts_off_is_in_doubt() {
    for sample in samples() {
        for rows_shown in [4.0, 4.4] {
            let Frame { top, height, .. } = sample.shot.board;
            let (width, height) = (sample.shot.width, (top + height / 5.0 * rows_shown) as u32);
            let rgba = &sample.shot.rgba[..(4 * width * height) as usize];
            let scan = scanner(&sample).read(&Pixels::new(width, height, rgba).unwrap()).unwrap();
            assert!(scan.misfits.contains(&Misfit::CutOff), "{rows_shown}: {:?}", scan.misfits);
        }
    }
}

#[test]
fn a_box_that_leaves_out_a_row_is_obeyed_and_in_doubt() {
    for sample in samples() {
        let frame = Frame { height: sample.shot.board.height * 0.8, ..sample.shot.board };
        let scan = scanner(&sample).size(4, 5).within(frame).read(&sample.pixels()).unwrap();
        assert_eq!(scan.puzzle.size(), (4, 5));
        assert!(scan.misfits.contains(&Misfit::MoreTiles), "{:?}", scan.misfits);
    }
}

#[test]
fn a_box_half_a_tile_off_is_refused_or_in_doubt() {
    for sample in samples() {
        let Frame { left, top, width, height } = sample.shot.board;
        let frame = Frame { left: left + width / 10.0, top: top + height / 10.0, width, height };
        let scan = scanner(&sample).size(5, 5).within(frame).read(&sample.pixels());
        assert!(!scan.is_ok_and(|scan| scan.misfits.is_empty()));
    }
}

#[test]
fn a_very_rough_box_does_not_spoil_a_reading() {
    for sample in samples() {
        let Frame { left, top, width, height } = sample.shot.board;
        let slip = width / 5.0 / 3.0;
        let frame =
            Frame { left: left + slip, top: top - slip, width, height: height + 2.0 * slip };
        let read = |scanner: Scanner| looks(&scanner.read(&sample.pixels()).unwrap().puzzle);
        let unaided = read(scanner(&sample));
        assert_eq!(read(scanner(&sample).within(frame)), unaided);
        assert_eq!(read(scanner(&sample).within(frame).size(5, 5)), unaided);
    }
}

#[test]
fn a_right_grid_is_seldom_in_doubt() {
    let right_scan = |sample: &Sample| {
        let scan = scanner(sample).read(&sample.pixels()).ok();
        scan.filter(|scan| scan.puzzle.size() == sample.puzzle.size())
    };
    let samples =
        FAMILIES.map(|family| [true, false].map(|is_pipes| Sample::random(is_pipes, family, 2)));
    let right: Vec<Scan> = samples.iter().flatten().filter_map(right_scan).collect();
    assert!(right.len() + 1 >= 2 * FAMILIES.len(), "{}", right.len());
    let doubted = right.iter().filter(|scan| !scan.misfits.is_empty()).count();
    assert!(doubted <= 1, "{doubted}");
}
