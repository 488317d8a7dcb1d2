//! Styles that mislead a reader. Each is painted a few times, and has to be read with and without help.

use rand::SeedableRng;

use super::boards::{Sample, lights_of, pipes};
use super::style::{Family, Style};
use super::{Random, either, is_read, with_size_and_box};
use crate::scan::Scanner;
use crate::scan::colour::Colour;
use crate::{Look, Puzzle, Side};

fn assert_read(board: impl Fn(&mut Random) -> Puzzle, restyle: impl Fn(Style) -> Style) {
    for seed in 0..3 {
        let random = &mut Random::seed_from_u64(seed);
        let style = restyle(Style::random(Family::Curved, random));
        let sample = Sample::of(board(random), &style, random);
        let scanner = Scanner::like(&sample.puzzle).unwrap();
        assert!(is_read(&sample, scanner.clone()), "seed {seed}, with no help");
        assert!(is_read(&sample, with_size_and_box(&sample, scanner)), "seed {seed}, with a box");
    }
}

fn six_by_six(random: &mut Random) -> Puzzle {
    pipes(6, 6, random)
}

/// Sides are counted clockwise from the left.
fn pipe_with(sides: &[usize]) -> Look {
    Look::Pipe(sides.iter().map(|&side| Side::SQUARE[side]).collect())
}

#[test]
fn pipes_are_read_on_tall_tiles() {
    for keeps_shapes in [false, true] {
        assert_read(six_by_six, |style| Style { aspect: 1.6, keeps_shapes, ..style });
    }
}

#[test]
fn outlined_pipes_are_not_read_half_a_tile_off() {
    let outlined = |style| Style { is_hollow: true, is_curved: false, pipe_radius: 0.12, ..style };
    assert_read(six_by_six, outlined);
}

#[test]
fn round_lights_are_not_read_half_a_tile_off() {
    let board = |_: &mut Random| lights_of("00010\n01000\n00000\n10001\n00100");
    assert_read(board, |style| Style { light_radius: 0.46, gap: 0.0, ..style });
}

#[test]
fn a_frame_in_the_colour_of_the_pipes_is_no_part_of_the_board() {
    for gap in [0.1, 0.5] {
        let framed =
            |style| Style { frame: Some(gap), is_curved: false, pipe_radius: 0.08, ..style };
        assert_read(six_by_six, framed);
    }
}

#[test]
fn a_line_of_like_pieces_is_no_frame() {
    let board = |random: &mut Random| {
        let mut draft = six_by_six(random).to_draft();
        draft.rows[0].iter_mut().flatten().for_each(|piece| piece.look = pipe_with(&[0, 2]));
        draft.build().unwrap()
    };
    assert_read(board, |style| Style { gap: 0.06, ..style });
}

#[test]
fn a_board_may_be_mostly_empty() {
    let board = |random: &mut Random| {
        let mut draft = six_by_six(random).to_draft();
        let pieces = draft.rows.iter_mut().flatten().flatten();
        for (_, piece) in pieces.enumerate().filter(|(index, _)| index % 5 < 3) {
            piece.look = pipe_with(&[]);
        }
        draft.build().unwrap()
    };
    assert_read(board, |style| Style { gap: 0.06, ..style });
}

#[test]
fn a_dim_first_row_is_kept() {
    let board = |_: &mut Random| lights_of("00000\n11011\n01110\n11101\n10111");
    assert_read(board, |style| Style {
        plate: style.page,
        inks: [style.page + Colour([6.0; 3]), style.inks[1]],
        gap: 0.0,
        outline: 0.0,
        shadow: 0.0,
        grain: 0.0,
        ..style
    });
}

#[test]
fn the_page_around_lights_that_are_all_on_is_no_light() {
    let board = |_: &mut Random| lights_of(&["11111"; 5].join("\n"));
    assert_read(board, |style| Style { is_curved: false, light_radius: 0.46, ..style });
}

#[test]
fn the_gaps_between_lights_are_no_pipes() {
    for seed in 0..3 {
        let random = &mut Random::seed_from_u64(seed);
        let style = Style::random(Family::Thick, random);
        let style =
            Style { gap: 0.1, rounding: 0.0, light_radius: 0.45, is_curved: false, ..style };
        let sample = Sample::of(lights_of("100\n011\n010"), &style, random);
        assert!(is_read(&sample, either()), "seed {seed}");
    }
}

#[test]
fn squared_paper_is_not_the_board() {
    let small = |random: &mut Random| pipes(4, 4, random);
    assert_read(small, |style| Style { paper: -15.0, ..style });
}
