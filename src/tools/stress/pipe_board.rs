//! A board of Luogu P4003 as plain values: the pipes as they have to end, and how far each is turned from that.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::puzzle::{Board, Face, Parts, PipeRule, Pipes, Place, Puzzle, Side, Sides, Turns};

#[derive(Clone, PartialEq)]
pub struct PipeBoard {
    pub columns: usize,
    /// In reading order. If there is no solution, these are the pipes of the start.
    pub solved: Vec<Sides>,
    /// The clockwise turns that each is away. They do not count for a straight, which cannot turn.
    pub owed: Vec<u16>,
}

impl PipeBoard {
    /// `owed` has the turns of a solution.
    pub fn of(puzzle: &Puzzle, pipes: &Pipes, owed: Vec<u16>) -> Self {
        let solved = pipes.openings.iter().zip(&owed).map(|(sides, &turns)| sides.turned(turns));
        Self { columns: puzzle.board().columns, solved: solved.collect(), owed }
    }

    /// Each of so many layers pairs off most tiles. One layer gives end pieces, which fit in very many ways.
    pub fn random((rows, columns): (usize, usize), layers: usize, random: &mut impl Rng) -> Self {
        let owed = (0..rows * columns).map(|_| random.random_range(0..4)).collect();
        let mut board = Self { columns, solved: vec![Sides::NONE; rows * columns], owed };
        let mut edges: Vec<_> = (0..rows * columns)
            .flat_map(|place| [(place, Side::Right), (place, Side::Down)])
            .collect();
        for _ in 0..layers {
            edges.shuffle(random);
            let mut is_paired = vec![false; rows * columns];
            for &(place, side) in &edges {
                if let Some(other) = board
                    .neighbour(place, side)
                    .filter(|&other| !is_paired[place] && !is_paired[other])
                {
                    (is_paired[place], is_paired[other]) = (true, true);
                    board.solved[place] = board.solved[place].with(side);
                    board.solved[other] = board.solved[other].with(side.opposite());
                }
            }
        }
        board
    }

    fn board(&self) -> Board {
        Board::rectangle(self.solved.len() / self.columns, self.columns)
    }

    fn neighbour(&self, place: Place, side: Side) -> Option<Place> {
        self.board().neighbour(place, side, false)
    }

    /// Empties these places, and takes away the pipes that led to them.
    pub fn without(&self, is_emptied: impl Fn(Place) -> bool) -> Self {
        let remaining = |(place, sides): (Place, &Sides)| {
            let stays = |&side: &Side| {
                !is_emptied(place) && !self.neighbour(place, side).is_some_and(&is_emptied)
            };
            sides.iter().filter(stays).collect()
        };
        Self { solved: self.solved.iter().enumerate().map(remaining).collect(), ..self.clone() }
    }

    /// What lies within these rows and columns. `None` if that is nothing.
    pub fn cropped(
        &self,
        rows: std::ops::Range<usize>,
        columns: std::ops::Range<usize>,
    ) -> Option<Self> {
        let is_inside = |place: Place| {
            rows.contains(&(place / self.columns)) && columns.contains(&(place % self.columns))
        };
        let inside = self.without(|place| !is_inside(place));
        let kept = (0..self.solved.len()).filter(|&place| is_inside(place));
        let (solved, owed): (Vec<_>, _) =
            kept.map(|place| (inside.solved[place], self.owed[place])).unzip();
        (!solved.is_empty()).then_some(Self { columns: columns.len(), solved, owed })
    }

    pub fn puzzle(&self) -> Puzzle {
        let is_straight = |&place: &Place| self.solved[place].period() == 2;
        let start = |place: Place| {
            self.solved[place].turned(if is_straight(&place) {
                0
            } else {
                (4 - self.owed[place]) % 4
            })
        };
        let places = 0..self.solved.len();
        let face =
            Face::Pipes(Pipes::new(places.clone().map(start).collect(), false, PipeRule::Closed));
        let parts = Parts {
            turns: Turns::Either,
            locked: places.filter(is_straight).collect(),
            ..Parts::new(self.board(), face)
        };
        Puzzle::new(parts).expect("any pipes make a puzzle")
    }
}
