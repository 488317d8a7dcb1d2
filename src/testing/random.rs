//! Seeded random puzzles, with every feature of the model turning up now and then.

use chacha20::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::puzzle::{
    Board, Dials, DialsGoal, Drive, Effect, Face, Family, Links, NamedMoves, Parts, Pattern,
    Picture, PipeRule, PipeSet, Pipes, Position, Puzzle, Shape, Side, Sides, Turns, Wiring,
};

const FACES: [&str; 4] = ["sudoku", "picture", "dials", "pipes"];
const DRIVES: [&str; 3] = ["free", "gears", "links"];

/// Every kind of small puzzle, as a face and a drive.
pub fn kinds() -> impl Iterator<Item = (&'static str, &'static str)> {
    let unlike_gears =
        ["hex pipes", "hex path", "hex dials", "mosaic pipes", "mosaic path", "stops"].into_iter();
    let unlike_gears = unlike_gears.flat_map(|face| [(face, "free"), (face, "links")]);
    pairs().chain(unlike_gears).chain(DRIVES.map(|drive| ("path", drive)))
}

/// The faces and drives that go on any square board.
pub fn pairs() -> impl Iterator<Item = (&'static str, &'static str)> {
    FACES.into_iter().flat_map(|face| DRIVES.map(|drive| (face, drive)))
}

