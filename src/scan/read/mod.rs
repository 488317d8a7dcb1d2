//! What the tiles of a grid show. Nothing is known of a game's colours or shapes: the tiles are compared
//! with each other, and fall into two classes or do not.

mod covered;
mod kinds;
pub mod lights;
mod lookalikes;
pub mod meeting;
pub mod piece;
pub mod pipes;
mod rims;
mod sides;
pub mod symmetry;
mod tiles;
pub mod walls;

pub use tiles::Tiles;

/// What leans less than this to either class is in doubt.
const SURE: f32 = 0.4;

/// The tiles in reading order.
#[derive(Clone)]
pub struct Reading {
    /// For a pipe, a bit for each open side, clockwise from the left. For a light, 1 if it is the brighter kind.
    pub values: Vec<u8>,
    pub is_doubtful: Vec<bool>,
    /// How cleanly the two classes part, up to 1.
    pub clarity: f32,
    /// How far tiles are from others with the same value, on a scale of logarithms.
    pub disorder: f32,
    /// How much less that is than with values at random.
    pub order: f32,
}

impl Reading {
    /// Lights that are all alike have no classes to part.
    pub fn are_all_alike(&self) -> bool {
        self.clarity == 0.0
    }

    pub fn share_in_doubt(&self) -> f32 {
        let doubts = self.is_doubtful.iter().filter(|&&is_doubtful| is_doubtful).count();
        doubts as f32 / self.values.len() as f32
    }
}
