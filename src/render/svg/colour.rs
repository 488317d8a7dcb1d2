//! The colours of dials and lights, as `#rrggbb`, which every program that opens SVG knows.

use crate::puzzle::Dials;

const FIRST_POSITION: &str = "#cdd5df";
const LIT: &str = "#ffd23f";
const DARK: &str = "#39465a";

/// The other positions go round the colour wheel from amber, in pastel shades.
const FIRST_HUE: f64 = 44.0;
const HUE_RANGE: f64 = 330.0;
const LIGHTNESS: f64 = 0.72;
const CHROMA: f64 = 0.48;

pub(in crate::render) fn of_position(dials: &Dials, value: u16) -> String {
    if dials.positions == 2 && !dials.stops {
        let is_dark = value == dials.dark_position().unwrap_or(0);
        return if is_dark { DARK } else { LIT }.to_owned();
    }
    if value == 0 {
        return FIRST_POSITION.to_owned();
    }
    let share = f64::from(value - 1) / f64::from(dials.positions - 1);
    pastel(FIRST_HUE + HUE_RANGE * share)
}

fn pastel(hue: f64) -> String {
    // A channel is full within 60° of its own hue, and fades out over the next 60°.
    let channel = |own_hue: f64| {
        let distance = ((hue - own_hue + 180.0).rem_euclid(360.0) - 180.0).abs();
        let strength = (2.0 - distance / 60.0).clamp(0.0, 1.0);
        (255.0 * (LIGHTNESS + CHROMA * (strength - 0.5))).round() as u8
    };
    format!("#{:02x}{:02x}{:02x}", channel(0.0), channel(120.0), channel(240.0))
}
