//! A solved board of every face.

use turnwise::{Draft, Look, Objective, Piece, PipeRule, Side, Sides, Tile};

use crate::puzzles::{Size, noise};

/// The most boxes along a sudoku.
const LARGEST_ORDER: usize = 16;

const PIPE_RULES: [PipeRule; 5] =
    [PipeRule::Tree, PipeRule::Connected, PipeRule::Closed, PipeRule::Path, PipeRule::Sealed];

pub fn all(size: Size) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for objective in [Objective::Goals, Objective::Same] {
        drafts.extend([false, true].map(|has_stops| dials(size, objective, has_stops)));
    }
    // The positions of the other faces are fixed.
    if size.positions == 4 {
        drafts.extend([picture(size), sudoku(size.side.min(LARGEST_ORDER))]);
        drafts.extend(PIPE_RULES.map(|rule| pipes(size, rule)));
        drafts.push(mirrors(size));
    }
    drafts
}

/// A new arm here needs a draft in [`all`].
pub fn name(draft: &Draft) -> String {
    let look = match draft.rows[0][0].as_ref().unwrap().look {
        Look::Dial(_) if draft.has_stops => "sliders",
        Look::Dial(_) => "dials",
        Look::Pipe(_) => "pipes",
        Look::SeparatePipes(_) => "mirrors",
        Look::Picture(_) => "picture",
        Look::Sudoku(_) => "sudoku",
        _ => unreachable!(),
    };
    let objective = match draft.objective {
        Objective::Goals => "goals",
        Objective::Same => "same",
        Objective::NoRepeats => "no repeats",
        Objective::Pipes(rule) => match rule {
            PipeRule::Tree
            | PipeRule::Connected
            | PipeRule::Closed
            | PipeRule::Path
            | PipeRule::Sealed => rule.name(),
            _ => unreachable!(),
        },
        _ => unreachable!(),
    };
    format!("{look} ({objective})")
}

fn board(side: usize, objective: Objective, piece: impl Fn(usize, usize) -> Piece) -> Draft {
    let row = |row| (0..side).map(|column| Some(piece(row, column))).collect();
    Draft::new((0..side).map(row).collect(), objective)
}

fn dials(size: Size, objective: Objective, has_stops: bool) -> Draft {
    let middle = Look::Dial(size.positions / 2);
    let mut dial = Piece::new(middle.clone());
    dial.goal = (objective == Objective::Goals).then_some(middle);
    let mut draft = board(size.side, objective, |_, _| dial.clone());
    draft.positions = Some(size.positions);
    draft.has_stops = has_stops;
    draft
}

fn picture(size: Size) -> Draft {
    let corner = Look::Picture(vec!["#.".into(), "..".into()]);
    board(size.side, Objective::Goals, |_, _| Piece::new(corner.clone()).with_goal(corner.clone()))
}

/// Its regular grid has many solutions.
fn sudoku(order: usize) -> Draft {
    board(order, Objective::NoRepeats, |band, stack| {
        let symbol =
            |line: usize, cell: usize| ((line + stack) * order + band + cell) % (order * order);
        let line = |line| (0..order).map(|cell| symbol(line, cell).to_string()).collect();
        Piece::new(Look::Sudoku((0..order).map(line).collect()))
    })
}

/// A tree in which each tile is joined either upwards or to the left.
fn pipes(size: Size, rule: PipeRule) -> Draft {
    let side = size.side;
    let joint = |row: usize, column: usize| match (row, column) {
        (0, 0) => None,
        _ if row == side || column == side => None,
        (0, _) => Some(Side::Left),
        (_, 0) => Some(Side::Up),
        _ => Some([Side::Left, Side::Up][noise(row * side + column) % 2]),
    };
    let mut draft = board(side, Objective::Pipes(rule), |row, column| {
        let right = joint(row, column + 1).filter(|&side| side == Side::Left);
        let below = joint(row + 1, column).filter(|&side| side == Side::Up);
        let answered = right.into_iter().chain(below).map(Side::opposite);
        Piece::new(Look::Pipe(answered.chain(joint(row, column)).fold(Sides::NONE, Sides::with)))
    });
    if [PipeRule::Path, PipeRule::Sealed].contains(&rule) {
        draft.terminals = (1..=side as u32).map(|at| (Tile::new(at, at), None)).collect();
    }
    draft
}

/// With three terminals, for which a mirror's price is shared.
fn mirrors(size: Size) -> Draft {
    use Side::{Down, Left, Right, Up};
    let ways = [[[Left, Up], [Right, Down]], [[Left, Down], [Up, Right]]];
    let mut draft = board(size.side, Objective::Pipes(PipeRule::Path), |row, column| {
        let is_a_fork = row == 1 && column == 1;
        let mirror =
            Look::SeparatePipes(ways[noise(row * size.side + column) % 2].map(Sides::from).into());
        Piece::new(if is_a_fork { Look::Pipe([Left, Up, Right].into()) } else { mirror })
    });
    let last = size.side as u32;
    let inlets = [(1, 1, Left), (last, last, Right), (last, 1, Down)];
    draft.terminals = inlets.map(|(row, column, side)| (Tile::new(row, column), Some(side))).into();
    draft
}
