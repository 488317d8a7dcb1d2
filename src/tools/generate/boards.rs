//! Solved boards to start from.

use rand::{Rng, RngExt};

use super::error::GenerateError;
use super::kind::{Flavour, Kind, Outline};
use super::scramble::Scrambler;
use super::{motif, noise, pipework, sudoku};
use crate::puzzle::{
    Board, Dials, DialsGoal, Drive, Face, InvalidPuzzle, Parts, Pattern, Place, Polygon, Position,
    Puzzle, Shape, Side, Sides,
};

pub(super) fn solved(
    scrambler: &mut Scrambler,
    kind: Kind,
    outline: Outline,
    flavour: Flavour,
    unique: bool,
) -> Result<Puzzle, GenerateError> {
    let Outline { size, shape, wrap, is_noise, .. } = outline;
    let side = match kind {
        Kind::Gears => 3,
        Kind::Sudoku | Kind::Dials => 4,
        Kind::Pipes => 7,
    };
    let (rows, columns) = size.unwrap_or((side, side));
    let board = board(shape, (rows as usize, columns as usize), wrap);
    let dials = |goal| Face::Dials(Dials::new(4, vec![0; board.places()], goal));
    let random = &mut scrambler.random;
    let (face, drive) = match kind {
        Kind::Pipes => return pipework::solved(scrambler, board, outline, unique),
        Kind::Sudoku => return sudoku::solved(scrambler, board, flavour, unique),
        Kind::Dials => {
            let goal = DialsGoal::Each(vec![Some(0); board.places()]);
            (dials(goal), Drive::by_pattern(Pattern::Cross, wrap))
        }
        Kind::Gears if (rows, columns) == (3, 3) => {
            let tenths = [3, 5, 7][random.random_range(0..3)];
            let picture =
                if is_noise { noise::picture(flavour, random) } else { motif::picture(random) };
            (picture.into(), teeth(&board, tenths, random))
        }
        Kind::Gears => {
            let value =
                |_| (flavour != Flavour::Symmetric || random.random_ratio(2, 3)).then_some(0);
            let goal = DialsGoal::Each((0..board.places()).map(value).collect());
            // Dense boards are much harder to prove, so only small ones are.
            let tenths = match flavour {
                Flavour::Dense => 8,
                _ if board.places() <= 16 => random.random_range(3..=6),
                _ => 3,
            };
            (dials(goal), teeth(&board, tenths, random))
        }
    };
    Ok(Puzzle::new(Parts { drive, ..Parts::new(board, face) })?)
}

/// Lesser tiles that would stick out of the rim are left out.
fn board(shape: Shape, (rows, units): (usize, usize), wrap: bool) -> Board {
    let unit = &shape.tiling().unit;
    let row_lengths = vec![units * unit.len(); rows];
    let whole = Board::new(shape, &row_lengths, Vec::new());
    let most_sides = unit.iter().map(Polygon::steps).max().unwrap_or(0);
    let sticks_out = |&place: &Place| {
        let sides = whole.polygon(place).steps();
        sides < most_sides && 2 * whole.neighbours(place, wrap).count() <= usize::from(sides)
    };
    Board::new(shape, &row_lengths, whole.tiles().filter(sticks_out).collect())
}

fn teeth(board: &Board, tenths: u32, random: &mut impl Rng) -> Drive {
    let sides =
        |_| Side::SQUARE.into_iter().filter(|_| random.random_ratio(tenths, 10)).collect::<Sides>();
    Drive::Gears((0..board.places()).map(sides).collect())
}

/// The model's own tiles in a solved position, even if its start leads to none.
pub(super) fn solved_like(
    scrambler: &mut Scrambler,
    model: &Puzzle,
    unique: bool,
) -> Result<Puzzle, GenerateError> {
    if unique && !model.face().is_deduced() {
        return Err(GenerateError::Invalid("only pipes and sudoku can be made unique".into()));
    }
    // Between stops there may be no way back from a solved position, but there is from the model's own.
    let own_end = match model.face().stops() {
        Some(_) => model.start().end_of(&scrambler.solve(model)?),
        None => None,
    };
    let turned = match own_end {
        Some(end) => end.turned,
        None => any_solved_position(scrambler, model)?,
    };
    let solved = Position::new(model, turned).to_puzzle();
    if unique
        && !scrambler
            .ambiguous_tiles(&solved.changed(|parts| parts.drive = Drive::Free)?)?
            .is_empty()
    {
        let why = "these tiles have several solutions, and a new start does not change that";
        return Err(GenerateError::NotMet(why.into()));
    }
    Ok(solved)
}

fn any_solved_position(
    scrambler: &mut Scrambler,
    model: &Puzzle,
) -> Result<Vec<u16>, GenerateError> {
    let loose = turning_alone(model)?;
    let answer = scrambler.solve(&loose)?;
    loose.start().end_of(&answer).map(|end| end.turned).ok_or_else(|| {
        let why = answer.plain_reason().map(|reason| format!(": {reason}")).unwrap_or_default();
        GenerateError::NotMet(format!(
            "no way was found to solve these tiles, however they start{why}"
        ))
    })
}

/// The model's face under the free drive, without stops. A lock holds a tile still only where nothing drove it.
fn turning_alone(model: &Puzzle) -> Result<Puzzle, InvalidPuzzle> {
    model.changed(|parts| {
        if !parts.drive.turns_tiles_alone() {
            parts.locked.clear();
        }
        if parts.board.shape.is_centred() {
            // Tiles that turn alone have no use for neighbours, so one row of them will do.
            parts.board = parts.board.in_one_row();
        }
        if let Face::Dials(dials) = &mut parts.face {
            dials.stops = false;
        }
        parts.drive = Drive::Free;
    })
}
