//! Reading and writing puzzles, and writing answers as a judge expects them.

mod cases;
mod contest;
mod detect;
mod error;
mod evidence;
mod excerpt;
mod file;
mod flip;
mod format;
mod game_id;
mod hexapipes;
mod json_kind;
mod json_scanner;
mod move_list;
mod net;
mod reader;
mod require;
mod salvage;
mod source;
mod svg;
mod table;
mod tatham;
#[cfg(test)]
mod tests;
mod wca_clock;
mod writer;

pub use error::{ReadError, WriteError};
pub use file::overrides::Overrides;
pub use format::{Format, FormatHint};
pub use move_list::Attempt;
pub use reader::Reader;
pub(crate) use salvage::{Faulty, Salvage};
pub(crate) use source::decoded_whole;
pub(crate) use svg::metadata;
