//! Making a puzzle in code.

use super::document::{Entry, Node, Value};
use super::fault::Fault;
use super::schema;
use crate::formats::ReadError;
use crate::puzzle::{Puzzle, Turns};

/// Makes a puzzle from the same keys, grids and lists as a puzzle file, with the same checks.
///
/// ```
/// use turnwise::{PuzzleBuilder, Solver};
///
/// let lights_out = PuzzleBuilder::dials("xxx\nxxx\nxxx", ".").symbols(". x").pattern("cross");
/// assert_eq!(Solver::new().solve(&lights_out.build()?).par(), Some(5));
/// # Ok::<(), turnwise::ReadError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    entries: Vec<Entry>,
}

impl PuzzleBuilder {
    const EMPTY: Self = Self { entries: Vec::new() };

    /// A sudoku whose boxes turn.
    pub fn sudoku(grid: &str) -> Self {
        Self::EMPTY.text(&["sudoku", "grid"], grid)
    }

    /// A picture: a space between tiles, an empty line between rows of tiles.
    pub fn picture(start: &str, goal: &str) -> Self {
        Self::EMPTY.text(&["picture", "start"], start).text(&["picture", "goal"], goal)
    }

    /// Dials. The goal is one value for all, `same`, or a grid in which `*` is any value.
    pub fn dials(start: &str, goal: &str) -> Self {
        Self::EMPTY.text(&["dials", "start"], start).text(&["dials", "goal"], goal)
    }

    /// Pipes, as side letters or box-drawing characters.
    pub fn pipes(tiles: &str) -> Self {
        Self::EMPTY.text(&["pipes", "tiles"], tiles)
    }

    /// The title.
    pub fn title(self, title: &str) -> Self {
        self.text(&["title"], title)
    }

    /// Which way a move may turn.
    pub fn turns(self, turns: Turns) -> Self {
        self.text(&["turns"], turns.name())
    }

    /// The shape of the tiles: `square` or `hex`.
    pub fn shape(self, shape: &str) -> Self {
        self.text(&["shape"], shape)
    }

    /// The tiles that cannot be chosen: `r2c2 r3c1`.
    pub fn locked(self, tiles: &str) -> Self {
        self.text(&["locked"], tiles)
    }

    /// For dials: how many steps make a full turn.
    pub fn positions(self, positions: u32) -> Self {
        self.set(&["dials", "positions"], Value::Integer(positions.to_string()))
    }

    /// For dials: a name for each position, in order.
    pub fn symbols(self, symbols: &str) -> Self {
        self.text(&["dials", "symbols"], symbols)
    }

    /// For dials: gives them ends, so that they do not go round.
    pub fn stops(self) -> Self {
        self.set(&["dials", "stops"], Value::Boolean(true))
    }

    /// For pipes: `tree`, `connected`, `closed` or `path`.
    pub fn rule(self, rule: &str) -> Self {
        self.text(&["pipes", "rule"], rule)
    }

    /// For pipes: the walls, as in `r1c1R r2c3D`.
    pub fn walls(self, walls: &str) -> Self {
        self.text(&["pipes", "walls"], walls)
    }

    /// For pipes: the terminals, with a side for each inlet, as in `r1c1L r2c3`.
    pub fn terminals(self, terminals: &str) -> Self {
        self.text(&["pipes", "terminals"], terminals)
    }

    /// For pipes: joins them across opposite edges.
    pub fn wrap_pipes(self) -> Self {
        self.set(&["pipes", "wrap"], Value::Boolean(true))
    }

    /// Drives the tiles by gears with this grid of toothed sides.
    pub fn gears(self, teeth: &str) -> Self {
        self.text(&["gears", "teeth"], teeth)
    }

    /// Links each tile to others by a pattern: a name such as `cross`, or a grid of steps.
    pub fn pattern(self, pattern: &str) -> Self {
        self.text(&["links", "pattern"], pattern)
    }

    /// Lets the pattern reach across opposite edges.
    pub fn wrap_pattern(self) -> Self {
        self.set(&["links", "wrap"], Value::Boolean(true))
    }

    /// Adds a move that turns these tiles: `r1c1+2 r1c2-1`. In place of their names, all moves may have
    /// the tiles by which they are chosen.
    pub fn named_move(self, name: &str, tiles: &str) -> Self {
        self.text(&["links", "moves", name], tiles)
    }

    /// Checks everything and makes the puzzle.
    pub fn build(self) -> Result<Puzzle, ReadError> {
        schema::puzzle(&Node { value: Value::Table(self.entries), at: 0 }).map_err(Fault::unlocated)
    }

    fn text(self, path: &[&str], text: &str) -> Self {
        self.set(path, Value::Text(text.to_owned()))
    }

    fn set(mut self, path: &[&str], value: Value) -> Self {
        insert(&mut self.entries, path, value);
        self
    }
}

fn insert(entries: &mut Vec<Entry>, path: &[&str], value: Value) {
    let index = entries.iter().position(|entry| entry.key == path[0]).unwrap_or_else(|| {
        let node = Node { value: Value::Table(Vec::new()), at: 0 };
        entries.push(Entry { key: path[0].into(), key_at: 0, is_key_quoted: true, node });
        entries.len() - 1
    });
    match &mut entries[index].node.value {
        Value::Table(inner) if path.len() > 1 => insert(inner, &path[1..], value),
        slot => *slot = value,
    }
}
