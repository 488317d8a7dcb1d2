//! Every face under every drive and turn rule, in each size, and scrambled.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use turnwise::{Draft, Game, Mechanism, Move, Puzzle, Turns};

use crate::{drives, faces};

#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// The tiles along the board.
    pub side: usize,
    pub named_moves: usize,
    pub positions: u16,
}

const SIZES: [Size; 5] = [
    Size { side: 64, named_moves: 4096, positions: 4 },
    Size { side: 3, named_moves: 10_000, positions: 4 },
    Size { side: 2, named_moves: 4000, positions: 3600 },
    Size { side: 4, named_moves: 16, positions: 3600 },
    Size { side: 40, named_moves: 1600, positions: 3600 },
];

/// The most moves that are tried in a scramble.
const SCRAMBLE: usize = 48;

pub struct Case {
    pub name: String,
    pub puzzle: Puzzle,
    /// Some legal moves from its start.
    pub played: Vec<Move>,
}

pub fn all() -> impl Iterator<Item = Case> {
    SIZES.into_iter().flat_map(|size| {
        let drafts = faces::all(size).into_iter().flat_map(move |board| drives::all(&board, size));
        drafts.flat_map(move |draft| under_each_turn_rule(&draft, size))
    })
}

fn under_each_turn_rule(draft: &Draft, size: Size) -> Vec<Case> {
    let solved = draft.build().unwrap();
    let (backwards, forwards) = (scrambled(&solved, draft, -1), scrambled(&solved, draft, 1));
    let case = |&turns: &Turns| {
        let name = format!("{}, {}, {turns}, {size:?}", faces::name(draft), drives::name(draft));
        let (way, (start, undone)) =
            if turns == Turns::Counterclockwise { (-1, &forwards) } else { (1, &backwards) };
        let mut puzzle = start.clone();
        puzzle.set_turns(turns).ok()?;
        // The first is on the way back, and the second is most likely a mistake.
        let tried = [undone.last(), undone.first()].into_iter().flatten();
        let mut game = Game::new(puzzle.clone());
        let singles = tried.map(|group| group.with_steps(way));
        let played = singles.filter(|next| game.play(next).is_ok()).collect();
        Some(Case { name, puzzle, played })
    };
    Turns::ALL.iter().filter_map(case).collect()
}

/// By moves that all go one way, so that an engine has to search for the way back. Gives those too.
fn scrambled(solved: &Puzzle, draft: &Draft, way: i32) -> (Puzzle, Vec<Move>) {
    let mut solved = solved.clone();
    solved.set_turns(Turns::Either).unwrap();
    let farthest = usize::from(solved.positions() / 4);
    let random_move = |index| {
        let steps = way * (1 + noise(SCRAMBLE + index) % farthest) as i32;
        if let Mechanism::Named(moves) = &draft.mechanism {
            return Move::named(&moves[noise(index) % moves.len()].0, steps);
        }
        Move::new(drives::tile(noise(index), draft.rows.len()), steps)
    };
    let mut game = Game::new(solved.clone());
    let moves = (0..SCRAMBLE).map(random_move).filter(|next| game.play(next).is_ok()).collect();
    (game.now().clone(), moves)
}

/// A number that looks random, and is the same in every run.
pub fn noise(seed: usize) -> usize {
    let mixed = FxBuildHasher.hash_one(FxBuildHasher.hash_one(seed as u64));
    mixed as u32 as usize
}
