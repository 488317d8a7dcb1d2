//! The model and its plain rules.

mod drafts;
mod games;
mod hexagons;
mod tilings;
mod wirings;
mod wrong_tiles;
