//! Taking a solved board apart, as far as is asked.
//!
//! Moves are taken back, so whatever comes out can be solved. A board that has got too far is walked
//! forwards along its best solution, which lowers its par by exactly one a move.

use chacha20::ChaCha8Rng;
use rand::RngExt;

use super::deep::deepened;
use super::error::GenerateError;
use super::noise::Blemish;
use crate::puzzle::{Answer, Place, Position, Puzzle, Status};
use crate::solve::{Budget, Engines, Halt};
use crate::tools::analyze::analyze;

/// The states that one search, and all the searches for one case, may look at. A par that was asked for
/// gets more than a case that is only to be long.
const WORK_PER_SEARCH: u64 = 1 << 21;
const WORK_FOR_A_PAR: u64 = 1 << 25;
const WORK_FOR_A_LONG_CASE: u64 = 1 << 21;

/// How many searches a case may take, and how many in a row may bring nothing on one board.
const MOST_SEARCHES: u32 = 20_000;
const PATIENCE: u32 = 40;

/// How long a solution can get depends on the board, so several are tried if they are small.
const MORE_TILES_TO_CLIMB: usize = 100;

/// Tiles that may be laid or turned between two looks at the limits.
const TILES_BETWEEN_POLLS: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Well mixed, whatever its par.
    Mixed,
    Par(u64),
    /// As far from solved as some climbing gets it.
    Long,
    /// Farther than that, for a picture with gears.
    Deep,
    Unsolvable,
    /// Well mixed, but one tile of a picture then fits its goal no way up.
    Missed(Blemish),
    /// Each tile is at most one step out, but the first is a half turn more. In a patterned sudoku,
    /// the first solution that a search finds is then not the best, and nor is its twin.
    Misleading,
}

pub(super) struct Scrambler<'a> {
    engines: &'a mut Engines,
    pub budget: &'a Budget<'a>,
    pub random: ChaCha8Rng,
    pub work_for_a_long_case: u64,
    searches: u32,
    /// The case of the highest par that climbing has reached.
    pub summit: Option<Case>,
    tiles_since_poll: usize,
}

pub(super) type Case = (Puzzle, Answer);

impl<'a> Scrambler<'a> {
    pub fn new(engines: &'a mut Engines, budget: &'a Budget, random: ChaCha8Rng) -> Self {
        Self {
            engines,
            budget,
            random,
            work_for_a_long_case: WORK_FOR_A_LONG_CASE,
            searches: 0,
            summit: None,
            tiles_since_poll: 0,
        }
    }

    /// Tries one solved board after another until one meets the aim.
    pub fn make(
        &mut self,
        aim: Aim,
        mut solved_board: impl FnMut(&mut Self) -> Result<Puzzle, GenerateError>,
    ) -> Result<Case, GenerateError> {
        for boards in 1.. {
            let solved = solved_board(self)?;
            let found = match aim {
                Aim::Mixed => Some(self.mixed(&solved)?).filter(|case| case.1.length() > Some(0)),
                Aim::Unsolvable => self.unsolvable(&solved)?,
                Aim::Missed(blemish) => Some(self.missed(&solved, blemish)?),
                Aim::Misleading => Some(self.misleading(&solved)?),
                Aim::Deep if solved.face().picture().is_some() => {
                    let puzzle = deepened(&solved, &mut self.random)?;
                    Some(self.solved_case(puzzle)?)
                }
                Aim::Long | Aim::Deep => {
                    let mut longest = self.climb(solved, None)?;
                    for _ in 0..MORE_TILES_TO_CLIMB / longest.0.board().places() {
                        if !self.has_work_left(false) {
                            break;
                        }
                        let other = solved_board(self).and_then(|other| self.climb(other, None))?;
                        longest = std::cmp::max_by_key(longest, other, |(_, answer)| answer.par());
                    }
                    Some(longest)
                }
                Aim::Par(par) => {
                    Some(self.climb(solved, Some(par))?).filter(|case| case.1.par() == Some(par))
                }
            };
            match (found, aim) {
                (Some(case), _) => return Ok(case),
                (None, Aim::Par(_)) if self.has_work_left(true) => {}
                (None, Aim::Par(par)) => {
                    return Err(GenerateError::NotMet(format!(
                        "found no puzzle of par {par}: the highest par that was reached and proven is {}",
                        self.highest_par()
                    )));
                }
                (None, _) if boards < PATIENCE => {}
                (None, _) => break,
            }
        }
        // Some boards can be solved from everywhere, and some are solved everywhere.
        solved_board(self).and_then(|solved| self.mixed(&solved))
    }

    fn highest_par(&self) -> u64 {
        self.summit.as_ref().and_then(|(_, answer)| answer.par()).unwrap_or(0)
    }

    pub fn halted(&self, halt: Halt) -> GenerateError {
        GenerateError::Limit { limit: halt.limit(), reached: self.highest_par() }
    }

    /// Keeps work on so many tiles within the limits. It is no search, so it is not counted as one.
    pub fn pace(&mut self, tiles: usize) -> Result<(), GenerateError> {
        self.tiles_since_poll += tiles;
        if self.tiles_since_poll < TILES_BETWEEN_POLLS {
            return Ok(());
        }
        self.tiles_since_poll = 0;
        self.budget.poll().map_err(|halt| self.halted(halt))
    }

    pub fn has_work_left(&self, for_a_par: bool) -> bool {
        let work = if for_a_par { WORK_FOR_A_PAR } else { self.work_for_a_long_case };
        self.searches < MOST_SEARCHES && self.budget.work.done() < work
    }

