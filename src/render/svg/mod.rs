//! Boards as SVG. A [`Painter`] draws single tiles, which a file or the player lays out.

mod caption;
mod cells;
pub(super) mod clock;
pub(super) mod colour;
mod dial;
mod figure;
mod file;
mod fittings;
mod font;
mod geometry;
mod label;
mod pipe;
mod scope;
mod sheet;
mod shelves;
mod slider;
mod tile;
mod track;
mod view;

pub(super) use figure::STYLE;
pub(super) use geometry::rounded;
pub use sheet::{write_sheet_html, write_sheet_svg};
pub(super) use tile::Painter;
pub(super) use track::slider_arrows;
pub(super) use view::View;
