//! Signs that a grid is not the board, however cleanly each of its tiles reads.

use std::fmt;

use super::board::Board;
use super::choose::Choice;
use super::cut_off::is_cut_off;
use super::margin::may_have_more_tiles;
use super::pixels::Pixels;
use super::stray::stray_ends;

/// Lights on their own grid part more cleanly than this, and pipes have more order.
const USUAL_CLARITY: f32 = 0.9;
const USUAL_ORDER: f32 = 0.45;

/// A sign that the grid which was read is not the board. It is displayed as a sentence for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Misfit {
    /// The board runs into the picture's edge.
    CutOff,
    /// What lies beside the grid looks like its tiles.
    MoreTiles,
    /// An outer row or column does not look like the other tiles.
    StrayLine,
    /// Another grid in the same place reads about as well, or better.
    Rival,
    /// The grid only just passes for a board.
    Faint,
    /// Tiles that were read as the same do not look the same, as when the grid is not centred on them.
    UnlikeTiles,
}

impl fmt::Display for Misfit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::CutOff => "The board runs into the picture's edge, so a part may be missing.",
            Self::MoreTiles => "There seem to be more tiles beside the grid.",
            Self::StrayLine => "An outer row or column may not be part of the board.",
            Self::Rival => "Another grid fits the picture about as well. Check the rows and columns.",
            Self::Faint => "The board was hard to find. Check the rows and columns.",
            Self::UnlikeTiles => {
                "Tiles that were read as the same look different, so the grid may not sit on the tiles."
            }
        })
    }
}

pub fn misfits(pixels: &Pixels, Choice { board, has_rival, is_faint }: &Choice) -> Vec<Misfit> {
    let signs = [
        (Misfit::CutOff, is_cut_off(pixels, board.grid)),
        (Misfit::MoreTiles, may_have_more_tiles(pixels, board)),
        (Misfit::StrayLine, !stray_ends(board).is_empty()),
        (Misfit::Rival, *has_rival),
        (Misfit::Faint, *is_faint),
        (Misfit::UnlikeTiles, has_unlike_tiles(board)),
    ];
    signs.into_iter().filter(|&(_, is_seen)| is_seen).map(|(misfit, _)| misfit).collect()
}

fn has_unlike_tiles(Board { model, reading, .. }: &Board) -> bool {
    if model.is_pipes() {
        return reading.order < USUAL_ORDER;
    }
    !reading.are_all_alike() && reading.clarity < USUAL_CLARITY
}
