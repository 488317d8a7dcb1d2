//! `reasoning` against its definition, with every rule checked afresh for every turn.

use std::collections::BTreeSet;

use super::on_small_puzzles;
use crate::Reasoning;
use crate::puzzle::{PipeRule, PipeSet, Pipes, Place, Puzzle, Side, Sides};
use crate::testing::random::Dice;
use crate::testing::{shown, solver};

struct Pencil<'a> {
    puzzle: &'a Puzzle,
    pipes: &'a Pipes,
    /// For each place, the ways in which it may still stand.
    ways: Vec<Vec<PipeSet>>,
}

impl<'a> Pencil<'a> {
    fn new(puzzle: &'a Puzzle, pipes: &'a Pipes) -> Self {
        let ways_of = |place: Place| {
            let turns = if puzzle.is_locked(place) { 1 } else { puzzle.period(place) };
            (0..turns)
                .map(|turn| pipes.on(place).turned(puzzle.board().polygon(place), turn))
                .collect()
        };
        Self { puzzle, pipes, ways: (0..puzzle.board().places()).map(ways_of).collect() }
    }

    fn across(&self, place: Place, side: Side) -> Option<Place> {
        self.pipes.across(self.puzzle.board(), place, side)
    }

    fn fits_edges(&self, place: Place, way: PipeSet) -> bool {
        let way = way.openings();
        self.puzzle.board().polygon(place).sides().iter().all(|&side| {
            match self.across(place, side) {
                Some(other) if other == place => way.has(side) == way.has(side.opposite()),
                Some(other) => self.ways[other]
                    .iter()
                    .any(|it| it.openings().has(side.opposite()) == way.has(side)),
                None => way.has(side) == self.pipes.inlets[place].has(side),
            }
        })
    }

    /// Follows the joints that are certain if `place` stands this way.
    fn keeps_rule(&self, place: Place, way: PipeSet) -> bool {
        way.iter().all(|pipe| self.piece_keeps_rule(place, way, pipe))
    }

    fn piece_keeps_rule(&self, place: Place, way: PipeSet, pipe: Sides) -> bool {
        let only_way = [way];
        let ways = |at: Place| if at == place { &only_way[..] } else { &self.ways[at] };
        let is_surely_open = |at: Place, side| ways(at).iter().all(|it| it.openings().has(side));
        // Which of separate pipes is met is known only once their turn is. Any other has all sides.
        let pipe_at = |at: Place, sides: Sides| match ways(at) {
            _ if !self.pipes.on(at).is_separate() => Some((at, Sides::ALL.0)),
            [only] => only.through(sides).map(|pipe| (at, pipe.0)),
            _ => None,
        };
        let mut waiting = Vec::from_iter(pipe_at(place, pipe));
        let mut piece = BTreeSet::from_iter(waiting.clone());
        let (mut ends, mut joined_ends) = (0, 0);
        while let Some((at, sides)) = waiting.pop() {
            let is_separate = self.pipes.on(at).is_separate();
            ends += if is_separate {
                (Sides(sides) - self.pipes.inlets[at]).count()
            } else {
                self.pipes.ends(at)
            };
            for side in Sides(sides).iter() {
                if let Some(other) = self.across(at, side)
                    && (is_surely_open(at, side) || is_surely_open(other, side.opposite()))
                    && let Some(next) = pipe_at(other, side.opposite().into())
                {
                    joined_ends += 1;
                    waiting.extend(piece.insert(next).then_some(next));
                }
            }
        }
        let is_sealed_off = joined_ends == ends && piece.len() < self.pipes.count();
        let has_loop = joined_ends / 2 >= piece.len();
        match self.pipes.rule {
            PipeRule::Tree => !is_sealed_off && !has_loop,
            PipeRule::Connected => !is_sealed_off,
            _ => true,
        }
    }

    fn settles(&mut self, allows: impl Fn(&Self, Place, PipeSet) -> bool) -> bool {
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
    if pipes.rule.has_route() || solver().count(puzzle).par().is_none() {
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
    for tiling in ["squares", "hexagons", "mosaics"] {
        let mut seen = BTreeSet::new();
        for seed in 0..1500 {
            let mut dice = Dice::new(seed);
            let size = dice.pick(&[(1, 4), (2, 2), (2, 4), (4, 3), (4, 4), (4, 5), (6, 5)]);
            let board = match tiling {
                "squares" => dice.board(size),
                "hexagons" => dice.hex_board(size),
                _ => dice.mosaic_board(size.0 * size.1),
            };
            seen.extend(checked_reasoning(&dice.puzzle(board, "pipes", "free")));
        }
        assert_eq!(Vec::from_iter(seen), Reasoning::ALL);
    }
}
