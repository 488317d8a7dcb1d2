//! How far a board reaches.
//!
//! The grid is continued over its surroundings, each place votes for or against being on the board, and the
//! board is the rectangle with the most votes. That gives a better idea of a tile, so it is done again until
//! the rectangle stays. At first a place is compared with the mean tile, which is rough and cannot be
//! misled. Then it has to have a twin among the tiles, which a frame around the board has not.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::candidate::Candidate;
use super::edges::Edges;
use crate::scan::grid::{AXES, Grid, Ruling};
use crate::scan::plane::{Plane, Sums};
use crate::scan::sketch::Sketch;
use crate::scan::split::median;

/// The most tiles along a side of a board that is found with no help.
const LONGEST_FOUND_SIDE: i32 = 50;

/// A round looks so many tiles beyond the rectangle.
const OUTLOOK: i32 = 2;
const MOST_ROUNDS: usize = 12;

/// A tile may hang over the picture's rim by this share.
const OVERHANG: f32 = 0.3;

/// A place votes for the board from these shares of the likeness that tiles usually have.
const LIKE_THE_MEAN: f32 = 0.5;
const LIKE_A_TWIN: f32 = 0.75;

/// Tiles that are less alike than this, to their mean or a twin, make no board.
const LEAST_LIKENESS: f32 = 0.2;

/// On a board with blank tiles, a blank place says little.
const EMPTY_TILE_VOTE: f32 = -0.1;

/// Twins are looked for among so many tiles.
const MOST_TWINS: usize = 40;

/// Columns and rows, counted from the grid's first tile.
type Rectangle = [Range<i32>; 2];
type Place = [i32; 2];

/// What a place is compared with.
#[derive(Clone, Copy)]
pub enum Standard {
    Mean,
    Twin,
}

/// `size` is the columns and the rows, if they are known.
pub fn extent(
    edges: &Edges,
    window: Grid,
    size: Option<[usize; 2]>,
    standard: Standard,
) -> Option<Candidate> {
    let mut lattice = Lattice { edges, grid: window, sketches: FxHashMap::default() };
    let mut board = lattice.around(&window.map(|ruling| 0..ruling.count as i32), 0);
    for _ in 0..MOST_ROUNDS {
        let missing =
            AXES.map(|axis| size.map_or(0, |size| size[axis].saturating_sub(board[axis].len())));
        let search = lattice.around(&board, OUTLOOK.max(missing[0].max(missing[1]) as i32));
        let vote = match standard {
            Standard::Mean => lattice.votes_by_the_mean(&board, &search)?,
            Standard::Twin => lattice.votes_by_twins(&board, &search)?,
        };
        let better = best_rectangle(&Sums::of(&vote), &search, size)?;
        if std::mem::replace(&mut board, better) == board {
            break;
        }
        if size.is_none() && board.iter().any(|span| span.len() as i32 > LONGEST_FOUND_SIDE) {
            return None;
        }
    }
    Some(lattice.candidate(&board))
}

/// The grid as it stands, less any lines outside the picture.
pub fn unchanged(edges: &Edges, grid: Grid) -> Option<Candidate> {
    let mut lattice = Lattice { edges, grid, sketches: FxHashMap::default() };
    let board = lattice.around(&grid.map(|ruling| 0..ruling.count as i32), 0);
    let is_board = board.iter().all(|span| (2..=LONGEST_FOUND_SIDE as usize).contains(&span.len()));
    is_board.then(|| lattice.candidate(&board))
}

struct Lattice<'a> {
    edges: &'a Edges,
    grid: Grid,
    sketches: FxHashMap<Place, Sketch>,
}

