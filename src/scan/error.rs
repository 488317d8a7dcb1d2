//! Why a picture gave no puzzle.

use super::swatch::Swatch;

/// Why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ScanError {
    /// The picture has more than [`Pixels::MOST`](crate::Pixels::MOST) pixels.
    #[error("the picture has {width}×{height} pixels, and at most 40 million are read")]
    #[allow(missing_docs)]
    TooLarge { width: u32, height: u32 },
    /// The bytes are not four for each pixel, or there are none.
    #[error("the picture needs at least one pixel, and four bytes for each")]
    WrongLength,
    /// The model is neither lights nor square tiles with one pipe each.
    #[error("only lights, and square tiles with one pipe each, can be read from a picture")]
    Unsupported,
    /// The model's lights have different goals, so no one look tells which position is which.
    #[error(
        "the model's goal has lights in both positions, and a picture does not tell which is which"
    )]
    MixedGoal,
    /// The picture shows lights that look like this, and [`Scanner::goal`](crate::Scanner::goal) was not called.
    #[error("the picture does not tell which look all lights have to end with")]
    NoGoal(Vec<Swatch>),
    /// The size is not one that can be read, or not the model's where it has to be.
    #[error("{0}")]
    WrongSize(String),
    /// The box lies outside the picture, or is too small for its tiles.
    #[error("the box holds too little of the picture: a tile needs 6 pixels each way")]
    BoxTooSmall,
    /// Nothing in the picture looks like a board of the model's kind.
    #[error("no board was found in the picture")]
    NoBoard,
}
