//! The next moves: each meshed group is found once, and turned either way that a player can turn it.

use super::mesh::{Member, can_be_turned, partner};
use crate::puzzle::{Place, Puzzle, Side};
use crate::solve::search::moves::Forwards;
use crate::solve::search::space::Space;

pub(crate) struct Groups<'a> {
    puzzle: &'a Puzzle,
    space: &'a Space,
    tiles: Vec<Place>,
    is_grouped: Vec<bool>,
    group: Vec<Member>,
}

impl<'a> Groups<'a> {
    pub fn new(puzzle: &'a Puzzle, space: &'a Space) -> Self {
        let (tiles, places) = (puzzle.board().tiles().collect(), puzzle.board().places());
        Self { puzzle, space, tiles, is_grouped: vec![false; places], group: Vec::new() }
    }
}

impl Forwards for Groups<'_> {
    fn most_successors(&self) -> usize {
        2 * self.tiles.len()
    }

    fn each_successor(&mut self, index: usize, values: &[u16], visit: &mut dyn FnMut(usize)) {
        let Self { puzzle, space, tiles, is_grouped, group } = self;
        let steps_of = |place| i32::from(space.steps_at(values, place));
        is_grouped.fill(false);
        for &first in tiles.iter() {
            if std::mem::replace(&mut is_grouped[first], true) {
                continue;
            }
            group.clear();
            group.push((first, 1));
            let mut done = 0;
            while let Some(&(place, step)) = group.get(done) {
                for side in Side::SQUARE {
                    if let Some(other) = partner(puzzle, (place, steps_of(place)), side, steps_of)
                        && !is_grouped[other]
                    {
                        is_grouped[other] = true;
                        group.push((other, -step));
                    }
                }
                done += 1;
            }
            for way in [1, -1].into_iter().filter(|&way| can_be_turned(puzzle, group, way)) {
                visit(space.changed(index, values, space.change(group, way)));
            }
        }
    }
}
