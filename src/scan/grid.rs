//! Where a board lies in a picture. A pair of anything has the one across first, then the one down.

use std::ops::Range;

use crate::puzzle::Tile;

pub const AXES: [usize; 2] = [0, 1];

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

pub fn area_of(grid: Grid) -> Area {
    grid.map(Ruling::span)
}

pub fn tile_count([columns, rows]: Grid) -> usize {
    columns.count * rows.count
}

pub fn tile_at(index: usize, columns: usize) -> Tile {
    Tile::new((index / columns + 1) as u32, (index % columns + 1) as u32)
}
