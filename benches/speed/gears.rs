//! Gear workloads, and a plain search that shares no code with the library.

use chacha20::ChaCha8Rng;
use rand::RngExt;
use serde_json::json;
use turnwise::{Format, Puzzle};

use crate::contests::Case;

/// A square board. Sides count clockwise from the left, and turns are clockwise quarters.
pub struct Board {
    size: usize,
    teeth: Vec<[bool; 4]>,
    goal: Vec<usize>,
}

impl Board {
    /// The goal is where a long random walk ends.
    pub fn walked(size: usize, toothed: f64, random: &mut ChaCha8Rng) -> Self {
        let tiles = size * size;
        let teeth = (0..tiles).map(|_| [(); 4].map(|()| random.random_bool(toothed))).collect();
        let (board, mut turns) = (Self { size, teeth, goal: Vec::new() }, vec![0; tiles]);
        for _ in 0..25 * tiles + random.random_range(0..4) {
            let mut steps = vec![0; tiles];
            board.drive(&turns, random.random_range(0..tiles), 1, &mut steps);
            turns.iter_mut().zip(steps).for_each(|(turn, step)| *turn = (*turn + step) % 4);
        }
        Self { goal: turns, ..board }
    }

    /// Notes the step of `tile`, and of all that it drives.
    fn drive(&self, turns: &[usize], tile: usize, step: usize, steps: &mut [usize]) {
        steps[tile] = step;
        let (size, row, column) = (self.size, tile / self.size, tile % self.size);
        let is_inside = [column > 0, row > 0, column + 1 < size, row + 1 < size];
        let faces = |at: usize, side: usize| self.teeth[at][(side + 4 - turns[at]) % 4];
        for side in (0..4).filter(|&side| is_inside[side] && faces(tile, side)) {
            let other =
                [tile.wrapping_sub(1), tile.wrapping_sub(size), tile + 1, tile + size][side];
            if steps[other] == 0 && faces(other, side + 2) {
                self.drive(turns, other, 4 - step, steps);
            }
        }
    }

    /// Breadth first, for 3×3. A tile is right if it is a multiple of its period from its goal.
    fn par(&self, periods: &[usize]) -> i64 {
        let (mut seen, mut layer) = (vec![false; 1 << 18], vec![[0; 9]]);
        for distance in 0.. {
            let is_right = |turns: &[usize; 9], at: usize| {
                turns[at] % periods[at] == self.goal[at] % periods[at]
            };
            if layer.iter().any(|turns| (0..9).all(|at| is_right(turns, at))) {
                return distance;
            }
            for (turns, tile) in
                std::mem::take(&mut layer).iter().flat_map(|t| (0..9).map(move |at| (t, at)))
            {
                let mut steps = [0; 9];
                self.drive(turns, tile, 1, &mut steps);
                let next: [usize; 9] = std::array::from_fn(|at| (turns[at] + steps[at]) % 4);
                let index = next.iter().fold(0, |index, turn| 4 * index + turn);
                layer.extend((!std::mem::replace(&mut seen[index], true)).then_some(next));
            }
            if layer.is_empty() {
                break;
            }
        }
        -1
    }

    fn grid(&self, cell: impl Fn(usize) -> String) -> String {
        (0..self.teeth.len())
            .map(|at| cell(at) + if (at + 1) % self.size == 0 { "\n" } else { " " })
            .collect()
    }

    fn with_teeth(&self, face: &str, start: &str, goal: &str) -> Puzzle {
        let sides = |at: usize| {
            let letters: String = "LURD"
                .chars()
                .zip(self.teeth[at])
                .filter_map(|(c, has)| has.then_some(c))
                .collect();
            if letters.is_empty() { "-".to_owned() } else { letters }
        };
        let file =
            json!({face: {"start": start, "goal": goal}, "gears": {"teeth": self.grid(sides)}});
        file.to_string().parse().expect("the grids have one shape")
    }

    pub fn as_dials(&self) -> Puzzle {
        let (start, goal) =
            (self.grid(|_| "0".to_owned()), self.grid(|at| self.goal[at].to_string()));
        self.with_teeth("dials", &start, &goal)
    }

    /// One tile in ten looks the same every way up, and one in twenty upside down.
    fn contest_case(&self, random: &mut ChaCha8Rng) -> Case {
        let turned = |tile: u64, quarters: usize| {
            (0..quarters).fold(tile, |tile, _| {
                (0..64).map(|at| ((tile >> ((7 - at % 8) * 8 + at / 8)) & 1) << at).sum()
            })
        };
        let mut period = || [1, 1, 2].get(random.random_range(0..20)).copied().unwrap_or(4);
        let periods: Vec<usize> = (0..9).map(|_| period()).collect();
        let tile = |&period: &usize| {
            let ink = random.random();
            (0..4).step_by(period).fold(0, |all, quarters| all ^ turned(ink, quarters))
        };
        let start: Vec<u64> = periods.iter().map(tile).collect();
        let goal: Vec<u64> =
            start.iter().zip(&self.goal).map(|(&tile, &by)| turned(tile, by)).collect();
        let puzzle = self.with_teeth("picture", &sheet(&start), &sheet(&goal));
        (Format::Zoj3814.case_text(&puzzle).expect("it has the contest's size"), self.par(&periods))
    }
}

/// Nine tiles of 64 bits each, as a picture.
fn sheet(tiles: &[u64]) -> String {
    let character = |row: usize, column: usize| match (row % 9, column % 9) {
        (8, _) | (_, 8) => ' ',
        (r, c) => ['.', '#'][((tiles[row / 9 * 3 + column / 9] >> (8 * r + c)) & 1) as usize],
    };
    (0..26)
        .flat_map(|row| (0..26).map(move |column| character(row, column)).chain(['\n']))
        .collect()
}

fn contest_board(random: &mut ChaCha8Rng) -> Board {
    Board::walked(3, [0.3, 0.5, 0.7][random.random_range(0..3)], random)
}

pub fn reachable_case(random: &mut ChaCha8Rng) -> Case {
    contest_board(random).contest_case(random)
}

pub fn any_case(random: &mut ChaCha8Rng) -> Case {
    let goal = (0..9).map(|_| random.random_range(0..4)).collect();
    Board { goal, ..contest_board(random) }.contest_case(random)
}
