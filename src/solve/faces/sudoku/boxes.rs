//! Deduction for a sudoku of any size.
//!
//! Once no box repeats a symbol, the rule is one between pairs: two boxes of a band must not have a
//! symbol in the same row, nor two of a stack in the same column.

use crate::puzzle::{Line, Place, Reason, Sudoku};
use crate::solve::budget::{Budget, Halt};
use crate::solve::search::deduction::{Deduced, Deduction, Options};

/// Another box of the same band or stack.
struct Mate {
    place: Place,
    /// For each turn of this box, the turns of the mate that go with it.
    partners: [Options; 4],
}

struct Boxes {
    mates: Vec<Vec<Mate>>,
    options: Vec<Options>,
    trail: Vec<(Place, Options)>,
}

/// The deduction, or why no way to turn the boxes solves the grid.
pub(crate) fn deduce(sudoku: &Sudoku, budget: &Budget) -> Result<Deduced<'static>, Halt> {
    if let Some((place, symbol)) = sudoku.first_stray() {
        return Ok(Deduced::Unsolvable(Reason::StrayInBox { place, symbol }));
    }
    let order = sudoku.order;
    let mut lines = Vec::new();
    for place in 0..sudoku.width() {
        match rows_by_turn(sudoku, place) {
            Ok(rows) => lines.push(rows),
            Err(symbol) => return Ok(Deduced::Unsolvable(Reason::RepeatInBox { place, symbol })),
        }
    }

    let mut mates: Vec<Vec<Mate>> = lines.iter().map(|_| Vec::new()).collect();
    for a in 0..lines.len() {
        budget.spend(order as u64)?;
        let in_band = (a + 1..(a / order + 1) * order).map(|b| (b, 0, Line::Row));
        let in_stack = (a + order..lines.len()).step_by(order).map(|b| (b, 1, Line::Column));
        // A box's columns are the rows that it would have after one more turn.
        for (b, ahead, line) in in_band.chain(in_stack) {
            let fit = |x: usize, y: usize| {
                let (first, second) = (&lines[a][(x + ahead) % 4], &lines[b][(y + ahead) % 4]);
                !first.iter().zip(second).fold(false, |clash, (p, q)| clash | (p == q))
            };
            let [kept, turned] = [0, 1].map(|x| [0, 1, 2, 3].map(|y| u8::from(fit(x, y))));
            // Half-turning both boxes changes nothing between them.
            let half_turned = |fits: [u8; 4]| [fits[2], fits[3], fits[0], fits[1]];
            let fits = [kept, turned, half_turned(kept), half_turned(turned)];
            if fits == [[0; 4]; 4] {
                return Ok(Deduced::Unsolvable(Reason::BoxesClash { places: [a, b], line }));
            }
            let partners = [0, 1, 2, 3].map(|x| Options((0..4).map(|y| fits[x][y] << y).sum()));
            mates[a].push(Mate { place: b, partners });
            let partners = [0, 1, 2, 3].map(|y| Options((0..4).map(|x| fits[x][y] << x).sum()));
            mates[b].push(Mate { place: a, partners });
        }
    }

    let options = vec![Options::all(4); lines.len()];
    let mut boxes = Boxes { mates, options, trail: Vec::new() };
    Ok(if (0..lines.len()).all(|place| boxes.spread(place)) {
        Deduced::Open(Box::new(boxes))
    } else {
        Deduced::Unsolvable(Reason::NoSolvedBoard)
    })
}

/// For each turn of a box, the row that each symbol is in. Fails with a symbol that stands twice.
fn rows_by_turn(sudoku: &Sudoku, place: Place) -> Result<[Vec<u8>; 4], u8> {
    const ABSENT: u8 = u8::MAX;
    let last = sudoku.order - 1;
    let mut rows = [(); 4].map(|()| vec![ABSENT; sudoku.width()]);
    for (row, column) in sudoku.box_cells() {
        let symbol = sudoku.cells[sudoku.cell_index(place, row, column)];
        if rows[0][usize::from(symbol)] != ABSENT {
            return Err(symbol);
        }
        for (rows, row) in rows.iter_mut().zip([row, column, last - row, last - column]) {
            rows[usize::from(symbol)] = row as u8;
        }
    }
    Ok(rows)
}

impl Boxes {
    /// Takes from other boxes the options that have lost their last partner.
    fn spread(&mut self, first: Place) -> bool {
        let mut changed = vec![first];
        while let Some(place) = changed.pop() {
            for mate in &self.mates[place] {
                let partners = self.options[place].iter().map(|t| mate.partners[usize::from(t)].0);
                let before = self.options[mate.place];
                let after = Options(before.0 & partners.fold(0, |all, some| all | some));
                if after.is_empty() {
                    return false;
                }
                if after != before {
                    self.trail.push((mate.place, before));
                    self.options[mate.place] = after;
                    changed.push(mate.place);
                }
            }
        }
        true
    }
}

impl Deduction for Boxes {
    fn options(&self, place: Place) -> Options {
        self.options[place]
    }

    fn narrow(&mut self, place: Place, allowed: Options) -> bool {
        self.trail.push((place, self.options[place]));
        self.options[place].0 &= allowed.0;
        self.spread(place)
    }

    fn mark(&self) -> usize {
        self.trail.len()
    }

    fn undo(&mut self, mark: usize) {
        for (place, options) in self.trail.drain(mark..).rev() {
            self.options[place] = options;
        }
    }

    fn ties(&self, place: Place, tied: &mut Vec<Place>) {
        let depends = |mate: &&Mate| {
            let theirs = self.options[mate.place].0;
            self.options[place].iter().any(|turn| theirs & !mate.partners[usize::from(turn)].0 != 0)
        };
        tied.extend(self.mates[place].iter().filter(depends).map(|mate| mate.place));
    }
}
