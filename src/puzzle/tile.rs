//! What a tile is called.

use std::fmt;

/// A tile's name, written `r1c2`: its line and its cell in that line, from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Tile {
    row: u32,
    column: u32,
}

impl Tile {
    /// The tile in this row and column, both counted from 1.
    pub fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// The row, from 1.
    pub fn row(self) -> u32 {
        self.row
    }

    /// The column, from 1.
    pub fn column(self) -> u32 {
        self.column
    }

    /// Reads `r1c2`, in either case. A number too large for any board saturates.
    pub(crate) fn parse(name: &str) -> Option<Self> {
        let number = |digits: &str| {
            let well_formed = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
            well_formed.then(|| digits.parse().unwrap_or(u32::MAX))
        };
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some(Self::new(number(row)?, number(column)?))
    }
}

/// As it is written.
impl serde::Serialize for Tile {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}