pub struct Dice(pub ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.0).unwrap()
    }

    pub fn chance(&mut self, chance: f64) -> bool {
        self.0.random_bool(chance)
    }

    pub fn below(&mut self, bound: u16) -> u16 {
        self.0.random_range(0..bound)
    }

    /// One board in four has holes.
    pub fn board(&mut self, (rows, columns): (usize, usize)) -> Board {
        let share = self.pick(&[0.0, 0.0, 0.0, 0.2]);
        Board::new(
            Shape::Square,
            &vec![columns; rows],
            (1..rows * columns).filter(|_| self.chance(share)).collect(),
        )
    }

    pub fn hex_board(&mut self, size: (usize, usize)) -> Board {
        let mut board = self.board(size);
        board.shape = Shape::Hex;
        board
    }

    /// Of one of the tilings that are for pipes alone, with at most so many places. Most have whole units.
    pub fn mosaic_board(&mut self, most_places: usize) -> Board {
        let is_mosaic = |shape: &&Shape| shape.family() == Family::Mosaic;
        let shape = *self.pick(&Shape::NAMED.iter().filter(is_mosaic).collect::<Vec<_>>());
        let unit = shape.tiling().unit.len();
        let columns = (unit * self.pick(&[1, 1, 2, 3]) + self.pick(&[0, 0, 0, 1])).min(most_places);
        let mut board = self.board((most_places / columns, columns));
        board.shape = shape;
        board
    }

    /// A puzzle small enough for breadth-first search.
    pub fn small(&mut self, face: &str, drive: &str) -> Puzzle {
        if let Some(face) = face.strip_prefix("hex ") {
            let size = self.pick(&[(1, 3), (2, 2), (2, 2), (4, 1)]);
            let board = self.hex_board(size);
            return self.puzzle(board, face, drive);
        }
        if let Some(face) = face.strip_prefix("mosaic ") {
            let mut board = self.mosaic_board(4);
            if board.shape.tiling().full_turn > 6 {
                board = self.mosaic_board(3);
            }
            return self.puzzle(board, face, drive);
        }
        let size = self.pick(&[(1, 3), (2, 2), (1, 4), (5, 1), (2, 3), (3, 2)]);
        let board = if face == "sudoku" { Board::rectangle(2, 2) } else { self.board(size) };
        self.puzzle(board, face, drive)
    }

    pub fn puzzle(&mut self, board: Board, face: &str, drive: &str) -> Puzzle {
        let has_stops = face == "stops";
        let mut face = match face {
            "sudoku" => self.sudoku(board.rows),
            "picture" => self.picture(&board),
            "pipes" => self.pipes(&board),
            "path" => self.path(&board),
            _ if drive == "gears" || board.places() > 4 => {
                let positions = if drive == "gears" { 4 } else { self.pick(&[2, 3, 4]) };
                self.dials(&board, positions)
            }
            _ => {
                let positions = self.pick(&[2, 4, 5, 6, 8, 9]);
                self.dials(&board, positions)
            }
        };
        if let Face::Dials(dials) = &mut face {
            dials.stops = has_stops;
        }
        let mut parts = Parts::new(board, face);
        parts.drive = match drive {
            "gears" => self.gears(&parts.board),
            "links" => self.links(&parts.board),
            _ => Drive::Free,
        };
        parts.turns = self.pick(&Turns::ALL[..if drive == "gears" { 3 } else { 4 }]);
        if parts.drive.named_moves().is_none() && self.chance(0.3) {
            parts.locked = parts.board.tiles().filter(|_| self.chance(0.25)).collect();
        }
        self.scrambled(&Puzzle::new(parts).unwrap())
    }

    /// Mostly by legal moves, which links and free tiles can take back; otherwise anyhow.
    pub fn scrambled(&mut self, puzzle: &Puzzle) -> Puzzle {
        let (moves, mut position) = (super::naive::moves(puzzle), puzzle.start());
        if moves.is_empty() || self.chance(0.3) {
            let turned =
                (0..puzzle.board().places()).map(|_| self.below(puzzle.positions())).collect();
            return Position::new(puzzle, turned).to_puzzle();
        }
        for _ in 0..4 * moves.len() + usize::from(self.below(4)) {
            let played = position.play(moves.choose(&mut self.0).unwrap());
            assert!(played.is_ok() || puzzle.face().stops().is_some());
        }
        position.to_puzzle()
    }

    /// Patterned, partly stirred or well stirred, and now and then spoilt.
    pub fn sudoku(&mut self, order: usize) -> Face {
        let stirs = self.pick(&[0, 0, 1, 2, 4, 200]);
        let mut sudoku = crate::tools::generate::sudoku::grid(order, stirs, &mut self.0);
        let mut cell = || self.0.random_range(0..sudoku.cells.len());
        let (a, b) = (cell(), cell());
        if self.chance(0.1) {
            sudoku.cells.swap(a, if a % 2 == 0 { a + 1 } else { b });
        }
        Face::Sudoku(sudoku)
    }

    fn picture(&mut self, board: &Board) -> Face {
        let tiles = ["#...", "#...", "##..", "#..#", "....", "ab.."];
        let mut tile = |place| if board.has_tile(place) { self.pick(&tiles) } else { "____" };
        let goal: Vec<char> = (0..board.places()).flat_map(|place| tile(place).chars()).collect();
        let mut start = goal.clone();
        if self.chance(0.03) {
            start[0] = 'z';
        }
        Picture { size: 2, start, goal }.into()
    }

    pub fn dials(&mut self, board: &Board, positions: u16) -> Face {
        let (is_same, any) = (self.chance(0.3), self.pick(&[0.0, 0.0, 0.4]));
        let mut value =
            |place| if board.has_tile(place) && !is_same { self.below(positions) } else { 0 };
        let start: Vec<u16> = (0..board.places()).map(&mut value).collect();
        let wanted =
            |place: usize| (board.has_tile(place) && !self.chance(any)).then_some(start[place]);
        let goal = if is_same {
            DialsGoal::Same
        } else {
            DialsGoal::Each((0..start.len()).map(wanted).collect())
        };
        Face::Dials(Dials::new(positions, start, goal))
    }

    /// A random forest, with some edges more or fewer, under any rule.
    fn pipes(&mut self, board: &Board) -> Face {
        let (wrap, rule) =
            (self.chance(0.4), self.pick(&[PipeRule::Tree, PipeRule::Connected, PipeRule::Closed]));
        let wrap = wrap && can_wrap(board);
        let mut pipes = Pipes::new(vec![Sides::NONE; board.places()], wrap, rule);
        let all_sides = || {
            board
                .tiles()
                .flat_map(|at| board.polygon(at).sides().iter().map(move |&side| (at, side)))
        };
        let mut edges: Vec<_> = all_sides().filter(|(_, side)| side.leads_on()).collect();
        edges.shuffle(&mut self.0);
        let slips =
            if rule == PipeRule::Tree { [0.0, 0.0, 0.0, 0.1] } else { [0.0, 0.2, 0.3, 0.5] };
        let (loops, gaps, walls) =
            (self.pick(&slips), self.pick(&slips) / 2.0, self.pick(&[0.0, 0.0, 0.3]));
        // Few enough for a naive solver, which tries each of their turns.
        let bridges = self.pick(&[0.0, 0.0, 3.0]) / board.places().max(6) as f64;
        let mut spurs = Vec::new();
        let mut piece: Vec<usize> = (0..board.places()).collect();
        for (place, side) in edges {
            let Some(other) = board.neighbour(place, side, wrap) else { continue };
            let (own, theirs) = (piece[place], piece[other]);
            if self.chance(if own == theirs { loops } else { 1.0 - gaps }) {
                piece.iter_mut().filter(|piece| **piece == theirs).for_each(|piece| *piece = own);
                pipes.openings[place] = pipes.openings[place].with(side);
                pipes.openings[other] = pipes.openings[other].with(side.opposite());
            } else if own == theirs && self.chance(bridges) {
                pipes.openings[place] |= side.into();
                spurs.push((other, side.opposite()));
            } else if self.chance(walls) {
                pipes.add_wall(board, place, side);
            }
        }
        let inlets = self.pick(&[0.0, 0.0, 0.15]);
        for (place, side) in all_sides() {
            if board.neighbour(place, side, wrap).is_none() && self.chance(inlets) {
                pipes.add_terminal(place, Some(side));
                if self.chance(0.95) {
                    pipes.openings[place] = pipes.openings[place].with(side);
                }
            }
        }
        // An edge that would close a loop ends in a pipe of its own instead.
        for (place, side) in spurs {
            let with_spur = pipes.on(place).iter().chain([side.into()]);
            pipes.put(place, PipeSet::of(with_spur).unwrap());
        }
        for place in board.tiles() {
            if self.chance(bridges / 2.0) {
                pipes.put(place, self.pairs_of(pipes.openings[place]));
            }
        }
        Face::Pipes(pipes)
    }

    /// These sides, two or three to a pipe.
    fn pairs_of(&mut self, openings: Sides) -> PipeSet {
        let mut sides: Vec<Side> = openings.iter().collect();
        sides.shuffle(&mut self.0);
        let pipes =
            sides.chunks(self.pick(&[2, 2, 2, 3])).map(|pipe| pipe.iter().copied().collect());
        PipeSet::of(pipes).unwrap()
    }

    /// Such pipes with spare openings, and two to five terminals. One in three has to be sealed.
    fn path(&mut self, board: &Board) -> Face {
        let Face::Pipes(mut pipes) = self.pipes(board) else { unreachable!() };
        pipes.rule = self.pick(&[PipeRule::Path, PipeRule::Path, PipeRule::Sealed]);
        let spare = if pipes.rule == PipeRule::Path { 0.4 } else { 0.1 };
        let mirrors = self.pick(&[0.0, 0.0, 0.0, 0.6]);
        let mut tiles: Vec<_> = board.tiles().collect();
        for &place in &tiles {
            let sides = board.polygon(place).sides();
            if place != tiles[0] && self.chance(mirrors) {
                pipes.put(place, self.pairs_of(sides.iter().copied().collect()));
            } else if !pipes.on(place).is_separate() && self.chance(spare) {
                pipes.openings[place] |= self.pick(sides).into();
            }
        }
        let first = tiles[0];
        tiles.retain(|&place| !pipes.on(place).is_separate());
        tiles.shuffle(&mut self.0);
        let wanted = self.pick(&[2, 2, 3, 4, 5]);
        for &place in tiles.iter().take(wanted - pipes.terminals.len().min(wanted)) {
            pipes.add_terminal(place, None);
        }
        if pipes.terminals.len() < 2 {
            // With too few tiles of one pipe, the first gets both terminals.
            pipes = Pipes::new(pipes.openings, false, pipes.rule);
            let is_outer = |side: &&Side| board.neighbour(first, **side, false).is_none();
            pipes.add_terminal(first, None);
            pipes.add_terminal(first, board.polygon(first).sides().iter().find(is_outer).copied());
        }
        Face::Pipes(pipes)
    }

    fn gears(&mut self, board: &Board) -> Drive {
        let share = self.pick(&[0.3, 0.5, 0.7]);
        let sides = |at| {
            Side::SQUARE.into_iter().filter(|_| board.has_tile(at) && self.chance(share)).collect()
        };
        Drive::Gears((0..board.places()).map(sides).collect())
    }

    fn links(&mut self, board: &Board) -> Drive {
        if self.chance(0.5) {
            let pattern =
                if board.shape == Shape::Square { self.pattern() } else { Pattern::Cross };
            let wrap = self.chance(0.3) && pattern != Pattern::RowColumn && can_wrap(board);
            return Drive::by_pattern(pattern, wrap);
        }
        let wiring = if self.chance(0.3) {
            let handles: Vec<_> = board.tiles().filter(|&at| at == 0 || self.chance(0.8)).collect();
            Wiring::on_tiles(handles.into_iter().map(|at| (at, self.effect(board))).collect())
        } else {
            let mut named = NamedMoves::default();
            for index in 0..1 + self.below(8) {
                named.push(&format!("M{index}"), self.effect(board));
            }
            Wiring::Named(named.into())
        };
        Drive::Links(Links { wiring, wrap: false })
    }

    fn pattern(&mut self) -> Pattern {
        let (height, width) = self.pick(&[(1, 3), (3, 3), (3, 1)]);
        let mut row = |_| (0..width).map(|_| self.pick(&[0, 0, 1, 1, -1, 2])).collect();
        let mut rows: Vec<Vec<i32>> = (0..height).map(&mut row).collect();
        rows[0][0] = 1;
        let all = [
            Pattern::Cross,
            Pattern::Square,
            Pattern::Diagonal,
            Pattern::RowColumn,
            Pattern::Drawn(rows),
        ];
        self.pick(&all.each_ref()).clone()
    }

    fn effect(&mut self, board: &Board) -> Effect {
        let mut places: Vec<_> = board.tiles().collect();
        places.shuffle(&mut self.0);
        places.truncate(1 + usize::from(self.below(3)));
        places.into_iter().map(|at| (at, self.pick(&[1, 1, -1, 2, 3, -2]))).collect()
    }
}

