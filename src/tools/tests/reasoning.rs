//! `reasoning` against its definition, with every rule checked afresh for every turn.

use std::collections::BTreeSet;

use super::on_small_puzzles;
use crate::Reasoning;
use crate::puzzle::{PipeRule, Pipes, Place, Puzzle, Side, Sides};
use crate::testing::random::Dice;
use crate::testing::{shown, solver};

struct Pencil<'a> {
    puzzle: &'a Puzzle,
    pipes: &'a Pipes,
    /// For each place, the ways in which it may still stand.
    ways: Vec<Vec<Sides>>,
}

impl<'a> Pencil<'a> {
    fn new(puzzle: &'a Puzzle, pipes: &'a Pipes) -> Self {
        let ways_of = |(place, &openings): (Place, &Sides)| {
            let turns = if puzzle.is_locked(place) { 1 } else { puzzle.period(place) };
            (0..turns).map(|turn| puzzle.board().polygon(place).turned(openings, turn)).collect()
        };
        Self { puzzle, pipes, ways: pipes.openings.iter().enumerate().map(ways_of).collect() }
    }

    fn across(&self, place: Place, side: Side) -> Option<Place> {
        self.pipes.across(self.puzzle.board(), place, side)
    }

    fn fits_edges(&self, place: Place, way: Sides) -> bool {
        self.puzzle.board().polygon(place).sides().iter().all(|&side| {
            match self.across(place, side) {
                Some(other) if other == place => way.has(side) == way.has(side.opposite()),
                Some(other) => {
                    self.ways[other].iter().any(|it| it.has(side.opposite()) == way.has(side))
                }
                None => way.has(side) == self.pipes.inlets[place].has(side),
            }
        })
    }

    /// Follows the joints that are certain if `place` stands this way.
    fn keeps_rule(&self, place: Place, way: Sides) -> bool {
        let is_surely_open = |at: Place, side| match at == place {
            true => way.has(side),
            false => self.ways[at].iter().all(|it| it.has(side)),
        };
        let (mut piece, mut waiting) = (BTreeSet::from([place]), vec![place]);
        let (mut ends, mut joined_ends) = (0, 0);
        while let Some(at) = waiting.pop() {
            ends += self.pipes.ends(at);
            for &side in self.puzzle.board().polygon(at).sides() {
                let Some(other) = self.across(at, side) else { continue };
                if is_surely_open(at, side) || is_surely_open(other, side.opposite()) {
                    joined_ends += 1;
                    waiting.extend(piece.insert(other).then_some(other));
                }
            }
        }
        let all_pipes = self.pipes.openings.iter().filter(|sides| !sides.is_empty()).count();
        let is_sealed_off = joined_ends == ends && piece.len() < all_pipes;
        let has_loop = joined_ends / 2 >= piece.len();
        match self.pipes.rule {
            PipeRule::Tree => !is_sealed_off && !has_loop,
            PipeRule::Connected => !is_sealed_off,
            _ => true,
        }
    }

    fn settles(&mut self, allows: impl Fn(&Self, Place, Sides) -> bool) -> bool {
        let tiles: Vec<Place> = self.puzzle.board().tiles().collect();
        loop {
            let open = tiles.iter().filter(|&&place| self.ways[place].len() > 1);
            let mut turns = open.flat_map(|&at| self.ways[at].iter().map(move |&way| (at, way)));
            let wrong = turns.find(|&(place, way)| !allows(self, place, way));
            let Some((place, way)) = wrong else { break };
            self.ways[place].retain(|&other| other != way);
        }
        tiles.iter().all(|&place| self.ways[place].len() == 1)
    }
}

fn naive_reasoning(puzzle: &Puzzle) -> Option<Reasoning> {
    let pipes = puzzle.face().pipes().filter(|_| puzzle.drive().turns_tiles_alone())?;
    if pipes.rule == PipeRule::Path || solver().count(puzzle).par().is_none() {
        return None;
    }
    let mut pencil = Pencil::new(puzzle, pipes);
    Some(if pencil.settles(Pencil::fits_edges) {
        Reasoning::Edges
    } else if pencil
        .settles(|it, place, way| it.fits_edges(place, way) && it.keeps_rule(place, way))
    {
        Reasoning::Connectivity
    } else {
        Reasoning::Search
    })
}

fn checked_reasoning(puzzle: &Puzzle) -> Option<Reasoning> {
    let analysis = solver().analyze(puzzle);
    assert_eq!(analysis.reasoning, naive_reasoning(puzzle), "{}", shown(puzzle));
    if analysis.reasoning.is_some_and(|reasoning| reasoning < Reasoning::Search) {
        assert_eq!(analysis.is_unique(), Some(true), "{}", shown(puzzle));
    }
    analysis.reasoning
}

#[test]
fn only_solvable_pipes_that_turn_alone_have_a_reasoning() {
    on_small_puzzles(20, |_, puzzle| _ = checked_reasoning(puzzle));
}

#[test]
fn reasoning_is_the_least_that_settles_every_tile() {
    for is_hexagonal in [false, true] {
        let mut seen = BTreeSet::new();
        for seed in 0..1500 {
            let mut dice = Dice::new(seed);
            let size = dice.pick(&[(1, 4), (2, 2), (2, 4), (4, 3), (4, 4), (4, 5), (6, 5)]);
            let board = if is_hexagonal { dice.hex_board(size) } else { dice.board(size) };
            seen.extend(checked_reasoning(&dice.puzzle(board, "pipes", "free")));
        }
        assert_eq!(Vec::from_iter(seen), Reasoning::ALL);
    }
}
