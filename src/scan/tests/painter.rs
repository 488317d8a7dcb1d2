//! Paints a screenshot: a board in some style, among text and buttons.

use rand::RngExt;

use super::Random;
use super::style::Style;
use crate::scan::Frame;
use crate::scan::colour::Colour;

type Point = [f32; 2];

/// From a tile's centre to its sides, clockwise from the left.
const OUTWARDS: [Point; 4] = [[-1.0, 0.0], [0.0, -1.0], [1.0, 0.0], [0.0, 1.0]];

#[derive(Clone, Copy)]
pub enum Painted {
    /// A bit for each opening and for each wall, and whether it is wet.
    Pipe {
        openings: u8,
        walls: u8,
        is_wet: bool,
    },
    Light(bool),
}

pub struct Screenshot {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
    pub board: Frame,
}

pub fn paint(rows: &[Vec<Painted>], style: &Style, random: &mut Random) -> Screenshot {
    let (columns, lines) = (rows.first().map_or(5, Vec::len), rows.len().max(1));
    let pitch = random.random_range(260.0..480.0_f32) / columns.max(lines) as f32 + 8.0;
    let [left, right] = [(); 2].map(|()| random.random_range(4.0..160.0));
    let [top, bottom] = [(); 2].map(|()| random.random_range(70.0..200.0));
    let tile_height = pitch * style.aspect;
    let board =
        Frame { left, top, width: columns as f32 * pitch, height: lines as f32 * tile_height };
    let (width, height) =
        ((left + board.width + right) as u32, (top + board.height + bottom) as u32);
    let seed: u32 = random.random();

    let colour_at = |x: f32, y: f32| {
        let [across, down] = [(x - left) / pitch, (y - top) / tile_height];
        let row = rows.get(down as usize).filter(|_| across >= 0.0 && down >= 0.0);
        let grain = grain(seed, x / 2.0, y / 2.0) + grain(!seed, x / 23.0, y / 5.0);
        let tint = Colour([style.grain * grain + style.shade * (y / height as f32 - 0.5); 3]);
        let stretch = if style.keeps_shapes { style.aspect } else { 1.0 };
        let point = [across.fract() - 0.5, down.fract() - 0.5];
        let brush = Brush { style, tint, point, stretch, pitch };
        let outside = (-across).max(across - columns as f32).max(-down).max(down - lines as f32);
        let is_on_frame = style.frame.is_some_and(|gap| (outside - gap).abs() < style.pipe_radius);
        let is_on_rule = x % 20.0 < 1.0 || y % 20.0 < 1.0;
        match row.and_then(|row| row.get(across as usize)) {
            Some(&tile) => brush.tile(tile),
            None if has_clutter(seed, x, y, height as f32) => style.inks[0],
            None if is_on_frame => style.inks[0],
            None if is_on_rule => style.page + tint + Colour([style.paper; 3]),
            None => style.page + tint,
        }
    };
    let mut rgba = Vec::new();
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        rgba.extend(colour_at(x as f32 + 0.5, y as f32 + 0.5).0.map(|channel| channel as u8));
        rgba.push(u8::MAX);
    }
    Screenshot { width, height, rgba, board }
}

/// From −½ to ½, and the same all over each square.
fn hash(seed: u32, x: f32, y: f32) -> f32 {
    let mix = |value: u32| (value ^ (value >> 15)).wrapping_mul(0x9e37_79b1);
    mix(mix(mix(seed ^ x as u32) ^ y as u32)) as f32 / u32::MAX as f32 - 0.5
}

fn grain(seed: u32, x: f32, y: f32) -> f32 {
    let along = |y| hash(seed, x, y) * (1.0 - x.fract()) + hash(seed, x + 1.0, y) * x.fract();
    along(y) * (1.0 - y.fract()) + along(y + 1.0) * y.fract()
}

/// Lines of something like text at the top, and a row of buttons at the bottom.
fn has_clutter(seed: u32, x: f32, y: f32, height: f32) -> bool {
    let is_in_letter = (6.0..60.0).contains(&y) && y % 20.0 > 8.0 && x % 9.0 < 7.0;
    let is_in_word = hash(seed, x / 9.0, y / 20.0) > -0.3;
    let spacing = 50.0 + (seed % 40) as f32;
    let is_button = (x % spacing - spacing / 2.0).hypot(y - height + 35.0) < 20.0;
    is_button || (is_in_letter && is_in_word && hash(seed, x / 2.0, y / 3.0) > 0.0)
}

