//! Which turns of a ZOJ 3814 tile look like its goal.

use std::array::from_fn;

const SIZE: usize = 8;
const LAST: usize = SIZE - 1;

/// A tile and its turned self that differ in one cell of ink differ in at most so many cells.
const NEAR: usize = 2;

pub type Picture = [[bool; SIZE]; SIZE];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    SkipsTopRow,
    SkipsBottomRow,
    SkipsLeftColumn,
    SkipsRightColumn,
    /// As a hash of 63 bits does.
    SkipsFirstCell,
    SkipsLastCell,
    CountsInk,
    NearlySymmetricIsSymmetric,
    OnlyFirstMatch,
    HalfSymmetricIsFree,
    MisfitIsFree,
    MisfitStaysUnturned,
    TurnsBackwards,
}

/// The nine tiles of a sheet, in reading order.
pub fn read_sheet<'a>(words: &mut impl Iterator<Item = &'a str>) -> [Picture; 9] {
    let lines: Vec<&str> = words.take(9 * SIZE).collect();
    let line = |tile: usize, row: usize| lines[(tile / 3 * SIZE + row) * 3 + tile % 3].as_bytes();
    from_fn(|tile| from_fn(|row| from_fn(|column| line(tile, row)[column] == b'#')))
}

/// For each number of clockwise turns, whether the tile is then taken to be right.
pub fn right_turns(start: &Picture, goal: &Picture, slip: Option<Slip>) -> [bool; 4] {
    let fits: [bool; 4] = from_fn(|turns| looks_alike(&turned(start, turns), goal, slip));
    let Some(first) = fits.iter().position(|&fits| fits) else {
        return match slip {
            Some(Slip::MisfitIsFree) => [true; 4],
            Some(Slip::MisfitStaysUnturned) => [true, false, false, false],
            _ => fits,
        };
    };
    match slip {
        Some(Slip::OnlyFirstMatch) => from_fn(|turns| turns == first),
        Some(Slip::HalfSymmetricIsFree) if fits[(first + 2) % 4] => [true; 4],
        Some(Slip::TurnsBackwards) => from_fn(|turns| fits[(4 - turns) % 4]),
        Some(Slip::NearlySymmetricIsSymmetric) => {
            from_fn(|turns| differences(&turned(start, turns), goal).count() <= NEAR)
        }
        _ => fits,
    }
}

fn turned(picture: &Picture, turns: usize) -> Picture {
    let once = |old: Picture, _| from_fn(|row| from_fn(|column| old[LAST - column][row]));
    (0..turns).fold(*picture, once)
}

fn differences(one: &Picture, other: &Picture) -> impl Iterator<Item = (usize, usize)> {
    let cells = (0..SIZE).flat_map(|row| (0..SIZE).map(move |column| (row, column)));
    cells.filter(|&(row, column)| one[row][column] != other[row][column])
}

fn looks_alike(one: &Picture, other: &Picture, slip: Option<Slip>) -> bool {
    if slip == Some(Slip::CountsInk) {
        let ink = |picture: &Picture| picture.as_flattened().iter().filter(|&&cell| cell).count();
        return ink(one) == ink(other);
    }
    let is_skipped = |(row, column)| match slip {
        Some(Slip::SkipsTopRow) => row == 0,
        Some(Slip::SkipsBottomRow) => row == LAST,
        Some(Slip::SkipsLeftColumn) => column == 0,
        Some(Slip::SkipsRightColumn) => column == LAST,
        Some(Slip::SkipsFirstCell) => (row, column) == (0, 0),
        Some(Slip::SkipsLastCell) => (row, column) == (LAST, LAST),
        _ => false,
    };
    differences(one, other).all(is_skipped)
}
