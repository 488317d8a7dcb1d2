//! Laying a draft out flat, as the parts of a puzzle. Validation then judges those.

use super::values::{Draft, Look, Mechanism, Objective, Piece};
use crate::puzzle::board::{Board, Place};
use crate::puzzle::complaint::InvalidPuzzle;
use crate::puzzle::drive::Drive;
use crate::puzzle::face::{Dials, DialsGoal, Face, Picture, PipeRule, Pipes, Sudoku};
use crate::puzzle::links::{Effect, Links, NamedMoves, Wiring};
use crate::puzzle::model::Puzzle;
use crate::puzzle::parts::Parts;
use crate::puzzle::pipe_set::PipeSet;
use crate::puzzle::sides::Sides;
use crate::puzzle::tile::Tile;
use crate::puzzle::validate;
use crate::puzzle::words::Words;

impl Draft {
    /// Checks everything and makes the puzzle. A value that belongs to another face or drive, such as
    /// teeth without gears, is left out with a [warning](Puzzle::warnings).
    pub fn build(&self) -> Result<Puzzle, InvalidPuzzle> {
        self.build_as_stated(&|key| self.states(key))
    }

    /// Like `build`, for a source that can tell which keys it stated.
    pub(crate) fn build_as_stated(
        &self,
        is_stated: &dyn Fn(&str) -> bool,
    ) -> Result<Puzzle, InvalidPuzzle> {
        self.build_with_sudoku(None, is_stated)
    }

    /// The same for a reader that has made a sudoku of its grid, and left the boxes of the draft empty.
    /// On a large grid, a string for each cell would take longer than the solution.
    pub(crate) fn build_with_sudoku(
        &self,
        sudoku: Option<Result<Sudoku, InvalidPuzzle>>,
        is_stated: &dyn Fn(&str) -> bool,
    ) -> Result<Puzzle, InvalidPuzzle> {
        let flat = Flat::of(self);
        let face = match sudoku {
            Some(sudoku) => flat.sudoku_order().and(sudoku).map(Face::Sudoku)?,
            None => flat.face()?,
        };
        let drive = flat.drive()?;
        let locked = flat.tiles().filter(|(_, piece)| piece.is_locked).map(|(place, _)| place);
        let locked = locked.collect();
        let parts = Parts {
            title: self.title.clone(),
            notes: self.notes.clone(),
            words: (self.words != *Words::NONE).then(|| self.words.clone().into()),
            turns: self.turns,
            locked,
            board: flat.board,
            face,
            drive,
        };
        Puzzle::as_stated(parts, is_stated)
    }

    /// Whether the value that stands for this key of a puzzle file is other than its default.
    fn states(&self, key: &str) -> bool {
        let mut pieces = self.rows.iter().flatten().flatten();
        match key {
            "gears.teeth" => pieces.any(|piece| !piece.teeth.is_empty()),
            "goal" => self.objective != Objective::Goals && pieces.any(|p| p.goal.is_some()),
            "links.wrap" => self.wraps_pattern,
            "pipes.wrap" => self.wraps_pipes,
            "pipes.bits" => !self.bits.is_empty(),
            "pipes.walls" => !self.walls.is_empty(),
            "pipes.terminals" => !self.terminals.is_empty(),
            "dials.stops" => self.has_stops,
            "dials.symbols" => !self.symbols.is_empty(),
            "dials.positions" => self.positions.is_some(),
            _ => false,
        }
    }
}

/// A draft's pieces by their places.
struct Flat<'a> {
    draft: &'a Draft,
    board: Board,
    pieces: Vec<Option<&'a Piece>>,
}

impl<'a> Flat<'a> {
    fn of(draft: &'a Draft) -> Self {
        let pieces: Vec<_> = draft.rows.iter().flatten().map(Option::as_ref).collect();
        let lengths: Vec<usize> = draft.rows.iter().map(Vec::len).collect();
        let holes = (0..pieces.len()).filter(|&place| pieces[place].is_none()).collect();
        Self { draft, board: Board::new(draft.shape, &lengths, holes), pieces }
    }

    fn tiles(&self) -> impl Iterator<Item = (Place, &'a Piece)> {
        let pieces = self.pieces.iter().copied().enumerate();
        pieces.filter_map(|(place, piece)| Some((place, piece?)))
    }

