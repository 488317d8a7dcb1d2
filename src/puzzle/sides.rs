//! The sides of a tile, and sets of them: teeth, pipe openings, walls.

use std::fmt;

/// A side of a tile. It goes by the way that it faces most nearly. A square has the first four, and an octagon all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// Towards the column before.
    Left,
    /// Towards the row above.
    Up,
    /// Towards the next column.
    Right,
    /// Towards the row below.
    Down,
    /// `NW` in a puzzle file.
    UpLeft,
    /// `NE`.
    UpRight,
    /// `SE`.
    DownRight,
    /// `SW`.
    DownLeft,
}

impl Side {
    /// Also the most sides that a tile has.
    pub(crate) const COUNT: usize = 8;

    /// In the order of their bits in a set. Opposite sides are two apart.
    pub(crate) const EVERY: [Self; Self::COUNT] = [
        Self::Left,
        Self::Up,
        Self::Right,
        Self::Down,
        Self::UpLeft,
        Self::UpRight,
        Self::DownRight,
        Self::DownLeft,
    ];

    /// In clockwise order.
    pub(crate) const SQUARE: [Self; 4] = [Self::Left, Self::Up, Self::Right, Self::Down];
    pub(crate) const CLOCKWISE: [Self; Self::COUNT] = [
        Self::Left,
        Self::UpLeft,
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
    ];

    /// Its name on a square. A slanted side goes by its point of the compass.
    pub(crate) fn letters(self) -> &'static str {
        ["L", "U", "R", "D", "NW", "NE", "SE", "SW"][self as usize]
    }

    pub(crate) fn compass_point(self) -> &'static str {
        ["W", "N", "E", "S", "NW", "NE", "SE", "SW"][self as usize]
    }

    /// The side of a neighbour that touches this one.
    #[inline]
    pub fn opposite(self) -> Self {
        Self::EVERY[self as usize ^ 2]
    }

    pub(crate) fn leads_on(self) -> bool {
        Sides::LEADING_ON.has(self)
    }

    /// Rows down and columns right to the neighbour on this side.
    pub(crate) fn offset(self) -> (isize, isize) {
        [(0, -1), (-1, 0), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, 1), (1, -1)][self as usize]
    }
}

/// A set of sides, such as a tile's teeth or a pipe's openings. Collect one from [`Side`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides(
    /// Left is 1, up 2, right 4 and down 8. The slanted sides follow.
    pub(crate) u8,
);

impl Sides {
    /// No side.
    pub const NONE: Self = Self(0);

    pub(crate) const ALL: Self = Self(u8::MAX);

    /// One of each two opposite sides: the lower, or the right. An edge is listed from there.
    pub(crate) const LEADING_ON: Self = Self(0b1100_1100);

    /// The light box-drawing character of each set.
    const GLYPHS: [char; 16] =
        [' ', '╴', '╵', '┘', '╶', '─', '└', '┴', '╷', '┐', '│', '┤', '┌', '┬', '├', '┼'];

    /// Whether the side is in the set.
    #[inline]
    pub fn has(self, side: Side) -> bool {
        (self.0 >> side as u8) & 1 == 1
    }

    /// Whether all of those are in the set.
    #[inline]
    pub fn has_all(self, sides: Self) -> bool {
        (sides - self).is_empty()
    }

    /// Whether the sets have a side in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The set with one side more.
    #[must_use]
    pub fn with(self, side: Side) -> Self {
        Self(self.0 | (1 << side as u8))
    }

    /// The set with one side less.
    #[must_use]
    pub fn without(self, side: Side) -> Self {
        Self(self.0 & !(1 << side as u8))
    }

    /// Whether it has no side.
    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    /// How many sides it has.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Its sides.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Side> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let lowest = Side::EVERY.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(*lowest)
        })
    }

    /// The sides of a square after so many clockwise quarter turns.
    pub(crate) fn turned(self, quarters: u16) -> Self {
        let shifted = self.0 << (quarters % 4);
        Self((shifted | (shifted >> 4)) & 15)
    }

    /// The fewest quarter turns after which the set is the same.
    pub(crate) fn period(self) -> u16 {
        [1, 2].into_iter().find(|&quarters| self.turned(quarters) == self).unwrap_or(4)
    }

    /// The sides whose bits are set in `number`, where `bits` has the side of each from the lowest up. `None` if it has higher ones.
    pub(crate) fn from_bits(number: u8, bits: &[Side]) -> Option<Self> {
        let set = (0..u8::BITS as usize).filter(|bit| (number >> bit) & 1 == 1);
        set.map(|bit| bits.get(bit).copied()).collect()
    }

    /// The other way round.
    pub(crate) fn to_bits(self, bits: &[Side]) -> u8 {
        (0..).zip(bits).filter(|&(_, &side)| self.has(side)).map(|(bit, _)| 1 << bit).sum()
    }

    pub(crate) fn glyph(self) -> char {
        Self::GLYPHS[usize::from(self.0)]
    }

    /// Reads a light, heavy, double or rounded box-drawing character.
    pub(crate) fn from_glyph(glyph: char) -> Option<Self> {
        const STYLES: [&str; 16] = [
            "",
            "╴╸",
            "╵╹",
            "┘┛╝╯",
            "╶╺",
            "─━═",
            "└┗╚╰",
            "┴┻╩",
            "╷╻",
            "┐┓╗╮",
            "│┃║",
            "┤┫╣",
            "┌┏╔╭",
            "┬┳╦",
            "├┣╠",
            "┼╋╬",
        ];
        if glyph.is_ascii() {
            return None;
        }
        STYLES.iter().position(|styles| styles.contains(glyph)).map(|bits| Self(bits as u8))
    }
}

impl std::ops::BitOr for Sides {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Sides {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl std::ops::BitAnd for Sides {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::Sub for Sides {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl From<Side> for Sides {
    #[inline]
    fn from(side: Side) -> Self {
        Self::NONE.with(side)
    }
}

impl FromIterator<Side> for Sides {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        sides.into_iter().fold(Self::NONE, Self::with)
    }
}

impl<const N: usize> From<[Side; N]> for Sides {
    fn from(sides: [Side; N]) -> Self {
        sides.into_iter().collect()
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("-");
        }
        self.iter().try_for_each(|side| f.write_str(side.letters()))
    }
}