/// Paints one point, given from its tile's centre. A shape is its distance from there, negative inside.
struct Brush<'a> {
    style: &'a Style,
    tint: Colour,
    point: Point,
    /// A pipe or a light is so many times less high than its tile.
    stretch: f32,
    pitch: f32,
}

impl Brush<'_> {
    fn tile(&self, tile: Painted) -> Colour {
        let style = self.style;
        let mut colour = style.plate;
        if style.gap > 0.0 {
            colour =
                self.fill(style.trim, self.square(0.5 - style.gap / 2.0, style.rounding), colour);
        }
        let (is_lit, walls, is_end) = match tile {
            Painted::Pipe { openings, walls, is_wet } => {
                (is_wet, walls, openings.count_ones() == 1)
            }
            Painted::Light(is_on) => (is_on, 0, false),
        };
        let (shape, ink) = (self.shape(tile), style.inks[usize::from(is_lit)]);
        colour = colour + self.tint;
        colour =
            self.fill(colour, self.moved([style.shadow; 2]).shape(tile).max(-shape), colour * 0.6);
        if style.glow > 0.0 {
            colour = colour + (ink - colour) * (0.6 * (-shape.max(0.0) / style.glow).exp());
        }
        if style.outline > 0.0 {
            colour = self.fill(colour, shape - style.outline, style.trim);
        }
        colour = self.fill(colour, shape, ink + self.tint * 0.3);
        if style.is_hollow && !is_lit {
            colour = self.fill(colour, shape + 0.03, style.plate);
        }
        if is_end && style.is_covered {
            let (screen, foot) = (self.moved([0.0, -0.08]), self.moved([0.0, 0.3]));
            colour = self.fill(colour, foot.square(0.14, 0.03), style.trim);
            colour = self.fill(colour, screen.square(0.32, 0.05), style.trim);
            colour = self.fill(colour, screen.square(0.26, 0.0), Colour([20.0, 20.0, 60.0]));
        }
        for (outwards, _) in self.sides(walls) {
            colour = self.fill(colour, 0.45 - outwards, Colour([220.0, 30.0, 30.0]));
        }
        colour
    }

    fn moved(&self, [right, down]: Point) -> Self {
        Self { point: [self.point[0] - right, self.point[1] - down], ..*self }
    }

    fn shape(&self, tile: Painted) -> f32 {
        let style = self.style;
        let brush = Self { point: [self.point[0], self.point[1] * self.stretch], ..*self };
        match tile {
            Painted::Pipe { openings, .. } if self.stretch > 1.0 => {
                brush.pipe(openings).max(brush.square(0.5, 0.0))
            }
            Painted::Pipe { openings, .. } => brush.pipe(openings),
            Painted::Light(_) if style.is_curved => {
                brush.square(style.light_radius, style.light_radius)
            }
            Painted::Light(_) => brush.square(style.light_radius, style.rounding),
        }
    }

    fn fill(&self, below: Colour, distance: f32, paint: Colour) -> Colour {
        below + (paint - below) * (0.5 - distance * self.pitch).clamp(0.0, 1.0)
    }

    fn square(&self, radius: f32, rounding: f32) -> f32 {
        let [x, y] = self.point.map(|along| along.abs() - radius + rounding);
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - rounding
    }

    /// For each of these sides, how far the point lies towards it and along it.
    fn sides(&self, bits: u8) -> impl Iterator<Item = (f32, f32)> {
        let [x, y] = self.point;
        let chosen = (0..4).filter(move |side| (bits >> side) & 1 == 1).map(|side| OUTWARDS[side]);
        chosen.map(move |[right, down]| (x * right + y * down, y * right - x * down))
    }

    fn pipe(&self, openings: u8) -> f32 {
        let style = self.style;
        let bends = openings & ((openings >> 1) | (openings << 3));
        let centre_line = if style.is_curved && bends != 0 {
            let arc =
                |(outwards, along): (f32, f32)| ((0.5 - outwards).hypot(0.5 - along) - 0.5).abs();
            self.sides(bends).map(arc).fold(f32::MAX, f32::min)
        } else {
            let arm = |(outwards, along): (f32, f32)| along.hypot(outwards.min(0.0));
            self.sides(openings).map(arm).fold(f32::MAX, f32::min)
        };
        let mut pipe = centre_line - style.pipe_radius;
        if style.shortfall > 0.0 {
            pipe = pipe.max(self.square(0.5 - style.shortfall, 0.0));
        }
        let bulb = self.square(style.bulb_radius, style.bulb_radius.min(2.0 * style.rounding));
        if openings.count_ones() == 1 { pipe.min(bulb) } else { pipe }
    }
}