impl Lattice<'_> {
    /// The rectangle with a margin, as far as it lies in the picture. Its places get their sketches.
    fn around(&mut self, rectangle: &Rectangle, margin: i32) -> Rectangle {
        let wider = AXES.map(|axis| {
            let Ruling { start, pitch, .. } = self.grid[axis];
            let first = (-start / pitch - OVERHANG).ceil() as i32;
            let end = ((self.edges.size[axis] as f32 - start) / pitch + OVERHANG).floor() as i32;
            (rectangle[axis].start - margin).max(first)..(rectangle[axis].end + margin).min(end)
        });
        for place in places(&wider) {
            let at = |axis: usize, offset: i32| self.grid[axis].at((place[axis] + offset) as f32);
            let area = AXES.map(|axis| at(axis, 0)..at(axis, 1));
            self.sketches.entry(place).or_insert_with(|| self.edges.sketch(&area));
        }
        wider
    }

    fn of(&self, rectangle: &Rectangle) -> impl Iterator<Item = &Sketch> {
        places(rectangle).map(|place| &self.sketches[&place])
    }

    fn candidate(&self, board: &Rectangle) -> Candidate {
        let mean = Sketch::mean(self.of(board));
        let likeness: f32 = self.of(board).map(|sketch| sketch.likeness(&mean)).sum();
        let grid = AXES.map(|axis| {
            let start = self.grid[axis].at(board[axis].start as f32);
            Ruling { start, count: board[axis].len(), ..self.grid[axis] }
        });
        let [next, second, third] = [1, 2, 3].map(|distance| self.likeness_at(board, distance));
        let alternation = (second.max(third) - next).max(0.0);
        Candidate { grid, uniformity: likeness / places(board).count() as f32, alternation }
    }

    /// The mean likeness of tiles that lie so far apart in a row or a column.
    fn likeness_at(&self, board: &Rectangle, distance: i32) -> f32 {
        let pairs = places(board)
            .flat_map(|[x, y]| [([x, y], [x + distance, y]), ([x, y], [x, y + distance])]);
        let inside = pairs.filter(|(_, [x, y])| board[0].contains(x) && board[1].contains(y));
        let each: Vec<f32> = inside
            .map(|(one, other)| self.sketches[&one].likeness(&self.sketches[&other]))
            .collect();
        // A few pairs alone are not to be trusted.
        each.iter().sum::<f32>() / (each.len() + 2) as f32
    }

    fn votes_by_the_mean(&self, board: &Rectangle, search: &Rectangle) -> Option<Plane<f32>> {
        let mean = Sketch::mean(self.of(board));
        votes(board, search, LIKE_THE_MEAN, |place| self.sketches[&place].likeness(&mean))
    }

    fn votes_by_twins(&self, board: &Rectangle, search: &Rectangle) -> Option<Plane<f32>> {
        let all: Vec<Place> = places(board).collect();
        let count = all.len().min(MOST_TWINS);
        let chosen = (0..count).map(|index| all[index * all.len() / count]);
        let models: Vec<_> = chosen.map(|place| (place, self.sketches[&place].turns())).collect();
        let is_inner = |place: Place| {
            AXES.iter()
                .all(|&axis| (board[axis].start + 1..board[axis].end - 1).contains(&place[axis]))
        };
        let likeness = |place: Place| {
            // The parts of a frame are twins along a line, and from line to line if they are turned.
            let ways = |other: Place| {
                let is_in_line = other[0] == place[0] || other[1] == place[1];
                if is_inner(other) && other != place { 4 } else { usize::from(!is_in_line) }
            };
            let twins = models.iter().flat_map(|(other, turns)| &turns[..ways(*other)]);
            let sketch = &self.sketches[&place];
            twins.map(|twin| sketch.likeness(twin)).fold(0.0, f32::max)
        };
        let mut votes = votes(board, search, LIKE_A_TWIN, likeness)?;
        if self.of(board).any(Sketch::is_blank) {
            let blanks = votes
                .values
                .iter_mut()
                .zip(self.of(search))
                .filter(|(_, sketch)| sketch.is_blank());
            blanks.for_each(|(vote, _)| *vote = EMPTY_TILE_VOTE);
        }
        Some(votes)
    }
}

/// For each place of `search`, from −1 to 1.
fn votes(
    board: &Rectangle,
    search: &Rectangle,
    needed: f32,
    likeness: impl Fn(Place) -> f32,
) -> Option<Plane<f32>> {
    let [left, top] = search.each_ref().map(|span| span.start);
    let size = search.each_ref().map(|span| span.len());
    let mut votes = Plane::from_fn(size, |x, y| likeness([left + x as i32, top + y as i32]));
    let on_board = places(board).map(|[x, y]| votes.at((x - left) as usize, (y - top) as usize));
    let usual = median(on_board)?.max(LEAST_LIKENESS);
    for vote in &mut votes.values {
        *vote = ((*vote / usual - needed) / (1.0 - needed)).clamp(-1.0, 1.0);
    }
    Some(votes)
}

fn places(rectangle: &Rectangle) -> impl Iterator<Item = Place> + use<> {
    let [columns, rows] = rectangle.clone();
    rows.flat_map(move |row| columns.clone().map(move |column| [column, row]))
}

fn best_rectangle(votes: &Sums, search: &Rectangle, size: Option<[usize; 2]>) -> Option<Rectangle> {
    let [across, down] = AXES.map(|axis| {
        let room = search[axis].len();
        let lengths = size.map_or(2..=room, |size| size[axis]..=size[axis]);
        let starts =
            |length| (0..(room + 1).saturating_sub(length)).map(move |start| (start, length));
        lengths.flat_map(starts).collect::<Vec<_>>()
    });
    let rectangles = down.iter().flat_map(|&down| across.iter().map(move |&across| [across, down]));
    let weigh = |spans: [(usize, usize); 2]| {
        votes.of_cells(spans.map(|span| span.0), spans.map(|span| span.1))
    };
    let weighed = rectangles.map(|spans| (weigh(spans), spans));
    let (_, spans) = weighed.max_by(|one, other| one.0.total_cmp(&other.0))?;
    Some(AXES.map(|axis| {
        let start = search[axis].start + spans[axis].0 as i32;
        start..start + spans[axis].1 as i32
    }))
}
