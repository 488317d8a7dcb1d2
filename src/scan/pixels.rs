//! A caller's picture, and parts of it at other sizes.

use std::ops::Range;

use super::colour::Colour;
use super::error::ScanError;
use super::grid::{Area, length};
use super::plane::Plane;

/// What shows through transparent pixels. Both light and dark lines stand out from it.
const BEHIND: f32 = 128.0;

/// A picture, as red, green, blue and alpha for each pixel, row by row.
#[derive(Clone, Copy, Debug)]
pub struct Pixels<'a> {
    width: usize,
    height: usize,
    rgba: &'a [[u8; 4]],
}

impl<'a> Pixels<'a> {
    /// The most pixels that a picture may have.
    pub const MOST: u64 = 40_000_000;

    /// Refuses a picture that is too large. Ask before decoding it.
    pub fn check_size(width: u32, height: u32) -> Result<(), ScanError> {
        if u64::from(width) * u64::from(height) > Self::MOST {
            return Err(ScanError::TooLarge { width, height });
        }
        Ok(())
    }

    /// A picture of these bytes.
    pub fn new(width: u32, height: u32, rgba: &'a [u8]) -> Result<Self, ScanError> {
        Self::check_size(width, height)?;
        let (width, height) = (width as usize, height as usize);
        if rgba.is_empty() || rgba.len() != 4 * width * height {
            return Err(ScanError::WrongLength);
        }
        Ok(Self { width, height, rgba: rgba.as_chunks().0 })
    }

    pub(super) fn area(&self) -> Area {
        [0.0..self.width as f32, 0.0..self.height as f32]
    }

    /// An area at a new size. Each new pixel is the mean of what it covers, and the rim goes on outwards.
    pub(super) fn resample(&self, area: &Area, [width, height]: [usize; 2]) -> Plane<Colour> {
        let across = shares(&area[0], width, self.width);
        let columns = across[0][0].0..across[width - 1].last().map_or(0, |&(x, _)| x + 1);
        let mut line = vec![[0.0; 4]; columns.len()];
        let mut values = Vec::with_capacity(width * height);
        for rows in shares(&area[1], height, self.height) {
            line.fill([0.0; 4]);
            for (y, share) in rows {
                let source = &self.rgba[y * self.width..][columns.clone()];
                for (sum, &pixel) in line.iter_mut().zip(source) {
                    add_opaque(sum, pixel, share);
                }
            }
            let part = |&(x, share): &(usize, f32)| {
                let [red, green, blue, _] = line[x - columns.start];
                Colour([red, green, blue].map(|channel| BEHIND + channel)) * share
            };
            values.extend(across.iter().map(|covered| covered.iter().map(part).sum::<Colour>()));
        }
        Plane { width, height, values }
    }
}

/// Adds a share of how far a pixel is from what lies behind it. The fourth sum only makes it one vector.
fn add_opaque(sums: &mut [f32; 4], pixel: [u8; 4], share: f32) {
    let weight = f32::from(pixel[3]) / 255.0 * share;
    for (sum, channel) in sums.iter_mut().zip(pixel) {
        *sum += (f32::from(channel) - BEHIND) * weight;
    }
}

/// For each of `count` equal parts of a span, the old pixels that it covers, each with its share.
fn shares(span: &Range<f32>, count: usize, old_count: usize) -> Vec<Vec<(usize, f32)>> {
    let step = length(span) / count as f32;
    // A part that is as wide as an old pixel blends its neighbours when the picture is enlarged.
    let width = step.max(1.0);
    let part = |index: usize| {
        let start = span.start + (index as f32 + 0.5) * step - width / 2.0;
        let end = start + width;
        let share = |old: i32| {
            let overlap = end.min(old as f32 + 1.0) - start.max(old as f32);
            ((old.max(0) as usize).min(old_count - 1), overlap / width)
        };
        (start.floor() as i32..end.ceil() as i32).map(share).collect()
    };
    (0..count).map(part).collect()
}
