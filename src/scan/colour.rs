//! Colours as points in space.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use super::split::median;

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    #[inline]
    fn channel_by_channel(self, other: Self, join: impl Fn(f32, f32) -> f32) -> Self {
        let (Self(one), Self(other)) = (self, other);
        Self([join(one[0], other[0]), join(one[1], other[1]), join(one[2], other[2])])
    }

    #[inline]
    pub fn dot(self, other: Self) -> f32 {
        let Self([red, green, blue]) = self.channel_by_channel(other, f32::mul);
        red + green + blue
    }

    /// Black and white are 255 apart.
    #[inline]
    pub fn distance(self, other: Self) -> f32 {
        let difference = self - other;
        (difference.dot(difference) / 3.0).sqrt()
    }

    pub fn brightness(self) -> f32 {
        self.dot(Self([0.3, 0.59, 0.11]))
    }

    pub fn mean(colours: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = colours.len() as f32;
        colours.sum::<Self>() * count.recip()
    }

    /// Channel by channel.
    pub fn median(colours: impl Iterator<Item = Self> + Clone) -> Self {
        Self([0, 1, 2].map(|channel| {
            median(colours.clone().map(|colour| colour.0[channel])).unwrap_or_default()
        }))
    }
}

/// Between two runs of pixels, as a root mean square.
pub fn distance(one: &[Colour], other: &[Colour]) -> f32 {
    let squares = one.iter().zip(other).map(|(&one, &other)| (one - other).dot(one - other));
    (squares.sum::<f32>() / (3 * one.len()) as f32).sqrt()
}

impl Add for Colour {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        self.channel_by_channel(other, f32::add)
    }
}

impl Sub for Colour {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.channel_by_channel(other, f32::sub)
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        self.channel_by_channel(Self([factor; 3]), f32::mul)
    }
}

impl Sum for Colour {
    fn sum<I: Iterator<Item = Self>>(colours: I) -> Self {
        colours.fold(Self::default(), Add::add)
    }
}
