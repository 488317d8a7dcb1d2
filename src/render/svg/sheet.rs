//! A contact sheet: many boards, each under a caption, as an SVG file or a page without scripts.

use std::io::{self, Write};

use super::figure::{Figure, NAMESPACES, STYLE};
use super::font::COLUMN_WIDTH;
use super::shelves::Shelves;
use crate::puzzle::{Puzzle, counted, printable};
use crate::render::markup::escaped;

const PAGE_STYLE: &str = include_str!("sheet.css");

/// In pixels.
const CAPTION_SIZE: f64 = 15.0;
const CAPTION_LINE: f64 = 20.0;
const BELOW_CAPTION: f64 = 6.0;

/// A narrow board is given so many pixels for its caption.
const LEAST_CARD_WIDTH: f64 = 200.0;

/// Writes one SVG file of all these boards in order, each under its caption and its title. The
/// look may change. It makes many small writes, so `output` should be buffered.
pub fn write_sheet_svg(captioned: &[(String, Puzzle)], mut output: impl Write) -> io::Result<()> {
    let cards: Vec<Card> = captioned.iter().map(|(text, it)| Card::new(text, it)).collect();
    let sizes: Vec<_> = cards.iter().map(|card| card.size).collect();
    let Shelves { corners, width, height } = Shelves::of(&sizes);
    writeln!(
        output,
        "<svg {NAMESPACES} class='board' viewBox='0 0 {width} {height}' width='{width}' \
             height='{height}'>\n<title>{}</title>\n<style>\n{STYLE}</style>\n\
             <rect class='floor' width='{width}' height='{height}'/>",
        counted(cards.len(), "puzzle"),
    )?;
    for (number, (card, corner)) in cards.iter().zip(corners).enumerate() {
        card.write(number, corner, &mut output)?;
    }
    output.write_all(b"</svg>\n")
}

/// Like [`write_sheet_svg`], as an HTML page that fills a window of any
/// width and needs no other file.
pub fn write_sheet_html(captioned: &[(String, Puzzle)], mut output: impl Write) -> io::Result<()> {
    writeln!(
        output,
        "<!doctype html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n\
             <meta name='viewport' content='width=device-width, initial-scale=1'>\n\
             <link rel='icon' href='data:,'>\n<title>{}</title>\n\
             <style>\n{STYLE}{PAGE_STYLE}</style>\n</head>\n<body>",
        counted(captioned.len(), "puzzle"),
    )?;
    for (number, (caption, puzzle)) in captioned.iter().enumerate() {
        writeln!(output, "<figure>\n<figcaption>{}</figcaption>", escaped(caption))?;
        Figure::for_sheet(puzzle).write_element(number, (0.0, 0.0), &mut output)?;
        writeln!(output, "</figure>")?;
    }
    output.write_all(b"</body>\n</html>\n")
}

/// A board with its caption. Lengths are in pixels.
struct Card<'a> {
    figure: Figure<'a>,
    caption_lines: Vec<String>,
    caption_height: f64,
    size: (f64, f64),
}

impl<'a> Card<'a> {
    fn new(caption: &str, puzzle: &'a Puzzle) -> Self {
        let figure = Figure::for_sheet(puzzle);
        let (width, height) = figure.pixels();
        let width = width.max(LEAST_CARD_WIDTH);
        let columns = (width / (COLUMN_WIDTH * CAPTION_SIZE)) as usize;
        let caption_lines: Vec<String> =
            textwrap::wrap(&printable(caption), columns).into_iter().map(Into::into).collect();
        let caption_height = CAPTION_LINE * caption_lines.len() as f64 + BELOW_CAPTION;
        Self { figure, caption_lines, caption_height, size: (width, caption_height + height) }
    }

    fn write(
        &self,
        number: usize,
        (left, top): (f64, f64),
        output: &mut dyn Write,
    ) -> io::Result<()> {
        for (index, line) in self.caption_lines.iter().enumerate() {
            let baseline = top + CAPTION_LINE * index as f64 + CAPTION_SIZE;
            writeln!(
                output,
                "<text x='{left}' y='{baseline}' font-size='{CAPTION_SIZE}' text-anchor='start'>{}</text>",
                escaped(line),
            )?;
        }
        self.figure.write_element(number, (left, top + self.caption_height), output)
    }
}
