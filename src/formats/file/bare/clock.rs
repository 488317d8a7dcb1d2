//! Rubik's Clock as its player sees it: two sides of nine dials, next to each other.

use crate::formats::file::fault::Fault;
use crate::formats::file::grid::Rows;
use crate::puzzle::{Clock, ClockSide, Corner, Piece, Puzzle, printable};

const TYPED_COLUMNS: usize = 6;

/// Lays such a grid out as the model has it. Any other grid, and one for any other model, stays as it is.
pub(super) fn fit(model: &Puzzle, rows: &mut Rows) -> Result<(), Fault> {
    let is_full =
        |row: &Vec<Option<Piece>>| row.len() == TYPED_COLUMNS && row.iter().all(Option::is_some);
    let is_both_sides = rows.len() == 3 && rows.iter().all(is_full) && model.as_clock().is_some();
    let Some(dials) = model.face().dials().filter(|_| is_both_sides) else { return Ok(()) };
    rows.iter_mut().for_each(|row| row.insert(TYPED_COLUMNS / 2, None));

    let mut places: Vec<&mut Option<Piece>> = rows.iter_mut().flatten().collect();
    for corner in Corner::ALL {
        let back = places[corner.place(ClockSide::Back)].take().and_then(|it| it.look.position());
        let front = places[corner.tile(ClockSide::Back)].as_ref().and_then(|it| it.look.position());
        let mirrored = front.map(|value| Clock::on_other_face(dials, value));
        if let Some(mirrored) = mirrored.filter(|_| mirrored != back) {
            let (corner, hours) = (corner.name(), printable(&dials.label(mirrored)));
            let message =
                format!("the {corner} dial of the back has to show {hours}, to match the front");
            let help = "check that corner on both sides, and turn the toy over sideways, with 12 at the top";
            return Err(Fault::new(0, message).with_help(help));
        }
    }
    Ok(())
}
