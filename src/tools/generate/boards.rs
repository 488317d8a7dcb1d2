//! Solved boards to start from.

use rand::{Rng, RngExt};

use super::error::GenerateError;
use super::kind::{Flavour, Kind, Outline};
use super::request::{SUDOKU_SIZES, is_sudoku_size};
use super::scramble::Scrambler;
use super::{motif, noise, pipework, sudoku};
use crate::puzzle::{
    Board, Dials, DialsGoal, Drive, Face, InvalidPuzzle, Look, Parts, Pattern, Piece, Place,
    Polygon, Position, Puzzle, Shape, Side, Sides,
};

const LONGEST_SIDE_OF_A_HEXAGON: u32 = 500;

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

/// A solved board of the model's rules in another size, if nothing in it is made for its own.
pub(super) fn resized(
    scrambler: &mut Scrambler,
    model: &Puzzle,
    size: (u32, u32),
    unique: bool,
) -> Result<Puzzle, GenerateError> {
    let invalid = |why: &str| Err(GenerateError::Invalid(why.to_owned()));
    let (mut draft, shape) = (model.to_draft(), model.shape());
    if shape.is_centred() && (size.0 != size.1 || size.0 > LONGEST_SIDE_OF_A_HEXAGON) {
        return invalid(
            "this board is a hexagon: give the tiles along its side, as one number up to 500",
        );
    }
    let lengths = shape.row_lengths(size);
    if lengths.iter().map(|&length| length as usize).eq(draft.rows.iter().map(Vec::len)) {
        return solved_like(scrambler, model, unique);
    }
    if let Some(what) = model.what_fixes_the_size() {
        let (rows, columns) = model.size();
        return invalid(&format!("the model's {what} fit only its own size, {rows}x{columns}"));
    }
    let outline = Outline {
        size: Some(size),
        shape,
        wrap: draft.wraps_pipes,
        rule: draft.objective.pipe_rule(),
        ..Outline::default()
    };
    let mut new_tiles = |kind| {
        solved(scrambler, kind, outline, Flavour::Plain, unique).map(|it| it.to_draft().rows)
    };
    let rows = match model.face() {
        Face::Pipes(pipes) if !pipes.separate.is_empty() => {
            return invalid("new tiles have no separate pipes, so this model keeps its size");
        }
        Face::Pipes(_) => new_tiles(Kind::Pipes)?,
        Face::Sudoku(_) if !is_sudoku_size(size) => return invalid(SUDOKU_SIZES),
        Face::Sudoku(_) => new_tiles(Kind::Sudoku)?,
        Face::Dials(_) | Face::Picture(_) => {
            let goal = model.tiles().find_map(|tile| model.piece(tile)?.goal);
            let mut dial = Piece::new(goal.clone().unwrap_or(Look::Dial(0)));
            dial.goal = goal;
            lengths.iter().map(|&length| vec![Some(dial.clone()); length as usize]).collect()
        }
    };
    draft.replace_rows(rows);
    solved_like(scrambler, &draft.build()?, unique)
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
