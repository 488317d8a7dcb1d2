//! Where a board lies in a picture. A pair of anything has the one across first, then the one down.

use std::ops::Range;

use crate::puzzle::Tile;

pub const AXES: [usize; 2] = [0, 1];

/// Borders that are less than this share of a tile apart are the same.
const SLACK: f32 = 0.15;

/// A rectangle in a picture, in pixels from its upper left corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Frame {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

pub type Area = [Range<f32>; 2];

impl Frame {
    pub(super) fn of([across, down]: Area) -> Self {
        let (width, height) = (length(&across), length(&down));
        Self { left: across.start, top: down.start, width, height }
    }

    pub(super) fn area(self) -> Area {
        [self.left..self.left + self.width, self.top..self.top + self.height]
    }
}

pub fn length(span: &Range<f32>) -> f32 {
    span.end - span.start
}

/// The tiles along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Ruling {
    pub start: f32,
    pub pitch: f32,
    pub count: usize,
}

pub type Grid = [Ruling; 2];

impl Ruling {
    pub fn over(span: &Range<f32>, count: usize) -> Self {
        Self { start: span.start, pitch: length(span) / count as f32, count }
    }

    /// The point that lies so many tiles from the start.
    pub fn at(self, tiles: f32) -> f32 {
        self.start + tiles * self.pitch
    }

    pub fn span(self) -> Range<f32> {
        self.start..self.at(self.count as f32)
    }
}

/// One of the four ends of a grid.
#[derive(Clone, Copy)]
pub struct End {
    pub axis: usize,
    pub is_first: bool,
}

impl End {
    pub const ALL: [Self; 4] = [
        Self { axis: 0, is_first: true },
        Self { axis: 0, is_first: false },
        Self { axis: 1, is_first: true },
        Self { axis: 1, is_first: false },
    ];

    /// The row or the column that would come next.
    pub fn line_beyond(self, mut grid: Grid) -> Grid {
        let ruling = grid[self.axis];
        let start = ruling.at(if self.is_first { -1.0 } else { ruling.count as f32 });
        grid[self.axis] = Ruling { start, count: 1, ..ruling };
        grid
    }

    /// The grid with that line.
    pub fn extend(self, mut grid: Grid) -> Grid {
        let ruling = &mut grid[self.axis];
        ruling.start = ruling.at(if self.is_first { -1.0 } else { 0.0 });
        ruling.count += 1;
        grid
    }

    /// The grid without its outermost line.
    pub fn shorten(self, mut grid: Grid) -> Grid {
        let ruling = &mut grid[self.axis];
        ruling.start = ruling.at(if self.is_first { 1.0 } else { 0.0 });
        ruling.count -= 1;
        grid
    }

    /// Whether a tile, counted in reading order, lies in the outermost line.
    pub fn has_tile(self, grid: Grid, tile: usize) -> bool {
        let columns = grid[0].count;
        let outermost = if self.is_first { 0 } else { grid[self.axis].count - 1 };
        [tile % columns, tile / columns][self.axis] == outermost
    }

    /// How many tiles would fit between the grid and the edge of an area. Below 0, the grid hangs over it.
    pub fn room(self, grid: Grid, area: &Area) -> f32 {
        let (ruling, span) = (grid[self.axis], &area[self.axis]);
        let gap =
            if self.is_first { ruling.start - span.start } else { span.end - ruling.span().end };
        gap / ruling.pitch
    }

    /// Whether a line here would bring the grid nearer to a square.
    pub fn is_short(self, grid: Grid) -> bool {
        grid[self.axis].count < grid[1 - self.axis].count
    }

    /// By how many quarters to turn the picture clockwise, for this end to be on the right.
    pub fn quarters_to_the_right(self) -> usize {
        (3 * self.axis + 2 * usize::from(self.is_first)) % 4
    }

    pub fn opposite(self) -> Self {
        Self { is_first: !self.is_first, ..self }
    }
}

pub fn area_of(grid: Grid) -> Area {
    grid.map(Ruling::span)
}

/// Whether they have the same size, and each end is within so many tiles of the other's.
pub fn is_near(one: Grid, other: Grid, tiles: f32) -> bool {
    one.iter().zip(other).all(|(one, other)| one.count == other.count)
        && fills(one, &area_of(other), tiles)
}

/// Whether each end is within so many tiles of the area's.
pub fn fills(grid: Grid, area: &Area, tiles: f32) -> bool {
    grid.iter().zip(area).all(|(ruling, span)| {
        let slip = (ruling.start - span.start).abs().max((ruling.span().end - span.end).abs());
        slip <= tiles * ruling.pitch
    })
}

/// Whether all tiles of `part` are tiles of `grid`.
pub fn holds(grid: Grid, part: Grid) -> bool {
    grid.into_iter().zip(part).all(|(own, part)| {
        let first = ((part.start - own.start) / own.pitch).round();
        let is_near =
            |tiles: f32| (own.at(first + tiles) - part.at(tiles)).abs() < SLACK * own.pitch;
        first >= 0.0
            && first as usize + part.count <= own.count
            && is_near(0.0)
            && is_near(part.count as f32)
    })
}

pub fn overlaps(one: &Area, other: &Area) -> bool {
    one.iter().zip(other).all(|(one, other)| one.start < other.end && other.start < one.end)
}

pub fn tile_count([columns, rows]: Grid) -> usize {
    columns.count * rows.count
}

pub fn tile_at(index: usize, columns: usize) -> Tile {
    Tile::new((index / columns + 1) as u32, (index % columns + 1) as u32)
}
