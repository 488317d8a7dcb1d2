//! What a generator cannot be asked for.

use std::ops::RangeInclusive;

use super::kind::{Kind, Outline};
use crate::puzzle::{Board, Family, PipeRule, Shape};
use crate::tools::reasoning::Reasoning;

pub(super) const SUDOKU_SIZES: &str =
    "a sudoku's size is counted in boxes: from 2x2 to 16x16, and square";

pub(super) fn is_sudoku_size((rows, columns): (u32, u32)) -> bool {
    rows == columns && (2..=16).contains(&rows)
}

pub(super) struct Request<'a> {
    /// `None` for a puzzle like another.
    pub kind: Option<Kind>,
    pub last_size: Option<(u32, u32)>,
    pub par: &'a Option<RangeInclusive<u64>>,
    pub unique: bool,
    pub tricky: bool,
}

impl Request<'_> {
    pub fn validate(&self, outline: Outline) -> Result<(), &'static str> {
        let kind = self.kind;
        let Outline { size, shape, wrap, rule, reasoning, .. } = outline;
        let is_plain_board = shape == Shape::Square && !wrap;
        let unit = shape.tiling().unit.len() as u64;
        let places =
            size.map(|(rows, units)| (u64::from(rows) * u64::from(units)).saturating_mul(unit));
        let shrinks = |(rows, columns)| size.is_none_or(|size| size.0 > rows || size.1 > columns);
        Err(match kind {
            None if !is_plain_board => "a puzzle like another has that one's shape and edges",
            _ if shape.family() == Family::Mosaic && kind != Some(Kind::Pipes) => {
                "this shape is for pipes alone"
            }
            Some(Kind::Sudoku | Kind::Gears) if !is_plain_board => {
                "only pipes and dials can be hexagonal, or wrap"
            }
            _ if rule.is_some() && kind != Some(Kind::Pipes) => {
                "only new pipes can be given a rule"
            }
            _ if rule.is_some_and(PipeRule::has_route) => {
                "a path needs terminals, so make it like a puzzle that has them"
            }
            _ if self.last_size.is_some_and(shrinks) => {
                "a range of sizes grows from its first size"
            }
            _ if reasoning.is_some() && kind != Some(Kind::Pipes) => {
                "only new pipes can be made for a kind of reasoning"
            }
            _ if reasoning == Some(Reasoning::Connectivity) && rule == Some(PipeRule::Closed) => {
                "connectivity settles nothing under the rule closed"
            }
            _ if shape.is_centred() => "a new board has rows of equal length",
            _ if places.is_some_and(|places| places == 0 || places > Board::MAX_PLACES as u64) => {
                "a board has from 1 to 1048576 tiles"
            }
            Some(Kind::Sudoku) if !size.is_none_or(is_sudoku_size) => SUDOKU_SIZES,
            Some(Kind::Gears | Kind::Dials) if self.unique => {
                "only pipes and sudoku can be made unique"
            }
            None if self.tricky => "a puzzle like another cannot be made tricky",
            Some(Kind::Dials | Kind::Pipes) if self.tricky => {
                "only sudoku and gears have tricky cases"
            }
            _ if self.par.as_ref().is_some_and(RangeInclusive::is_empty) => "a range of pars rises",
            _ => return Ok(()),
        })
    }
}
