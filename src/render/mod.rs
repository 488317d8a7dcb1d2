//! Showing a puzzle: on a terminal, as a picture, and as a page that plays its solution.

mod page;
mod svg;
mod terminal;
#[cfg(test)]
mod tests;
mod words;

pub use terminal::Drawing;

/// Users' text, as it may stand between the tags of SVG or HTML.
fn escaped(text: &str) -> String {
    html_escape::encode_text(&crate::puzzle::printable(text)).into_owned()
}
