//! Batches of pipes on every tiling, of the size of a daily board.

use turnwise::{Format, Generator, Kind, Shape, Solver};

use crate::Result;
use crate::measure::{Bench, rounded, turnwise, typical};

const BOARDS: usize = 200;
const REPEATS: usize = 10;

/// Each with the units along a side that come to about 250 tiles.
const WORKLOADS: [(Shape, u32); 9] = [
    (Shape::Square, 16),
    (Shape::Hex, 16),
    (Shape::Octagonal, 11),
    (Shape::Triangular, 11),
    (Shape::Cube, 9),
    (Shape::ElongatedTriangular, 9),
    (Shape::Trihexagonal, 9),
    (Shape::Rhombitrihexagonal, 6),
    (Shape::SnubSquare, 6),
];

pub fn report(bench: &Bench, filter: &str) -> Result<()> {
    println!("\n| Wrapping tilings | Tiles | CPU µs a board |\n|---|--:|--:|");
    if !"tilings".contains(filter) {
        return Ok(());
    }
    for (shape, side) in WORKLOADS {
        let generator = Generator::new(Kind::Pipes).shape(shape).size(side, side).wrap().unique();
        let (mut boards, mut pars, mut tiles) = (String::new(), String::new(), 0);
        for case in 1..=BOARDS as u64 {
            let (puzzle, answer) = generator.case(case, &mut Solver::new())?;
            boards += &Format::Json.case_text(&puzzle)?;
            pars += &format!("{}\n", answer.par().ok_or("a new board has no par")?);
            tiles = puzzle.tiles().count();
        }
        let file = bench.save("tilings.jsonl", [&*boards; REPEATS])?;
        let seconds = typical(|| {
            let run = bench.run(&turnwise("--judge --threads 1")?, &file)?;
            if run.output != pars.repeat(REPEATS) {
                return Err("a board has changed its par".into());
            }
            Ok(run.cpu_seconds)
        })?;
        let each = rounded(1e6 * seconds / (BOARDS * REPEATS) as f64);
        println!("| `{}` | {tiles} | {each} |", shape.name());
    }
    Ok(())
}