fn can_wrap(board: &Board) -> bool {
    board.columns.is_multiple_of(board.shape.tiling().unit.len())
}

/// A solvable board of 12×12 gears that no search proves, and that takes none to make.
pub fn large_gears() -> Puzzle {
    const SIDE: usize = 12;
    let mut dice = Dice::new(1);
    let mut teeth = || {
        let sides: String = "LURD".chars().filter(|_| dice.below(5) < 2).collect();
        if sides.is_empty() { "-".to_owned() } else { sides }
    };
    let teeth: Vec<Vec<String>> = (0..SIDE).map(|_| (0..SIDE).map(|_| teeth()).collect()).collect();
    let file = |goal: &[u16]| {
        let goal: Vec<&[u16]> = goal.chunks(SIDE).collect();
        let dials = json!({ "start": vec![[0; SIDE]; SIDE], "goal": goal });
        json!({ "dials": dials, "gears": { "teeth": teeth } })
            .to_string()
            .parse::<Puzzle>()
            .unwrap()
    };
    let solved = file(&[0; SIDE * SIDE]);
    let (moves, mut walk) = (super::naive::moves(&solved), solved.start());
    for _ in 0..10 * moves.len() {
        walk.play(&moves[usize::from(dice.below(moves.len() as u16))]).unwrap();
    }
    file(&walk.turned)
}
