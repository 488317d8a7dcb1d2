//! Where a case ends that could not be read. Each function is given the input from the start of that
//! case, and gives its length in bytes only if that is certain.

use crate::formats::contest::is_ruler;
use crate::formats::json_scanner::{JsonScanner, Token};
use crate::formats::source::{ends_line, is_gap};
use crate::formats::wca_clock::begins_officially;

pub fn of_line(text: &[u8]) -> usize {
    text.iter().position(ends_line).unwrap_or(text.len())
}

/// A scramble may be wrapped, so the next line has to look like the beginning of one.
pub fn of_scramble(text: &[u8]) -> Option<usize> {
    let length = of_line(text);
    let below = text[length..].trim_ascii_start();
    let next_line = String::from_utf8_lossy(&below[..of_line(below)]);
    (below.is_empty() || begins_officially(&next_line)).then_some(length)
}

/// The comma before an item of a list counts as a part of it, as it does for the reader.
pub fn of_json(text: &[u8]) -> Option<usize> {
    let item = text.strip_prefix(b"[").or(text.strip_prefix(b",")).unwrap_or(text);
    let object = item.trim_ascii_start();
    let length = of_closed_object(object).or_else(|| of_object_on_a_line(object))?;
    Some(text.len() - object.len() + length)
}

fn of_closed_object(text: &[u8]) -> Option<usize> {
    let mut scanner = JsonScanner::default();
    let mut tokens = text.iter().map(|&byte| (scanner.step(byte), scanner.depth));
    let last = tokens.position(|(token, depth)| token == Token::BrokenString || depth == 0)?;
    let (object, rest) = text.split_at(last + 1);
    // One brace too few and a later one too many would make one object of several.
    let holds_another = object.windows(2).any(|pair| pair == b"\n{");
    let is_whole = object.starts_with(b"{") && object.ends_with(b"}") && !holds_another;
    (is_whole && is_between_objects(rest)).then_some(object.len())
}

fn of_object_on_a_line(text: &[u8]) -> Option<usize> {
    let (line, below) = text.split_at(of_line(text));
    let line = line.trim_ascii_end();
    let line = line.strip_suffix(b",").unwrap_or(line);
    // An object within a puzzle stands after a colon, and never after a comma.
    let marks = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    let holds_another = marks.clone().zip(marks.skip(1)).any(|pair| pair == (&b',', &b'{'));
    let is_whole = !holds_another && !line.ends_with(b":") && !line.is_empty();
    (is_whole && is_between_objects(below)).then_some(line.len())
}

fn is_between_objects(rest: &[u8]) -> bool {
    let rest = rest.trim_ascii_start();
    match rest.strip_prefix(b",") {
        Some(item) => item.trim_ascii_start().starts_with(b"{"),
        None => rest.starts_with(b"{") || is_end_of_json(rest),
    }
}

pub fn is_end_of_json(rest: &[u8]) -> bool {
    matches!(rest.trim_ascii(), b"" | b"]")
}

/// Whether a contest's file has just the lines of so many cases, or without a count, of any number.
pub fn has_fitting_lines(text: &[u8], cases: Option<u64>, lines_each: usize) -> bool {
    let (lines, lines_each) = (ends_of_filled_lines(text).count() as u64, lines_each as u64);
    lines.is_multiple_of(lines_each) && cases.is_none_or(|cases| cases == lines / lines_each)
}

pub fn of_filled_lines(text: &[u8], lines: usize) -> Option<usize> {
    ends_of_filled_lines(text).nth(lines - 1)
}

fn ends_of_filled_lines(text: &[u8]) -> impl Iterator<Item = usize> {
    let is_filled = |line| String::from_utf8_lossy(line).contains(|c| !is_gap(c) && !is_ruler(c));
    let mut end = 0;
    text.split_inclusive(|&byte| byte == b'\n').filter_map(move |line| {
        end += line.len();
        is_filled(line).then_some(end)
    })
}
