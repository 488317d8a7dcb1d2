//! Finding the board in a box that the caller gave.
//!
//! A box is rough, and snapping it can go astray. So the whole picture is searched first, as if there were no box.
//! If that finds a board which fills the box, the box has only confirmed it.

use super::board::Board;
use super::choose::{Choice, best_board};
use super::find::BOX_REACH;
use super::grid::{AXES, Area, Ruling, area_of, fills, is_near, length, overlaps};
use super::model::Model;
use super::pixels::Pixels;
use super::read::symmetry::symmetry;
use super::settle::{flaws, settle};

/// A board fills a box if each end is within so many tiles. At a half, the box would mean another grid.
const FILLS: f32 = 0.4;

/// A box is searched with a margin of this share of it.
const MARGIN: f32 = 0.08;

/// One reading is clearly better than another if its flaws are less by so much.
const CLEARLY_BETTER: f32 = 0.5;

/// Lights that are all alike count as this clear.
const ALL_ALIKE_CLARITY: f32 = 0.8;

/// For a box with no size.
pub fn search<'a>(pixels: &Pixels, area: &Area, models: &'a [Model]) -> Option<Choice<'a>> {
    let unaided = best_board(pixels, &pixels.area(), None, models);
    let confirmed = unaided.filter(|found| fills(found.board.grid, area, FILLS));
    confirmed.or_else(|| best_board(pixels, &with_margin(area, pixels), None, models))
}

/// For a box with so many columns and rows.
pub fn fit<'a>(
    pixels: &Pixels,
    area: &Area,
    size: [usize; 2],
    models: &'a [Model],
) -> Option<Choice<'a>> {
    let rough = AXES.map(|axis| Ruling::over(&area[axis], size[axis]));
    let is_in_box = |found: &Choice| is_near(found.board.grid, rough, FILLS);
    let (found, elsewhere) = match best_board(pixels, &pixels.area(), None, models) {
        Some(unaided) if is_in_box(&unaided) => (Some(unaided), None),
        elsewhere => {
            let found = best_board(pixels, &with_margin(area, pixels), Some(size), models);
            (found.filter(is_in_box), elsewhere)
        }
    };
    let board = match found {
        Some(Choice { board: found, .. }) => {
            let snapped = settle(pixels, rough, BOX_REACH, found.model);
            snapped.filter(|snapped| is_clearly_better(snapped, &found)).unwrap_or(found)
        }
        None => {
            let snapped = models.iter().filter_map(|model| settle(pixels, rough, BOX_REACH, model));
            snapped.min_by(|one, other| credibility(other).total_cmp(&credibility(one)))?
        }
    };
    let has_rival = elsewhere.is_some_and(|other| {
        overlaps(&area_of(other.board.grid), area) && is_clearly_better(&other.board, &board)
    });
    Some(Choice { board, has_rival, is_faint: false })
}

/// For comparing pipes with lights where neither has any merit.
fn credibility(Board { tiles, model, reading, .. }: &Board) -> f32 {
    if model.is_pipes() {
        reading.clarity - symmetry(&reading.values, tiles.columns)
    } else if reading.are_all_alike() {
        ALL_ALIKE_CLARITY
    } else {
        reading.clarity
    }
}

fn is_clearly_better(one: &Board, other: &Board) -> bool {
    flaws(one) < flaws(other) - CLEARLY_BETTER
}

/// As far as it lies in the picture.
fn with_margin(area: &Area, pixels: &Pixels) -> Area {
    let whole = pixels.area();
    AXES.map(|axis| {
        let margin = MARGIN * length(&area[axis]);
        (area[axis].start - margin).max(0.0)..(area[axis].end + margin).min(whole[axis].end)
    })
}
