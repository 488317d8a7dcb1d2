//! A board of mirrors, drawn as contests and players type it.

use super::fault::Fault;
use super::grid::{Grid, Rows};
use crate::puzzle::Side::{Down, Left, Right, Up};
use crate::puzzle::{Look, Shape, Sides};

const MIRRORS: [char; 2] = ['/', '\\'];
const OTHER_MARKS: [char; 4] = ['.', '*', '#', '_'];

/// Among pipes, a dot could as well mean a tile with none. So the whole grid has to be drawn, and show a mirror.
pub(super) fn is_drawing(words: &Grid) -> bool {
    let is_mark = |c: char| MIRRORS.contains(&c) || OTHER_MARKS.contains(&c);
    words.cells().all(|word| word.text.chars().all(is_mark))
        && words.cells().any(|word| word.text.contains(MIRRORS))
}

pub(super) fn read(words: &Grid) -> Result<Rows, Fault> {
    let expected = |_| "a mirror (/ or \\), an empty square (.) or a wall (* or #)".to_owned();
    words.unpacked(|_| true)?.pieces_by_tile(Shape::Square, expected, |_, cell| look_of(cell))
}

fn look_of(cell: &str) -> Option<Look> {
    let ways = match cell {
        "/" => [[Left, Up], [Right, Down]],
        "\\" => [[Left, Down], [Up, Right]],
        "." => [[Left, Right], [Up, Down]],
        "*" | "#" => return Some(Look::Pipe(Sides::NONE)),
        _ => return None,
    };
    Some(Look::SeparatePipes(ways.map(Sides::from).into()))
}

#[cfg(test)]
mod tests {
    use crate::Puzzle;

    fn read(tiles: &str) -> Result<Puzzle, String> {
        let text = format!("[pipes]\nrule = 'closed'\ntiles = '''\n{tiles}'''");
        text.parse::<Puzzle>().map_err(|error| error.to_string())
    }

    #[test]
    fn a_drawing_is_read_packed_or_spaced() {
        let written = read("LU/RD LR/UD -\n- _ LD/UR").unwrap();
        for drawing in ["/.*\n#_\\", "/ . *\n# _ \\"] {
            assert_eq!(read(drawing).unwrap(), written);
        }
    }

    #[test]
    fn a_dot_among_pipes_is_refused() {
        for tiles in ["R . L", "R / L", ". ."] {
            assert!(read(tiles).is_err(), "{tiles}");
        }
    }
}
