//! A board as data: its measures, and row by row the markup of its tiles.
//!
//! A tile that looks like an earlier one is given by that one's number among the markups.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::controls;
use crate::puzzle::{Point, Polygon, Puzzle, Tiling, printable};
use crate::render::label;
use crate::render::numbering::Numbering;
use crate::render::svg::{Painter, View, colour, rounded};

pub(super) fn write(output: &mut dyn Write, puzzle: &Puzzle, view: View) -> io::Result<()> {
    let (board, painter) = (puzzle.board(), Painter::new(puzzle, view));
    write!(output, r#"{{"layout":{},"rows":["#, layout(puzzle, view, &painter))?;
    let mut written = Numbering::new();
    for row in 0..board.rows {
        let (left, _) = painter.geometry.point(row, board.indent(row) as f64 / 2.0);
        let (comma, lead) = (if row == 0 { "" } else { "," }, board.shape.tiling().lead(row));
        write!(output, r#"{comma}{{"left":{left},"lead":{lead},"tiles":["#)?;
        for (column, place) in board.row(row).enumerate() {
            output.write_all(if column == 0 { b"" } else { b"," })?;
            if !painter.draws(place) {
                output.write_all(b"null")?;
                continue;
            }
            let appearance = painter.appearance(place);
            if let Some(number) = written.find(&appearance) {
                write!(output, "{number}")?;
            } else {
                written.add(appearance, 1);
                serde_json::to_writer(&mut *output, &painter.markup(appearance))?;
            }
        }
        output.write_all(b"]}")?;
    }
    output.write_all(b"]}")
}

fn layout(puzzle: &Puzzle, view: View, painter: &Painter) -> Value {
    let geometry = &painter.geometry;
    let name = match view {
        View::Start => puzzle.drawing_name(),
        View::Goal => "The goal".to_owned(),
    };
    json!({
        "name": name,
        "width": geometry.width,
        "height": geometry.height,
        "origin": geometry.point(0, 0.0),
        "pitch": geometry.pitch,
        "unit": unit(puzzle.shape().tiling(), painter),
        "half": geometry.half,
        "columns": puzzle.board().columns,
        "rulers": label::ruler_letters(puzzle),
        "naturalScale": geometry.pixels_per_unit,
        "fontSize": painter.font_size(),
        "positions": puzzle.positions(),
        "isLights": puzzle.has_lights(),
        "slide": geometry.track.map(|track| track.step),
        "looks": looks(puzzle),
        "controls": controls::of(puzzle, painter),
    })
}

fn unit(tiling: &Tiling, painter: &Painter) -> Value {
    let point = |(x, y): Point| [rounded(x), rounded(y)];
    let polygon = |polygon: &Polygon| {
        json!({
            "centre": point(polygon.centre),
            "corners": polygon.corners(0.0).map(point).collect::<Vec<_>>(),
            "outline": painter.geometry.outline(polygon),
            "badge": painter.badge_centre(polygon),
        })
    };
    tiling.unit.iter().map(polygon).collect()
}

/// The label and the colour of each position of a dial.
fn looks(puzzle: &Puzzle) -> Value {
    let Some(dials) = puzzle.face().dials() else { return json!([]) };
    let look = |at| json!([printable(&dials.label(at)), colour::of_position(dials, at)]);
    (0..dials.positions).map(look).collect()
}