    /// Runs one search on one core, where the work that it counts is always the same.
    fn counted<T>(
        &mut self,
        puzzle: &Puzzle,
        search: impl FnOnce(&mut Engines, &Budget) -> T,
    ) -> Result<T, GenerateError> {
        let (budget, places) = (self.budget, puzzle.board().places() as u64);
        self.searches += 1;
        let allowance = WORK_PER_SEARCH + 1024 * places;
        let found = budget
            .threads
            .on_one_core(|| budget.work.within(allowance, || search(self.engines, budget)));
        // Any limit but the counted one would make the puzzle depend on the machine.
        let limit = if budget.memory.was_refused() {
            Err(Halt::MEMORY)
        } else {
            budget.spend(places).and(budget.poll())
        };
        limit.map(|()| found).map_err(|halt| self.halted(halt))
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Answer, GenerateError> {
        self.counted(puzzle, |engines, budget| engines.solve(puzzle, budget))
    }

    pub fn solved_case(&mut self, puzzle: Puzzle) -> Result<Case, GenerateError> {
        self.solve(&puzzle).map(|answer| (puzzle, answer))
    }

    /// Empty only if the puzzle is proven to have one solution.
    pub fn ambiguous_tiles(&mut self, puzzle: &Puzzle) -> Result<Vec<Place>, GenerateError> {
        let analysis = self.counted(puzzle, |engines, budget| analyze(engines, puzzle, budget))?;
        Ok(match analysis.is_unique() {
            None => puzzle.board().tiles().collect(),
            _ => analysis.ambiguous.iter().filter_map(|&tile| puzzle.board().find(tile)).collect(),
        })
    }

    /// Mixes thoroughly, or less so where the solver would then find no solution.
    fn mixed(&mut self, solved: &Puzzle) -> Result<Case, GenerateError> {
        let (mut moves, mut tries) = (None, 0);
        loop {
            let puzzle = self.scrambled(solved, moves)?;
            let answer = self.solve(&puzzle)?;
            tries += 1;
            match answer.length() {
                Some(0) if tries < PATIENCE => {}
                Some(_) => return Ok((puzzle, answer)),
                None if moves == Some(0) => return Err(self.halted(Halt::Effort)),
                None => {
                    moves = Some(moves.map_or(solved.board().places() as u64, |moves| moves / 4))
                }
            }
        }
    }

    fn unsolvable(&mut self, solved: &Puzzle) -> Result<Option<Case>, GenerateError> {
        let turned = (0..solved.board().places()).map(|_| self.random.random_range(0..4)).collect();
        let puzzle = Position::new(solved, turned).to_puzzle();
        let answer = self.solve(&puzzle)?;
        Ok((answer.status() == Status::Unsolvable).then_some((puzzle, answer)))
    }

    fn missed(&mut self, solved: &Puzzle, blemish: Blemish) -> Result<Case, GenerateError> {
        let (mixed, _) = self.mixed(solved)?;
        let Some(mut picture) = mixed.face().picture().cloned() else {
            return self.solved_case(mixed);
        };
        blemish.put_on(&mut picture.goal, &mut self.random);
        let puzzle = mixed.changed(|parts| parts.face = picture.into())?;
        self.solved_case(puzzle)
    }

    fn misleading(&mut self, solved: &Puzzle) -> Result<Case, GenerateError> {
        let mut position = solved.start();
        position.turn(0, 2);
        for place in solved.board().tiles() {
            position.turn(place, -solved.turns().bare_step() * self.random.random_range(0..2));
        }
        let puzzle = position.to_puzzle();
        self.solved_case(puzzle)
    }

    /// Takes back moves for as long as the proven par does not fall, up to `target` if there is one.
    /// The stride doubles while the par rises, and halves while it does not.
    pub fn climb(&mut self, solved: Puzzle, target: Option<u64>) -> Result<Case, GenerateError> {
        let thorough = 16 * solved.board().places() as u64 * u64::from(solved.positions());
        let (mut answer, mut stride) =
            (self.solve(&solved)?, target.unwrap_or(thorough).min(thorough));
        let (mut puzzle, mut par, mut idle) = (solved, answer.par().unwrap_or(0), 0);
        while Some(par) != target && idle < PATIENCE {
            let farther = self.scrambled(&puzzle, Some(stride))?;
            let (next, found) = self.at_most(farther, target.unwrap_or(u64::MAX))?;
            idle = if found.par() > Some(par) { 0 } else { idle + 1 };
            if let Some(reached) = found.par().filter(|&reached| reached >= par) {
                (puzzle, answer, par) = (next, found, reached);
                if par > self.highest_par() {
                    self.summit = Some((puzzle.clone(), answer.clone()));
                }
            }
            if !self.has_work_left(target.is_some()) {
                break;
            }
            let lacking = target.map_or(stride, |target| target - par);
            let wanted = if idle == 0 { lacking.min(2 * stride) } else { stride / 2 };
            stride = wanted.max(self.random.random_range(1..=3));
        }
        Ok((puzzle, answer))
    }

    /// The puzzle, walked along its best solution until its par is at most `most`.
    fn at_most(&mut self, puzzle: Puzzle, most: u64) -> Result<Case, GenerateError> {
        let answer = self.solve(&puzzle)?;
        let excess = answer.par().map_or(0, |par| par.saturating_sub(most));
        match puzzle.replay(answer.moves().take(excess as usize)) {
            Ok(nearer) if excess > 0 => {
                let nearer = nearer.to_puzzle();
                self.solved_case(nearer)
            }
            _ => Ok((puzzle, answer)),
        }
    }
}
