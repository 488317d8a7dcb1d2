//! Random boards, each with its screenshot.

use rand::{RngExt, SeedableRng};

use super::Random;
use super::painter::{Painted, Screenshot, paint};
use super::style::{Family, Style};
use crate::scan::{Frame, Pixels};
use crate::{Generator, Kind, Look, Puzzle, Side, Solver, Tile};

pub struct Sample {
    pub puzzle: Puzzle,
    pub shot: Screenshot,
    /// Each edge is off by up to 15% of a tile.
    pub rough_box: Frame,
}

impl Sample {
    pub fn random(is_pipes: bool, family: Family, seed: u64) -> Self {
        let random = &mut Random::seed_from_u64(seed * 100 + family as u64);
        let rows = random.random_range(4..=9);
        let columns = if random.random_bool(0.6) { rows } else { random.random_range(4..=9) };
        let puzzle =
            if is_pipes { pipes(rows, columns, random) } else { lights(rows, columns, random) };
        Self::of(puzzle, &Style::random(family, random), random)
    }

    pub fn of(puzzle: Puzzle, style: &Style, random: &mut Random) -> Self {
        let (rows, columns) = puzzle.size();
        let mut row = |row| {
            (1..=columns).map(|column| painted(&puzzle, Tile::new(row, column), random)).collect()
        };
        let tiles: Vec<Vec<Painted>> = (1..=rows).map(&mut row).collect();
        let shot = paint(&tiles, style, random);

        let Frame { left, top, width, height } = shot.board;
        let slips = [(); 4].map(|()| random.random_range(-0.15..0.15) * width / columns as f32);
        let (width, height) = (width + slips[2] - slips[0], height + slips[3] - slips[1]);
        Self {
            puzzle,
            shot,
            rough_box: Frame { left: left + slips[0], top: top + slips[1], width, height },
        }
    }

    pub fn pixels(&self) -> Pixels<'_> {
        Pixels::new(self.shot.width, self.shot.height, &self.shot.rgba).unwrap()
    }
}

pub fn pipes(rows: u32, columns: u32, random: &mut Random) -> Puzzle {
    let generator = Generator::new(Kind::Pipes).size(rows, columns).seed(random.random());
    generator.case(1, &mut Solver::new()).unwrap().0
}

fn lights(rows: u32, columns: u32, random: &mut Random) -> Puzzle {
    let share = random.random_range(0.25..0.75);
    let mut row =
        |_| (0..columns).map(|_| if random.random_bool(share) { '1' } else { '0' }).collect();
    lights_of(&(0..rows).map(&mut row).collect::<Vec<String>>().join("\n"))
}

pub fn lights_of(start: &str) -> Puzzle {
    format!("[dials]\npositions = 2\nstart = '''{start}'''\ngoal = 0").parse().unwrap()
}

fn painted(puzzle: &Puzzle, tile: Tile, random: &mut Random) -> Painted {
    let sides = Side::SQUARE;
    let bits =
        |has: &dyn Fn(usize) -> bool| (0..4).filter(|&side| has(side)).map(|side| 1 << side).sum();
    match puzzle.piece(tile).unwrap().look {
        Look::Pipe(openings) => {
            let listed = puzzle.to_draft().walls;
            let (row, column) = (tile.row(), tile.column());
            // A wall is listed by the tile to its left, or above it.
            let owners = [Tile::new(row, column - 1), Tile::new(row - 1, column), tile, tile];
            Painted::Pipe {
                openings: bits(&|side| openings.has(sides[side])),
                walls: bits(&|side| listed.contains(&(owners[side], sides[side | 2]))),
                is_wet: random.random_bool(0.25),
            }
        }
        look => Painted::Light(look == Look::Dial(1)),
    }
}