    /// A value for each place: `hole` where there is no tile. `read` fails where a piece is not what
    /// is `expected`.
    fn each<T: Clone>(
        &self,
        (key, expected): (&str, &str),
        hole: T,
        read: impl Fn(&'a Piece) -> Option<T>,
    ) -> Result<Vec<T>, InvalidPuzzle> {
        let mut values = vec![hole; self.pieces.len()];
        for (place, piece) in self.tiles() {
            values[place] = read(piece).ok_or_else(|| {
                let tile = self.board.name(place);
                InvalidPuzzle::new(key, format!("expected {expected} at {tile}")).at_tile(tile)
            })?;
        }
        Ok(values)
    }

    fn find(&self, key: &str, tile: Tile) -> Result<Place, InvalidPuzzle> {
        let absent = || InvalidPuzzle::new(key, format!("the board has no tile {tile}"));
        self.board.find(tile).ok_or_else(|| absent().at_tile(tile))
    }

    fn face(&self) -> Result<Face, InvalidPuzzle> {
        let first_look = self.pieces.iter().flatten().next().map(|piece| &piece.look);
        match (self.draft.objective, first_look) {
            (Objective::Pipes(rule), _) => self.pipes(rule),
            (Objective::NoRepeats, _) => self.sudoku(),
            (Objective::Goals, Some(Look::Picture(lines))) => self.picture(lines.len()),
            (
                Objective::Goals,
                None
                | Some(Look::Dial(_) | Look::Pipe(_) | Look::SeparatePipes(_) | Look::Sudoku(_)),
            )
            | (Objective::Same, _) => self.dials(),
        }
    }

    fn dials(&self) -> Result<Face, InvalidPuzzle> {
        let start = self.each(("dials.start", "a dial"), 0, |piece| piece.look.position())?;
        let wanted = |piece: &Piece| match &piece.goal {
            Some(goal) => goal.position().map(Some),
            None => Some(None),
        };
        let goal = if self.draft.objective == Objective::Same {
            DialsGoal::Same
        } else {
            DialsGoal::Each(self.each(("dials.goal", "a dial or nothing"), None, wanted)?)
        };
        let symbols = self.draft.symbols.clone();
        let stated = self.draft.positions.map(i64::from);
        let positions = validate::check_notation(stated, &symbols)?;
        let stops = self.draft.has_stops;
        let counts_from_one = self.draft.counts_from_one && symbols.is_empty() && !stops;
        Ok(Face::Dials(Dials { positions, start, goal, symbols, stops, counts_from_one }))
    }

    fn pipes(&self, rule: PipeRule) -> Result<Face, InvalidPuzzle> {
        let expected = ("pipes.tiles", "a pipe, or pipes that share no side");
        let tiles = self.each(expected, PipeSet::default(), |piece| piece.look.pipes())?;
        // A wall is noted on both of its tiles, which takes a board whose neighbours are sound.
        let lengths = self.draft.rows.iter().map(Vec::len);
        validate::check_rows("pipes.tiles", self.board.shape, lengths)?;
        let mut pipes = Pipes::new(vec![Sides::NONE; tiles.len()], self.draft.wraps_pipes, rule);
        for (place, on_tile) in tiles.into_iter().enumerate() {
            pipes.put(place, on_tile);
        }
        pipes.bits = self.draft.bits.clone();
        for &(tile, side) in &self.draft.walls {
            pipes.add_wall(&self.board, self.find("pipes.walls", tile)?, side);
        }
        for &(tile, side) in &self.draft.terminals {
            pipes.add_terminal(self.find("pipes.terminals", tile)?, side);
        }
        Ok(Face::Pipes(pipes))
    }

    fn picture(&self, size: usize) -> Result<Face, InvalidPuzzle> {
        let expected = format!("a picture of {size}×{size} characters");
        let lines_of = |look: Option<&'a Look>| {
            let lines = look?.picture_lines()?;
            let is_square = lines.iter().all(|line| line.chars().count() == size);
            (is_square && lines.len() == size).then_some(Some(lines))
        };
        let sheet = |tiles: Vec<Option<&[String]>>| {
            let mut sheet = Vec::new();
            for tile in tiles {
                match tile {
                    Some(lines) => sheet.extend(lines.iter().flat_map(|line| line.chars())),
                    None => sheet.extend(std::iter::repeat_n(Picture::HOLE, size * size)),
                }
            }
            sheet
        };
        let start = self.each(("picture.start", &expected), None, |p| lines_of(Some(&p.look)))?;
        let goal = self.each(("picture.goal", &expected), None, |p| lines_of(p.goal.as_ref()))?;
        Ok(Face::Picture(Picture { size, start: sheet(start), goal: sheet(goal) }))
    }

    /// The cells along a box, if the board suits a sudoku.
    fn sudoku_order(&self) -> Result<usize, InvalidPuzzle> {
        let order = validate::sudoku_order(self.board.rows.saturating_pow(2))?;
        validate::check_sudoku_board(&self.board, order)?;
        Ok(order)
    }

    fn sudoku(&self) -> Result<Face, InvalidPuzzle> {
        let order = self.sudoku_order()?;
        let expected = format!("a box of {order}×{order} symbols");
        let boxes = self.each(("sudoku.grid", &expected), &[][..], |piece| {
            let lines = piece.look.box_lines()?;
            (lines.len() == order && lines.iter().all(|line| line.len() == order)).then_some(lines)
        })?;
        let mut cells = Vec::new();
        for band in boxes.chunks(order) {
            for line in 0..order {
                cells.extend(band.iter().flat_map(|lines| &lines[line]).map(String::as_str));
            }
        }
        validate::sudoku_of(order, cells.into_iter()).map(Face::Sudoku)
    }

    fn drive(&self) -> Result<Drive, InvalidPuzzle> {
        let wiring = match &self.draft.mechanism {
            Mechanism::Free => return Ok(Drive::Free),
            Mechanism::Gears => {
                let teeth = self.pieces.iter().map(|piece| piece.map_or(Sides::NONE, |p| p.teeth));
                return Ok(Drive::Gears(teeth.collect()));
            }
            Mechanism::Pattern(pattern) => Wiring::Pattern(pattern.clone()),
            Mechanism::OnTiles(moves) => {
                let mut by_place = Vec::new();
                for (tile, tiles) in moves {
                    by_place.push((self.find("links.moves", *tile)?, self.effect(tiles)?));
                }
                Wiring::on_tiles(by_place)
            }
            Mechanism::Named(moves) => {
                let mut named = NamedMoves::default();
                for (name, tiles) in moves {
                    named.push(name, self.effect(tiles)?);
                }
                Wiring::Named(named.into())
            }
        };
        Ok(Drive::Links(Links { wiring, wrap: self.draft.wraps_pattern }))
    }

    fn effect(&self, tiles: &[(Tile, i32)]) -> Result<Effect, InvalidPuzzle> {
        tiles.iter().map(|&(tile, steps)| Ok((self.find("links.moves", tile)?, steps))).collect()
    }
}
