//! A client of every name that the README, `docs/` and the crate's examples show. It only has to compile,
//! with any features. Add to it as they show more, and change it only with a step in the changelog.
//!
//! `.ci/run` checks it. `cargo test` does not build it.

#![expect(dead_code, reason = "the compiler is the check, so nothing is called")]

use std::error::Error;
use std::io::Read;
use std::ops::RangeInclusive;

use turnwise::{
    Answer, Draft, Example, Format, Frame, Game, GenerateError, Generator, IllegalMove,
    InvalidPuzzle, Kind, Limit, Limits, Look, Mechanism, Move, Objective, Pattern, Piece, Pixels,
    Puzzle, ReadError, Reader, Reply, Scanner, Solver, Status, Tile, WriteError,
};

fn solving(text: &str) -> Result<(), Box<dyn Error>> {
    let puzzle: Puzzle = text.parse::<Puzzle>().map_err(|error: ReadError| error)?;
    let _: Solver = Solver::with_limits(Limits::new().work(Some(100)));
    let _: Answer = Solver::new().count(&puzzle);
    let answer: Answer = Solver::new().solve(&puzzle);
    let _: [Option<u64>; 2] = [answer.par(), answer.length()];
    let _: bool = answer.status() == Status::Optimal && answer.limit() == Some(Limit::Work);
    let _: bool = puzzle.replay(answer.moves())?.is_solved();
    let _: String = serde_json::to_string(&Reply::solve(&answer).case(1))?;
    let _: String = puzzle.instruction(&Move::new(Tile::new(1, 1), 1));
    Ok(())
}

fn reading(input: impl Read + Copy) -> Result<(), ReadError> {
    let model: Puzzle = Example::find("lights-out").unwrap().puzzle()?;
    let _: Option<&str> = model.title();
    let _: Format = Reader::new(input, None)?.format();
    let _: Option<Result<Puzzle, ReadError>> = Reader::new(input, Some(Format::Net))?.next();
    let attempt = Format::Luogu8549.read_answer(&model, input)?;
    let _: (Option<i64>, Vec<Move>) = (attempt.stated, attempt.moves);
    let _: Result<Vec<Puzzle>, ReadError> = Reader::like(input, model)?.collect();
    let _: u64 = Format::Hdu6341.validate(input, |puzzle| Solver::new().count(puzzle))?;
    Ok(())
}

fn writing(puzzle: &Puzzle) {
    let _: Result<String, WriteError> = Format::Toml.case_text(puzzle);
    let _: String = puzzle.to_json_arrays();
}

fn drafting(tile: Tile) -> Result<(), InvalidPuzzle> {
    let light = Piece::new(Look::Dial(1)).with_goal(Look::Dial(0));
    let mut draft = Draft::new(vec![vec![Some(light)]], Objective::Goals);
    draft.positions = Some(2);
    draft.mechanism = Mechanism::Pattern(Pattern::Cross);
    let mut edited: Draft = draft.build()?.to_draft();
    edited.piece_mut(tile).unwrap().look = Look::Dial(7);
    let _: Option<Tile> = edited.build().unwrap_err().tile();
    Ok(())
}

fn playing(puzzle: Puzzle, tile: Tile) -> Result<(), IllegalMove> {
    let mut game = Game::new(puzzle);
    let _: Vec<(Tile, i32)> = game.effect(&Move::new(tile, 1))?;
    game.play(&Move::new(tile, 1))?;
    let _: bool = game.is_solved();
    game.undo();
    let _: Option<Look> = game.now().piece(tile).map(|piece| piece.look);
    Ok(())
}

fn generating(pars: RangeInclusive<u64>) -> Result<(Puzzle, Answer), GenerateError> {
    Generator::new(Kind::Pipes).size(4, 4).par(pars).cases(3).unique().case(2, &mut Solver::new())
}

fn scanning(model: &Puzzle, rgba: &[u8], frame: Frame) -> Result<Puzzle, Box<dyn Error>> {
    let scanner = Scanner::like(model)?.size(3, 3).within(frame);
    Ok(scanner.read(&Pixels::new(30, 30, rgba)?)?.puzzle)
}

#[cfg(feature = "system")]
fn batches(reader: Reader<impl Read + Send>, pars: &mut Vec<Option<u64>>) -> Result<(), ReadError> {
    turnwise::Batch::new(Limits::new().threads(2)).run(
        reader,
        |solver, _case, puzzle| solver.count(puzzle).par(),
        |results| {
            pars.extend_from_slice(results);
            std::ops::ControlFlow::Continue(())
        },
    )
}
