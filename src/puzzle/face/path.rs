//! The plain rules of pipes under the rules `path` and `sealed`.

use super::network::{Flooding, Pipe};
use super::pipes::{PipeRule, Pipes, Terminal};
use crate::puzzle::{Board, Place};

impl Pipes {
    /// Of separate pipes, the one at the terminal's inlet, if that is open.
    fn pipe_of(&self, (place, inlet): Terminal) -> Option<Pipe> {
        match inlet {
            Some(side) if self.on(place).is_separate() => self.open_at(place, side),
            Some(_) | None => Some(Pipe { place, sides: self.openings[place] }),
        }
    }

    /// The terminals that are not joined to the first, or whose inlet is shut. Under `sealed`, also the tiles that leak.
    pub(super) fn wrong_on_route(&self, board: &Board) -> Vec<Place> {
        let mut water = Flooding::new(self, board);
        let mut with_the_first = 0..0;
        let mut wrong = Vec::new();
        for (number, &(place, inlet)) in self.terminals.iter().enumerate() {
            let pipe = self.pipe_of((place, inlet));
            let filled = pipe.map(|pipe| water.fill(pipe)).unwrap_or_default();
            if number == 0 {
                with_the_first = filled;
            }
            let is_shut = inlet.is_some_and(|side| !self.openings[place].has(side));
            let index = pipe.and_then(|pipe| water.index_of(pipe));
            if is_shut || !index.is_some_and(|index| with_the_first.contains(&index)) {
                wrong.push(place);
            }
        }
        if self.rule == PipeRule::Sealed {
            wrong.extend(water.leaking_places());
        }
        wrong
    }

    /// The pipes on a shortest way from each terminal to the first one that it is joined to, sorted by their places.
    /// Under `sealed`, all that are joined to a terminal.
    pub fn route(&self, board: &Board) -> Vec<Pipe> {
        let mut water = Flooding::new(self, board);
        let mut is_on_route = Vec::new();
        for pipe in self.terminals.iter().filter_map(|&terminal| self.pipe_of(terminal)) {
            let mut next = water.index_of(pipe);
            water.fill(pipe);
            is_on_route.resize(water.wet.len(), self.rule == PipeRule::Sealed);
            while let Some(index) = next.filter(|&index| !is_on_route[index]) {
                is_on_route[index] = true;
                next = water.wet[index].fed_by;
            }
        }
        let on_route = water.wet.iter().zip(is_on_route).filter(|&(_, is_on_it)| is_on_it);
        let mut route: Vec<Pipe> = on_route.map(|(wet, _)| wet.pipe).collect();
        route.sort_by_key(|pipe| pipe.place);
        route
    }
}
