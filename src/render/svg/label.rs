//! A dial's value in writing, on a dark ground that is as wide as the longest value.

use super::font::{self, COLUMN_WIDTH};
use crate::puzzle::Dials;
use crate::render::markup::escaped;

/// The ground is a circle of this radius, drawn out sideways for more than two columns of text.
const RADIUS: f64 = 22.0;
const SHORT_LABEL: usize = 2;
const SHORT_FONT: f64 = 31.0;
const LONG_FONT: f64 = 24.0;
const WIDEST_TEXT: f64 = 78.0;
const PADDING: f64 = 16.0;

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub font_size: f64,
    width: f64,
}

impl Label {
    /// One size fits every value, since the label changes as the dial turns.
    pub fn of(dials: &Dials) -> Self {
        let columns = font::widest((0..dials.positions).map(|value| dials.label(value)));
        if columns <= SHORT_LABEL {
            return Self { font_size: SHORT_FONT, width: 2.0 * RADIUS };
        }
        let font_size = font::fitted(columns, WIDEST_TEXT, LONG_FONT);
        Self { font_size, width: (COLUMN_WIDTH * font_size * columns as f64 + PADDING).round() }
    }

    pub fn draw(self, text: &str) -> String {
        let Self { font_size, width } = self;
        let half_height = if width > 2.0 * RADIUS { (0.7 * font_size).ceil() } else { RADIUS };
        format!(
            "<rect class='hub' x='-{}' y='-{half_height}' width='{width}' height='{}' \
             rx='{half_height}'/><text class='value' dy='.35em' font-size='{font_size:.1}'>{}</text>",
            width / 2.0,
            2.0 * half_height,
            escaped(text),
        )
    }
}
